//! The minefield as a picture, with its summary in words.

use serde::Serialize;

use super::art::{CellSize, MARGIN};
use super::board::{Board, FLAGS, Face};
use super::facts::PositionFacts;
use super::field::Cell;
use super::frontier::FrontierNumber;
use super::moves::Move;
use super::questions::{self, NEAR};
use super::{CampoMinado, Mines, describe};
use crate::kit::pencil::Markable;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::figure::{Figure, Shape, Square};
use crate::kit::picture::scene::{
    Grid, Handling, Headings, JumpStop, Purpose, Scene, SceneRequest,
};
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::picture::{Ink, Mark, Spot, Tone};
use crate::kit::rules::{Event, Show, View};
use crate::kit::text::{Refusal, t};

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
        "* mina   @ explosão   X bandeira errada",
        "* mine   @ explosion   X wrong flag"
    )
}

fn target(board: &Board, cell: Cell, request: &SceneRequest) -> Target {
    let (first, second) = match board.faces[cell] {
        Face::Open(_) => (Move::Around(cell), Move::Fence(cell)),
        _ => (Move::Open(cell), Move::Flag(cell)),
    };
    let middle_line = match board.faces[cell] {
        Face::Open(_) => Some(first.to_string()),
        Face::Closed => Some(format!(
            "{} {} {}",
            Mark::Maybe.word(),
            cell.row(),
            cell.column()
        )),
        _ => None,
    };
    Target {
        action: TargetAction::Line(first.to_string()),
        second_line: Some(second.to_string()),
        spot: (board.faces[cell] == Face::Closed).then(|| Spot::of([cell.row(), cell.column()])),
        is_blank: true,
        tone: Some(tone(board.faces[cell])),
        middle_line,
        question: (request.purpose == Purpose::Ear).then(|| format!("{NEAR} {cell}")),
        row_question: (request.purpose == Purpose::Ear)
            .then(|| format!("{} {}", describe::ROW, cell.row())),
        preview: t!(
            "Linha {}, coluna {}",
            "Row {}, column {}",
            cell.row(),
            cell.column()
        ),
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
            tone: number.tone(),
        })
        .collect()
}

fn status(board: &Board) -> String {
    t!(
        "Minas: {}  Falta abrir: {}",
        "Mines: {}  To open: {}",
        mines_left(board),
        board.safe_left()
    )
}

fn tone(face: Face) -> Tone {
    match face {
        Face::Closed => Tone::CLOSED,
        Face::Open(0) => Tone::EMPTY,
        Face::Open(number) => Tone::of_number(number.into()),
        Face::Flagged | Face::Mine | Face::Exploded | Face::WrongFlag => Tone::DANGER,
    }
}

fn figure(board: &Board) -> Figure {
    let size = board.size;
    let square = |cell: Cell| match board.faces[cell] {
        Face::Open(0) => Square::given("·"),
        Face::Open(number) => Square::given(number),
        _ => Square::Blank,
    };
    let mut rows = vec![
        [Square::label("")]
            .into_iter()
            .chain((1..=size.columns).map(Square::label))
            .collect(),
    ];
    for row in 1..=size.rows {
        rows.push(
            [Square::label(row)]
                .into_iter()
                .chain(size.row(row).map(square))
                .collect(),
        );
    }
    Figure {
        shape: Shape::Rows(rows),
        caption: String::new(),
        takes_the_answer: false,
    }
}

impl Show for CampoMinado {
    fn view(&self) -> View {
        let board = &self.board;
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
            let flags = match board.flags() {
                0 => String::new(),
                flags => t!(
                    " Você pôs {}.",
                    " You have put down {}.",
                    FLAGS.count(flags)
                ),
            };
            vec![t!(
                "Casas seguras por abrir: {safe}.{flags}",
                "Safe cells to open: {safe}.{flags}"
            )]
        };
        View {
            caption: summary.first().cloned(),
            summary,
            details,
            progress: Some(t!("casas por abrir: {safe}", "cells to open: {safe}")),
            revelation: self.shows_mines().then(|| describe::mines(board)),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let board = &self.board;
        let size = board.size;
        let cell_size = CellSize::for_board(board, request);
        let mut canvas = cell_size.draw(board);
        if self.shows_mines() {
            canvas.put(canvas.height(), 0, Ink::Quiet, &legend());
        }
        // The top of a field in play is preview enough, where the whole has no room.
        let is_in_play = !self.shows_mines() && board.safe_left() > 0;
        if request.purpose == Purpose::Preview && is_in_play && canvas.height() > request.rows {
            canvas = Canvas::of_lines(&canvas.lines()[..request.rows]);
        }
        let grid = Grid {
            headings: Headings {
                rows: 1,
                columns: MARGIN,
            },
            action_name: t!("abrir", "open"),
            second_name: t!("marcar mina", "flag a mine"),
            stops: if request.purpose == Purpose::Ear {
                stops(self)
            } else {
                Vec::new()
            },
            what_is_left: match mines_left(board) {
                1 => t!("Falta 1 mina", "1 mine is left"),
                mines => t!("Faltam {mines} minas", "{mines} mines are left"),
            },
            no_stops: t!("Nenhum número por resolver", "No number to solve"),
        };
        let middle = Cell::new(size.rows.div_ceil(2), size.columns.div_ceil(2));
        Scene {
            figure: (request.purpose == Purpose::Paper).then(|| figure(board)),
            canvas,
            size: cell_size.picture_size(),
            targets: size
                .cells()
                .map(|cell| cell_size.placed(cell, target(board, cell, request)))
                .collect(),
            handling: Handling::Pointing,
            grid: Some(grid),
            focus: Some(self.latest.unwrap_or(middle).to_string()),
            is_cramped: false,
            sweep: Vec::new(),
            status: status(board),
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts::of(&self.board)
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        questions::answer(&self.board, line)
    }

    fn markable(&self) -> impl Markable + 'static {
        self.board.size
    }

    fn uncovered(&self) -> Option<Self> {
        let Mines::Laid(layout) = &self.mines else {
            return None;
        };
        let mut shown = Self {
            mines: Mines::Shown(layout.clone()),
            ..self.clone()
        };
        shown.board.show_mines(layout);
        Some(shown)
    }
}
