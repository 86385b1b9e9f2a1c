//! Draws a constellation that turns on a given technique.
//!
//! Few random sets of clues do, so it starts from one and swaps a clue at a time, keeping each swap
//! that does no harm. Nothing in it prefers one end of the numbers.

use super::clues::Constellation;
use super::draft::{Draft, true_clues};
use super::logic::proof;
use super::luck::{MostLuck, yields_to_trust};
use crate::games::estrelas::number_set::{NumberSet, set_of};
use crate::games::estrelas::sky::{MOST_STARS, Sky};
use crate::games::estrelas::techniques::{LAST_NUMBER, SHARING, THREE_APART, TOO_NEAR};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;

/// After so many, other hidden numbers are a better bet.
const MOST_SWAPS: usize = 400;
const MOST_SHUFFLES: usize = 30;
/// With fewer clues than this, the decoys seldom have enough to mislead from both ends of the list.
const CLUES_FOR_BOTH_ENDS: usize = 7;

#[derive(Clone, Copy)]
pub struct ConstellationShape {
    /// The numbers go from 1 to this.
    pub highest: usize,
    pub hidden: usize,
    pub clues: usize,
    pub needs: &'static Technique,
    /// It is set for a puzzle with decoys, which is to mislead a lazy player.
    pub most_luck: Option<MostLuck>,
    /// Of the clues that could be left out. It is set for a puzzle that also has to need the crossing out.
    pub most_spare_clues: Option<usize>,
}

/// In an order that misleads a player who trusts the clues in turn, from the top or from the bottom.
/// A short list need do so from only one end, which is as likely to be either.
fn shuffled(
    mut constellation: Constellation,
    hidden: NumberSet,
    dice: &mut Dice,
) -> Option<Constellation> {
    let is_short = constellation.clues.len() < CLUES_FOR_BOTH_ENDS;
    for _ in 0..MOST_SHUFFLES {
        dice.shuffle(&mut constellation.clues);
        let downwards = constellation.demands();
        let upwards = Vec::from_iter(downwards.iter().copied().rev());
        let yielding = [downwards, upwards].map(|order| yields_to_trust(&order, hidden));
        if yielding == [false, false] || is_short && yielding.contains(&false) {
            return Some(constellation);
        }
    }
    None
}

impl ConstellationShape {
    /// How many of the hidden numbers are to come from crossing out alone.
    fn found_at_once(self) -> usize {
        let by_numbers_left = [&TOO_NEAR, &LAST_NUMBER, &SHARING, &THREE_APART].into_iter();
        self.hidden - by_numbers_left.take_while(|&own| own != self.needs).count()
    }

    /// How far the clues are from a puzzle of this shape: first by what keeps them from having its
    /// proof, and then by what would make them dull.
    fn faults(self, draft: &Draft) -> (usize, usize) {
        let of_the_proof =
            draft.stand_ins() + 2 * draft.found_at_once().abs_diff(self.found_at_once());
        let padding = |most| {
            draft.spare_clues().saturating_sub(most) + usize::from(!draft.needs_the_crossing_out())
        };
        match self.most_spare_clues {
            Some(most) if of_the_proof == 0 => (0, padding(most)),
            _ => (of_the_proof, 0),
        }
    }

    fn is_good(self, constellation: &Constellation, hidden: NumberSet) -> bool {
        self.most_luck
            .is_none_or(|most| most.allows(&constellation.demands(), hidden))
            && proof(constellation)
                .is_some_and(|proof| proof.iter().any(|own| own.technique() == self.needs))
    }

    fn attempt(self, dice: &mut Dice) -> Option<Constellation> {
        let sky = Sky {
            range: 1..=self.highest,
            most_stars: MOST_STARS,
        };
        let mut numbers = Vec::from_iter(sky.range.clone());
        let hidden = set_of(dice.choose(&mut numbers, self.hidden).iter().copied());
        let mut spare = true_clues(&sky, hidden);
        dice.shuffle(&mut spare);
        let given = spare.len().checked_sub(self.clues).filter(|&at| at > 0)?;
        let mut draft = Draft {
            sky,
            hidden,
            clues: spare.split_off(given),
        };
        let mut fewest_faults = (usize::MAX, 0);
        for _ in 0..MOST_SWAPS {
            let (own, other) = (dice.below(self.clues), dice.below(spare.len()));
            std::mem::swap(&mut draft.clues[own], &mut spare[other]);
            let faults = self.faults(&draft);
            if faults > fewest_faults {
                std::mem::swap(&mut draft.clues[own], &mut spare[other]);
            }
            fewest_faults = fewest_faults.min(faults);
            if faults == (0, 0)
                && self.is_good(&draft.constellation(), hidden)
                && let Some(arranged) = self.arranged(draft.constellation(), hidden, dice)
            {
                return Some(arranged);
            }
        }
        None
    }

    fn arranged(
        self,
        mut constellation: Constellation,
        hidden: NumberSet,
        dice: &mut Dice,
    ) -> Option<Constellation> {
        if self.most_luck.is_some() {
            return shuffled(constellation, hidden, dice);
        }
        // This order is the easiest, since clues that share a number are next to each other.
        constellation.clues.sort_by_key(|clue| clue.guess);
        Some(constellation)
    }

    pub fn draw(self, dice: &mut Dice) -> Constellation {
        dice.find(|dice| self.attempt(dice))
    }
}
