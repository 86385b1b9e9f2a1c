//! Draws riddles of signs. Every door is treated alike, so no place in the row gives a car away.

use std::ops::RangeInclusive;

use super::claim::{Claim, pair_of};
use super::known::{Known, Prize};
use super::logic::{self, Idea, Logic};
use super::riddle::{Riddle, placings};
use crate::games::solvers::deduction::{Deduction, after_rules};
use crate::kit::dice::Dice;

/// What is wanted of a riddle.
pub struct Recipe {
    pub doors: usize,
    pub cars: usize,
    pub signs: RangeInclusive<usize>,
    /// Its deepest idea is one of these.
    pub deepest: RangeInclusive<Idea>,
    /// How many of its deductions, at least, take more than reading or checking a sign.
    pub turns: usize,
    /// How many answers, at least, are left to guess among after reading and checking alone.
    pub guesses: usize,
    /// The most parts that its explanation may have.
    pub longest: usize,
}

/// A supposition is followed through no more deductions than this before it breaks the rule.
const LONGEST_CHAIN: usize = 2;

/// One sign in so many may speak of its own door.
const OWN_DOOR_ONE_IN: usize = 4;

fn draw_claim(dice: &mut Dice, doors: usize) -> Claim {
    let (one, other) = (dice.between(1, doors), dice.between(1, doors - 1));
    let pair = pair_of(one, (one + other - 1) % doors + 1);
    match dice.below(5) {
        0 | 1 => Claim::Has(one, dice.pick(&Prize::BOTH)),
        2 | 3 => Claim::Match(pair, dice.below(2) == 0),
        _ => Claim::BothHave(pair, dice.pick(&Prize::BOTH)),
    }
}

/// With a sign on every door, and no two alike.
fn draw_signs(dice: &mut Dice, doors: usize, placing: Known) -> Vec<Option<Claim>> {
    let mut signs = Vec::new();
    for door in 1..=doors {
        let may_be_its_own = dice.below(OWN_DOOR_ONE_IN) == 0;
        let claim = dice.find(|dice| {
            let claim = draw_claim(dice, doors);
            let fits = claim.truth(placing).map(Prize::behind_a_sign) == placing.get(door)
                && claim.may_hang_on(door)
                && (may_be_its_own || !claim.doors().contains(&door))
                && !signs.contains(&Some(claim));
            fits.then_some(claim)
        });
        signs.push(Some(claim));
    }
    signs
}

/// One in which every sign matters, and which the opened door settles.
fn draw_riddle(dice: &mut Dice, recipe: &Recipe, placings: &[Known]) -> Option<Riddle> {
    let placing = dice.pick(placings);
    let opened = dice.pick(&Vec::from_iter(placing.doors_with(Prize::Goat)));
    let mut riddle = Riddle {
        signs: draw_signs(dice, recipe.doors, placing),
        cars: recipe.cars,
        opened,
    };
    let has_a_rival = |riddle: &Riddle, behind_the_opened: Prize| {
        placings.iter().any(|&rival| {
            rival.get(opened) == Some(behind_the_opened)
                && rival != placing
                && riddle.broken_sign(rival).is_none()
        })
    };
    if has_a_rival(&riddle, Prize::Goat) {
        return None;
    }
    let mut order = Vec::from_iter(0..recipe.doors);
    dice.shuffle(&mut order);
    // The opened door's sign is the player's way in, so it is the last to be given up.
    order.sort_by_key(|at| at + 1 == opened);
    for at in order {
        let sign = riddle.signs[at].take();
        if has_a_rival(&riddle, Prize::Goat) {
            riddle.signs[at] = sign;
        }
    }
    (riddle.sign(opened).is_some() && has_a_rival(&riddle, Prize::Car)).then_some(riddle)
}

fn guesses_after_plain_steps(riddle: &Riddle, placings: &[Known]) -> usize {
    let known = after_rules(&Logic::up_to(Idea::TrueOrFalse, riddle), &riddle.at_first());
    let agrees = |placing: &&Known| {
        known
            .found()
            .all(|(door, prize)| placing.get(door) == Some(prize))
    };
    placings.iter().filter(agrees).count()
}

/// How many parts it takes to explain. A long supposition is never worth explaining.
fn parts(deduction: &Deduction<Logic>) -> Option<usize> {
    match (deduction, Idea::of(deduction)) {
        (Deduction::Refuted(refutation), _) => {
            let links = refutation.chain.len();
            (links <= LONGEST_CHAIN).then_some(links + 1)
        }
        (_, Idea::TwoPairs) => Some(3),
        (_, Idea::OnePair | Idea::TwoSigns) => Some(2),
        _ => Some(1),
    }
}

impl Recipe {
    fn is_met_by(&self, proof: &[Deduction<Logic>]) -> bool {
        let ideas = Vec::from_iter(proof.iter().map(Idea::of));
        let count = |wanted: Idea| ideas.iter().filter(|&&idea| idea == wanted).count();
        let length: Option<usize> = proof.iter().map(parts).sum();
        ideas
            .iter()
            .max()
            .is_some_and(|idea| self.deepest.contains(idea))
            && ideas.len() - count(Idea::TrueOrFalse) >= self.turns
            && count(Idea::OwnDoor) <= 1
            && length.is_some_and(|length| length <= self.longest)
    }

    pub fn draw(&self, dice: &mut Dice) -> Riddle {
        let placings = placings(self.doors, self.cars);
        dice.find(|dice| {
            let riddle = draw_riddle(dice, self, &placings)?;
            let is_worthy = self.signs.contains(&riddle.hung().count())
                && guesses_after_plain_steps(&riddle, &placings) >= self.guesses
                && self.is_met_by(&logic::proof(&riddle)?);
            is_worthy.then_some(riddle)
        })
    }
}
