//! A constellation that is still being drawn, in a form that is quick to judge after each swap of a clue.

use super::clues::Constellation;
use crate::games::estrelas::number_set::{NumberSet, band, members, only, size, too_near, whole};
use crate::games::estrelas::sky::{HIT, Sky};
use crate::games::guessing::history::Attempt;

#[derive(Clone, Copy)]
pub struct TrueClue {
    clue: Attempt<usize, usize>,
    band: NumberSet,
    too_near: NumberSet,
}

/// One for each number that is not hidden.
pub fn true_clues(sky: &Sky, hidden: NumberSet) -> Vec<TrueClue> {
    let clue = |guess| {
        let stars = members(hidden).map(|number| sky.stars(guess, number));
        let answer = stars.max().filter(|&stars| stars != HIT)?;
        let clue = Attempt { guess, answer };
        Some(TrueClue {
            clue,
            band: band(sky, clue),
            too_near: too_near(sky, clue),
        })
    };
    let mut clues = Vec::from_iter(sky.range.clone().filter_map(clue));
    // One that leaves a single number would hand it over.
    clues.retain(|clue| size(clue.band) > 1);
    clues
}

pub struct Draft {
    pub sky: Sky,
    pub hidden: NumberSet,
    pub clues: Vec<TrueClue>,
}

impl Draft {
    pub fn constellation(&self) -> Constellation {
        Constellation {
            sky: self.sky.clone(),
            hidden: size(self.hidden),
            clues: self.clues.iter().map(|each| each.clue).collect(),
        }
    }

    fn open(&self, clues: &[TrueClue]) -> NumberSet {
        let without = |open: NumberSet, clue: &TrueClue| open & !clue.too_near;
        clues.iter().fold(whole(&self.sky), without)
    }

    /// How many numbers could each take the place of a hidden one.
    pub fn stand_ins(&self) -> usize {
        let open = self.open(&self.clues);
        let of_one = |number| {
            let own = self
                .clues
                .iter()
                .filter(|clue| clue.band & self.hidden == only(number));
            size(own.fold(open, |all, clue| all & clue.band)) - 1
        };
        members(self.hidden).map(of_one).sum()
    }

    /// How many of the hidden numbers come from crossing out alone.
    pub fn found_at_once(&self) -> usize {
        let open = self.open(&self.clues);
        let fits = self.clues.iter().map(|clue| clue.band & open);
        size(
            fits.filter(|&fits| size(fits) == 1)
                .fold(0, |any, fits| any | fits),
        )
    }

    /// How many clues, each by itself, could be left out.
    pub fn spare_clues(&self) -> usize {
        let is_spare = |&left_out: &usize| {
            let mut others = self.clues.clone();
            others.remove(left_out);
            !self.has_another_answer(&others, self.open(&others), 0)
        };
        (0..self.clues.len()).filter(is_spare).count()
    }

    /// Whether a player who forgets what is too near can be led to a wrong answer.
    pub fn needs_the_crossing_out(&self) -> bool {
        self.has_another_answer(&self.clues, whole(&self.sky), 0)
    }

    /// Whether those `taken`, with more of the `open` numbers, can meet the clues and not be the hidden ones.
    fn has_another_answer(&self, clues: &[TrueClue], open: NumberSet, taken: NumberSet) -> bool {
        let unmet = clues.iter().filter(|clue| clue.band & taken == 0);
        match unmet
            .map(|clue| clue.band & open)
            .min_by_key(|&fits| size(fits))
        {
            None => taken != self.hidden,
            Some(_) if size(taken) == size(self.hidden) => false,
            Some(fewest) => members(fewest)
                .any(|number| self.has_another_answer(clues, open, taken | only(number))),
        }
    }
}
