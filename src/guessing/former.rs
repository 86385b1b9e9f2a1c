//! How the generators of 0.1.0 graded a round against the slippery host.

use super::Guessing;
use super::worst_answer::attempts_with;

/// How much thought it takes to win from here: more for each attempt, and more the fewer first
/// guesses will do.
pub fn effort<G: Guessing>(possible: &G) -> usize {
    let needed = possible.attempts_needed();
    let guesses = possible.promising_guesses();
    let good = guesses
        .iter()
        .filter(|guess| attempts_with(possible, guess) <= needed)
        .count();
    10 * (needed - 1) + 2 * (guesses.len() / good.max(1)).max(1).ilog2() as usize
}
