//! The board in words.

use super::board::{Board, Face, MINES};
use super::field::{Cell, Size, places};
use crate::kit::text::{Noun, Phrase, capitalised, joined, t};

pub const ROW: Phrase = ROWS.name();
pub const COLUMN: Phrase = COLUMNS.name();
pub const CELL: Phrase = CELLS.name();
pub const ROWS: Noun = Noun::feminine(["linha", "linhas"], ["row", "rows"]);
pub const COLUMNS: Noun = Noun::feminine(["coluna", "colunas"], ["column", "columns"]);
pub const CELLS: Noun = Noun::feminine(["casa", "casas"], ["cell", "cells"]);

pub fn face(face: Face) -> String {
    match face {
        Face::Closed => t!("fechada", "closed"),
        Face::Flagged => t!("bandeira", "flag"),
        Face::Open(0) => "zero".to_owned(),
        Face::Open(number) => t!("número {number}", "number {number}"),
        Face::Mine => t!("mina", "mine"),
        Face::Exploded => t!("mina que explodiu", "the mine that went off"),
        Face::WrongFlag => t!("bandeira errada", "wrong flag"),
    }
}

pub fn under_cursor(board: &Board, cell: Cell) -> String {
    let what = match board.faces[cell] {
        Face::Open(number) => number.to_string(),
        other => capitalised(&face(other)),
    };
    t!("{what}, em {cell}", "{what}, at {cell}")
}

/// `coluna 3`, `colunas 3 e 4` or `colunas de 3 a 7`.
fn span(noun: Noun, first: usize, last: usize) -> String {
    let many = noun.heading();
    match last - first {
        0 => noun.naming(&[first]),
        1 => noun.naming(&[first, last]),
        _ => t!("{many} de {first} a {last}", "{many} {first} to {last}"),
    }
}

pub fn size(size: Size) -> String {
    t!(
        "Campo de {} por {}, com {}.",
        "A field of {} by {}, with {}.",
        ROWS.count(size.rows),
        COLUMNS.count(size.columns),
        MINES.count(size.mines)
    )
}

/// Where the mines were, once they are shown.
pub fn mines(board: &Board) -> String {
    let is_mine = |&cell: &Cell| {
        matches!(
            board.faces[cell],
            Face::Mine | Face::Exploded | Face::Flagged
        )
    };
    let mut rows = Vec::new();
    for row in 1..=board.size.rows {
        let columns: Vec<usize> = board
            .size
            .row(row)
            .filter(is_mine)
            .map(Cell::column)
            .collect();
        if !columns.is_empty() {
            rows.push(format!("{ROW} {row}, {}", COLUMNS.naming(&columns)));
        }
    }
    if rows.is_empty() {
        return t!("Não havia minas.", "There were no mines.");
    }
    let wrong_flags: Vec<Cell> = board
        .size
        .cells()
        .filter(|&cell| board.faces[cell] == Face::WrongFlag)
        .collect();
    let wrong = if wrong_flags.is_empty() {
        String::new()
    } else {
        t!(
            " Bandeiras erradas: {}.",
            " Wrong flags: {}.",
            places(&wrong_flags)
        )
    };
    t!(
        "As minas: {}.{wrong}",
        "The mines: {}.{wrong}",
        rows.join("; ")
    )
}

/// What a move opened, given in reading order: a few cells one by one, and a flood by its extent.
pub fn opening(board: &Board, opened: &[Cell]) -> String {
    const MOST_NAMED: usize = 4;
    let count = CELLS.count(opened.len());
    match *opened {
        [cell] => match board.faces[cell] {
            Face::Open(number @ 1..) => t!(
                "{} ao redor da {}.",
                "{} around {}.",
                MINES.count(number.into()),
                cell.words()
            ),
            _ => t!(
                "Nenhuma mina ao redor da {}.",
                "No mine around {}.",
                cell.words()
            ),
        },
        [first, .., last] if opened.len() > MOST_NAMED => {
            let columns = opened.iter().map(|cell| cell.column());
            let leftmost = columns.clone().min().unwrap_or(1);
            let rightmost = columns.max().unwrap_or(1);
            let columns = span(COLUMNS, leftmost, rightmost);
            t!(
                "Abriu {}: {}, {columns}.",
                "Opened {}: {}, {columns}.",
                count,
                span(ROWS, first.row(), last.row())
            )
        }
        _ => {
            let each = opened
                .iter()
                .map(|&cell| format!("{}: {}", cell.words(), face(board.faces[cell])));
            t!(
                "Abriu {}. {}.",
                "Opened {}. {}.",
                count,
                capitalised(&joined(each, "; "))
            )
        }
    }
}

/// The same, for Reader mode's brief answers.
pub fn opening_briefly(board: &Board, opened: &[Cell]) -> String {
    if let [cell] = *opened
        && let Face::Open(number @ 1..) = board.faces[cell]
    {
        return t!("Abriu um {number}.", "Opened a {number}.");
    }
    t!("Abriu {}.", "Opened {}.", CELLS.count(opened.len()))
}

/// A row or a column as its bare faces, with a long run of like cells said once.
pub fn line(board: &Board, cells: impl Iterator<Item = Cell>) -> String {
    let shown: Vec<Face> = cells.map(|cell| board.faces[cell]).collect();
    let mut words = Vec::new();
    for run in shown.chunk_by(Face::eq) {
        match run.len() {
            times @ 3.. => words.push(t!(
                "{} por {times} casas",
                "{} for {times} cells",
                bare(run[0])
            )),
            times => words.extend(vec![bare(run[0]); times]),
        }
    }
    capitalised(&words.join(", ")) + "."
}

/// A row with the columns of each run of like cells, for whoever has to build the board in their head.
fn row_by_columns(board: &Board, row: usize) -> String {
    let cells = Vec::from_iter(board.size.row(row));
    let runs = cells.chunk_by(|&one, &other| board.faces[one] == board.faces[other]);
    let words = runs.map(|run| {
        let columns = span(COLUMNS, run[0].column(), run[run.len() - 1].column());
        match board.faces[run[0]] {
            Face::Closed if run.len() > 1 => t!("{columns}, fechadas", "{columns}, closed"),
            shown => format!("{columns}, {}", face(shown)),
        }
    });
    capitalised(&joined(words, "; ")) + "."
}

/// The whole board, with runs of like rows said once.
pub fn rows(board: &Board) -> Vec<String> {
    let rows: Vec<String> = (1..=board.size.rows)
        .map(|row| row_by_columns(board, row))
        .collect();
    let mut sentences = Vec::new();
    let mut first = 1;
    for run in rows.chunk_by(String::eq) {
        let places = capitalised(&span(ROWS, first, first + run.len() - 1));
        sentences.push(format!("{places}. {}", run[0]));
        first += run.len();
    }
    sentences
}

fn bare(shown: Face) -> String {
    match shown {
        Face::Open(number @ 1..) => number.to_string(),
        other => face(other),
    }
}
