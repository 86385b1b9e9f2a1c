//! The answers to a player's questions about the board.

use super::board::{Board, FLAGS, Face};
use super::describe::{self, CELL, COLUMN, ROW};
use super::field::{Cell, Size};
use super::frontier;
use super::moves::{a_cell, read_cell};
use crate::kit::rules::Event;
use crate::kit::text::{Noun, Phrase, Refusal, capitalised, joined, t, typed};

pub const NEIGHBOURS: Phrase = Phrase::new("vizinhos", "neighbours");
pub const NEAR: Phrase = Phrase::new("perto", "near");
pub const FRONTIER: Phrase = Phrase::new("fronteira", "frontier");

const CLOSED_CELLS: Noun = Noun::feminine(
    ["casa fechada", "casas fechadas"],
    ["closed cell", "closed cells"],
);

/// `None` if the line is no question.
pub fn answer(board: &Board, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
    if FRONTIER.matches(line) {
        return Some(Ok(frontier::list(board)));
    }
    let size = board.size;
    let (verb, rest) = typed::verb_and_rest(line);
    if ROW.matches(verb) {
        return Some(read_number(verb, rest, size.rows).map(|number| vec![row(board, number)]));
    }
    if COLUMN.matches(verb) {
        return Some(
            read_number(verb, rest, size.columns).map(|number| vec![column(board, number)]),
        );
    }
    if typed::is_any_of(&[CELL, Phrase::new("ir", "go")], verb) {
        let tell = |at: Cell| Event {
            target: Some(at.to_string()),
            ..Event::said(cell(board, at))
        };
        return Some(read_place(verb, rest, size).map(|at| vec![tell(at)]));
    }
    let sentences = if typed::is_any_of(&[NEIGHBOURS, Phrase::new("vizinhas", "neighbors")], verb) {
        read_place(verb, rest, size).map(|at| neighbours(board, at))
    } else if NEAR.matches(verb) {
        read_place(verb, rest, size).map(|at| vec![nearby(board, at)])
    } else {
        return None;
    };
    Some(sentences.map(|sentences| sentences.into_iter().map(Event::said).collect()))
}

fn read_number(verb: &str, text: &str, most: usize) -> Result<usize, Refusal> {
    let wanted = t!("{verb} e {}", "{verb} and {}", typed::a_number(1..=most));
    typed::number(text, 1..=most).map_err(|problem| problem.asking_for(&wanted))
}

fn read_place(verb: &str, text: &str, size: Size) -> Result<Cell, Refusal> {
    let wanted = format!("{verb}, {}", a_cell(size));
    read_cell(size, text).map_err(|problem| problem.asking_for(&wanted))
}

fn cell(board: &Board, cell: Cell) -> String {
    let what = capitalised(&describe::face(board.faces[cell]));
    let flags = FLAGS.count(board.around(cell, Face::Flagged).len());
    let closed = CLOSED_CELLS.count(board.around(cell, Face::Closed).len());
    t!(
        "{what}, na {}. Ao redor: {flags} e {closed}.",
        "{what}, at {}. Around it: {flags} and {closed}.",
        cell.words()
    )
}

/// The cell itself, and then a line for each row of its neighbours.
fn neighbours(board: &Board, of: Cell) -> Vec<String> {
    let sentence = |&neighbour: &Cell| {
        format!(
            "{}: {}.",
            capitalised(&neighbour.words()),
            describe::face(board.faces[neighbour])
        )
    };
    let around: Vec<Cell> = board.size.neighbours(of).collect();
    let mut lines = vec![cell(board, of)];
    for row in around.chunk_by(|a, b| a.row() == b.row()) {
        lines.push(joined(row.iter().map(sentence), " "));
    }
    lines
}

/// The neighbours that matter, by their row and column alone.
fn nearby(board: &Board, cell: Cell) -> String {
    let mut lists = Vec::new();
    for (name, face) in [
        (t!("Fechadas", "Closed"), Face::Closed),
        (t!("Bandeiras", "Flags"), Face::Flagged),
    ] {
        let cells = board.around(cell, face);
        if !cells.is_empty() {
            lists.push(format!("{name}: {}.", joined(cells, "; ")));
        }
    }
    if lists.is_empty() {
        t!("Tudo aberto ao redor.", "All is open around it.")
    } else {
        lists.join(" ")
    }
}

fn row(board: &Board, row: usize) -> Event {
    line(board, format!("{ROW} {row}"), board.size.row(row).collect())
}

fn column(board: &Board, column: usize) -> Event {
    line(
        board,
        format!("{COLUMN} {column}"),
        (1..=board.size.rows)
            .map(|row| Cell::new(row, column))
            .collect(),
    )
}

fn line(board: &Board, name: String, cells: Vec<Cell>) -> Event {
    let braille = cells
        .iter()
        .map(|&cell| super::facts::symbol(board.faces[cell]))
        .collect();
    Event {
        braille: Some(braille),
        ..Event::said(format!(
            "{}. {}",
            capitalised(&name),
            describe::line(board, cells.into_iter())
        ))
    }
}
