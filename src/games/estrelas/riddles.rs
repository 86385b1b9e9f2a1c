//! Draws riddles about one number: plain, under a cloudy sky, or with a false clue.

use super::clashes::{Clashes, common};
use super::description::StarsPuzzle;
use super::number_set::{NumberSet, band, only};
use super::sky::{HIT, MOST_STARS, Sky};
use super::techniques::SUSPECTS;
use crate::games::guessing::history::Attempt;
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;

#[derive(Clone, Copy)]
pub struct RiddleShape {
    /// The numbers go from 1 to this.
    highest: usize,
    clues: usize,
    most_stars: usize,
    /// How the false clue is found, if there is one.
    false_clue: Option<&'static Technique>,
}

/// The numbers that go against no more than so many of the bands, which is 0 or 1.
fn fitting(bands: impl Iterator<Item = NumberSet>, false_clues: usize) -> NumberSet {
    let (mut against_none, mut against_one) = (NumberSet::MAX, NumberSet::MAX);
    for band in bands {
        against_one = against_one & band | against_none;
        against_none &= band;
    }
    if false_clues == 0 {
        against_none
    } else {
        against_one
    }
}

/// Whether this technique is what finds the false clue.
fn takes(technique: &Technique, sky: &Sky, clues: &[Attempt<usize, usize>]) -> bool {
    let leaves = Vec::from_iter(clues.iter().map(|&clue| sky.left_by(clue)));
    let Some(clashes) = Clashes::of(&leaves).filter(|clashes| clashes.technique() == technique)
    else {
        return false;
    };
    // Where the trusted clues alone give the number, nobody has to test a suspect.
    let trusted = (1..=clues.len()).filter(|clue| !clashes.suspects.contains(clue));
    technique != &SUSPECTS || common(&leaves, &Vec::from_iter(trusted)).len() > 1
}

impl RiddleShape {
    pub const fn plain(highest: usize, clues: usize) -> Self {
        Self {
            highest,
            clues,
            most_stars: MOST_STARS,
            false_clue: None,
        }
    }

    pub const fn cloudy(highest: usize, clues: usize, most_stars: usize) -> Self {
        Self {
            most_stars,
            ..Self::plain(highest, clues)
        }
    }

    pub const fn with_a_false_clue(
        highest: usize,
        clues: usize,
        found_by: &'static Technique,
    ) -> Self {
        Self {
            false_clue: Some(found_by),
            ..Self::plain(highest, clues)
        }
    }

    fn false_clues(self) -> usize {
        usize::from(self.false_clue.is_some())
    }

    /// The false one comes first.
    fn draw_clues(
        self,
        dice: &mut Dice,
        sky: &Sky,
        secret: usize,
    ) -> Option<Vec<Attempt<usize, usize>>> {
        let mut clues: Vec<Attempt<usize, usize>> = Vec::with_capacity(self.clues);
        for at in 0..self.clues {
            let guess = dice.within(&sky.range);
            let truth = sky.stars(guess, secret);
            let is_false = at < self.false_clues();
            let answer = match is_false {
                true => sky.stars(guess, dice.within(&sky.range)),
                false => truth,
            };
            let is_repeated = clues.iter().any(|clue| clue.guess == guess);
            if truth == HIT || answer == HIT || is_repeated || is_false && answer == truth {
                return None;
            }
            clues.push(Attempt { guess, answer });
        }
        Some(clues)
    }

    /// Whether the clues leave the secret alone, and would not without any of the true ones.
    fn is_tight(self, sky: &Sky, clues: &[Attempt<usize, usize>], secret: usize) -> bool {
        let settles_without = |left_out: Option<usize>| {
            let others = (0..clues.len()).filter(|&at| Some(at) != left_out);
            fitting(others.map(|at| band(sky, clues[at])), self.false_clues()) == only(secret)
        };
        settles_without(None)
            && !(self.false_clues()..self.clues).any(|at| settles_without(Some(at)))
    }

    /// Nothing here prefers one end of the numbers, or one place in the list of clues.
    pub fn draw(self, dice: &mut Dice) -> StarsPuzzle {
        let sky = Sky {
            range: 1..=self.highest,
            most_stars: self.most_stars,
        };
        let clues = dice.find(|dice| {
            let secret = dice.within(&sky.range);
            let mut clues = self.draw_clues(dice, &sky, secret)?;
            let is_clouded = |clue: &Attempt<usize, usize>| {
                Sky::USUAL.stars(clue.guess, secret) > self.most_stars
            };
            let clouds_matter = self.most_stars == MOST_STARS || clues.iter().any(is_clouded);
            if !clouds_matter || !self.is_tight(&sky, &clues, secret) {
                return None;
            }
            dice.shuffle(&mut clues);
            self.false_clue
                .is_none_or(|technique| takes(technique, &sky, &clues))
                .then_some(clues)
        });
        StarsPuzzle {
            sky,
            clues,
            has_a_false_clue: self.false_clue.is_some(),
        }
    }
}
