//! Several chains whose last link wins. Each is worth a value, and a position loses when the piles
//! of its values pair up.

use super::{Chains, Rules, Take};
use crate::games::corrente::techniques::{MIRROR, PILES, VALUES};
use crate::kit::pencil::WorkTable;
use crate::kit::rules::Technique;
use crate::kit::text::t;

pub struct Values<'a> {
    pub chains: &'a Chains,
    /// By length, up to the longest that a chain starts with: the least value that no move from it leaves.
    pub of_length: Vec<usize>,
    pub of_chain: Vec<usize>,
}

/// With takes in a run, a value is just a remainder.
pub fn table(rules: &Rules) -> Option<WorkTable> {
    (rules.has_values() && !rules.takes_are_a_run()).then(|| WorkTable {
        column_name: t!("Elos", "Links"),
        columns: (0..=rules.sizes.iter().copied().max().unwrap_or(0)).collect(),
        rows: vec![t!("andar", "floor")],
    })
}

pub const BUNDLE_SIZES: [usize; 4] = [8, 4, 2, 1];

/// A value as piles of those sizes.
pub fn piles(value: usize) -> Vec<usize> {
    BUNDLE_SIZES
        .into_iter()
        .filter(|pile| value & pile != 0)
        .collect()
}

impl<'a> Values<'a> {
    pub fn of(chains: &'a Chains) -> Self {
        let mut of_length: Vec<usize> = Vec::new();
        for length in 0..=chains.rules.sizes.iter().copied().max().unwrap_or(0) {
            let reached: Vec<usize> = chains
                .rules
                .takes
                .iter()
                .filter_map(|&take| Some(of_length[length.checked_sub(take)?]))
                .collect();
            of_length.extend((0..).find(|value| !reached.contains(value)));
        }
        Self {
            of_chain: chains.left.iter().map(|&left| of_length[left]).collect(),
            chains,
            of_length,
        }
    }

    pub fn longest(&self) -> usize {
        self.of_length.len() - 1
    }

    pub fn highest(&self) -> usize {
        self.of_length.iter().copied().max().unwrap_or(0)
    }

    pub fn lengths_worth(&self, value: usize) -> impl Iterator<Item = usize> {
        (0..=self.longest()).filter(move |&length| self.of_length[length] == value)
    }

    /// The shortest two lengths with one value above 0, the shorter first.
    pub fn shortest_twins(&self) -> Option<[usize; 2]> {
        let mut worth_something = (1..=self.longest()).filter(|&length| self.of_length[length] > 0);
        worth_something.find_map(|longer| {
            let shorter = self.lengths_worth(self.of_length[longer]).next()?;
            (shorter < longer).then_some([shorter, longer])
        })
    }

    /// The sum of the piles that have no pair.
    pub fn unpaired(&self) -> usize {
        self.of_chain.iter().fold(0, |all, value| all ^ value)
    }

    /// One that leaves only twins, if there is one, since that needs no piles. Otherwise it is in
    /// the first chain that has the largest pile with no pair.
    pub fn take(&self) -> Option<Take> {
        let largest = *piles(self.unpaired()).first()?;
        let mut chains = Vec::from_iter(
            (0..self.of_chain.len()).filter(|&chain| self.of_chain[chain] & largest != 0),
        );
        chains.sort_by_key(|&chain| !self.leaves_only_twins(chain));
        let chain = *chains.first()?;
        self.chains.legal_takes().into_iter().find(|take| {
            take.chain == Some(chain)
                && self.of_length[self.chains.left[chain] - take.links] == self.wanted_of(chain)
        })
    }

    /// The longest that one move can leave of a chain of this length, with that value.
    pub fn length_left_with(&self, length: usize, value: usize) -> Option<usize> {
        let takes = self.chains.rules.takes.iter();
        takes
            .filter_map(|&take| length.checked_sub(take))
            .find(|&left| self.of_length[left] == value)
    }

    /// The other chains whose value is above 0, each by its number, from 1.
    pub fn others_above_0(&self, chain: usize) -> Vec<usize> {
        let others = (0..self.of_chain.len()).filter(|&other| other != chain);
        let above_0 = others.filter(|&other| self.of_chain[other] > 0);
        above_0.map(|other| other + 1).collect()
    }

    /// The value with which this chain pairs every pile.
    pub fn wanted_of(&self, chain: usize) -> usize {
        self.of_chain[chain] ^ self.unpaired()
    }

    /// Whether, once this chain has the value that is wanted, just two are worth anything. They are then equal.
    /// Three remainders always go by piles, since that is what their chapter practises.
    pub fn leaves_only_twins(&self, chain: usize) -> bool {
        if self.technique() == &PILES {
            return false;
        }
        let mut values = self.of_chain.clone();
        values[chain] = self.wanted_of(chain);
        values.iter().filter(|&&value| value > 0).count() <= 2
    }

    /// The deepest that it takes to find the winning move.
    pub fn technique(&self) -> &'static Technique {
        if !self.chains.rules.takes_are_a_run() {
            &VALUES
        } else if self.of_chain.iter().filter(|&&value| value > 0).count() > 2 {
            &PILES
        } else {
            &MIRROR
        }
    }

    pub fn are_remainders(&self) -> bool {
        self.chains.rules.takes_are_a_run()
    }

    /// What the steps on bundles call a chain's value.
    pub fn noun(&self) -> String {
        if self.are_remainders() {
            t!("resto", "remainder")
        } else {
            t!("andar", "floor number")
        }
    }
}
