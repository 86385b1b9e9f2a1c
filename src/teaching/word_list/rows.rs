//! The second step: a list's text into rows, in whichever way it is written.

use rustc_hash::FxHashSet;

use super::lines::{is_comment, is_fence, is_heading, unlisted};
use super::table::Table;
use super::{anki, columns, glossary, json};
use crate::kit::text::decode::excerpt;
use crate::kit::text::{Refusal, refusal};
use crate::teaching::table_file::{Row, delimited};

/// The lines that decide how a list is written.
const SAMPLE: usize = 200;
/// What may stand between a word and its clue in a list that was typed, and is no table.
const MARKS: [&str; 11] = [
    " - ",
    " – ",
    " — ",
    " -> ",
    " → ",
    ":",
    "=",
    "|",
    "—",
    "   ",
    OPEN_BRACKET,
];
const OPEN_BRACKET: &str = " (";

pub fn of_text(text: &str, separator: Option<&str>) -> Result<Table, Refusal> {
    if let Some(table) = glossary::table(text).filter(|_| separator.is_none()) {
        return Ok(table);
    }
    let text = &inside_fences(text);
    if let Some(separator) = separator {
        return Ok(Table::of(without_headings(match *separator.as_bytes() {
            [byte] if byte != b' ' => delimited::rows(text, byte)?,
            _ => parted_by(text, separator),
        })));
    }
    if let Some(header) = anki::Header::of(text) {
        return header.rows(text).map(Table::of_pairs);
    }
    if json::is_json(text) {
        return json::table(text);
    }
    let starts_with_a_tag = |line: &&str| line.trim_start().starts_with('<') && line.contains('>');
    if text
        .trim_start()
        .lines()
        .take(3)
        .filter(starts_with_a_tag)
        .count()
        > usize::from(!text.trim_start().starts_with('<'))
    {
        return Err(markup());
    }
    if text.lines().any(is_markdown_rule) {
        return Ok(markdown_table(text));
    }
    let filled = text
        .lines()
        .filter(|line| !line.trim().is_empty() && !is_heading(line.trim()));
    let sample: Vec<&str> = filled.take(SAMPLE).collect();
    if let Some(mark) = MARKS.into_iter().find(|mark| is_the_mark(mark, &sample)) {
        return marked(text, mark);
    }
    let mut rows = without_headings(delimited::rows(text, delimited::separator(text))?);
    rows.iter_mut().for_each(part_a_lone_cell);
    refuse_another_separator(&rows)?;
    Ok(
        match rows
            .iter()
            .map(without_its_number)
            .collect::<Option<Vec<Row>>>()
        {
            Some(words) if words.len() > 1 => Table {
                has_lost_cells: true,
                ..Table::of(words)
            },
            _ => Table::of(rows),
        },
    )
}

pub fn without_headings(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| {
        let first = row.filled().next().unwrap_or_default();
        let is_no_entry = is_comment(first) || row.filled().count() == 1 && is_heading(first);
        row.fault.is_some() || !is_no_entry
    });
    rows
}

/// A row that was added by hand may have another separator than the rest.
fn part_a_lone_cell(row: &mut Row) {
    if let [cell] = &row.cells[..]
        && let Some(at) = cell.find(['\t', ';']).or(delimited::tight_comma(cell))
    {
        *row = Row::new(row.line, [&cell[..at], &cell[at + 1..]]);
    }
}

