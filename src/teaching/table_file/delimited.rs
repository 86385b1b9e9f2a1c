//! Text whose cells are parted by tabs, semicolons or commas.

use csv::{ReaderBuilder, StringRecord};

use super::Row;
use super::rows::{MOST_CELLS, too_many_cells};
use crate::kit::text::{Refusal, refusal};

/// The lines that decide a file's separator.
const SAMPLE: usize = 200;
/// A quoted cell that spans more lines is taken to begin with a stray quote.
const MOST_LINES_IN_A_ROW: usize = 10;
/// Each one has the rest of the file read again.
const MOST_STRAY_QUOTES: usize = 20;

/// The pieces of a line that are not between quotes.
fn unquoted(line: &str) -> String {
    line.trim_start()
        .split('"')
        .step_by(2)
        .collect::<Vec<_>>()
        .join("x")
}

/// Where a comma has a word right after it. In a phrase, it would have a space.
pub fn tight_comma(text: &str) -> Option<usize> {
    let mut commas = text.match_indices(',').map(|(at, _)| at);
    commas.find(|&at| text[at + 1..].starts_with(char::is_alphabetic))
}

/// The one that Excel's `sep=` line names, if the text starts with such a line.
fn declared(text: &str) -> Option<u8> {
    let (start, rest) = text.split_at_checked("sep=".len())?;
    rest.bytes()
        .next()
        .filter(|&byte| start.eq_ignore_ascii_case("sep=") && byte.is_ascii() && byte != b'\n')
}

/// Whichever parts the most lines. Commas that only stand in a few phrases part nothing.
pub fn separator(text: &str) -> u8 {
    if let Some(separator) = declared(text) {
        return separator;
    }
    let filled = text
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with("# "));
    let lines: Vec<String> = filled.take(SAMPLE).map(unquoted).collect();
    let first_among = |separators: &[char], wanted: char| {
        let is_first =
            |line: &&String| line.chars().find(|c| separators.contains(c)) == Some(wanted);
        lines.iter().filter(is_first).count()
    };
    let tabs = first_among(&['\t', ';'], '\t');
    let semicolons = first_among(&['\t', ';'], ';');
    let commas = first_among(&['\t', ';', ','], ',');
    let are_in_phrases = 2 * commas <= lines.len()
        && lines
            .iter()
            .all(|line| !line.contains(',') || line.contains(", ") && tight_comma(line).is_none());
    if commas > tabs + semicolons && !are_in_phrases {
        b','
    } else if tabs > semicolons {
        b'\t'
    } else {
        b';'
    }
}

/// Adds rows up to a stray quote. Gives the text after that quote's line, and the number of its first line.
fn read_up_to_a_stray_quote<'a>(
    text: &'a str,
    mut line: usize,
    separator: u8,
    rows: &mut Vec<Row>,
) -> Option<(&'a str, usize)> {
    let mut builder = ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    let mut start = 0;
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let with_blank_lines = &text[start..end];
        let written = with_blank_lines.trim_start_matches('\n');
        line += with_blank_lines.len() - written.len();
        let lines = written.lines().count();
        let has_line_break = record.as_slice().contains('\n');
        if has_line_break && (lines > MOST_LINES_IN_A_ROW || written.matches('"').count() % 2 == 1)
        {
            rows.push(Row::faulty(
                line,
                refusal!("As aspas não se fecham", "Its quotes are not closed"),
            ));
            let (_, rest) = text[end - written.len()..].split_once('\n')?;
            return Some((rest, line + 1));
        }
        rows.extend(Some(Row::new(line, &record)).filter(|row| !row.is_empty()));
        line += lines;
        start = end;
    }
    None
}

/// A stray quote costs its own line only.
pub fn rows(text: &str, separator: u8) -> Result<Vec<Row>, Refusal> {
    if text.bytes().filter(|&byte| byte == separator).count() > MOST_CELLS {
        return Err(too_many_cells());
    }
    let mut rows = Vec::new();
    let mut rest = match declared(text) {
        Some(_) => (text.trim_start_matches(|c| c != '\n'), 1),
        None => (text, 1),
    };
    for _ in 0..MOST_STRAY_QUOTES {
        match read_up_to_a_stray_quote(rest.0, rest.1, separator, &mut rows) {
            Some(after) => rest = after,
            None => return Ok(rows),
        }
    }
    Err(refusal!(
        "tem muitas aspas que não se fecham",
        "it has many quotes that are not closed"
    ))
}
