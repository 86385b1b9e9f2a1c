//! The numbers that may still be the secret, for a picture to shade and for `restam` to tell.

use std::ops::RangeInclusive;

use crate::kit::text::{runs, t};

#[derive(Debug)]
pub struct Remaining {
    pub possible: Possible,
    pub shown: Shown,
}

#[derive(Clone, Copy, Debug)]
pub enum Shown {
    Always,
    UnlessTurnedOff,
    /// Working them out is the puzzle.
    OnRequest,
}

impl Remaining {
    /// `wish` is the player's setting, if they have chosen one.
    pub fn if_shown(self, wish: Option<bool>) -> Option<Possible> {
        let is_shown = match self.shown {
            Shown::Always => true,
            Shown::UnlessTurnedOff => wish.unwrap_or(true),
            Shown::OnRequest => wish.unwrap_or(false),
        };
        is_shown.then_some(self.possible)
    }
}

#[derive(Debug)]
pub enum Possible {
    Range(RangeInclusive<usize>),
    Numbers(Vec<usize>),
    /// Some of them fit only if an answer was a lie.
    WithStrikes {
        numbers: Vec<usize>,
        struck: Vec<usize>,
    },
}

impl Possible {
    pub fn has_any_of(&self, stretch: &RangeInclusive<usize>) -> bool {
        match self {
            Self::Range(range) => range.start() <= stretch.end() && stretch.start() <= range.end(),
            Self::Numbers(numbers) | Self::WithStrikes { numbers, .. } => {
                numbers.iter().any(|number| stretch.contains(number))
            }
        }
    }

    pub fn in_words(&self) -> String {
        match self {
            Self::Range(range) if range.start() == range.end() => range.start().to_string(),
            Self::Range(range) => t!("de {} a {}", "{} to {}", range.start(), range.end()),
            Self::Numbers(numbers) | Self::WithStrikes { numbers, .. } => runs(numbers),
        }
    }
}
