//! All that a round is made of: its deal, and what was done since.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use crate::engine::deal::Deal;
use crate::engine::deal::id::Id;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Move(String),
    /// A pencil mark, as it is typed in Portuguese.
    Mark(String),
    ClearMarks,
    /// Takes back the last of those two.
    UndoMark,
    Note(String),
    Hint,
    Undo,
    Redo,
    Restart,
    GiveUp,
}

impl Action {
    pub fn is_of_the_pencil(&self) -> bool {
        matches!(
            self,
            Self::Mark(_) | Self::ClearMarks | Self::UndoMark | Self::Note(_)
        )
    }
}

#[derive(Clone, Debug)]
pub struct Save {
    pub id: Id,
    pub deal: Deal,
    pub log: Vec<Action>,
    /// On its clock, if it has one.
    pub time: Option<Duration>,
    /// The days on which it was played, if its puzzle has a date. They count for the streak.
    pub days: Vec<Date>,
    /// When a lesson's round had its first move, mark or hint. An item's first round is the one that counts.
    pub begun: Option<Timestamp>,
}

impl Save {
    pub fn new(deal: Deal) -> Self {
        Self {
            id: Id::random(),
            deal,
            log: Vec::new(),
            time: None,
            days: Vec::new(),
            begun: None,
        }
    }
}

/// Why a round counts apart from the others, and sets no record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReasonApart {
    Hint,
    Undo,
    OwnSecret,
    RepeatedPuzzle,
    /// One that only a later release knows.
    Other,
}

impl ReasonApart {
    /// As files hold it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Hint => "dica",
            Self::Undo => "desfazer",
            Self::OwnSecret => "segredo",
            Self::RepeatedPuzzle => "repetido",
            Self::Other => "outro",
        }
    }

    pub fn read(text: &str) -> Self {
        let known = [
            Self::Hint,
            Self::Undo,
            Self::OwnSecret,
            Self::RepeatedPuzzle,
        ];
        known
            .into_iter()
            .find(|reason| reason.id() == text)
            .unwrap_or(Self::Other)
    }
}
