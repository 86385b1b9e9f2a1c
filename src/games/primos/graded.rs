//! Primos' graded puzzles: rows and rings with one solution, graded by the deepest rule that they need.

use super::logic::SeatLogic;
use super::techniques::{FORCED_LINK, ONLY_NUMBER, ONLY_SEAT, SHORT_LIST, SUPPOSING};
use super::{Primos, stages};
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;
use crate::solvers::deduction::{Deducible, Proof, after_rules};

/// From difficulty 4, random moves finish no more than one row in so many.
const LEAST_ODDS_AGAINST: usize = 16;

fn is_solved_by(primos: &Primos, depth: usize) -> bool {
    let logic = SeatLogic::by_techniques(primos, depth);
    logic.is_enough(&after_rules(&logic, &SeatLogic::start(primos)))
}

/// How many steps of this depth its proof has, if it needs some and none deeper.
fn deepest_steps(primos: &Primos, depth: usize) -> Option<usize> {
    if depth < SUPPOSING.depth && !is_solved_by(primos, depth) || is_solved_by(primos, depth - 1) {
        return None;
    }
    let logic = SeatLogic::by_techniques(primos, usize::MAX);
    let proof = Proof::find(&logic, &SeatLogic::start(primos));
    proof.deep_steps(&logic, |rule| rule.technique().depth == depth)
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

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &ONLY_NUMBER,
        &ONLY_NUMBER,
        &SHORT_LIST,
        &ONLY_SEAT,
        &ONLY_SEAT,
        &FORCED_LINK,
        &FORCED_LINK,
        &FORCED_LINK,
        &SUPPOSING,
        &SUPPOSING,
    ]);
    let size = difficulty.pick([5, 6, 7, 8, 9, 9, 11, 10, 10, 12]);
    let [fewest, most] = difficulty.pick([
        [1, 9],
        [1, 9],
        [1, 9],
        [1, 2],
        [2, 9],
        [1, 1],
        [2, 9],
        [2, 9],
        [1, 1],
        [1, 2],
    ]);
    let is_ring = [8, 10].contains(&difficulty.get());
    let primos = request.find(|request| {
        let primos = stages::with_one_solution(request, size, is_ring)?;
        let beats_luck =
            difficulty.get() < 4 || stages::odds_against_a_blind_win(&primos) >= LEAST_ODDS_AGAINST;
        let is_worthy = beats_luck && (difficulty.get() < 6 || beats_the_fewest_partners(&primos));
        (is_worthy && (fewest..=most).contains(&deepest_steps(&primos, technique.depth)?))
            .then_some(primos)
    });
    stages::of_a_graded_row(primos, is_ring).turning_on(technique)
}
