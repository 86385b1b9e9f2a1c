//! How the generators of 0.1.0 graded a puzzle.

use crate::games::guessing::Guessing;
use crate::games::guessing::worst_answer::attempts_with;
use crate::kit::dice::Dice;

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

/// How much thought it takes to win from here: more for each attempt, and more the fewer first
/// guesses will do.
pub fn against_the_host<G: Guessing>(possible: &G) -> usize {
    let needed = possible.attempts_needed();
    let guesses = possible.promising_guesses();
    let good = guesses
        .iter()
        .filter(|guess| attempts_with(possible, guess) <= needed)
        .count();
    10 * (needed - 1) + 2 * (guesses.len() / good.max(1)).max(1).ilog2() as usize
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
