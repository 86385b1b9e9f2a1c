//! How hard a graded puzzle is: the deepest technique that it needs, and then how often.

use std::fmt::{self, Display};

use serde::Serialize;

/// From 1, for a child, to 10, for an expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Difficulty(usize);

impl Difficulty {
    pub const EASIEST: Self = Self(1);
    pub const HARDEST: Self = Self(10);

    pub const fn nearest_to(level: usize) -> Self {
        match level {
            0 => Self::EASIEST,
            1..=10 => Self(level),
            _ => Self::HARDEST,
        }
    }

    pub fn get(self) -> usize {
        self.0
    }

    /// Its row in a game's table of levels.
    pub fn level<Level>(self, levels: &[Level; 10]) -> &Level {
        &levels[self.0 - 1]
    }

    /// Its entry in a table that has one for each difficulty.
    pub fn pick<T: Copy>(self, table: [T; 10]) -> T {
        table[self.0 - 1]
    }
}

impl Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The lazy play that must not earn the gold in a level's puzzles. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Beats {
    Nothing,
    /// Random moves.
    Luck,
    /// The game's most obvious shortcut.
    RuleOfThumb,
}
