//! The player's pencil marks.

use std::collections::BTreeMap;

use super::{Ink, Role};
use crate::kit::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Out,
    Maybe,
    Sure,
}

/// What a mark is on, as the numbers that name it: a number alone, a digit and its position, or a
/// row and a column.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub Vec<usize>);

pub type Marks = BTreeMap<Spot, Mark>;

impl Spot {
    pub fn of<const N: usize>(numbers: [usize; N]) -> Self {
        Self(numbers.into())
    }
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Out, Self::Maybe, Self::Sure];

    pub fn sign(self) -> char {
        match self {
            Self::Out => '×',
            Self::Maybe => '?',
            Self::Sure => '!',
        }
    }

    /// The word that sets it.
    pub fn word(self) -> Phrase {
        match self {
            Self::Out => Phrase::new("riscar", "cross"),
            Self::Maybe => Phrase::new("talvez", "maybe"),
            Self::Sure => Phrase::new("fixar", "pin"),
        }
    }

    pub fn ink(self) -> Ink {
        match self {
            Self::Out => Ink::BAD,
            Self::Maybe => Ink::On(Role::Clue),
            Self::Sure => Ink::On(Role::Good),
        }
    }
}
