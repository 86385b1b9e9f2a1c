//! All that a round is made of: its deal, and what was done since.

use jiff::civil::Date;

use std::fmt::{self, Display};
use std::time::Duration;

use super::deal::{Deal, Origin};
use crate::dice::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId(u64);

impl RoundId {
    /// Random even in a seeded round, since it tells rounds apart.
    pub fn random() -> Self {
        Self(Seed::random().branch("id", 0).0)
    }

    pub fn read(text: &str) -> Option<Self> {
        if text.len() != 16 {
            return None;
        }
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Move(String),
    /// A pencil mark, as it is typed in Portuguese.
    Mark(String),
    Note(String),
    Hint,
    Undo,
    Redo,
    Restart,
    GiveUp,
}

#[derive(Clone, Debug)]
pub struct Save {
    pub id: RoundId,
    pub deal: Deal,
    pub log: Vec<Action>,
    pub notes: Notes,
}

/// What is kept with a round, and is no part of its play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// On its clock, if it has one.
    pub time: Option<Duration>,
    /// The day of its first move, if it has a date of its own.
    pub begun: Option<Date>,
    /// The digits that were crossed out in a round of an earlier release.
    pub crossed_digits: Option<String>,
}

impl Save {
    /// Makes it a round of its own. It shares a puzzle with another, so it counts apart.
    pub fn set_apart(&mut self) {
        self.id = RoundId::random();
        self.deal.origin = Origin::Given;
    }
}

/// Why a round counts apart from the others, and sets no record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReasonApart {
    Hint,
    Undo,
    GivenSecret,
    RepeatedPuzzle,
}

impl ReasonApart {
    /// As files hold it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Hint => "dica",
            Self::Undo => "desfazer",
            Self::GivenSecret => "segredo",
            Self::RepeatedPuzzle => "repetido",
        }
    }
}
