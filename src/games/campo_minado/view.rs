//! The minefield as a picture, and its summary in words.

use serde_json::{Value, json};

use super::board::{Board, FLAGS, Face};
use super::describe::{self, CELL, COLUMN, FRONTIER, NEIGHBOURS, ROW};
use super::field::Cell;
use super::{AROUND, FLAG};
use crate::rules::View;
use crate::rules::grid::{Grid, GridKey};
use crate::rules::picture::{Ink, Line};
use crate::text::{Phrase, t};

/// No word starts with these keys, so typed moves work beside them.
const KEYS: &[GridKey] = &[
    GridKey { key: 'x', verb: "m", label: Phrase("bandeira", "flag") },
    GridKey { key: 'z', verb: AROUND.0, label: AROUND },
];

fn glyph(face: Face) -> (Ink, char) {
    const INKS: [Ink; 4] = [Ink::Cyan, Ink::Green, Ink::Red, Ink::Magenta];
    match face {
        Face::Closed => (Ink::Plain, '■'),
        Face::Flagged => (Ink::Yellow, '⚑'),
        Face::Open(0) => (Ink::Dim, '·'),
        Face::Open(number) => (INKS[usize::from(number - 1) % INKS.len()], char::from(b'0' + number)),
        Face::Mine => (Ink::Red, '*'),
        Face::Exploded => (Ink::Inverse, '#'),
        Face::WrongFlag => (Ink::Red, 'X'),
    }
}

pub fn facts(board: &Board) -> Value {
    let mark = |cell| match board.faces[cell] {
        Face::Closed => '.',
        Face::Flagged => 'm',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => 'x',
        Face::Exploded => '#',
        Face::WrongFlag => '!',
    };
    let size = board.size;
    let rows: Value = (1..=size.rows).map(|row| size.row(row).map(mark).collect::<String>()).collect();
    json!({
        "linhas": size.rows,
        "colunas": size.columns,
        "minas": size.mines,
        "bandeiras": board.flags(),
        "por_abrir": board.safe_left(),
        "campo": rows,
    })
}

pub fn of(board: &Board, focus: Option<Cell>, shows_mines: bool) -> View {
    let (flags, safe) = (board.flags(), board.safe_left());
    let status = if shows_mines {
        t!("* mina   # explosão   X bandeira errada", "* mine   # explosion   X wrong flag")
    } else {
        let mines = if safe == 0 { 0 } else { board.size.mines as isize - flags as isize };
        t!("Minas restantes: {mines}   Casas por abrir: {safe}", "Mines left: {mines}   Cells to open: {safe}")
    };
    let grid = Grid {
        columns: board.size.columns,
        cells: board.size.cells().map(|cell| glyph(board.faces[cell])).collect(),
        status,
        focus: focus.map(Cell::spot),
        keys: KEYS,
        words: &[FLAG, AROUND, ROW, COLUMN, CELL, NEIGHBOURS, FRONTIER],
    };
    let mut picture = grid.draw(&grid.whole(), None, &[]);
    picture.push(Line::plain(format!("    {}", grid.status)));
    let progress = t!(
        "Casas seguras por abrir: {safe}. {}, de {}.",
        "Safe cells to open: {safe}. {}, of {}.",
        FLAGS.count(flags),
        board.size.mines
    );
    let mut details = describe::rows(board);
    let summary = if board.opened == 0 && flags == 0 {
        let questions = t!(
            "Para ouvir partes dele, digite fronteira, linha 2, coluna 3, casa 2 3 ou vizinhos 2 3.",
            "To hear parts of it, type frontier, row 2, column 3, cell 2 3 or neighbours 2 3."
        );
        vec![describe::size(board.size), questions]
    } else {
        details.insert(0, describe::size(board.size));
        vec![progress]
    };
    let revelation = shows_mines.then(|| describe::mines(board));
    let progress = Some(t!("casas por abrir: {safe}", "cells to open: {safe}"));
    View { picture, summary, details, progress, revelation, needs_history: false, grid: Some(grid) }
}
