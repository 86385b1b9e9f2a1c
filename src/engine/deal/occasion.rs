//! Why a round was dealt, which decides what its result counts for.

use std::fmt::{self, Display};

use arrayvec::ArrayVec;
use jiff::civil::Date;

use super::id::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Casual,
    /// The player chose the secret, so the round sets no record.
    OwnSecret,
    /// A game's own daily puzzle.
    Daily(Date),
    /// One of the three puzzles of Hoje.
    Today(Date),
    /// The puzzle of a run of Desafio that comes after `index` others.
    Run {
        id: Id,
        index: usize,
    },
    /// An item of a lesson, as one pupil gets it.
    Lesson(Id),
    /// The word of a drill that comes after `index` others.
    Drill {
        id: Id,
        index: usize,
    },
}

impl Occasion {
    /// The date of a daily puzzle, or of one of Hoje.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::Today(date) => Some(date),
            _ => None,
        }
    }

    pub fn lesson(self) -> Option<Id> {
        match self {
            Self::Lesson(id) => Some(id),
            _ => None,
        }
    }

    /// Whether a mode dealt it, and will deal it again until it is finished.
    pub fn is_appointed(self) -> bool {
        !matches!(self, Self::Casual | Self::OwnSecret)
    }

    /// Reads what `Display` writes.
    pub fn read(text: &str) -> Option<Self> {
        let parts: ArrayVec<&str, 4> = text.split(':').take(4).collect();
        Some(match parts[..] {
            ["sorteio"] => Self::Casual,
            ["segredo"] => Self::OwnSecret,
            ["aula", id] => Self::Lesson(Id::read(id)?),
            ["hoje", date] => Self::Today(date.parse().ok()?),
            ["desafio", id, index] => Self::Run {
                id: Id::read(id)?,
                index: index.parse().ok()?,
            },
            ["treino", id, index] => Self::Drill {
                id: Id::read(id)?,
                index: index.parse().ok()?,
            },
            _ => Self::Daily(text.parse().ok()?),
        })
    }
}

/// As files hold it.
impl Display for Occasion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Casual => f.write_str("sorteio"),
            Self::OwnSecret => f.write_str("segredo"),
            Self::Daily(date) => write!(f, "{date}"),
            Self::Lesson(id) => write!(f, "aula:{id}"),
            Self::Today(date) => write!(f, "hoje:{date}"),
            Self::Run { id, index } => write!(f, "desafio:{id}:{index}"),
            Self::Drill { id, index } => write!(f, "treino:{id}:{index}"),
        }
    }
}
