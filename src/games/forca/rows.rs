//! A list's text, as rows of fields.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

const SEPARATORS: [u8; 3] = [b'\t', b';', b','];
/// How many lines a quoted field may span before its quote is taken to be a stray one.
const LONGEST_ROW: usize = 10;
/// A longer line is not split, as each of its fields would take more memory than its text.
pub const LONGEST_LINE: usize = 100_000;

pub struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Empty for a row that is too long, or whose quotes never close.
    pub fields: Vec<String>,
}

impl Row<'_> {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields
            .iter()
            .map(|field| field.trim())
            .filter(|field| !field.is_empty())
    }

    pub fn is_parted_by(&self, separators: &[char]) -> bool {
        first_unquoted(self.text, separators).is_some()
    }
}

fn first_unquoted(row: &str, separators: &[char]) -> Option<char> {
    row.trim_start()
        .split('"')
        .step_by(2)
        .flat_map(str::chars)
        .find(|c| separators.contains(c))
}

pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    readers: [Reader; 3],
    /// Otherwise a comma only separates in a row that has nothing else to, as phrases hold commas.
    is_comma_file: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        // Excel's own first line, which names the separator.
        let is_declared = text
            .get(..4)
            .is_some_and(|start| start.eq_ignore_ascii_case("sep="));
        let rest = if is_declared {
            text.trim_start_matches(|c| c != '\n')
        } else {
            text
        };
        let rows_with = |separators: &[char]| {
            rest.lines()
                .take(200)
                .filter(|row| first_unquoted(row, separators).is_some())
                .count()
        };
        let readers = SEPARATORS.map(|separator| ReaderBuilder::new().delimiter(separator).build());
        Self {
            rest,
            line: 1,
            readers,
            is_comma_file: rows_with(&[',']) > rows_with(&['\t', ';']),
        }
    }

    /// The fields of `row`, unless a quoted one is left open.
    fn fields(&mut self, row: &str) -> Option<Vec<String>> {
        let usual: &[char] = if self.is_comma_file {
            &['\t', ';', ',']
        } else {
            &['\t', ';']
        };
        let found = first_unquoted(row, usual).or_else(|| first_unquoted(row, &[',']));
        let at = SEPARATORS
            .iter()
            .position(|&separator| found == Some(separator.into()))
            .unwrap_or(0);
        let separator = char::from(SEPARATORS[at]);
        // A space before an opening quote would hide it from the reader.
        let pieces = row.split(separator).map(|piece| {
            if piece.trim_start().starts_with('"') {
                piece.trim_start()
            } else {
                piece
            }
        });
        let row = pieces.collect::<Vec<_>>().join(&separator.to_string()) + "\n";
        let (reader, mut input, mut fields) = (&mut self.readers[at], row.as_bytes(), Vec::new());
        let mut field = vec![0; row.len()];
        reader.reset();
        while !input.is_empty() {
            let (ReadFieldResult::Field { .. }, read, written) =
                reader.read_field(input, &mut field)
            else {
                return None;
            };
            fields.push(String::from_utf8_lossy(&field[..written]).into_owned());
            input = &input[read..];
        }
        Some(fields)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let (text, line) = (self.rest, self.line);
        let first_line = text.split_inclusive('\n').next()?;
        // A quoted field may hold line breaks, so the row grows until its quotes close.
        let mut end = 0;
        for (lines, next_line) in (1..=LONGEST_ROW).zip(text.split_inclusive('\n')) {
            end += next_line.len();
            let row = text[..end].trim_end_matches('\n');
            if row.len() > LONGEST_LINE {
                break;
            }
            let is_still_open = lines > 1 && row.matches('"').count() % 2 == 1;
            if is_still_open {
                continue;
            }
            let fields = if row.is_empty() {
                Some(vec![String::new()])
            } else {
                self.fields(row)
            };
            if let Some(fields) = fields {
                (self.rest, self.line) = (&text[end..], line + lines);
                return Some(Row {
                    line,
                    text: row,
                    fields,
                });
            }
        }
        // The quote was a stray one, and costs its own line only.
        (self.rest, self.line) = (&text[first_line.len()..], line + 1);
        Some(Row {
            line,
            text: first_line,
            fields: Vec::new(),
        })
    }
}
