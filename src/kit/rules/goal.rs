//! What a puzzle asks for, and the medals that it gives.

use serde::Serialize;

use crate::kit::cue::{Cue, Timbre};
use crate::kit::picture::Role;
use crate::kit::text::Phrase;

/// What earns the gold. The solver has proved that it can be reached.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// A win with a count no higher.
    Within(usize),
    /// The same, where luck or knowledge may do better still.
    Allowing(usize),
    /// A win with no move that cost anything.
    Flawless,
    /// The best decision, however it turns out.
    RightDecision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Medal {
    #[serde(rename = "bronze")]
    Bronze,
    #[serde(rename = "prata")]
    Silver,
    #[serde(rename = "ouro")]
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    pub fn name(self) -> Phrase {
        match self {
            Self::Bronze => Phrase::new("bronze", "bronze"),
            Self::Silver => Phrase::new("prata", "silver"),
            Self::Gold => Phrase::new("ouro", "gold"),
        }
    }

    pub fn cue(self) -> Cue {
        let pitches: &[u8] = match self {
            Self::Bronze => &[67, 72],
            Self::Silver => &[72, 76, 79],
            Self::Gold => &[79, 84, 88, 91],
        };
        Cue::tune(pitches, 140, 0).in_timbre(Timbre::Bell)
    }

    /// By its name in either language.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|medal| medal.name().matches(name))
    }

    /// For a win that missed its goal by so much.
    fn for_missing_by(missed_by: usize, most_for_silver: usize) -> Self {
        if missed_by == 0 {
            Self::Gold
        } else if missed_by <= most_for_silver {
            Self::Silver
        } else {
            Self::Bronze
        }
    }

    /// Each has a shape of its own, so that it shows without colour.
    pub fn sign(self) -> char {
        match self {
            Self::Gold => '♦',
            Self::Silver => '●',
            Self::Bronze => '▲',
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Gold => Role::Clue,
            Self::Silver => Role::SideOne,
            Self::Bronze => Role::Bad,
        }
    }
}

impl Goal {
    /// For a round that was played to its end. `slips` are the moves that cost something.
    pub fn medal(self, won: bool, count: usize, slips: usize) -> Option<Medal> {
        match self {
            Self::RightDecision if slips == 0 => Some(Medal::Gold),
            _ if !won => None,
            Self::RightDecision => Some(Medal::Bronze),
            Self::Within(goal) | Self::Allowing(goal) => Some(Medal::for_missing_by(
                count.saturating_sub(goal),
                goal.div_ceil(5).max(1),
            )),
            Self::Flawless => Some(Medal::for_missing_by(slips, 1)),
        }
    }
}
