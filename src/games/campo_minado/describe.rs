//! The board in words: what a move opened, and the answers to a player's questions.

use super::board::{Board, FLAGS, Face, MINES};
use super::field::{Cell, Size};
use super::frontier;
use crate::rules::Event;
use crate::text::{Noun, Phrase, Refusal, all_of, capitalised, joined, refusal, t, typed};

pub const ROW: Phrase = Phrase::new("linha", "row");
pub const COLUMN: Phrase = Phrase::new("coluna", "column");
pub const CELL: Phrase = Phrase::new("casa", "cell");
pub const NEIGHBOURS: Phrase = Phrase::new("vizinhos", "neighbours");
pub const NEAR: Phrase = Phrase::new("perto", "near");
pub const FRONTIER: Phrase = Phrase::new("fronteira", "frontier");

const ROWS: Noun = Noun::new(ROW, Phrase::new("linhas", "rows"));
const COLUMNS: Noun = Noun::new(COLUMN, Phrase::new("colunas", "columns"));
const CELLS: Noun = Noun::new(CELL, Phrase::new("casas", "cells"));

pub fn read_cell(size: Size, text: &str) -> Result<Cell, Refusal> {
    let [row, column] = typed::pieces(text)[..] else {
        return Err(refusal!("Isso não é uma casa", "That is not a cell"));
    };
    Ok(Cell::new(
        typed::number(row, 1..=size.rows)?,
        typed::number(column, 1..=size.columns)?,
    ))
}

pub fn a_cell(size: Size) -> String {
    t!(
        "a linha, de 1 a {}, e a coluna, de 1 a {}",
        "the row, from 1 to {}, and the column, from 1 to {}",
        size.rows,
        size.columns
    )
}

/// What `cells` like cells show.
fn faces(face: Face, cells: usize) -> String {
    let s = if cells == 1 { "" } else { "s" };
    match face {
        Face::Closed => t!("fechada{s}", "closed"),
        Face::Flagged => t!("bandeira{s}", "flag{s}"),
        Face::Open(0) => t!("zero{s}", "zero{s}"),
        Face::Open(number) => t!("número {number}", "number {number}"),
        Face::Mine => t!("mina{s}", "mine{s}"),
        Face::Exploded => t!("mina que explodiu", "the mine that went off"),
        Face::WrongFlag => t!("bandeira{s} errada{s}", "wrong flag{s}"),
    }
}

fn face(face: Face) -> String {
    faces(face, 1)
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
    let Noun {
        singular: one,
        plural: many,
    } = noun;
    match last - first {
        0 => format!("{one} {first}"),
        1 => format!("{many} {}", all_of([first, last])),
        _ => t!("{many} de {first} a {last}", "{many} {first} to {last}"),
    }
}

/// Cells in reading order, each with its coordinates.
pub fn places(cells: &[Cell]) -> String {
    joined(cells.iter().map(|cell| cell.words()), "; ")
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
    let is_mine = |cell: &Cell| {
        matches!(
            board.faces[*cell],
            Face::Mine | Face::Exploded | Face::Flagged
        )
    };
    let mines: Vec<Cell> = board.size.cells().filter(is_mine).collect();
    let rows = mines.chunk_by(|a, b| a.row() == b.row()).map(|row| {
        let columns = if row.len() == 1 {
            COLUMNS.singular
        } else {
            COLUMNS.plural
        };
        format!(
            "{ROW} {}, {columns} {}",
            row[0].row(),
            all_of(row.iter().map(|cell| cell.column()))
        )
    });
    let wrong: Vec<Cell> = board
        .size
        .cells()
        .filter(|&cell| board.faces[cell] == Face::WrongFlag)
        .collect();
    let wrong = if wrong.is_empty() {
        String::new()
    } else {
        t!(
            " Bandeiras erradas: {}.",
            " Wrong flags: {}.",
            places(&wrong)
        )
    };
    if mines.is_empty() {
        t!("Não havia minas.", "There were no mines.")
    } else {
        t!(
            "As minas: {}.{wrong}",
            "The mines: {}.{wrong}",
            joined(rows, "; ")
        )
    }
}

/// A few cells one by one; a flood by its extent.
pub fn opening(board: &Board, opened: &mut [Cell]) -> String {
    opened.sort();
    let each = || {
        joined(
            opened
                .iter()
                .map(|&cell| format!("{}: {}", cell.words(), face(board.faces[cell]))),
            "; ",
        )
    };
    match *opened {
        [cell] => match board.faces[cell] {
            Face::Open(number @ 1..) => {
                t!(
                    "{} ao redor, na {}.",
                    "{} around, at {}.",
                    MINES.count(number.into()),
                    cell.words()
                )
            }
            _ => t!(
                "Nenhuma mina ao redor, na {}.",
                "No mine around, at {}.",
                cell.words()
            ),
        },
        [first, _, _, _, .., last] if opened.len() > 4 => {
            let columns = || opened.iter().map(|cell| cell.column());
            let columns = span(
                COLUMNS,
                columns().min().unwrap_or(1),
                columns().max().unwrap_or(1),
            );
            t!(
                "Abriu {}: {}, {columns}.",
                "Opened {}: {}, {columns}.",
                CELLS.count(opened.len()),
                span(ROWS, first.row(), last.row())
            )
        }
        _ => t!(
            "Abriu {}. {}.",
            "Opened {}. {}.",
            CELLS.count(opened.len()),
            capitalised(&each())
        ),
    }
}

