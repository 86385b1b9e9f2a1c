//! Corrente's graded puzzles: small positions, each with an invariant to spot.

use std::ops::RangeInclusive;

use super::chains::shortcut::{Shortcut, technique_for_one_chain};
use super::chains::values::Values;
use super::chains::{Chains, LastLink, Rules};
use super::stages;
use super::techniques::{BACKWARDS, MAKING_UP, MIRROR, PERIOD, PILES, VALUES};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::Difficulty;

struct Level {
    chains: usize,
    links: RangeInclusive<usize>,
    takes: Takes,
    needs: &'static Technique,
    /// Random moves win no more than one round in so many.
    odds: usize,
}

enum Takes {
    /// From 1 up to one of these.
    UpTo(RangeInclusive<usize>),
    /// 1 and so many others.
    Uneven(usize),
    /// 1 and two or three others.
    AnyUneven,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { chains: 1, links: 4..=10,  takes: Takes::UpTo(2..=4), needs: &BACKWARDS, odds: 2 },
    Level { chains: 1, links: 8..=16,  takes: Takes::UpTo(2..=4), needs: &MAKING_UP, odds: 2 },
    Level { chains: 1, links: 17..=26, takes: Takes::UpTo(2..=4), needs: &MAKING_UP, odds: 2 },
    Level { chains: 1, links: 16..=38, takes: Takes::Uneven(2),   needs: &PERIOD,    odds: 16 },
    Level { chains: 1, links: 22..=38, takes: Takes::Uneven(3),   needs: &PERIOD,    odds: 16 },
    Level { chains: 2, links: 6..=32,  takes: Takes::UpTo(3..=7), needs: &MIRROR,    odds: 16 },
    Level { chains: 3, links: 2..=16,  takes: Takes::UpTo(3..=7), needs: &PILES,     odds: 16 },
    Level { chains: 4, links: 2..=13,  takes: Takes::UpTo(3..=7), needs: &PILES,     odds: 16 },
    Level { chains: 3, links: 3..=13,  takes: Takes::AnyUneven,   needs: &VALUES,    odds: 16 },
    Level { chains: 3, links: 5..=14,  takes: Takes::AnyUneven,   needs: &VALUES,    odds: 16 },
];

/// A player who only sees the last dozen links must have to choose before them.
const FEWEST_LINKS_IN_SEVERAL: usize = 19;

/// A pattern that takes longer to show is a table, and no idea.
const LATEST_PATTERN: usize = 20;

fn draw_rules(dice: &mut Dice, level: &Level) -> Rules {
    let takes = match &level.takes {
        Takes::UpTo(most) => (1..=dice.within(most)).collect(),
        Takes::Uneven(others) => stages::uneven_takes(dice, *others),
        Takes::AnyUneven => {
            let others = dice.between(2, 3);
            stages::uneven_takes(dice, others)
        }
    };
    let last_link = match level.chains {
        1 => dice.pick(&[LastLink::Wins, LastLink::Loses]),
        _ => LastLink::Wins,
    };
    Rules {
        sizes: (0..level.chains)
            .map(|_| dice.within(&level.links))
            .collect(),
        takes,
        last_link,
    }
}

/// The technique that it turns on, if it is worth playing.
fn technique_of(chains: &Chains) -> Option<&'static Technique> {
    let sizes = &chains.left;
    if !chains.rules.has_values() {
        return (Shortcut::of(chains)?.shows_at() <= LATEST_PATTERN)
            .then(|| technique_for_one_chain(chains));
    }
    let values = Values::of(chains);
    let share_that_wins = if sizes.len() == 2 { 5 } else { 7 };
    let is_worthy = chains.all_differ()
        && values.of_chain.iter().all(|&value| value > 0)
        && sizes.iter().sum::<usize>() >= FEWEST_LINKS_IN_SEVERAL
        && share_that_wins * chains.winning_takes().count() <= chains.legal_takes().len();
    is_worthy.then(|| values.technique())
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> Rules {
    let level = difficulty.level(&LEVELS);
    dice.find(|dice| {
        let rules = draw_rules(dice, level);
        let chains = Chains::new(rules.clone());
        let is_fair = technique_of(&chains)? == level.needs
            && chains.odds_against_a_blind_win()? >= level.odds;
        is_fair.then_some(rules)
    })
}
