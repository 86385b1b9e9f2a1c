//! Adivinhe's graded puzzles: halving, a lie to find, uneven rules, and a lie that is yet to come.

use std::ops::RangeInclusive;

use super::possible::{PossibleNumbers, Twist};
use super::stages;
use super::techniques::{HALVING, REACH, REACH_BY_ROWS, STAIRS, STRIKES, WEIGHTS};
use super::worst_case::TooBigRule;
use crate::guessing::{self, Guessing, always_wins};
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

type Opening = guessing::Opening<PossibleNumbers>;

/// A range of so many numbers, with so many answers given.
fn draw(
    request: &mut StageRequest,
    twist: Twist,
    counts: RangeInclusive<usize>,
    clues: usize,
) -> Option<Opening> {
    let count = request.between(*counts.start(), *counts.end());
    let mut puzzle = Opening::with_no_clues(PossibleNumbers::new(1..=count, twist));
    for _ in 0..clues {
        let guess = request.dice.pick(&puzzle.possible.numbers());
        puzzle = stages::with_a_clue(request, puzzle, guess)?;
    }
    Some(puzzle)
}

fn by_halving(
    request: &mut StageRequest,
    counts: RangeInclusive<usize>,
    clues: usize,
    left: usize,
) -> Option<Opening> {
    draw(request, Twist::TooBig(TooBigRule::USUAL), counts, clues)
        .filter(|puzzle| puzzle.possible.numbers().len() == left)
}

/// The clues hold the lie, and leave just as many numbers as halving can settle.
fn by_strikes(
    request: &mut StageRequest,
    counts: RangeInclusive<usize>,
    clues: usize,
    left: usize,
) -> Option<Opening> {
    let mut puzzle = draw(request, Twist::OneLie, counts, clues)?;
    puzzle.possible.hides_strikes = true;
    (!puzzle.possible.has_a_lie_left() && puzzle.possible.numbers().len() == left).then_some(puzzle)
}

fn beats_the_middle(puzzle: &Opening) -> bool {
    !always_wins(&puzzle.possible, &|possible: &PossibleNumbers| {
        Some(possible.middle())
    })
}

/// With more attempts than this, the table is a chore.
const MOST_ATTEMPTS: usize = 15;

fn by_reach(
    request: &mut StageRequest,
    allowed: Option<usize>,
    costs: RangeInclusive<usize>,
    counts: RangeInclusive<usize>,
) -> Option<Opening> {
    let rule = TooBigRule {
        allowed,
        cost: request.between(*costs.start(), *costs.end()),
    };
    let puzzle = draw(request, Twist::TooBig(rule), counts, 0)?;
    let attempts = puzzle.possible.attempts_needed();
    ((rule.cost + 3..=MOST_ATTEMPTS).contains(&attempts) && beats_the_middle(&puzzle))
        .then_some(puzzle)
}

/// Whichever of two balanced guesses the player takes, it wins.
fn by_weights(
    request: &mut StageRequest,
    counts: RangeInclusive<usize>,
    attempts: RangeInclusive<usize>,
) -> Option<Opening> {
    let clues = request.between(2, 5);
    let puzzle = draw(request, Twist::OneLie, counts, clues)?;
    let last_balanced = |possible: &PossibleNumbers| possible.scales().balanced().pop();
    let start = &puzzle.possible;
    let is_fair = start.has_a_lie_left()
        && attempts.contains(&start.attempts_needed())
        && always_wins(start, &PossibleNumbers::planned_guess)
        && always_wins(start, &last_balanced);
    (is_fair && beats_the_middle(&puzzle)).then_some(puzzle)
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let puzzle = request.find(|request| match difficulty.get() {
        1 => by_halving(request, 8..=16, 3, 3),
        2 => by_halving(request, 11..=20, 2, 7),
        3 => by_strikes(request, 8..=12, 3, 3),
        4 => by_strikes(request, 14..=24, 3, 7),
        5 => by_strikes(request, 21..=30, 5, 7),
        6 => by_reach(request, Some(1), 1..=7, 10..=70),
        7 => by_reach(request, None, 2..=8, 10..=80),
        8 => {
            let allowed = request.between(2, 3);
            by_reach(request, Some(allowed), 1..=4, 15..=70)
        }
        9 => by_weights(request, 12..=30, 4..=5),
        _ => by_weights(request, 16..=32, 6..=7),
    });
    let technique = difficulty.pick([
        &HALVING,
        &HALVING,
        &STRIKES,
        &STRIKES,
        &STRIKES,
        &STAIRS,
        &REACH,
        &REACH_BY_ROWS,
        &WEIGHTS,
        &WEIGHTS,
    ]);
    puzzle.into_graded_stage(technique.lesson.to_string())
}
