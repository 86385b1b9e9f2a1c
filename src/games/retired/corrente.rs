//! The graded puzzles of 0.1.0.

use crate::games::corrente::chains::{Chains, LastLink, Rules};
use crate::games::corrente::stages;
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;
use std::rc::Rc;

/// From level 3, random moves win no more than one round in so many.
const LEAST_ODDS_AGAINST: usize = 20;

fn draw_rules(dice: &mut Dice, difficulty: Difficulty) -> Rules {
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
        2 | 3 => (1..=dice.between(2, 4)).collect(),
        6 => (1..=dice.between(2, 6)).collect(),
        7 => (1..=dice.between(4, 9)).collect(),

        _ => {
            let others = dice.between(2, 3);
            stages::uneven_takes(dice, others)
        }
    };
    let may_lose = matches!(difficulty.get(), 3 | 4 | 5 | 9);
    Rules {
        sizes: (0..chains)
            .map(|_| dice.between(shortest, longest))
            .collect(),
        takes,
        last_link: if may_lose && dice.below(2) == 0 {
            LastLink::Loses
        } else {
            LastLink::Wins
        },
    }
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> Rules {
    let least_odds = if difficulty.get() < 3 {
        2
    } else {
        LEAST_ODDS_AGAINST
    };
    let chains = dice.find(|dice| {
        let chains = Chains::new(draw_rules(dice, difficulty));
        (chains.all_differ() && chains.odds_against_a_blind_win()? >= least_odds).then_some(chains)
    });
    Rc::unwrap_or_clone(chains.rules)
}
