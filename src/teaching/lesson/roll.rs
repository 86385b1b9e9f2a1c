//! A teacher's list of pupils, and who on it has handed in.

use std::path::Path;

use super::marks::Marked;
use crate::kit::text::decode::{clean, shown};
use crate::kit::text::{Refusal, fold, is_same_name, joined, refusal, t};
use crate::teaching::table_file::{self, Contents, Row, delimited};
use crate::teaching::word_list::lines::{is_comment, unlisted};

const MOST_PUPILS: usize = 5000;

/// Whether a cell is made of the words that head a column of names.
fn is_a_header(cell: &str, heads: &str) -> bool {
    let folded = fold(&clean(cell));
    let mut words = folded
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    let is_among = |names: &str, word: &str| {
        names
            .split(' ')
            .any(|name| name == word.trim_end_matches('s'))
    };
    words.clone().any(|word| is_among(heads, word))
        && words.all(|word| {
            is_among(heads, word)
                || is_among(
                    "a da de do of completo lista list full first primeiro aluno",
                    word,
                )
        })
}

/// The names are in the column that a header says, or else in the first that has letters.
fn names_in(rows: &[Row]) -> Vec<String> {
    let column_in = |row: &Row, heads| row.cells.iter().position(|cell| is_a_header(cell, heads));
    let mut top = rows.iter().take(10).enumerate();
    let header = top.rfind(|(_, row)| column_in(row, NAMES).is_some());
    let surnames = header.and_then(|(_, row)| column_in(row, "sobrenome surname"));
    let column = header.and_then(|(_, row)| column_in(row, NAMES));
    let name = |row: &Row| {
        let with_letters = row
            .cells
            .iter()
            .position(|cell| cell.contains(char::is_alphabetic));
        let cells = [column.or(with_letters), surnames]
            .into_iter()
            .flatten()
            .map(|column| row.cell(column));
        let name = clean(&joined(cells, " "));
        let name = unlisted(&name).trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        (name.contains(char::is_alphabetic) && !is_comment(row.cell(0)))
            .then(|| joined(name.split_whitespace(), " "))
    };
    rows[header.map_or(0, |(at, _)| at + 1)..]
        .iter()
        .filter_map(name)
        .collect()
}

const NAMES: &str = "nome aluno aluna estudante name pupil student";

pub fn read(path: &Path) -> Result<Vec<String>, Refusal> {
    let rows = table_file::open(path).and_then(|contents| match contents {
        Contents::Text(text) => delimited::rows(&text, delimited::separator(&text)),
        Contents::Sheets(sheets) => Ok(sheets
            .into_iter()
            .next()
            .map(|sheet| sheet.rows)
            .unwrap_or_default()),
    });
    let names = rows.and_then(|rows| match names_in(&rows) {
        names if names.is_empty() => Err(refusal!("não tem nomes", "it has no names")),
        names if names.len() > MOST_PUPILS => Err(refusal!(
            "passa de {MOST_PUPILS} nomes",
            "it is over {MOST_PUPILS} names"
        )),
        names => Ok(names),
    });
    names.map_err(|problem| {
        refusal!(
            "Não dá para usar a lista de alunos: {}, {problem}.",
            "The list of pupils cannot be used: {}, {problem}.",
            shown(path)
        )
    })
}

/// A pupil may leave out accents, and some of their names.
fn could_be(typed: &str, listed: &str) -> bool {
    let listed = fold(listed);
    fold(typed)
        .split(' ')
        .all(|word| listed.split([' ', ',']).any(|other| other == word))
}

/// Adds those who are absent, and says who is not on the list or could be more than one pupil.
pub fn call(pupils: &mut Vec<Marked>, mut roll: Vec<String>) {
    let mut unmatched = Vec::new();
    for pupil in pupils.iter_mut() {
        match roll.iter().position(|name| is_same_name(name, &pupil.name)) {
            Some(place) => drop(roll.remove(place)),
            None => unmatched.push(pupil),
        }
    }
    for pupil in unmatched {
        match Vec::from_iter((0..roll.len()).filter(|&at| could_be(&pupil.name, &roll[at])))[..] {
            [place] => pupil.name = roll.remove(place),
            [] => pupil.remarks.push(t!("fora da lista", "not on the list")),
            [first, second, ..] => pupil.remarks.push(t!(
                "pode ser {} ou {}",
                "may be {} or {}",
                roll[first],
                roll[second]
            )),
        }
    }
    pupils.extend(roll.into_iter().map(|name| Marked {
        name,
        outcomes: Vec::new(),
        remarks: vec![t!("ausente", "absent")],
    }));
}
