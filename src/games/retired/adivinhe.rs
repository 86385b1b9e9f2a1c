//! The graded puzzles of 0.1.0.

use std::ops::RangeInclusive;

use super::effort::{Graded, nearest_in_effort};
use crate::games::adivinhe::description::GuessPuzzle;
use crate::games::adivinhe::possible::Twist;
use crate::games::adivinhe::stages;
use crate::games::adivinhe::worst_case::TooBigRule;
use crate::games::guessing::Guessing;
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

/// The search with one lie slows down beyond this.
const MOST_NUMBERS_WITH_A_LIE: usize = 30;

fn range(dice: &mut Dice, count: usize, difficulty: Difficulty) -> RangeInclusive<usize> {
    let first = if difficulty.get() <= 2 {
        dice.between(1, 10)
    } else {
        dice.between(1, 200)
    };
    first..=first + count - 1
}

fn draw_rule(dice: &mut Dice, difficulty: Difficulty) -> TooBigRule {
    match difficulty.get() {
        1 | 2 => TooBigRule::USUAL,
        3 => dice.pick(&[TooBigRule::USUAL, TooBigRule::limited(2, 1)]),
        _ => TooBigRule {
            allowed: dice.pick(&[None, Some(1), Some(2), Some(3), Some(4)]),
            cost: dice.between(1, 4),
        },
    }
}

/// Its numbers need just so many attempts.
fn with_a_rule(dice: &mut Dice, difficulty: Difficulty) -> Option<GuessPuzzle> {
    let rule = draw_rule(dice, difficulty);
    if difficulty.get() > 3 && rule.allowed.is_none() && rule.cost == 1 {
        return None;
    }
    // A dear guess uses up several attempts, with no more to decide.
    let attempts = difficulty.pick([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]) + rule.cost - 1;
    let count = dice.between(rule.capacity(attempts - 1) + 1, rule.capacity(attempts));
    let range = range(dice, count, difficulty);
    (count < 400).then(|| GuessPuzzle::with_no_clues(range, Twist::TooBig(rule)))
}

/// Some answers are given, and any of them may be the lie.
fn with_a_lie(dice: &mut Dice, difficulty: Difficulty) -> Option<Graded<GuessPuzzle>> {
    let count = dice.between(
        2 * difficulty.get(),
        MOST_NUMBERS_WITH_A_LIE.min(5 * difficulty.get()),
    );
    let mut puzzle = GuessPuzzle::with_no_clues(range(dice, count, difficulty), Twist::OneLie);
    for _ in 0..dice.between(1, 3) {
        let guess = dice.pick(&puzzle.possible()?.promising_guesses());
        stages::add_a_clue(dice, &mut puzzle, guess);
    }
    Some(Graded {
        effort: puzzle.possible()?.attempts_needed(),
        puzzle,
    })
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> GuessPuzzle {
    let has_a_lie = difficulty.get() >= 4 && dice.below(2) == 0;
    if has_a_lie {
        nearest_in_effort(
            dice,
            difficulty.pick([0, 0, 0, 4, 5, 6, 6, 7, 8, 9]),
            6,
            |dice| with_a_lie(dice, difficulty),
        )
    } else {
        dice.find(|dice| with_a_rule(dice, difficulty))
    }
}
