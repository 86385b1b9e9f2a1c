//! A teacher's own word list, as editors and spreadsheets save it.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::word::Word;
use crate::rules::options::List;
use crate::text::{decode, fold, joined, t};

const SEPARATORS: [u8; 3] = [b'\t', b';', b','];
/// How far down a header is looked for. What stands above it is a title.
const HEADER_WITHIN: usize = 10;
/// How many lines a quoted field may span before its quote is taken to be a stray one.
const LONGEST_ROW: usize = 10;

struct Row {
    line: usize,
    /// Empty for a row whose quotes never close.
    fields: Vec<String>,
}

#[derive(Clone, Copy)]
struct Columns {
    word: usize,
    /// A clue in the last column runs to the end of its row, as it may hold an unquoted separator.
    clue: (usize, usize),
}

pub fn read(text: &str) -> List {
    let mut rows =
        Rows::new(text).filter(|row| row.fields.is_empty() || row.fields.iter().any(|field| !field.trim().is_empty()));
    let mut top: Vec<Row> = rows.by_ref().take(HEADER_WITHIN).collect();
    let header = top.iter().enumerate().find_map(|(at, row)| Some((at, header(row, at == 0)?)));
    let columns = header.map(|(at, columns)| {
        top.drain(..=at);
        columns
    });
    let mut list = List::default();
    for row in top.into_iter().chain(rows) {
        match word(&row, columns) {
            Ok(word) => list.secrets.push(word.to_string()),
            Err(problem) => list.skipped.push((row.line, problem)),
        }
    }
    list
}

/// A lone `palavra` is a header only on the first row; further down it is a word like any other.
fn header(row: &Row, is_first: bool) -> Option<Columns> {
    let find =
        |names: &[&str]| row.fields.iter().position(|field| names.contains(&fold(&decode::clean(field)).as_str()));
    let word = find(&["palavra", "palavras", "word", "words"])?;
    let clue = find(&["dica", "dicas", "pista", "pistas", "tema", "clue", "clues", "hint", "hints", "theme"]);
    let last = row.fields.iter().rposition(|field| !field.trim().is_empty())?;
    let is_alone = row.fields.iter().filter(|field| !field.trim().is_empty()).count() == 1;
    let first = clue.or((is_first && is_alone).then_some(word + 1))?;
    Some(Columns { word, clue: (first, if first < last { first } else { usize::MAX }) })
}

fn word(row: &Row, columns: Option<Columns>) -> Result<Word, String> {
    if row.fields.is_empty() {
        return Err(t!("As aspas não se fecham", "Its quotes are not closed"));
    }
    let Columns { word, clue: (first, last) } = columns.unwrap_or(Columns { word: 0, clue: (1, usize::MAX) });
    let field = |at: usize| row.fields.get(at).map_or("", |field| field.trim());
    let parts = (first..=last.min(row.fields.len())).map(field).filter(|part| !part.is_empty());
    Word::new(field(word), &joined(parts, ", "))
}

fn first_unquoted(row: &str, separators: &[char]) -> Option<char> {
    row.trim().split('"').step_by(2).flat_map(str::chars).find(|c| separators.contains(c))
}

struct Rows<'a> {
    rest: &'a str,
    line: usize,
    readers: [Reader; 3],
    /// Otherwise a comma only separates in a row that has nothing else to, as phrases hold commas.
    is_comma_file: bool,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str) -> Self {
        // Excel's own first line, which names the separator.
        let is_declared = text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="));
        let rest = if is_declared { text.trim_start_matches(|c| c != '\n') } else { text };
        let rows_with = |separators: &[char]| {
            rest.lines().take(200).filter(|row| first_unquoted(row, separators).is_some()).count()
        };
        let readers = SEPARATORS.map(|separator| ReaderBuilder::new().delimiter(separator).build());
        Self { rest, line: 1, readers, is_comma_file: rows_with(&[',']) > rows_with(&['\t', ';']) }
    }

    /// The fields of `row`, unless a quoted one is left open.
    fn fields(&mut self, row: &str) -> Option<Vec<String>> {
        let usual: &[char] = if self.is_comma_file { &['\t', ';', ','] } else { &['\t', ';'] };
        let found = first_unquoted(row, usual).or_else(|| first_unquoted(row, &[',']));
        let at = SEPARATORS.iter().position(|&separator| found == Some(separator.into())).unwrap_or(0);
        let separator = char::from(SEPARATORS[at]);
        // A space before an opening quote would hide it from the reader.
        let pieces = row
            .split(separator)
            .map(|piece| if piece.trim_start().starts_with('"') { piece.trim_start() } else { piece });
        let row = pieces.collect::<Vec<_>>().join(&separator.to_string()) + "\n";
        let (reader, mut input, mut fields) = (&mut self.readers[at], row.as_bytes(), Vec::new());
        let mut field = vec![0; row.len()];
        reader.reset();
        while !input.is_empty() {
            let (ReadFieldResult::Field { .. }, read, written) = reader.read_field(input, &mut field) else {
                return None;
            };
            fields.push(String::from_utf8_lossy(&field[..written]).into_owned());
            input = &input[read..];
        }
        Some(fields)
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let (text, line) = (self.rest, self.line);
        let first_line = text.split_inclusive('\n').next()?;
        // A quoted field may hold line breaks, so the row grows until its quotes close.
        let mut end = 0;
        for (lines, next_line) in (1..=LONGEST_ROW).zip(text.split_inclusive('\n')) {
            end += next_line.len();
            let row = text[..end].trim_end_matches('\n');
            let is_still_open = lines > 1 && row.matches('"').count() % 2 == 1;
            if is_still_open {
                continue;
            }
            let fields = if row.is_empty() { Some(vec![String::new()]) } else { self.fields(row) };
            if let Some(fields) = fields {
                (self.rest, self.line) = (&text[end..], line + lines);
                return Some(Row { line, fields });
            }
        }
        // The quote was a stray one, and costs its own line only.
        (self.rest, self.line) = (&text[first_line.len()..], line + 1);
        Some(Row { line, fields: Vec::new() })
    }
}
