//! Primos' graded puzzles: rows and rings with one solution, graded by the deductions that find it.

use super::seating::Seating;
use super::stages::{self, Variant};
use super::{Primos, steps};
use crate::rules::HintStep;
use crate::rules::difficulty::{Difficulty, Graded, effort_of};
use crate::rules::stage::{Stage, StageRequest};

/// From level 3, random moves finish no more than one row in so many.
const LEAST_ODDS_AGAINST: usize = 16;

/// Fixes seats until one solution is left, and then frees those that it can do without.
fn with_one_solution(request: &mut StageRequest, size: usize, is_ring: bool) -> Option<Primos> {
    let numbers = match size {
        ..=6 => {
            let first = request.between(1, 6);
            (first..first + size).collect()
        }
        _ => stages::scattered_numbers(&mut request.dice, size),
    };
    // A number with no two partners would make the search long, and in vain.
    let lonely = numbers
        .iter()
        .filter(|&number| numbers.partners_of(number).len() < 2)
        .count();
    if lonely > usize::from(!is_ring) {
        return None;
    }
    let mut seating = Seating {
        fixed: vec![None; size],
        is_ring,
    };
    seating.fixed[0] = numbers.iter().next().filter(|_| is_ring);
    let all = stages::solutions(numbers, &seating, 50);
    let solution = all.get(request.dice.below(all.len()))?;
    seating.fixed = solution.iter().copied().map(Some).collect();
    let mut seats: Vec<usize> = (1..size).collect();
    request.dice.shuffle(&mut seats);
    seats.splice(..0, (!is_ring).then_some(0));
    for seat in seats {
        let number = seating.fixed[seat].take();
        if stages::solutions(numbers, &seating, 2).len() > 1 {
            seating.fixed[seat] = number;
        }
    }
    Some(stages::seated(numbers, &seating))
}

/// Of the whole solution, where what was found for one seat serves the next too.
fn effort(start: &Primos) -> usize {
    let mut position = start.clone();
    let mut taken: Vec<HintStep> = Vec::new();
    for number in start.solution().unwrap_or_default() {
        for step in steps::steps(&position) {
            let is_known = |finding| {
                taken
                    .iter()
                    .any(|earlier| earlier.findings.contains(finding))
            };
            if !step.findings.iter().all(is_known) {
                taken.push(step);
            }
        }
        position = position.after(number);
    }
    effort_of(&taken)
}

/// One in how many random players would finish it.
fn odds_against_a_blind_win(start: &Primos) -> usize {
    let mut position = start.clone();
    let mut odds = 1;
    for number in start.solution().unwrap_or_default() {
        odds *= position.playable().len();
        position = position.after(number);
    }
    odds
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Stage {
    let size = difficulty.pick([4, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
    let target = difficulty.pick([3, 6, 10, 15, 21, 30, 42, 54, 70, 90]);
    let is_ring = matches!(difficulty.get(), 6 | 8 | 10);
    let primos = request.nearest(target, 2 + 2 * difficulty.get(), |request| {
        let puzzle = with_one_solution(request, size, is_ring)?;
        let can_be_guessed =
            difficulty.get() >= 3 && odds_against_a_blind_win(&puzzle) < LEAST_ODDS_AGAINST;
        (!can_be_guessed).then(|| Graded {
            effort: effort(&puzzle),
            puzzle,
        })
    });
    stages::of_row(
        primos,
        if is_ring {
            Variant::RingWithFixedSeats
        } else {
            Variant::OtherNumbersWithFixedSeats
        },
    )
}
