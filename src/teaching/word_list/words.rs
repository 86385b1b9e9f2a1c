//! The last step: the rows of a reading into words.

use super::lines::unlisted;
use super::reading::{Reading, WordsIn};
use crate::kit::options::MakeSecret;
use crate::kit::text::{Refusal, joined, refusal, t};
use crate::teaching::table_file::{MOST_ROWS, Row, too_many_rows};

/// Past this many, faults are only counted, as the file is then likely the wrong one.
const MOST_NAMED: usize = 100;

#[derive(Default)]
pub struct Words {
    pub secrets: Vec<String>,
    /// One for each of the first rows and cells that could not be used.
    pub notices: Vec<String>,
    more_skipped: usize,
}

/// A space before its opening quote hides a cell's quotes from the CSV reader.
fn unquoted(text: &str) -> &str {
    let inner = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text)
}

/// Each word of a row, with its clue.
fn entries<'a>(row: &'a Row, header: Option<&Row>, reading: &Reading) -> Vec<(&'a str, String)> {
    let WordsIn::Column(word) = reading.words else {
        let theme = |column| header.map_or("", |header| header.cell(column)).to_owned();
        let cells = row
            .cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty());
        return cells
            .map(|(column, cell)| (cell.trim_end_matches('.'), theme(column)))
            .collect();
    };
    let columns = reading.clue.clone().unwrap_or_default();
    let cells =
        row.cells.iter().enumerate().filter(|(column, cell)| {
            columns.contains(column) && *column != word && !cell.is_empty()
        });
    let text = if word > 0 {
        unquoted(row.cell(word))
    } else {
        row.cell(word)
    };
    vec![(text, joined(cells.map(|(_, cell)| cell), ", "))]
}

impl Words {
    fn tell(&mut self, notice: impl FnOnce() -> String) {
        if self.notices.len() < MOST_NAMED {
            self.notices.push(notice())
        } else {
            self.more_skipped += 1
        }
    }

    fn add(&mut self, row: &Row, (word, clue): (&str, String), make: MakeSecret) {
        let secret = match &row.fault {
            Some(fault) if word.is_empty() => Err(fault.clone()),
            _ if word.contains("</") => Err(refusal!("Há HTML nela", "It has HTML in it")),
            _ => make(unlisted(word), unquoted(&clue)),
        };
        let line = row.line;
        match (secret, &row.fault) {
            (Err(problem), _) => self.tell(|| {
                t!(
                    "Pulei a linha {line} da lista. {problem}.",
                    "I skipped line {line} of the list. {problem}."
                )
            }),
            (Ok(secret), None) => self.secrets.push(secret),
            (Ok(secret), Some(problem)) => {
                self.secrets.push(secret);
                self.tell(|| {
                    t!(
                        "Pulei uma célula da linha {line}. {problem}.",
                        "I skipped a cell of line {line}. {problem}."
                    )
                });
            }
        }
    }

    pub fn of(rows: &[Row], reading: &Reading, make: MakeSecret) -> Result<Self, Refusal> {
        let (above, body) = rows.split_at(reading.top);
        let header = above.last().filter(|header| header.filled().count() > 1);
        let mut words = Self::default();
        // Lists that were joined repeat their header.
        for row in body
            .iter()
            .filter(|row| header.is_none_or(|header| header.line == 0 || header.cells != row.cells))
        {
            for entry in entries(row, header, reading) {
                words.add(row, entry, make);
                if words.secrets.len() > MOST_ROWS {
                    return Err(too_many_rows());
                }
            }
        }
        if let more @ 1.. = words.more_skipped {
            words.notices.push(t!(
                "Outras linhas puladas: {more}.",
                "Other lines skipped: {more}."
            ));
        }
        Ok(words)
    }
}
