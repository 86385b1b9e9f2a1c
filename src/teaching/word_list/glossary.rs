//! A glossary in Markdown, in which each heading is a word and the sentence under it is its clue.

use super::lines::{is_fence, unlisted};
use super::table::Table;
use crate::teaching::table_file::Row;

struct Heading<'a> {
    line: usize,
    word: &'a str,
    /// Without any block of code.
    text: Vec<&'a str>,
}

fn is_prose(line: &str) -> bool {
    line.contains(' ')
        && line.ends_with(['.', '!', '?'])
        && unlisted(line) == line
        && !line.contains([';', '\t', '|'])
}

/// Headings over lists of words are themes, and make no glossary.
pub fn table(text: &str) -> Option<Table> {
    let mut headings: Vec<Heading> = Vec::new();
    let mut is_in_code = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if is_fence(line) {
            is_in_code = !is_in_code;
        } else if is_in_code || line.is_empty() {
            continue;
        } else if let Some(word) = line
            .trim_start_matches('#')
            .strip_prefix(' ')
            .filter(|_| line.starts_with("##"))
        {
            headings.push(Heading {
                line: number,
                word: word.trim(),
                text: Vec::new(),
            });
        } else if let Some(heading) = headings.last_mut().filter(|_| !line.starts_with("# ")) {
            heading.text.push(line);
        }
    }
    // A heading with nothing under it only groups the next ones.
    headings.retain(|heading| !heading.text.is_empty());
    let is_a_glossary = headings.len() > 1
        && headings
            .iter()
            .all(|heading| matches!(heading.text[..], [line] if is_prose(line)));
    let rows = headings
        .iter()
        .map(|heading| Row::new(heading.line, [heading.word, heading.text[0]]));
    is_a_glossary.then(|| Table::of_pairs(rows.collect()))
}
