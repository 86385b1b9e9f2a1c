//! Graded puzzles: fresh stages of a chosen difficulty.
//!
//! A seed deals the same puzzle in every release, so what a game's generator draws, and how it
//! grades what it drew, must never change. tests/pinned/graded.txt pins them.

use std::fmt::{self, Display};

use serde::Serialize;

use super::hint::{HintStep, Reasoning};
use super::stage::StageRequest;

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

/// A puzzle, with how much reasoning it takes.
pub struct Graded<Puzzle> {
    pub puzzle: Puzzle,
    pub effort: usize,
}

/// What these steps take. A deeper step weighs more than several plain ones.
pub fn effort_of(steps: &[HintStep]) -> usize {
    let weight = |step: &HintStep| match step.reasoning {
        Reasoning::Direct => 1,
        Reasoning::Comparison => 2,
        Reasoning::Supposition => 5,
        Reasoning::Search => 8,
    };
    steps.iter().map(weight).sum()
}

impl StageRequest {
    /// The first puzzle whose effort is within a tenth of the target, or else the nearest of so many.
    pub fn nearest<Puzzle>(
        &mut self,
        target: usize,
        candidates: usize,
        mut attempt: impl FnMut(&mut Self) -> Option<Graded<Puzzle>>,
    ) -> Puzzle {
        let mut nearest = self.find(&mut attempt);
        for _ in 1..candidates {
            if 10 * nearest.effort.abs_diff(target) <= target {
                break;
            }
            let other = self.find(&mut attempt);
            if other.effort.abs_diff(target) < nearest.effort.abs_diff(target) {
                nearest = other;
            }
        }
        nearest.puzzle
    }
}
