//! A test of a letter's numbers as a table, with a column for each number and a row for each limit.

use super::comparison::{Comparison, Letter, name_of};
use super::words;
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Role};
use crate::kit::text::{joined, t};

/// What the clues say of the other letters, if the tested one is this number.
pub struct Column {
    pub number: i32,
    pub limits: Vec<Comparison>,
    pub fits: bool,
}

fn names(letters: Vec<Letter>) -> String {
    joined(letters.into_iter().map(name_of), "+")
}

/// `B+C no máximo`
fn name(limit: &Comparison) -> String {
    format!(
        "{} {}",
        names(limit.left.letters()),
        words::at_the_limit(limit.relation)
    )
}

/// `11`, or `A+2`
fn entry(limit: &Comparison) -> String {
    match (names(limit.right.letters()), number_of(limit)) {
        (letters, number) if letters.is_empty() => number.to_string(),
        (letters, 0) => letters,
        (letters, number) => format!("{letters}+{number}"),
    }
}

fn number_of(limit: &Comparison) -> i32 {
    limit.limit().numbers().sum()
}

/// The column of the number that is `told` is lit. One with a negative number is left out.
pub fn table(letter: Letter, told: i32, mut columns: Vec<Column>) -> Sketch {
    columns.retain(|column| column.limits.iter().all(|limit| number_of(limit) >= 0));
    let Some(first) = columns.first() else {
        return Sketch::default();
    };
    let row = |name: String, text: &dyn Fn(&Column) -> String| {
        let cell = |column: &Column| match column.number == told {
            true => (Ink::On(Role::Clue), format!("{:>3}", text(column))),
            false => (Ink::Plain, text(column)),
        };
        (name, columns.iter().map(cell).collect())
    };
    let heading = t!("se {} for", "if {} is", name_of(letter));
    let mut rows = vec![row(heading, &|column| column.number.to_string())];
    for (at, limit) in first.limits.iter().enumerate() {
        rows.push(row(name(limit), &|column| entry(&column.limits[at])));
    }
    rows.push(row(t!("pode?", "possible?"), &|column| match column.fits {
        true => t!("sim", "yes"),
        false => t!("não", "no"),
    }));
    Sketch::table(rows)
}
