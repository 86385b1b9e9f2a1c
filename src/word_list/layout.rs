//! Where a table's words begin, and in which columns they and their clues are.

use std::ops::Range;

use super::columns;
use crate::table_file::Row;
use crate::text::{fold, t};

/// How far down a header is looked for.
const HEADER_WITHIN: usize = 10;
/// The rows that decide where the words are, in a table with no header.
const SAMPLE: usize = 200;
const TITLE_STARTS: [&str; 9] = [
    "lista de ",
    "palavras d",
    "palavras para ",
    "vocabulario d",
    "word list",
    "list of ",
    "words for ",
    "spelling words",
    "spelling list",
];

pub struct Layout {
    /// How many rows stand above the words.
    pub top: usize,
    pub word: usize,
    /// A clue in the last column runs to the end of its row, as it may hold a separator.
    pub clue: Range<usize>,
    pub has_header: bool,
}

impl Layout {
    pub const WORD_THEN_CLUE: Self = Self {
        top: 0,
        word: 0,
        clue: 1..usize::MAX,
        has_header: true,
    };
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn is_title(row: &Row) -> bool {
    let text = fold(row.filled().next().unwrap_or_default());
    row.filled().count() == 1 && TITLE_STARTS.iter().any(|start| text.starts_with(start))
}

/// A title is alone in its row, or is a label and its value.
fn could_be_data(row: &Row) -> bool {
    row.filled().count() > 1 && !row.filled().any(|cell| cell.ends_with(':'))
}

/// A header stands above the data. Only `palavra` beside a clue's name may have one full row over it.
fn header_at(rows: &[Row], at: usize) -> Option<Layout> {
    let header = &rows[at];
    let above = &rows[..at];
    let named = columns::named(&header.cells)?;
    let is_plain = columns::is_word(header.cell(named.word));
    let last = header.cells.len() - 1;
    let clue = match named.clue {
        Some(_)
            if above.iter().filter(|row| could_be_data(row)).count() > usize::from(is_plain) =>
        {
            return None;
        }
        Some(clue) => clue,
        // With no clue's name beside it, it is an ordinary word further down.
        None if !above.iter().all(is_title) && !is_set_apart(rows, at) => return None,
        None if (0..=last).all(|at| at == named.word || columns::is_counter(header.cell(at))) => {
            last + 1
        }
        // `termo;nome de uma parcela` is an entry, where `palavra;turma` is a header.
        None if is_plain && header.filled().all(|cell| !cell.contains(' ')) => named.word + 1,
        None => return None,
    };
    let end = if clue < last { clue + 1 } else { usize::MAX };
    Some(Layout {
        top: at + 1,
        word: named.word,
        clue: clue..end,
        has_header: true,
    })
}

/// It is the first row after an empty one, with a few sentences above it.
fn is_set_apart(rows: &[Row], at: usize) -> bool {
    let is_sentence =
        |row: &Row| row.filled().count() == 1 && row.filled().all(|cell| cell.contains(' '));
    at <= 3 && rows[at].line > rows[at - 1].line + 1 && rows[..at].iter().all(is_sentence)
}

/// `doubts` hears of a title that might have been a word.
pub fn of(rows: &[Row], doubts: &mut Vec<String>) -> Layout {
    let as_a_title = |row: &Row| {
        t!(
            "Li a linha {} como um título.",
            "I read line {} as a title.",
            row.line
        )
    };
    if let Some(layout) = (0..rows.len().min(HEADER_WITHIN)).find_map(|at| header_at(rows, at)) {
        let is_plain = columns::is_word(rows[layout.top - 1].cell(layout.word));
        let titles = rows[..layout.top - 1].iter();
        doubts.extend(
            titles
                .filter(|row| !is_title(row) && (!is_plain || could_be_data(row)))
                .map(as_a_title),
        );
        return layout;
    }
    let named_titles = rows
        .iter()
        .take(HEADER_WITHIN)
        .take_while(|row| is_title(row))
        .count();
    let alone = rows
        .iter()
        .take_while(|row| row.filled().count() == 1)
        .count();
    let are_titles = (1..rows.len()).contains(&alone)
        && is_set_apart(rows, alone)
        && rows[alone..].iter().all(could_be_data);
    let top = if are_titles { alone } else { named_titles };
    doubts.extend(rows[..top].iter().map(as_a_title));
    let holds_words = |&column: &usize| {
        rows[top..]
            .iter()
            .take(SAMPLE)
            .any(|row| has_letters(row.cell(column)))
    };
    let word = (0..HEADER_WITHIN).find(holds_words).unwrap_or(0);
    Layout {
        top,
        word,
        clue: word + 1..usize::MAX,
        has_header: false,
    }
}
