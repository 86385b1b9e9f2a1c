//! What the generators of 0.1.0 share. A save holds only its puzzle's seed, so they stay to reopen
//! those that they dealt, and what they draw must never change. tests/pinned/former.txt pins them.

use super::stage::StageRequest;
use crate::dice::Dice;

/// Which of a game's two generators deals a graded puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    Former,
    Current,
}

/// The efforts of a plain step, of one that compares, of a supposition and of a search.
pub const PLAIN_EFFORT: usize = 1;
pub const COMPARING_EFFORT: usize = 2;
pub const SUPPOSING_EFFORT: usize = 5;
pub const SEARCHING_EFFORT: usize = 8;

/// A puzzle, with how much reasoning it takes.
pub struct Graded<T> {
    pub puzzle: T,
    pub effort: usize,
}

impl StageRequest {
    /// The first puzzle whose effort is within a tenth of the target, or else the nearest of so many.
    pub fn nearest<T>(
        &mut self,
        target: usize,
        candidates: usize,
        mut attempt: impl FnMut(&mut Self) -> Option<Graded<T>>,
    ) -> T {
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

/// The first puzzle whose effort is within a tenth of the target, or else the nearest of so many.
pub fn nearest_in_effort<T>(
    dice: &mut Dice,
    target: usize,
    candidates: usize,
    mut attempt: impl FnMut(&mut Dice) -> Option<Graded<T>>,
) -> T {
    let mut nearest = dice.find(&mut attempt);
    for _ in 1..candidates {
        if 10 * nearest.effort.abs_diff(target) <= target {
            break;
        }
        let other = dice.find(&mut attempt);
        if other.effort.abs_diff(target) < nearest.effort.abs_diff(target) {
            nearest = other;
        }
    }
    nearest.puzzle
}
