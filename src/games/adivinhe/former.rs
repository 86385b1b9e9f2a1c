//! The graded puzzles of 0.1.0, which are dealt only to reopen a save.

use std::ops::RangeInclusive;

use super::possible::{PossibleNumbers, Twist};
use super::stages::{self, Variant};
use super::worst_case::TooBigRule;
use crate::guessing::{Guessing, Opening};
use crate::rules::difficulty::Difficulty;
use crate::rules::former::Graded;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

/// The search with one lie slows down beyond this.
const MOST_NUMBERS_WITH_A_LIE: usize = 30;

fn range(
    request: &mut StageRequest,
    count: usize,
    difficulty: Difficulty,
) -> RangeInclusive<usize> {
    let first = if difficulty.get() <= 2 {
        request.between(1, 10)
    } else {
        request.between(1, 200)
    };
    first..=first + count - 1
}

fn draw_rule(request: &mut StageRequest, difficulty: Difficulty) -> TooBigRule {
    match difficulty.get() {
        1 | 2 => TooBigRule::USUAL,
        3 => request
            .dice
            .pick(&[TooBigRule::USUAL, TooBigRule::limited(2, 1)]),
        _ => TooBigRule {
            allowed: request
                .dice
                .pick(&[None, Some(1), Some(2), Some(3), Some(4)]),
            cost: request.between(1, 4),
        },
    }
}

/// Its numbers need just so many attempts.
fn with_a_rule(
    request: &mut StageRequest,
    difficulty: Difficulty,
) -> Option<Opening<PossibleNumbers>> {
    let rule = draw_rule(request, difficulty);
    if difficulty.get() > 3 && rule.allowed.is_none() && rule.cost == 1 {
        return None;
    }
    // A dear guess uses up several attempts, with no more to decide.
    let attempts = difficulty.pick([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]) + rule.cost - 1;
    let count = request.between(rule.capacity(attempts - 1) + 1, rule.capacity(attempts));
    let possible = PossibleNumbers::new(range(request, count, difficulty), Twist::TooBig(rule));
    (count < 400).then(|| Opening::with_no_clues(possible))
}

/// Some answers are given, and any of them may be the lie.
fn with_a_lie(
    request: &mut StageRequest,
    difficulty: Difficulty,
) -> Option<Graded<Opening<PossibleNumbers>>> {
    let count = request.between(
        2 * difficulty.get(),
        MOST_NUMBERS_WITH_A_LIE.min(5 * difficulty.get()),
    );
    let mut puzzle = Opening::with_no_clues(PossibleNumbers::new(
        range(request, count, difficulty),
        Twist::OneLie,
    ));
    for _ in 0..request.between(1, 3) {
        let guess = request.dice.pick(&puzzle.possible.promising_guesses());
        puzzle = stages::with_a_clue(request, puzzle, guess)?;
    }
    Some(Graded {
        effort: puzzle.possible.attempts_needed(),
        puzzle,
    })
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let has_a_lie = difficulty.get() >= 4 && request.dice.below(2) == 0;
    let puzzle = if has_a_lie {
        request.nearest(
            difficulty.pick([0, 0, 0, 4, 5, 6, 6, 7, 8, 9]),
            6,
            |request| with_a_lie(request, difficulty),
        )
    } else {
        request.find(|request| with_a_rule(request, difficulty))
    };
    let variant = match difficulty.get() {
        _ if has_a_lie => Variant::OneLie,
        1 | 2 => Variant::OtherRange,
        _ => Variant::Mixed,
    };
    puzzle.into_graded_stage(variant.idea())
}
