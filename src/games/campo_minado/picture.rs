//! The minefield as a picture, with its summary in words.

use super::board::{Board, FLAGS, Face};
use super::field::Cell;
use super::frontier::FrontierNumber;
use super::moves::Move;
use super::questions::NEAR;
use super::{CampoMinado, describe};
use crate::picture::canvas::Canvas;
use crate::picture::scene::{Grid, Handling, Headings, JumpStop, Purpose, Scene, SceneRequest};
use crate::picture::target::{Target, TargetAction};
use crate::picture::{Ink, Role};
use crate::rules::View;
use crate::text::t;

/// The columns that the row numbers and the frame take.
const MARGIN: usize = 4;

/// How wide a cell is drawn.
#[derive(Clone, Copy, PartialEq)]
enum CellWidth {
    Wide,
    /// The column numbers are then written downwards, on two lines.
    Narrow,
}

impl CellWidth {
    fn columns(self) -> usize {
        match self {
            Self::Wide => 3,
            Self::Narrow => 2,
        }
    }

    fn heading_rows(self) -> usize {
        match self {
            Self::Wide => 1,
            Self::Narrow => 2,
        }
    }

    fn row_of(self, cell: Cell) -> usize {
        self.heading_rows() + cell.row() - 1
    }

    fn column_of(self, cell: Cell) -> usize {
        MARGIN + 1 + (cell.column() - 1) * self.columns()
    }
}

fn glyph(face: Face) -> (Ink, char) {
    const INKS: [Ink; 4] = [Ink::ACCENT, Ink::CLUE, Ink::BAD, Ink::Strong];
    match face {
        Face::Closed => (Ink::Quiet, '■'),
        Face::Flagged => (Ink::On(Role::Clue), '⚑'),
        Face::Open(0) => (Ink::Quiet, '·'),
        Face::Open(number) => (
            INKS[usize::from(number - 1) % INKS.len()],
            char::from(b'0' + number),
        ),
        Face::Mine => (Ink::BAD, '*'),
        Face::Exploded => (Ink::On(Role::Accent), '#'),
        Face::WrongFlag => (Ink::BAD, 'X'),
    }
}

/// The field with its headings.
fn draw(board: &Board, width: CellWidth) -> Canvas {
    let mut canvas = Canvas::default();
    let size = board.size;
    for cell in size.row(1) {
        let number = format!("{:>2}", cell.column());
        let column = width.column_of(cell);
        if width == CellWidth::Wide {
            canvas.put(0, column - 1, Ink::Quiet, &number);
        } else {
            for (row, digit) in number.chars().enumerate() {
                canvas.set(row, column, Ink::Quiet, digit);
            }
        }
    }
    for row in 1..=size.rows {
        let last = Cell::new(row, size.columns);
        canvas.put(width.row_of(last), 0, Ink::Quiet, &format!("{row:>2} │"));
        canvas.put(
            width.row_of(last),
            width.column_of(last) + 2,
            Ink::Quiet,
            "│",
        );
    }
    for cell in size.cells() {
        let (ink, glyph) = glyph(board.faces[cell]);
        canvas.set(width.row_of(cell), width.column_of(cell), ink, glyph);
    }
    canvas
}

/// By the flags, so it may be negative.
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

