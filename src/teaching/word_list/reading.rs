//! Which rows and columns of a table hold the words and the clues, and whether that is plain.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::columns;
use super::lines::unlisted;
use super::table::Table;
use crate::kit::text::{Phrase, joined, slug, t};
use crate::teaching::table_file::Row;

/// How far down a header is looked for.
const HEADER_WITHIN: usize = 10;

/// The rows that show what a table is like.
const SAMPLE: usize = 200;

/// What the user has said of a list. Columns count from 0.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Told {
    pub words: Option<WordsIn>,
    /// It holds `None` for a list with no clues.
    pub clue: Option<Option<usize>>,
    pub has_header: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WordsIn {
    Column(usize),
    /// A header then gives the themes.
    EveryCell,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    Plain,
    Likely,
    /// No reading is likelier than another.
    Open,
}

pub struct Reading {
    /// How many rows stand above the words. The last of them is the header.
    pub top: usize,
    pub words: WordsIn,
    /// A clue that was not pointed out runs to the end of its row, as it may hold a separator.
    pub clue: Option<Range<usize>>,
    pub certainty: Certainty,
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn is_a_sentence(cell: &str) -> bool {
    cell.split(' ').count() >= 3
}

/// The place of a header that names the column of words, or that stands over a column of numbers.
fn header_in(rows: &[Row]) -> Option<usize> {
    let is_a_title =
        |row: &Row| row.filled().count() == 1 && row.filled().all(|cell| cell.contains(' '));
    (0..rows.len().min(HEADER_WITHIN)).find(|&at| {
        let row = &rows[at];
        let is_under_titles = rows[..at].iter().all(is_a_title);
        let numbers_its_rows = row.cells.len() > 1
            && columns::is_counter(row.cell(0))
            && rows
                .get(at + 1)
                .is_some_and(|next| next.cell(0).parse::<usize>().is_ok());
        let names_the_word = row.filled().any(columns::is_word);
        match columns::named(&row.cells).map(|named| named.clue) {
            Some(Some(_)) => is_under_titles || names_the_word && at <= 3,
            _ => {
                is_under_titles
                    && (numbers_its_rows
                        || names_the_word && row.filled().all(|cell| !cell.contains(' ')))
            }
        }
    })
}

/// A sentence above a list that has few others.
fn starts_with_a_title(rows: &[Row]) -> bool {
    let is_a_lone_sentence =
        |row: &Row| row.filled().count() == 1 && row.filled().all(is_a_sentence);
    let sample = &rows[..rows.len().min(SAMPLE)];
    let has_one_word = |row: &&Row| {
        row.filled()
            .next()
            .is_some_and(|cell| !unlisted(cell).contains(' '))
    };
    sample.len() > 2
        && is_a_lone_sentence(&rows[0])
        && 2 * sample.iter().filter(has_one_word).count() > sample.len()
}

fn rows_above_the_words(rows: &[Row], header: Option<usize>, has_header: Option<bool>) -> usize {
    let has_a_title = starts_with_a_title(rows);
    match (has_header, header) {
        (Some(false), _) => 0,
        (_, Some(at)) => at + 1,
        (Some(true), None) => 1 + usize::from(has_a_title && rows[1].filled().count() > 1),
        (None, None) => usize::from(has_a_title),
    }
}

/// The columns in which some row has letters.
pub fn text_columns(rows: &[Row]) -> Vec<usize> {
    let sample = &rows[..rows.len().min(SAMPLE)];
    let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let holds_text = |&column: &usize| sample.iter().any(|row| has_letters(row.cell(column)));
    (0..width).filter(holds_text).collect()
}

/// Most rows have three or more cells, any of which could be the word.
fn is_a_grid_of_words(rows: &[Row]) -> bool {
    let sample = &rows[..rows.len().min(SAMPLE)];
    let is_of_words = |row: &&Row| {
        row.filled().filter(|cell| has_letters(cell)).count() >= 3
            && !row.filled().any(is_a_sentence)
    };
    2 * sample.iter().filter(is_of_words).count() > sample.len()
}

/// Some column has letters in the first row, and a number in every other.
pub fn heads_a_column_of_numbers(rows: &[Row]) -> bool {
    let [first, rest @ ..] = &rows[..rows.len().min(SAMPLE)] else {
        return false;
    };
    let is_of_numbers = |column: usize| {
        rest.iter()
            .all(|row| row.cell(column).parse::<f64>().is_ok())
    };
    rest.len() > 1
        && (0..first.cells.len())
            .any(|column| has_letters(first.cell(column)) && is_of_numbers(column))
}

/// A column whose cells repeat holds themes, and not words.
fn repeats_itself(rows: &[Row], column: usize) -> bool {
    let sample = &rows[..rows.len().min(SAMPLE)];
    let different: FxHashSet<&str> = sample.iter().map(|row| row.cell(column)).collect();
    2 * different.len() <= sample.len()
}

pub const COLUMN: Phrase = Phrase::new("coluna", "column");
pub const CLUE: Phrase = Phrase::new("pista", "clue");
pub const HEADER: Phrase = Phrase::new("cabeçalho", "header");
pub const EVERY_COLUMN: Phrase = Phrase::new("todas", "all");

impl Told {
    pub fn as_flags(self) -> String {
        let words = self.words.map(|words| match words {
            WordsIn::Column(column) => format!("--{COLUMN} {}", column + 1),
            WordsIn::EveryCell => format!("--{COLUMN} {EVERY_COLUMN}"),
        });
        let clue = self
            .clue
            .map(|clue| format!("--{CLUE} {}", clue.map_or(0, |clue| clue + 1)));
        let header = self.has_header.map(|has_one| {
            format!(
                "--{}{}",
                slug(HEADER.get()),
                if has_one {
                    String::new()
                } else {
                    t!("=nao", "=no")
                }
            )
        });
        joined([words, clue, header].into_iter().flatten(), " ")
    }
}

/// The column that the header names, or else `other`. If it follows the word and the header names
/// nothing after it, it runs to the end of the row.
fn likeliest_clue(
    word: usize,
    named: Option<usize>,
    header_width: usize,
    other: Option<usize>,
) -> Option<Range<usize>> {
    let (clue, is_the_last) = match named.filter(|&clue| clue != word) {
        Some(clue) => (clue, clue + 1 == header_width),
        None => (other?, true),
    };
    let end = if clue > word && is_the_last {
        usize::MAX
    } else {
        clue + 1
    };
    Some(clue..end)
}

impl Reading {
    pub fn of(table: &Table, told: Told) -> Self {
        let rows = &table.rows;
        let header = table.has_header.then_some(0).or_else(|| header_in(rows));
        let top = rows_above_the_words(rows, header, told.has_header).min(rows.len());
        let header_cells = rows[..top].last().map_or(&[][..], |row| &row.cells);
        let named = columns::named(header_cells);
        let body = &rows[top..];
        let columns = text_columns(body);
        let is_a_grid = named.is_none() && is_a_grid_of_words(body);

        let word = match told.words {
            Some(WordsIn::Column(column)) => column,
            _ => named
                .as_ref()
                .map_or(columns.first().copied().unwrap_or(0), |named| named.word),
        };
        let named_clue = named.as_ref().and_then(|named| named.clue);
        let other = columns
            .iter()
            .copied()
            .find(|&column| column != word && !is_a_grid);
        let clue = match told.clue {
            Some(told) => told.map(|clue| clue..clue + 1),
            None => likeliest_clue(word, named_clue, header_cells.len(), other),
        };
        let is_one_line_of_words = is_a_grid && rows.len() == 1;
        let could_be_a_header = rows
            .first()
            .is_some_and(|row| columns::is_a_name(row.cell(word)));
        let is_one_column =
            columns.len() <= 1 && (header.is_some() || top == 0 && !could_be_a_header);
        let has_a_likelier_column =
            repeats_itself(body, word) && other.is_some_and(|other| !repeats_itself(body, other));
        let may_hide_a_header =
            told.has_header.is_none() && header.is_none() && heads_a_column_of_numbers(body);
        let is_open = is_a_grid && !is_one_line_of_words
            || named.is_none() && (has_a_likelier_column || may_hide_a_header);
        let certainty = if is_open && told.words.is_none() {
            Certainty::Open
        } else if told != Told::default()
            || named.is_some()
            || is_one_column && !table.has_lost_cells
        {
            Certainty::Plain
        } else {
            Certainty::Likely
        };
        let usual = if is_one_line_of_words {
            WordsIn::EveryCell
        } else {
            WordsIn::Column(word)
        };
        Self {
            top,
            words: told.words.unwrap_or(usual),
            clue,
            certainty,
        }
    }

    /// It gives no word away.
    pub fn in_words(&self) -> String {
        let columns = match (self.words, &self.clue) {
            (WordsIn::EveryCell, _) => t!("cada célula como uma palavra", "every cell as a word"),
            (WordsIn::Column(word), None) => t!(
                "a coluna {} como a palavra, sem pista",
                "column {} as the word, with no clue",
                word + 1
            ),
            (WordsIn::Column(word), Some(clue)) => {
                t!(
                    "a coluna {} como a palavra e a {} como a pista",
                    "column {} as the word and column {} as the clue",
                    word + 1,
                    clue.start + 1
                )
            }
        };
        match self.top {
            0 => t!(
                "{columns}, desde a primeira linha",
                "{columns}, from the first row on"
            ),
            _ => t!(
                "{columns}, sem o cabeçalho",
                "{columns}, without the header"
            ),
        }
    }
}
