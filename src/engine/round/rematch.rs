//! In a game played for speed, the words that deal another round at once.

use crate::kit::text::Phrase;

#[derive(Clone, Copy, PartialEq)]
pub enum Rematch {
    NewPuzzle,
    /// It has been seen, so it counts apart.
    SamePuzzle,
}

impl Rematch {
    pub const ALL: [Self; 2] = [Self::NewPuzzle, Self::SamePuzzle];

    pub fn word(self) -> Phrase {
        match self {
            Self::NewPuzzle => Phrase::new("novo", "new"),
            Self::SamePuzzle => Phrase::new("mesmo", "same"),
        }
    }

    /// The number of its function key.
    pub fn key(self) -> u8 {
        match self {
            Self::NewPuzzle => 2,
            Self::SamePuzzle => 3,
        }
    }

    pub fn for_key(number: u8) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rematch| rematch.key() == number)
    }

    pub fn read(line: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rematch| rematch.word().matches(line))
    }
}
