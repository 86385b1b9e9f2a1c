//! The third step: rows into words.

use super::layout::{self, Layout};
use super::lines::{is_comment, is_heading, unlisted};
use super::rows;
use super::table::Table;
use crate::options::MakeSecret;
use crate::table_file::{MOST_ROWS, Row, too_many_rows};
use crate::text::decode::excerpt;
use crate::text::{Refusal, joined, refusal, t};

/// Past this many, skipped rows are only counted, as the file is then likely the wrong one.
const MOST_NAMED: usize = 100;
/// Inside most words of a list, one of these must be a separator.
const ODD_SIGNS: &str = "@#$^*_=|\\/<>~:[]{}";

#[derive(Default)]
pub struct Words {
    pub secrets: Vec<String>,
    doubts: Vec<String>,
    /// The line of each of the first unusable rows, and what is wrong with it.
    skipped: Vec<(usize, Refusal)>,
    more_skipped: usize,
    /// The same for the rows whose word was kept.
    skipped_cells: Vec<(usize, Refusal)>,
}

impl Words {
    fn add(&mut self, line: usize, secret: Result<String, Refusal>) {
        match secret {
            Ok(secret) => self.secrets.push(secret),
            Err(problem) if self.skipped.len() < MOST_NAMED => self.skipped.push((line, problem)),
            Err(_) => self.more_skipped += 1,
        }
    }

    pub fn has_skipped_rows(&self) -> bool {
        !self.skipped.is_empty()
    }

    pub fn notices(&self) -> Vec<String> {
        let mut notices = self.doubts.clone();
        if !notices.is_empty() {
            notices.push(t!(
                "Se não for isso, comece a lista com a linha palavra;dica e ponha ponto e vírgula antes de cada pista.",
                "If that is wrong, start the list with the line word;clue and put a semicolon before each clue."
            ));
        }
        for (line, problem) in &self.skipped {
            notices.push(t!(
                "Pulei a linha {line} da lista. {problem}.",
                "I skipped line {line} of the list. {problem}."
            ));
        }
        for (line, problem) in &self.skipped_cells {
            notices.push(t!(
                "Pulei uma célula da linha {line}. {problem}.",
                "I skipped a cell of line {line}. {problem}."
            ));
        }
        if self.more_skipped > 0 {
            notices.push(t!(
                "Outras linhas puladas: {}.",
                "Other lines skipped: {}.",
                self.more_skipped
            ));
        }
        notices
    }
}

fn is_comment_or_heading(row: &Row) -> bool {
    let first = row.filled().next().unwrap_or_default();
    row.fault.is_none() && (is_comment(first) || row.filled().count() == 1 && is_heading(first))
}

/// A space before its opening quote hides a cell's quotes from the CSV reader.
fn unquoted(text: &str) -> &str {
    let inner = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text)
}

fn has_html(row: &Row, layout: &Layout) -> bool {
    row.cell(layout.word).contains("</")
}

fn secret_of(row: &Row, layout: &Layout, make: MakeSecret) -> Result<String, Refusal> {
    if let Some(fault) = row
        .fault
        .as_ref()
        .filter(|_| row.cell(layout.word).is_empty())
    {
        return Err(fault.clone());
    }
    if has_html(row, layout) {
        return Err(refusal!("Há HTML nela", "It has HTML in it"));
    }
    let cells = row
        .cells
        .iter()
        .take(layout.clue.end)
        .skip(layout.clue.start);
    let clue = joined(cells.filter(|cell| !cell.is_empty()), ", ");
    let is_after_a_space = layout.word > 0;
    let word = unlisted(row.cell(layout.word));
    make(
        if is_after_a_space {
            unquoted(word)
        } else {
            word
        },
        unquoted(&clue),
    )
}

/// The first run of odd signs between two pieces of text.
fn odd_signs(word: &str) -> Option<&str> {
    let is_odd = |c: char| ODD_SIGNS.contains(c);
    let rest = &word[word.find(is_odd).filter(|&at| at > 0)?..];
    Some(&rest[..rest.find(|c| !is_odd(c))?])
}

