//! Graded puzzles: fresh stages of a chosen difficulty.
//!
//! A puzzle's difficulty is the deepest technique that it needs, and then how often. A save holds
//! only its seed, so what a game's generator draws, and how it grades what it drew, must never
//! change. tests/pinned/graded.txt pins them.

use std::fmt::{self, Display};

use serde::Serialize;

/// From 1, for a child, to 10, for an expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Difficulty(usize);

impl Difficulty {
    pub const EASIEST: Self = Self(1);
    pub const HARDEST: Self = Self(10);

    pub fn nearest_to(level: usize) -> Self {
        Self(level.clamp(Self::EASIEST.0, Self::HARDEST.0))
    }

    pub fn get(self) -> usize {
        self.0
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
