//! What a player of Forca may play.

use std::fmt::{self, Display};

use super::word::Word;
use crate::kit::text::{Phrase, ear, t};

/// The word before a guess at the whole answer.
pub const WHOLE: Phrase = Phrase::new("chute", "guess");

pub enum Move {
    /// The first player's word.
    Secret(Word),
    Letter(char),
    Whole(Word),
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Secret(word) => word.fmt(f),
            Self::Letter(letter) if f.alternate() => {
                f.write_str(&t!("a letra {}", "the letter {}", ear::letter(*letter)))
            }
            Self::Letter(letter) => letter.to_ascii_lowercase().fmt(f),
            Self::Whole(word) => write!(f, "{WHOLE} {}", word.text),
        }
    }
}
