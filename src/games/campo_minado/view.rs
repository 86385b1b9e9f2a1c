//! The minefield as a picture, and its summary in words.

use serde_json::{Value, json};

use super::board::{Board, FLAGS, Face};
use super::field::Cell;
use super::frontier::FrontierNumber;
use super::{Move, describe};
use crate::picture::canvas::Canvas;
use crate::picture::scene::{Grid, Handling, Headings, JumpStop, Scene, SceneRequest};
use crate::picture::target::{Target, TargetAction};
use crate::picture::{Ink, Line};
use crate::rules::View;
use crate::text::t;

/// The columns that the row numbers and the frame take.
const MARGIN: usize = 4;

fn glyph(face: Face) -> (Ink, char) {
    const INKS: [Ink; 4] = [Ink::Blue, Ink::Magenta, Ink::Red, Ink::Bold];
    match face {
        Face::Closed => (Ink::Dim, '■'),
        Face::Flagged => (Ink::OnYellow, '⚑'),
        Face::Open(0) => (Ink::Dim, '·'),
        Face::Open(number) => (
            INKS[usize::from(number - 1) % INKS.len()],
            char::from(b'0' + number),
        ),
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
    let rows: Value = (1..=size.rows)
        .map(|row| size.row(row).map(mark).collect::<String>())
        .collect();
    json!({
        "linhas": size.rows,
        "colunas": size.columns,
        "minas": size.mines,
        "bandeiras": board.flags(),
        "por_abrir": board.safe_left(),
        "campo": rows,
    })
}

/// The field with its headings, in cells of this width. Narrow ones have their column numbers
/// written downwards, on two lines.
fn draw(board: &Board, cell_width: usize) -> Canvas {
    let mut canvas = Canvas::default();
    let size = board.size;
    let top = heading_rows(cell_width);
    for column in 1..=size.columns {
        let left = MARGIN + (column - 1) * cell_width;
        if cell_width == 3 {
            canvas.put(0, left, Ink::Dim, &format!("{column:>2}"));
        } else {
            canvas.put(
                0,
                left + 1,
                Ink::Dim,
                &if column < 10 {
                    " ".into()
                } else {
                    (column / 10).to_string()
                },
            );
            canvas.put(1, left + 1, Ink::Dim, &(column % 10).to_string());
        }
    }
    for row in 1..=size.rows {
        canvas.put(top + row - 1, 0, Ink::Dim, &format!("{row:>2} │"));
        canvas.put(
            top + row - 1,
            MARGIN + (size.columns - 1) * cell_width + 3,
            Ink::Dim,
            "│",
        );
    }
    for cell in size.cells() {
        let (row, column) = place(cell, cell_width);
        canvas.set(row, column, glyph(board.faces[cell]));
    }
    canvas
}

fn heading_rows(cell_width: usize) -> usize {
    if cell_width == 3 { 1 } else { 2 }
}

fn place(cell: Cell, cell_width: usize) -> (usize, usize) {
    (
        heading_rows(cell_width) + cell.row() - 1,
        MARGIN + 1 + (cell.column() - 1) * cell_width,
    )
}

fn mines_left(board: &Board) -> isize {
    if board.safe_left() == 0 {
        0
    } else {
        board.size.mines as isize - board.flags() as isize
    }
}

fn legend() -> String {
    t!(
        "* mina   # explosão   X bandeira errada",
        "* mine   # explosion   X wrong flag"
    )
}

pub fn scene(
    board: &Board,
    latest: Option<Cell>,
    shows_mines: bool,
    request: &SceneRequest,
) -> Scene {
    let size = board.size;
    let cell_width = if MARGIN + 3 * size.columns < request.columns {
        3
    } else {
        2
    };
    let target = |cell: Cell| {
        let (row, column) = place(cell, cell_width);
        let face = board.faces[cell];
        let is_open = matches!(face, Face::Open(_));
        Target {
            row,
            column,
            width: 1,
            action: TargetAction::Line(
                if is_open {
                    Move::Around(cell)
                } else {
                    Move::Open(cell)
                }
                .to_string(),
            ),
            second_line: Some(
                if is_open {
                    Move::Fence(cell)
                } else {
                    Move::Flag(cell)
                }
                .to_string(),
            ),
            question: request
                .is_for_the_ear
                .then(|| format!("{} {cell}", describe::NEAR)),
            ..Target::new(cell, describe::under_cursor(board, cell))
        }
    };
    let mut work = if request.is_for_the_ear {
        FrontierNumber::all(board)
    } else {
        Vec::new()
    };
    // Among equals, the nearest keeps the player's picture of the place in use.
    let distance = |cell: Cell| {
        latest.map(|latest| {
            cell.row().abs_diff(latest.row()) + cell.column().abs_diff(latest.column())
        })
    };
    work.sort_by_key(|work| (work.doubt(), distance(work.cell)));
    let mut canvas = draw(board, cell_width);
    if shows_mines {
        canvas.put(canvas.height(), 0, Ink::Dim, &legend());
    }
    let mines = mines_left(board);
    let safe = board.safe_left();
    let status = match request.cursor.as_ref().and_then(|key| key.split_once(' ')) {
        Some((row, column)) if request.columns < 79 => {
            t!(
                "Minas {mines}  Abrir {safe}  ({row}, {column})",
                "Mines {mines}  Open {safe}  ({row}, {column})"
            )
        }
        Some((row, column)) => t!(
            "Minas: {mines}  Por abrir: {safe}  Linha {row}, coluna {column}",
            "Mines: {mines}  To open: {safe}  Row {row}, column {column}"
        ),
        None => t!(
            "Minas: {mines}  Por abrir: {safe}",
            "Mines: {mines}  To open: {safe}"
        ),
    };
    let grid = Grid {
        headings: Headings {
            rows: heading_rows(cell_width),
            columns: MARGIN,
        },
        action_name: t!("abrir", "open"),
        second_name: t!("bandeira", "flag"),
        spoken_keys: t!(
            "Setas andam e Enter abre. Barra marca, vírgula diz as vizinhas, e ponto vai ao próximo número por resolver.",
            "Arrows move and Enter opens. Slash flags, comma says the neighbours, and full stop goes to the next unsolved number."
        ),
        stops: work
            .iter()
            .map(|work| JumpStop {
                key: work.cell.to_string(),
                words: work.words(),
            })
            .collect(),
        no_stops: t!("Nenhum número por resolver", "No number to solve"),
    };
    Scene {
        canvas,
        targets: size.cells().map(target).collect(),
        handling: Handling::Pointing,
        grid: Some(grid),
        focus: Some(
            latest
                .unwrap_or(Cell::new(size.rows.div_ceil(2), size.columns.div_ceil(2)))
                .to_string(),
        ),
        status,
    }
}

pub fn of(board: &Board, shows_mines: bool) -> View {
    let flags = board.flags();
    let safe = board.safe_left();
    let status = if shows_mines {
        legend()
    } else {
        t!(
            "Minas restantes: {}   Casas por abrir: {safe}",
            "Mines left: {}   Cells to open: {safe}",
            mines_left(board)
        )
    };
    // Wide fields get narrow cells, to fit 80 columns.
    let mut picture = draw(board, if board.size.columns > 22 { 2 } else { 3 }).lines();
    picture.push(Line::plain(format!("    {status}")));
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
    let caption = summary.first().cloned();
    let revelation = shows_mines.then(|| describe::mines(board));
    let progress = Some(t!("casas por abrir: {safe}", "cells to open: {safe}"));
    View {
        picture,
        summary,
        details,
        progress,
        revelation,
        caption,
        ..View::default()
    }
}
