//! Dragão's graded puzzles: a few blows, found by remainders.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Dragao;
use super::blow::{Blow, NOTHING, Parts, USUAL_BLOWS, heads, tails};
use super::counting::Counting;
use super::solver::{Solver, distances};
use super::stages::{self, SolvedDragon};
use super::techniques::{CASES, GROUPS, REMAINDER, TRADE, TWO_REMAINDERS};
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

fn draw_blows(request: &mut StageRequest, difficulty: Difficulty) -> [Blow; 4] {
    let [mut a, mut b, mut c, mut d] = USUAL_BLOWS;
    let largest_group = difficulty.pick([3, 3, 4, 5, 4, 5, 5, 5, 5, 5]);
    b.cuts = heads(request.between(2, largest_group));
    d.cuts = tails(request.between(2, largest_group));
    d.grows = heads(request.between(1, largest_group.div_ceil(2)));
    c.grows = tails(request.between(2, largest_group - 1));
    a.grows = if difficulty.get() < 9 {
        heads(request.between(1, largest_group - 1))
    } else {
        tails(request.between(1, 3))
    };
    [a, b, c, d]
}

/// The chance of the gold for a player who picks at random among the blows that they like best.
fn chance_of_gold(
    dragon: &Dragao,
    liking: fn(Parts) -> isize,
    known: &mut FxHashMap<Parts, f64>,
) -> f64 {
    if dragon.parts == NOTHING {
        return 1.0;
    }
    if let Some(&chance) = known.get(&dragon.parts) {
        return chance;
    }
    let mut results: Vec<Parts> = dragon
        .blows
        .iter()
        .filter_map(|&blow| dragon.after(blow))
        .collect();
    let best = results.iter().map(|&parts| liking(parts)).max();
    results.retain(|&parts| Some(liking(parts)) == best);
    let to_go = dragon.solver.blows_to_kill(dragon.parts);
    let onward = results
        .iter()
        .filter(|&&parts| dragon.solver.blows_to_kill(parts).map(|rest| rest + 1) == to_go);
    let chance = onward
        .map(|&parts| {
            chance_of_gold(
                &Dragao {
                    parts,
                    ..dragon.clone()
                },
                liking,
                known,
            )
        })
        .sum::<f64>()
        / results.len() as f64;
    known.insert(dragon.parts, chance);
    chance
}

/// The depth of the deepest step, if counting finds every blow.
fn depth(start: &Dragao) -> Option<usize> {
    let mut dragon = start.clone();
    let mut depth = 0;
    while dragon.parts != NOTHING {
        let (blow, steps) = Counting::steps(&dragon)?;
        depth = steps
            .iter()
            .map(|step| step.technique.depth)
            .fold(depth, usize::max);
        dragon.parts = dragon.after(blow)?;
    }
    Some(depth)
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &GROUPS,
        &REMAINDER,
        &REMAINDER,
        &REMAINDER,
        &TWO_REMAINDERS,
        &TWO_REMAINDERS,
        &CASES,
        &CASES,
        &TRADE,
        &TRADE,
    ]);
    let [shortest, longest] = difficulty.pick([
        [2, 4],
        [3, 4],
        [5, 5],
        [6, 8],
        [5, 7],
        [8, 9],
        [6, 8],
        [9, 10],
        [6, 8],
        [9, 11],
    ]);
    let puzzle = request.find(|request| {
        let blows = draw_blows(request, difficulty);
        let parts = Parts {
            heads: request.between(1, 9),
            tails: request.between(1, 9),
        };
        let dragon = Dragao::new(parts, blows, Solver::Table(Rc::new(distances(&blows))));
        let least = dragon
            .solver
            .blows_to_kill(parts)
            .filter(|least| (shortest..=longest).contains(least))?;
        let is_rare = |liking| chance_of_gold(&dragon, liking, &mut FxHashMap::default()) <= 0.1;
        let beats_luck = difficulty.get() < 4 || is_rare(|_| 0);
        let beats_shrinking = difficulty.get() < 6 || is_rare(|parts| -(parts.total() as isize));
        (beats_luck && beats_shrinking && depth(&dragon)? == technique.depth)
            .then_some(SolvedDragon { dragon, least })
    });
    stages::of_puzzle(puzzle, technique.lesson.to_string())
}
