//! A constellation's clues, and what they say of the numbers.

use crate::games::estrelas::number_set::{NumberSet, band, members, only, too_near, whole};
use crate::games::estrelas::sky::Sky;
use crate::games::guessing::history::Attempt;

#[derive(Clone, Debug)]
pub struct Constellation {
    pub sky: Sky,
    /// How many numbers are hidden.
    pub hidden: usize,
    /// Each guess, with the stars that the nearest hidden number gives it.
    pub clues: Vec<Attempt<usize, usize>>,
}

/// What one clue asks for: a hidden number among those that fit it.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    /// From 1.
    pub clue: usize,
    /// The numbers at its distance that are not too near to any clue.
    pub fits: NumberSet,
}

/// Those that none of these numbers meets.
pub fn unmet(demands: &[Demand], numbers: NumberSet) -> Vec<Demand> {
    let is_unmet = |demand: &Demand| demand.fits & numbers == 0;
    demands.iter().copied().filter(is_unmet).collect()
}

/// Every way to take so many of these numbers.
pub fn choices(numbers: NumberSet, count: usize) -> Vec<NumberSet> {
    if count == 0 {
        return vec![0];
    }
    let with_highest = |highest: usize| {
        let lower = choices(numbers & (only(highest) - 1), count - 1);
        lower.into_iter().map(move |lower| lower | only(highest))
    };
    members(numbers).flat_map(with_highest).collect()
}

impl Constellation {
    /// By its number, from 1.
    pub fn clue(&self, number: usize) -> Attempt<usize, usize> {
        self.clues[number - 1]
    }

    /// The numbers that are not too near to any clue.
    pub fn open(&self) -> NumberSet {
        let without = |open: NumberSet, &clue| open & !too_near(&self.sky, clue);
        self.clues.iter().fold(whole(&self.sky), without)
    }

    pub fn demands(&self) -> Vec<Demand> {
        let open = self.open();
        let demand = |(number, &clue)| Demand {
            clue: number,
            fits: band(&self.sky, clue) & open,
        };
        (1..).zip(&self.clues).map(demand).collect()
    }

    /// The number of the first clue that would have other stars if these were the hidden numbers.
    pub fn clue_against(&self, numbers: NumberSet) -> Option<usize> {
        let is_against = |&clue: &Attempt<usize, usize>| {
            too_near(&self.sky, clue) & numbers != 0 || band(&self.sky, clue) & numbers == 0
        };
        self.clues.iter().position(is_against).map(|at| at + 1)
    }

    pub fn solutions(&self) -> Vec<NumberSet> {
        let mut solutions = choices(self.open(), self.hidden);
        solutions.retain(|&numbers| self.clue_against(numbers).is_none());
        solutions
    }
}