pub fn scene(field: &CampoMinado, request: &SceneRequest) -> Scene {
    let board = &field.board;
    let size = board.size;
    let has_room = MARGIN + CellWidth::Wide.columns() * size.columns < request.columns;
    let width = if has_room {
        CellWidth::Wide
    } else {
        CellWidth::Narrow
    };
    let mut canvas = draw(board, width);
    if field.shows_mines() {
        canvas.put(canvas.height(), 0, Ink::Quiet, &legend());
    }
    let grid = Grid {
        headings: Headings {
            rows: width.heading_rows(),
            columns: MARGIN,
        },
        action_name: t!("abrir", "open"),
        second_name: t!("bandeira", "flag"),
        spoken_keys: t!(
            "Setas andam e Enter abre. Barra marca, vírgula diz as vizinhas, e ponto vai ao próximo número por resolver.",
            "Arrows move and Enter opens. Slash flags, comma says the neighbours, and full stop goes to the next unsolved number."
        ),
        stops: if request.purpose == Purpose::Ear {
            stops(field)
        } else {
            Vec::new()
        },
        no_stops: t!("Nenhum número por resolver", "No number to solve"),
    };
    let middle = Cell::new(size.rows.div_ceil(2), size.columns.div_ceil(2));
    Scene {
        canvas,
        size: crate::picture::scene::Size::Small,
        targets: size
            .cells()
            .map(|cell| target(board, cell, width, request))
            .collect(),
        handling: Handling::Pointing,
        grid: Some(grid),
        focus: Some(field.latest.unwrap_or(middle).to_string()),
        status: status(board, request),
    }
}

fn target(board: &Board, cell: Cell, width: CellWidth, request: &SceneRequest) -> Target {
    let (first, second) = match board.faces[cell] {
        Face::Open(_) => (Move::Around(cell), Move::Fence(cell)),
        _ => (Move::Open(cell), Move::Flag(cell)),
    };
    Target {
        row: width.row_of(cell),
        column: width.column_of(cell),
        width: 1,
        action: TargetAction::Line(first.to_string()),
        second_line: Some(second.to_string()),
        question: (request.purpose == Purpose::Ear).then(|| format!("{NEAR} {cell}")),
        ..Target::new(cell, describe::under_cursor(board, cell))
    }
}

/// The numbers of the frontier, the easiest first. Among equals the nearest comes first, since the
/// player has that part of the field in mind.
fn stops(field: &CampoMinado) -> Vec<JumpStop> {
    let mut numbers = FrontierNumber::all(&field.board);
    if let Some(latest) = field.latest {
        let distance = |cell: Cell| {
            cell.row().abs_diff(latest.row()) + cell.column().abs_diff(latest.column())
        };
        numbers.sort_by_key(|number| (number.doubt(), distance(number.cell)));
    }
    numbers
        .iter()
        .map(|number| JumpStop {
            key: number.cell.to_string(),
            words: number.words(),
        })
        .collect()
}

fn status(board: &Board, request: &SceneRequest) -> String {
    let mines = mines_left(board);
    let safe = board.safe_left();
    match request.cursor.as_ref().and_then(|key| key.split_once(' ')) {
        Some((row, column)) if request.columns < 79 => t!(
            "Minas {mines}  Abrir {safe}  ({row}, {column})",
            "Mines {mines}  Open {safe}  ({row}, {column})"
        ),
        Some((row, column)) => t!(
            "Minas: {mines}  Por abrir: {safe}  Linha {row}, coluna {column}",
            "Mines: {mines}  To open: {safe}  Row {row}, column {column}"
        ),
        None => t!(
            "Minas: {mines}  Por abrir: {safe}",
            "Mines: {mines}  To open: {safe}"
        ),
    }
}

pub fn view(field: &CampoMinado) -> View {
    let board = &field.board;
    let safe = board.safe_left();

    let mut details = describe::rows(board);
    let is_untouched = board.opened == 0 && board.flags() == 0;
    let summary = if is_untouched {
        vec![
            describe::size(board.size),
            t!(
                "Para ouvir partes dele, digite fronteira, linha 2, coluna 3, casa 2 3 ou vizinhos 2 3.",
                "To hear parts of it, type frontier, row 2, column 3, cell 2 3 or neighbours 2 3."
            ),
        ]
    } else {
        details.insert(0, describe::size(board.size));
        vec![t!(
            "Casas seguras por abrir: {safe}. {}, de {}.",
            "Safe cells to open: {safe}. {}, of {}.",
            FLAGS.count(board.flags()),
            board.size.mines
        )]
    };
    View {
        caption: summary.first().cloned(),
        summary,
        details,
        progress: Some(t!("casas por abrir: {safe}", "cells to open: {safe}")),
        revelation: field.shows_mines().then(|| describe::mines(board)),
        ..View::default()
    }
}
