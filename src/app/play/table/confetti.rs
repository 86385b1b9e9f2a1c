//! What falls around the picture after a win.

use ratatui::layout::Rect;

use crate::kit::dice::Seed;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::{Ink, Role};

/// No game or medal has these signs.
const PIECES: [(Role, char); 5] = [
    (Role::Clue, '\''),
    (Role::Good, '~'),
    (Role::SideTwo, '`'),
    (Role::SideOne, ','),
    (Role::Accent, '"'),
];

/// The picture in the middle of the room, after so many beats of falling.
pub fn around(picture: &Canvas, room: Rect, beat: usize) -> Canvas {
    let rows = usize::from(room.height).max(1);
    let columns = usize::from(room.width).max(1);
    let mut dice = Seed(0).dice();
    let mut canvas = Canvas::default();
    canvas.reserve(rows, columns);
    for piece in 0..rows * columns / 24 {
        let (role, glyph) = PIECES[piece % PIECES.len()];
        let fallen = beat * (2 + piece % 3) / 4;
        canvas.set(
            (dice.below(rows) + fallen) % rows,
            dice.below(columns),
            Ink::Text(role),
            glyph,
        );
    }
    let top = rows.saturating_sub(picture.height()).div_ceil(2);
    let left = columns.saturating_sub(picture.width()).div_ceil(2);
    // No piece falls within the picture, where it could be taken for a part of it.
    for (row, line) in (top..).zip(picture.lines()) {
        let text = line.text();
        let indent = text.len() - text.trim_start().len();
        canvas.put(
            row,
            left + indent,
            Ink::Plain,
            &" ".repeat(text.trim().chars().count()),
        );
    }
    canvas.overlay(top, left, picture);
    canvas
}