/// A row or a column, with runs of like cells said once.
fn line(board: &Board, cells: impl Iterator<Item = Cell>, across: Noun) -> String {
    let cells: Vec<(usize, Face)> = (1..).zip(cells.map(|cell| board.faces[cell])).collect();
    let runs = cells.chunk_by(|a, b| a.1 == b.1);
    joined(
        runs.map(|run| {
            format!(
                "{}: {}.",
                capitalised(&span(across, run[0].0, run[run.len() - 1].0)),
                faces(run[0].1, run.len())
            )
        }),
        " ",
    )
}

/// The whole board, with runs of like rows said once.
pub fn rows(board: &Board) -> Vec<String> {
    let rows: Vec<_> = (1..=board.size.rows)
        .map(|row| (row, line(board, board.size.row(row), COLUMNS)))
        .collect();
    let runs = rows.chunk_by(|a, b| a.1 == b.1);
    runs.map(|run| {
        format!(
            "{}. {}",
            capitalised(&span(ROWS, run[0].0, run[run.len() - 1].0)),
            run[0].1
        )
    })
    .collect()
}

fn cell(board: &Board, cell: Cell) -> String {
    let what = capitalised(&face(board.faces[cell]));
    let flags = FLAGS.count(board.around(cell, Face::Flagged).len());
    let closed = Noun::new(
        Phrase::new("casa fechada", "closed cell"),
        Phrase::new("casas fechadas", "closed cells"),
    )
    .count(board.around(cell, Face::Closed).len());
    t!(
        "{what}, na {}. Ao redor: {flags} e {closed}.",
        "{what}, at {}. Around it: {flags} and {closed}.",
        cell.words()
    )
}

fn neighbours(board: &Board, of: Cell) -> Vec<String> {
    let around: Vec<Cell> = board.size.neighbours(of).collect();
    let said = |&neighbour: &Cell| {
        format!(
            "{}: {}.",
            capitalised(&neighbour.words()),
            face(board.faces[neighbour])
        )
    };
    let rows = around
        .chunk_by(|a, b| a.row() == b.row())
        .map(|row| joined(row.iter().map(said), " "));
    [cell(board, of)].into_iter().chain(rows).collect()
}

/// What a move opened, in a breath.
pub fn opening_briefly(board: &Board, opened: &[Cell]) -> String {
    match (opened, opened.first().map(|&cell| board.faces[cell])) {
        ([_], Some(Face::Open(number @ 1..))) => t!("Abriu um {number}.", "Opened a {number}."),
        _ => t!("Abriu {}.", "Opened {}.", CELLS.count(opened.len())),
    }
}

pub fn question(board: &Board, text: &str) -> Option<Result<Vec<Event>, Refusal>> {
    if FRONTIER.matches(text) {
        return Some(Ok(frontier::frontier(board)));
    }
    let size = board.size;
    let (verb, rest) = typed::verb_and_rest(text);
    let index = |most| {
        let wanted = t!("{verb} e {}", "{verb} and {}", typed::a_number(1..=most));
        typed::number(rest, 1..=most).map_err(|problem| problem.asking_for(&wanted))
    };
    let place = || {
        read_cell(size, rest)
            .map_err(|problem| problem.asking_for(&format!("{verb}, {}", a_cell(size))))
    };
    let titled = |title: Phrase, n: usize, line: String| {
        vec![format!("{} {n}. {line}", capitalised(title.get()))]
    };
    let lines = if ROW.matches(verb) {
        index(size.rows).map(|row| titled(ROW, row, line(board, size.row(row), COLUMNS)))
    } else if COLUMN.matches(verb) {
        index(size.columns).map(|column| {
            titled(
                COLUMN,
                column,
                line(
                    board,
                    (1..=size.rows).map(|row| Cell::new(row, column)),
                    ROWS,
                ),
            )
        })
    } else if CELL.matches(verb) {
        place().map(|at| vec![cell(board, at)])
    } else if NEIGHBOURS.matches(verb) || Phrase::new("vizinhas", "neighbors").matches(verb) {
        place().map(|at| neighbours(board, at))
    } else if NEAR.matches(verb) {
        place().map(|at| vec![frontier::nearby(board, at)])
    } else {
        return None;
    };
    Some(lines.map(|lines| lines.into_iter().map(Event::said).collect()))
}
