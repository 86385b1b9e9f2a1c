//! The second step: a list's text into rows, in whichever way it is written.

use rustc_hash::FxHashSet;

use super::lines::{is_heading, unlisted};
use super::table::Table;
use super::{anki, columns, json};
use crate::table_file::{Row, delimited};
use crate::text::{Refusal, refusal, t};

/// The lines that decide how a list is written.
const SAMPLE: usize = 200;
const FENCE: &str = "```";
/// What may stand between a word and its clue in a list that was typed, and is no table.
const MARKS: [&str; 11] = [
    " - ",
    " – ",
    " — ",
    " -> ",
    " → ",
    ": ",
    "=",
    "|",
    "—",
    "   ",
    OPEN_BRACKET,
];
const OPEN_BRACKET: &str = " (";

pub fn of_text(text: &str, separator: Option<&str>) -> Result<Table, Refusal> {
    let text = &inside_fences(text);
    if let Some(separator) = separator {
        return Ok(Table::of(match *separator.as_bytes() {
            [byte] if byte != b' ' => delimited::rows(text, byte)?,
            _ => parted_by(text, separator),
        }));
    }
    if let Some(header) = anki::Header::of(text) {
        return header.rows(text).map(Table::settled);
    }
    if json::is_json(text) {
        return json::table(text);
    }
    if text.trim_start().starts_with('<') && text.contains('>') {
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
    let mut rows = delimited::rows(text, delimited::separator(text))?;
    rows.iter_mut().for_each(part_a_lone_cell);
    Ok(Table::of(rows))
}

pub fn markup() -> Refusal {
    refusal!(
        "é uma página da web ou um XML; copie as palavras para um arquivo de texto",
        "it is a web page or XML; copy the words to a text file"
    )
}

/// Text that was copied from a chat or a wiki has the list between code fences. Lines keep their numbers.
fn inside_fences(text: &str) -> String {
    let is_fence = |line: &str| line.trim_start().starts_with(FENCE);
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
        let (word, mut clue) = line.split_once(mark).unwrap_or((line, ""));
        if mark == OPEN_BRACKET {
            clue = clue.strip_suffix(')').unwrap_or(clue);
        }
        rows.extend(Some(Row::new(number, [word, clue])).filter(|row| !row.is_empty()));
    }
    rows
}

/// Where a line is parted as a table's row is.
fn separator_in(line: &str) -> Option<usize> {
    line.find(['\t', ';']).or(delimited::tight_comma(line))
}

/// Most lines have it after their first words, and no line is parted in another way.
fn is_the_mark(mark: &str, sample: &[&str]) -> bool {
    let has_it = |line: &&&str| {
        let line = unlisted(line);
        let first_cell = line.split(',').next().unwrap_or(line);
        first_cell.contains(mark)
            && !line.contains(['\t', ';'])
            && (mark != OPEN_BRACKET || line.ends_with(')'))
    };
    let is_parted_otherwise =
        |line: &&str| !line.contains(mark) && separator_in(unlisted(line)).is_some();
    2 * sample.iter().filter(has_it).count() > sample.len()
        && !sample.iter().any(is_parted_otherwise)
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
    let are_column_names = names.len() > 1 && names.iter().all(|name| columns::is_a_name(name));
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
    let doubt = t!(
        "Li como pista o que vem depois de {mark:?}.",
        "I read what follows {mark:?} as a clue."
    );
    Ok(Table {
        doubts: vec![doubt],
        ..Table::of(rows)
    })
}

/// A row that was added by hand may have another separator than the rest.
fn part_a_lone_cell(row: &mut Row) {
    if let [cell] = &row.cells[..]
        && !is_heading(cell)
        && let Some(at) = separator_in(cell)
    {
        *row = Row::new(row.line, [&cell[..at], &cell[at + 1..]]);
    }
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
            // The row above is a header, which is only of use if its names are known.
            rows.pop_if(|header| columns::named(&header.cells).is_none());
            continue;
        }
        let cells = line
            .splitn(50, '|')
            .map(|cell| cell.trim().trim_matches(['*', '`']));
        rows.extend(Some(Row::new(number, cells)).filter(|row| !row.is_empty()));
    }
    Table::of(rows)
}
