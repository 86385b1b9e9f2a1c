//! Primos' graded puzzles: rows and rings with one solution, graded by the deepest rule that they need.

use super::description::RowPuzzle;
use super::logic::SeatLogic;
use super::techniques::{FORCED_LINK, ONLY_NUMBER, ONLY_SEAT, SHORT_LIST, SUPPOSING};
use super::{Primos, stages};
use crate::games::solvers::deduction::{Deducible, Proof, after_rules};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::{Beats, Difficulty};
use std::ops::RangeInclusive;

struct Level {
    seats: usize,
    is_ring: bool,
    needs: &'static Technique,
    /// How many steps of its proof use that technique.
    times: RangeInclusive<usize>,
    beats: Beats,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { seats: 5,  is_ring: false, needs: &ONLY_NUMBER, times: 1..=9, beats: Beats::Nothing },
    Level { seats: 6,  is_ring: false, needs: &ONLY_NUMBER, times: 1..=9, beats: Beats::Nothing },
    Level { seats: 7,  is_ring: false, needs: &SHORT_LIST,  times: 1..=9, beats: Beats::Nothing },
    Level { seats: 8,  is_ring: false, needs: &ONLY_SEAT,   times: 1..=2, beats: Beats::Luck },
    Level { seats: 9,  is_ring: false, needs: &ONLY_SEAT,   times: 2..=9, beats: Beats::Luck },
    Level { seats: 9,  is_ring: false, needs: &FORCED_LINK, times: 1..=1, beats: Beats::RuleOfThumb },
    Level { seats: 11, is_ring: false, needs: &FORCED_LINK, times: 2..=9, beats: Beats::RuleOfThumb },
    Level { seats: 10, is_ring: true,  needs: &FORCED_LINK, times: 2..=9, beats: Beats::RuleOfThumb },
    Level { seats: 10, is_ring: false, needs: &SUPPOSING,   times: 1..=1, beats: Beats::RuleOfThumb },
    Level { seats: 12, is_ring: true,  needs: &SUPPOSING,   times: 1..=2, beats: Beats::RuleOfThumb },
];

/// Luck is beaten if random moves finish no more than one row in so many.
const LEAST_ODDS_AGAINST: usize = 16;

fn is_solved_by(primos: &Primos, depth: usize) -> bool {
    let logic = SeatLogic::by_techniques(primos, depth);
    logic.is_enough(&after_rules(&logic, &SeatLogic::start(primos)))
}

/// How many steps of its proof count, if it needs some of this depth and none deeper.
pub fn deepest_steps(
    primos: &Primos,
    depth: usize,
    counts: impl Fn(&Technique) -> bool,
) -> Option<usize> {
    if depth < SUPPOSING.depth && !is_solved_by(primos, depth) || is_solved_by(primos, depth - 1) {
        return None;
    }
    let logic = SeatLogic::by_techniques(primos, usize::MAX);
    let proof = Proof::find(&logic, &SeatLogic::start(primos));
    proof.deep_steps(&logic, |rule| counts(rule.technique()))
}

/// Whether at some seat the number with the fewest partners is surely not the right one.
fn beats_the_fewest_partners(start: &Primos) -> bool {
    let mut position = start.clone();
    start
        .solution()
        .unwrap_or_default()
        .into_iter()
        .any(|right| {
            let partners = |number| position.left().partners_of(number).len();
            let misleads = position
                .playable()
                .iter()
                .any(|other| partners(other) < partners(right));
            position = position.after(right);
            misleads
        })
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> RowPuzzle {
    let level = difficulty.level(&LEVELS);
    dice.find(|dice| {
        let puzzle = stages::with_one_solution(dice, level.seats, level.is_ring)?;
        let start = puzzle.start();
        if level.beats >= Beats::Luck
            && stages::odds_against_a_blind_win(&start) < LEAST_ODDS_AGAINST
            || level.beats == Beats::RuleOfThumb && !beats_the_fewest_partners(&start)
        {
            return None;
        }
        let depth = level.needs.depth;
        let times = deepest_steps(&start, depth, |used| used.depth == depth)?;
        level.times.contains(&times).then_some(puzzle)
    })
}