fn refuse_another_separator(rows: &[Row], layout: &Layout) -> Result<(), Refusal> {
    let signs = |row| odd_signs(unlisted(Row::cell(row, layout.word)));
    let Some(first) = rows.iter().find_map(signs) else {
        return Ok(());
    };
    let alike = rows.iter().filter(|row| signs(row) == Some(first)).count();
    if 2 * alike <= rows.len() || alike == 1 && first.len() == 1 {
        return Ok(());
    }
    let first = excerpt(first);
    Err(refusal!(
        "quase toda linha tem {first}; se isso separa a palavra da pista, use --separador \"{first}\", e se não, comece a lista com a linha palavra",
        "most rows have {first}; if that parts the word from the clue, use --separator \"{first}\", and if not, start the list with the line word"
    ))
}

/// The word of a row such as `casa 9120` or `9120 casa`.
fn beside_a_number(row: &Row) -> Option<&str> {
    let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '.');
    let [cell] = &row.cells[..] else {
        return None;
    };
    match cell.split_whitespace().collect::<Vec<_>>()[..] {
        [word, number] if is_number(number) => Some(word),
        [number, word] if is_number(number) && !number.ends_with('.') => Some(word),
        _ => None,
    }
}

/// One word a row, for two kinds of list that hold no clues, and what to tell of the reading.
fn without_clues(rows: &[Row]) -> Option<(Vec<Row>, String)> {
    if let [row] = rows
        && row.filled().count() > 2
        && row.cell(0).contains(char::is_alphabetic)
        && row.filled().all(|cell| cell.split(' ').count() <= 3)
    {
        let words = row
            .filled()
            .take(MOST_ROWS + 1)
            .map(|word| Row::new(row.line, [word.trim_end_matches('.')]));
        let doubt = t!(
            "Li a única linha como várias palavras, sem pistas.",
            "I read the only line as several words, with no clues."
        );
        return Some((words.collect(), doubt));
    }
    let words = rows
        .iter()
        .map(|row| Some(Row::new(row.line, [beside_a_number(row)?])));
    let words = words
        .collect::<Option<Vec<Row>>>()
        .filter(|words| words.len() > 1)?;
    Some((
        words,
        t!(
            "Deixei de fora o número de cada linha.",
            "I left out the number on each line."
        ),
    ))
}

pub fn of(table: Table, make: MakeSecret) -> Result<Words, Refusal> {
    let Table {
        mut rows,
        is_settled,
        mut doubts,
    } = table;
    let mut layout = Layout::WORD_THEN_CLUE;
    if !is_settled {
        rows.retain(|row| !is_comment_or_heading(row));
        layout = layout::of(&rows, &mut doubts);
        // Lists that were joined repeat their header.
        let header = rows
            .drain(..layout.top)
            .next_back()
            .filter(|row| layout.has_header && row.filled().count() > 1);
        rows.retain(|row| {
            header
                .as_ref()
                .is_none_or(|header| header.cells != row.cells)
        });
    }
    if 2 * rows.iter().filter(|row| has_html(row, &layout)).count() > rows.len() {
        return Err(rows::markup());
    }
    if !layout.has_header {
        refuse_another_separator(&rows, &layout)?;
        if let Some((words, doubt)) = without_clues(&rows) {
            rows = words;
            doubts.push(doubt);
        }
    }
    if rows.len() > MOST_ROWS {
        return Err(too_many_rows());
    }
    let mut words = Words {
        doubts,
        ..Words::default()
    };
    for row in rows {
        let secret = secret_of(&row, &layout, make);
        if let Some(fault) = row
            .fault
            .filter(|_| secret.is_ok() && words.skipped_cells.len() < MOST_NAMED)
        {
            words.skipped_cells.push((row.line, fault));
        }
        words.add(row.line, secret);
    }
    Ok(words)
}
