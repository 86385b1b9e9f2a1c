//! The minefield's cells, drawn in the largest size that fits.

use super::board::{Board, Face};
use super::field::Cell;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{SceneRequest, Size};
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::target::{Reach, Target};
use crate::kit::picture::{Ink, Role, lettering};

/// The columns that the row numbers take.
pub const MARGIN: usize = 3;

const FLAG: [&str; 6] = [".##..", ".####", ".##..", ".#...", "####.", "....."];
const MINE: [&str; 6] = ["#.#.#", ".###.", "#####", ".###.", "#.#.#", "....."];

/// The columns and rows of one cell, with the gap to the next. A character is twice as high as it is wide.
#[derive(Clone, Copy)]
pub struct CellSize {
    pub columns: usize,
    pub rows: usize,
}

const NARROW: CellSize = CellSize {
    columns: 2,
    rows: 1,
};
const WIDE: CellSize = CellSize {
    columns: 3,
    rows: 1,
};
const TILES: [CellSize; 3] = [
    CellSize {
        columns: 8,
        rows: 4,
    },
    CellSize {
        columns: 6,
        rows: 3,
    },
    CellSize {
        columns: 4,
        rows: 2,
    },
];

impl CellSize {
    pub fn for_board(board: &Board, request: &SceneRequest) -> Self {
        let is_narrow_enough =
            |cell: Self| MARGIN + cell.columns * board.size.columns < request.columns;
        // One row is for the column numbers.
        let is_low_enough = |cell: Self| cell.rows * board.size.rows < request.rows;
        let largest = TILES
            .into_iter()
            .find(|&cell| is_narrow_enough(cell) && is_low_enough(cell));
        match largest {
            Some(cell) if request.may_grow() => cell,
            _ if is_narrow_enough(WIDE) => WIDE,
            _ => NARROW,
        }
    }

    pub fn picture_size(self) -> Size {
        match self.rows {
            1 => Size::Small,
            2 | 3 => Size::Medium,
            _ => Size::Large,
        }
    }

    fn top(self, cell: Cell) -> usize {
        1 + (cell.row() - 1) * self.rows
    }

    fn left(self, cell: Cell) -> usize {
        MARGIN + 1 + (cell.column() - 1) * self.columns
    }

    /// The columns of a cell without its gap.
    fn width(self) -> usize {
        if self.rows == 1 { 1 } else { self.columns - 1 }
    }

    /// Gives a target the place of this cell.
    pub fn placed(self, cell: Cell, target: Target) -> Target {
        let above = self.rows / 2;
        let is_tile = self.rows > 1;
        let width = self.width().saturating_sub(2).max(1);
        Target {
            row: self.top(cell) + above,
            column: self.left(cell) + usize::from(is_tile),
            width,
            reach: Reach {
                above,
                below: self.rows - above - 1,
                beside: 1,
            },
            is_tile,
            ..target
        }
    }

    /// The field with its headings.
    pub fn draw(self, board: &Board) -> Canvas {
        let mut canvas = Canvas::default();
        for cell in board.size.row(1) {
            // Narrow cells have no room for every number of two digits.
            if self.columns > 2 || cell.column() < 10 || cell.column() % 2 == 1 {
                canvas.centre(
                    0,
                    self.left(cell),
                    self.width(),
                    Ink::Quiet,
                    &cell.column().to_string(),
                );
            }
        }
        for row in 1..=board.size.rows {
            let middle = self.top(Cell::new(row, 1)) + self.rows / 2;
            canvas.put(middle, 0, Ink::Quiet, &format!("{row:>2}"));
        }
        let is_won = board.safe_left() == 0;
        for cell in board.size.cells() {
            let face = match board.faces[cell] {
                Face::Closed | Face::Mine if is_won => Face::Flagged,
                face => face,
            };
            self.draw_cell(&mut canvas, cell, face);
        }
        canvas.reserve(
            1 + board.size.rows * self.rows,
            MARGIN + 1 + board.size.columns * self.columns,
        );
        canvas
    }

    fn draw_cell(self, canvas: &mut Canvas, cell: Cell, face: Face) {
        let top = self.top(cell);
        let left = self.left(cell);
        let (ink, glyph) = glyph(face);
        if self.rows == 1 {
            return canvas.set(top, left, ink, glyph);
        }
        let fill = match ink {
            _ if face == Face::Closed => Some(Role::Neutral),
            Ink::On(role) => Some(role),
            _ => None,
        };
        if let Some(role) = fill {
            canvas.put(top, left, Ink::Shape(role), &"▄".repeat(self.width()));
            for row in top + 1..top + self.rows {
                canvas.put(row, left, Ink::On(role), &" ".repeat(self.width()));
            }
        }
        match large_glyph(face, ink, glyph).filter(|_| self.picture_size() == Size::Large) {
            Some(sprite) => canvas.overlay_centred(top + 1, left, self.width(), &sprite.draw(1)),
            None if face == Face::Closed => {}
            None => canvas.set(top + self.rows / 2, left + self.width() / 2, ink, glyph),
        }
    }
}

fn glyph(face: Face) -> (Ink, char) {
    const ROLES: [Role; 5] = [
        Role::SideOne,
        Role::Good,
        Role::Bad,
        Role::SideTwo,
        Role::Clue,
    ];
    match face {
        Face::Closed => (Ink::Quiet, '■'),
        Face::Flagged => (Ink::On(Role::Clue), '►'),
        Face::Open(0) => (Ink::Quiet, '·'),
        Face::Open(number) => (
            Ink::Text(ROLES[usize::from(number - 1) % ROLES.len()]),
            char::from(b'0' + number),
        ),
        Face::Mine => (Ink::BAD, '*'),
        Face::Exploded => (Ink::On(Role::Bad), '@'),
        Face::WrongFlag => (Ink::BAD, 'X'),
    }
}

fn large_glyph(face: Face, ink: Ink, glyph: char) -> Option<Sprite> {
    match face {
        Face::Closed | Face::Open(0) => None,
        Face::Open(_) | Face::WrongFlag => Some(lettering::label(&glyph.to_string(), ink)),
        Face::Flagged => Some(Sprite::new(&FLAG, &[('#', ink)])),
        Face::Mine | Face::Exploded => Some(Sprite::new(&MINE, &[('#', ink)])),
    }
}
