//! One frog, drawn: a solid shape on the full screen, and in letters where it is printed as text.

use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::Size;
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::{Ink, Role};

/// Facing right, as all the shapes are.
const FROG: [&str; 8] = [
    ".....###.",
    ".....#.##",
    "..#######",
    ".######..",
    "#########",
    "#######..",
    "###..#...",
    ".###.##..",
];
/// The widest first.
const SMALL_FROGS: [[&str; 6]; 4] = [
    ["..###", "..#.#", ".####", "####.", "##.#.", ".#.##"],
    [".###", ".#.#", ".###", "###.", "##.#", ".#.#"],
    ["...", ".##", "###", "###", "#.#", "..."],
    ["..", ".#", "##", "##", "#.", ".."],
];
/// A narrower shape does not show which way it faces, so it wears an arrow.
const NARROWEST_WITH_A_FACE: usize = 4;

const LETTERS_FACING_RIGHT: [&str; 3] = ["  oo ", "(__)>", " / / "];
const LETTERS_FACING_LEFT: [&str; 3] = [" oo  ", "<(__)", " \\ \\ "];

#[derive(Clone, Copy)]
pub enum FrogArt {
    Solid {
        shape: &'static [&'static str],
        scale: usize,
    },
    Letters,
    FewLetters,
}

/// The colour and the arrow of the frogs that face one way.
pub fn family(faces_right: bool) -> (Role, char) {
    if faces_right {
        (Role::Good, '►')
    } else {
        (Role::Clue, '◄')
    }
}

impl FrogArt {
    /// `room` is the columns for a frog and the gap after it.
    pub fn solid(size: Size, room: usize) -> Self {
        let (shape, scale): (&[&str], usize) = match size {
            Size::Large => (&FROG, 2),
            Size::Medium => (&FROG, 1),
            Size::Small => {
                let [.., narrowest] = &SMALL_FROGS;
                let widest = SMALL_FROGS.iter().find(|shape| shape[0].len() < room);
                (widest.unwrap_or(narrowest), 1)
            }
        };
        Self::Solid { shape, scale }
    }

    pub fn in_letters(room: usize) -> Self {
        if room < LETTERS_FACING_LEFT[0].len() {
            Self::FewLetters
        } else {
            Self::Letters
        }
    }

    pub fn is_the_narrowest(self) -> bool {
        let [.., narrowest] = &SMALL_FROGS;
        matches!(self, Self::Solid { shape, .. } if shape == narrowest)
    }

    /// The fewest blank columns between two frogs.
    pub fn least_gap(self) -> usize {
        usize::from(!matches!(self, Self::Letters))
    }

    pub fn draw(self, faces_right: bool) -> Canvas {
        let rows = match (self, faces_right) {
            (Self::Solid { shape, scale }, _) => return draw_solid(shape, scale, faces_right),
            (Self::Letters, true) => LETTERS_FACING_RIGHT,
            (Self::Letters, false) => LETTERS_FACING_LEFT,
            (Self::FewLetters, true) => ["", "oo", ">>"],
            (Self::FewLetters, false) => ["", "oo", "<<"],
        };
        let (role, _) = family(faces_right);
        let mut canvas = Canvas::default();
        for (row, text) in rows.into_iter().enumerate() {
            // The spaces around the frog stay unpainted.
            let indent = text.len() - text.trim_start().len();
            canvas.put(row, indent, Ink::On(role), text.trim());
        }
        canvas
    }
}

fn draw_solid(shape: &[&str], scale: usize, faces_right: bool) -> Canvas {
    let (role, arrow) = family(faces_right);
    let mut sprite = Sprite::solid(shape, role);
    if !faces_right {
        sprite = sprite.mirrored();
    }
    let mut canvas = sprite.draw(scale);
    let width = canvas.width();
    if width < NARROWEST_WITH_A_FACE {
        let column = if faces_right { width - 1 } else { 0 };
        canvas.set(1, column, Ink::On(role), arrow);
    }
    canvas
}
