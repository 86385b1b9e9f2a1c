//! The moves on a minefield, and how they are typed.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::board::FLAGS;
use super::field::{Cell, Layout, Size};
use crate::kit::text::{Phrase, Refusal, refusal, t, typed};

pub const FLAG: Phrase = Phrase::new("marcar", "flag");
pub const FENCE: Phrase = Phrase::new("cercar", "fence");
pub const AROUND: Phrase = Phrase::new("redor", "around");

pub enum Move {
    Open(Cell),
    /// Sets a flag, or lifts it.
    Flag(Cell),
    /// Opens the closed neighbours of a number that has all its flags.
    Around(Cell),
    /// Flags all the closed neighbours of a number that needs them all.
    Fence(Cell),
    /// Chance lays the mines once the first cell is chosen.
    Lay(Rc<Layout>),
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Open(cell) => cell.fmt(f),
            Self::Flag(cell) => write!(f, "m {cell}"),
            Self::Around(cell) => write!(f, "{AROUND} {cell}"),
            Self::Fence(cell) => write!(f, "{FENCE} {cell}"),
            Self::Lay(layout) => layout.fmt(f),
        }
    }
}

/// Reads one of the player's moves.
pub fn read_move(size: Size, text: &str) -> Result<Move, Refusal> {
    const FLAG_WORDS: [Phrase; 4] = [
        FLAG,
        FLAGS.name(),
        Phrase::new("m", "f"),
        Phrase::new("x", "x"),
    ];
    let (verb, place) = typed::verb_and_rest(text);
    let kind = if verb.is_empty() {
        Move::Open
    } else if typed::is_any_of(&FLAG_WORDS, verb) {
        Move::Flag
    } else if AROUND.matches(verb) {
        Move::Around
    } else if FENCE.matches(verb) {
        Move::Fence
    } else {
        return Err(typed::not_understood());
    };
    read_cell(size, place).map(kind)
}

pub fn read_cell(size: Size, text: &str) -> Result<Cell, Refusal> {
    let [row, column] = typed::pieces(text)[..] else {
        return Err(refusal!("Isso não é uma casa", "That is not a cell"));
    };
    Ok(Cell::new(
        typed::number(row, 1..=size.rows)?,
        typed::number(column, 1..=size.columns)?,
    ))
}

/// What [`read_cell`] wants, to finish a refusal.
pub fn a_cell(size: Size) -> String {
    t!(
        "a linha, de 1 a {}, e a coluna, de 1 a {}",
        "the row, from 1 to {}, and the column, from 1 to {}",
        size.rows,
        size.columns
    )
}
