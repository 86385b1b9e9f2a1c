//! The graded puzzles of 0.1.0, which are dealt only to reopen a save.

use super::chains::{Chains, LastLink, Rules};
use super::stages::{self, Variant};
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;
use crate::text::t;

/// From level 3, random moves win no more than one round in so many.
const LEAST_ODDS_AGAINST: usize = 20;

fn draw_rules(request: &mut StageRequest, difficulty: Difficulty) -> Rules {
    let chains = difficulty.pick([1, 1, 1, 1, 1, 2, 3, 2, 2, 3]);
    let [shortest, longest] = difficulty.pick([
        [4, 8],
        [7, 14],
        [13, 22],
        [12, 30],
        [24, 40],
        [6, 20],
        [4, 14],
        [5, 13],
        [9, 16],
        [12, 20],
    ]);
    let takes = match difficulty.get() {
        1 => vec![1, 2],
        2 | 3 => (1..=request.between(2, 4)).collect(),
        6 => (1..=request.between(2, 6)).collect(),
        7 => (1..=request.between(4, 9)).collect(),

        _ => {
            let others = request.between(2, 3);
            stages::uneven_takes(request, others)
        }
    };
    let may_lose = matches!(difficulty.get(), 3 | 4 | 5 | 9);
    Rules {
        sizes: (0..chains)
            .map(|_| request.between(shortest, longest))
            .collect(),
        takes,
        last_link: if may_lose && request.dice.below(2) == 0 {
            LastLink::Loses
        } else {
            LastLink::Wins
        },
    }
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let least_odds = if difficulty.get() < 3 {
        2
    } else {
        LEAST_ODDS_AGAINST
    };
    let chains = request.find(|request| {
        let chains = Chains::new(draw_rules(request, difficulty));
        (chains.all_differ() && chains.odds_against_a_blind_win()? >= least_odds).then_some(chains)
    });
    let idea = match difficulty.get() {
        1..=3 if chains.rules.last_link == LastLink::Loses => Variant::LastLoses.idea(),
        1..=3 => Variant::LongerTakes.idea(),
        4 | 5 => Variant::UnevenTakes.idea(),
        6 => Variant::TwoChains.idea(),
        7 => Variant::ThreeChains.idea(),
        8 | 9 => Variant::TwoChainsWithUnevenTakes.idea(),
        _ => t!(
            "Dê um valor a cada tamanho de corrente, e trate os valores como montes.",
            "Give each length of chain a value, and treat the values as piles."
        ),
    };
    stages::of_chains(chains, idea)
}
