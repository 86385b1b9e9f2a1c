//! Corrente's graded puzzles: small positions, each with an invariant to spot.

use super::chains::steps::Repeat;
use super::chains::values::Values;
use super::chains::{Chains, LastLink, Rules};
use super::stages;
use super::techniques::{BACKWARDS, MAKING_UP, MIRROR, PERIOD, PILES, VALUES};
use crate::rules::Coach;
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

/// From difficulty 4, random moves win no more than one round in so many.
const LEAST_ODDS_AGAINST: usize = 16;

/// A player who only sees the last dozen links must have to choose before them.
const FEWEST_LINKS_IN_SEVERAL: usize = 19;

fn draw_rules(request: &mut StageRequest, difficulty: Difficulty) -> Rules {
    let chains = difficulty.pick([1, 1, 1, 1, 1, 2, 3, 4, 3, 3]);
    let [shortest, longest] = difficulty.pick([
        [4, 10],
        [8, 16],
        [17, 26],
        [16, 38],
        [22, 38],
        [6, 32],
        [2, 16],
        [2, 13],
        [3, 13],
        [5, 14],
    ]);
    let takes = match difficulty.get() {
        1..=3 => (1..=request.between(2, 4)).collect(),
        4 => stages::uneven_takes(request, 2),
        5 => stages::uneven_takes(request, 3),
        6..=8 => (1..=request.between(3, 7)).collect(),
        _ => {
            let others = request.between(2, 3);
            stages::uneven_takes(request, others)
        }
    };
    let last_link = if chains == 1 {
        request.dice.pick(&[LastLink::Wins, LastLink::Loses])
    } else {
        LastLink::Wins
    };
    Rules {
        sizes: (0..chains)
            .map(|_| request.between(shortest, longest))
            .collect(),
        takes,
        last_link,
    }
}

fn is_worthy(chains: &Chains) -> bool {
    let sizes = &chains.left;
    if !chains.rules.has_values() {
        // A pattern that takes longer to show is a table, and no idea.
        return chains.rules.takes_are_a_run()
            || Repeat::of(chains).is_some_and(|repeat| *repeat.lengths.end() <= 20);
    }
    let all_count = Values::of(chains).of_chain.iter().all(|&value| value > 0);
    let share_that_wins = if sizes.len() == 2 { 5 } else { 7 };
    chains.all_differ()
        && all_count
        && sizes.iter().sum::<usize>() >= FEWEST_LINKS_IN_SEVERAL
        && share_that_wins * chains.winning_takes().count() <= chains.legal_takes().len()
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &BACKWARDS, &MAKING_UP, &MAKING_UP, &PERIOD, &PERIOD, &MIRROR, &PILES, &PILES, &VALUES,
        &VALUES,
    ]);
    let least_odds = if difficulty.get() < 4 {
        2
    } else {
        LEAST_ODDS_AGAINST
    };
    let chains = request.find(|request| {
        let chains = Chains::new(draw_rules(request, difficulty));
        let is_fair = is_worthy(&chains) && chains.odds_against_a_blind_win()? >= least_odds;
        (is_fair
            && chains.steps().iter().map(|step| step.technique.depth).max()
                == Some(technique.depth))
        .then_some(chains)
    });
    stages::of_chains(chains, technique.lesson.to_string())
}
