//! The graded puzzles of 0.1.0.

use super::effort::{
    COMPARING_EFFORT, Graded, PLAIN_EFFORT, SEARCHING_EFFORT, SUPPOSING_EFFORT, nearest_in_effort,
};
use crate::games::primos::description::RowPuzzle;
use crate::games::primos::logic::{SeatLogic, SeatRule, findings};
use crate::games::primos::{Primos, stages};
use crate::games::solvers::deduction::{Deducible, Deduction, Inference, Proof};
use crate::kit::dice::Dice;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::difficulty::Difficulty;

/// From level 3, random moves finish no more than one row in so many.
const LEAST_ODDS_AGAINST: usize = 16;

/// The effort of each deduction for the next seat, with what it finds.
fn deductions(position: &Primos) -> Vec<(usize, Vec<(Spot, Mark)>)> {
    let logic = SeatLogic::new(position);
    let mut proof = Proof::find(&logic, &SeatLogic::start(position));
    let mut search = None;
    if !logic.is_enough(&proof.known) {
        logic.drop_the_useless(&mut proof);
        let bad = proof.known.seats[logic.next_seat]
            .iter()
            .filter(|&number| !logic.good.contains(number));
        search = Some((
            SEARCHING_EFFORT,
            bad.map(|number| (Spot::of([number, logic.next_seat + 1]), Mark::Out))
                .collect(),
        ));
    }
    let effort_of = |deduction: &Deduction<SeatLogic>| match deduction {
        Deduction::Inferred(Inference {
            rule: SeatRule::OnlySeatFor(_),
            ..
        }) => COMPARING_EFFORT,
        Deduction::Inferred(_) => PLAIN_EFFORT,
        Deduction::Refuted(_) => SUPPOSING_EFFORT,
    };
    proof
        .deductions
        .iter()
        .map(|deduction| (effort_of(deduction), findings(deduction)))
        .chain(search)
        .collect()
}

/// Of the whole solution, where what was found for one seat serves the next too.
fn effort(start: &Primos) -> usize {
    let mut position = start.clone();
    let mut known = Vec::new();
    let mut total = 0;
    for number in start.solution().unwrap_or_default() {
        for (effort, findings) in deductions(&position) {
            if !findings.iter().all(|finding| known.contains(finding)) {
                total += effort;
                known.extend(findings);
            }
        }
        position = position.after(number);
    }
    total
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> RowPuzzle {
    let size = difficulty.pick([4, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
    let target = difficulty.pick([3, 6, 10, 15, 21, 30, 42, 54, 70, 90]);
    let is_ring = matches!(difficulty.get(), 6 | 8 | 10);
    nearest_in_effort(dice, target, 2 + 2 * difficulty.get(), |dice| {
        let puzzle = stages::with_one_solution(dice, size, is_ring)?;
        let can_be_guessed = difficulty.get() >= 3
            && stages::odds_against_a_blind_win(&puzzle.start()) < LEAST_ODDS_AGAINST;
        (!can_be_guessed).then(|| Graded {
            effort: effort(&puzzle.start()),
            puzzle,
        })
    })
}