/// The word of a row such as `casa 9120` or `9120 casa`.
fn without_its_number(row: &Row) -> Option<Row> {
    let is_number =
        |text: &str| text.ends_with(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
    match Vec::from_iter(row.cell(0).split_whitespace())[..] {
        [word, number] | [number, word] if is_number(number) && row.cells.len() == 1 => {
            Some(Row::new(row.line, [word]))
        }
        _ => None,
    }
}

/// The same odd signs inside most words must be a separator of the writer's own.
fn refuse_another_separator(rows: &[Row]) -> Result<(), Refusal> {
    let is_odd = |c: char| "@#$^*_=|\\/<>~:[]{}".contains(c);
    let signs = |row: &Row| {
        let word = unlisted(row.cell(0));
        let rest = &word[word.find(is_odd).filter(|&at| at > 0)?..];
        Some(rest[..rest.find(|c| !is_odd(c))?].to_owned())
    };
    let Some(first) = rows.iter().find_map(signs) else {
        return Ok(());
    };
    let alike = rows
        .iter()
        .filter(|row| signs(row).as_ref() == Some(&first))
        .count();
    if alike == 1 || 2 * alike <= rows.len() || columns::named(&rows[0].cells).is_some() {
        return Ok(());
    }
    let first = excerpt(&first);
    Err(refusal!(
        "quase toda linha tem {first}; se isso separa a palavra da pista, use --separador \"{first}\", e se não, comece a lista com a linha palavra",
        "most rows have {first}; if that parts the word from the clue, use --separator \"{first}\", and if not, start the list with the line word"
    ))
}

fn markup() -> Refusal {
    refusal!(
        "é uma página da web ou um XML; copie as palavras para um arquivo de texto",
        "it is a web page or XML; copy the words to a text file"
    )
}

/// Text that was copied from a chat or a wiki has the list between code fences. Lines keep their numbers.
fn inside_fences(text: &str) -> String {
    let mut is_inside = !text.lines().any(is_fence);
    let mut kept = String::new();
    for line in text.lines() {
        if is_fence(line) {
            is_inside = !is_inside;
        } else if is_inside {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}

/// A word and its clue on each line.
fn parted_by(text: &str, mark: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = if is_heading(line.trim()) {
            ""
        } else {
            unlisted(line)
        };
        let line = line.trim_end_matches(';');
        let (word, mut clue) = line.split_once(mark).unwrap_or((line, ""));
        if mark == OPEN_BRACKET {
            clue = clue.strip_suffix(')').unwrap_or(clue);
        }
        rows.extend(Some(Row::new(number, [word, clue])).filter(|row| !row.is_empty()));
    }
    rows
}

/// Most lines have it after their first words, and are no rows of a table.
fn is_the_mark(mark: &str, sample: &[&str]) -> bool {
    let has_it = |line: &&&str| {
        let line = unlisted(line).trim_end_matches(';');
        let first_cell = line.split(',').next().unwrap_or(line);
        first_cell.contains(mark)
            && !line.contains(['\t', ';'])
            && (mark != OPEN_BRACKET || line.ends_with(')'))
    };
    2 * sample.iter().filter(has_it).count() > sample.len()
}

/// YAML and TOML have the same marks, but what stands before them is the names of fields.
fn are_records(text: &str, rows: &[Row]) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let depths: FxHashSet<usize> = text
        .lines()
        .filter(|line| line.contains(':'))
        .map(indent)
        .collect();
    let sample = &rows[..rows.len().min(SAMPLE)];
    let names: FxHashSet<&str> = sample.iter().map(|row| row.cell(0)).collect();
    let are_column_names = sample.len() > 1 && names.iter().all(|name| columns::is_a_name(name));
    let is_nested = depths.len() > 2
        && text
            .lines()
            .any(|line| indent(line) > 0 && line.ends_with(':'));
    is_nested
        || are_column_names
        || names.len() > 1 && 2 * names.len() <= sample.len() && names.len() < 10
}

fn marked(text: &str, mark: &str) -> Result<Table, Refusal> {
    let rows = parted_by(text, mark);
    if are_records(text, &rows) {
        return Err(refusal!(
            "tem campos com nomes, como em YAML ou TOML; ponha uma palavra por linha",
            "it has named fields, as in YAML or TOML; put one word on each line"
        ));
    }
    Ok(Table::of(rows))
}

/// The line under a table's header, such as `|---|---|`.
fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

fn markdown_table(text: &str) -> Table {
    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in (1..)
        .zip(text.lines())
        .filter(|(_, line)| line.contains('|'))
    {
        if is_markdown_rule(line) {
            continue;
        }
        let cells = line
            .trim()
            .trim_matches('|')
            .splitn(50, '|')
            .map(|cell| cell.trim().trim_matches(['*', '`']));
        rows.push(Row::new(number, cells));
    }
    Table::with_header(rows)
}
