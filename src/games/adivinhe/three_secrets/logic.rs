//! Solves a riddle as a person would, by squeezing the numbers that each letter may be.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use super::combination::{Combination, combinations, each_clue_alone};
use super::comparison::{Letter, MOST_SECRETS, Weighed};
use super::riddle::Riddle;
use crate::games::solvers::deduction::{Deducible, Deduction, Inference, Proof, after_rules};

/// The least and the most that a letter may still be.
#[derive(Clone, Copy, PartialEq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub fn numbers(self) -> RangeInclusive<i32> {
        self.least..=self.most
    }

    pub fn only(self) -> Option<i32> {
        (self.least == self.most).then_some(self.least)
    }

    /// Of an even count of numbers, two are.
    pub fn has_in_the_middle(self, number: i32) -> bool {
        (2 * number).abs_diff(self.least + self.most) <= 1
    }

    /// The end that does most to make a comparison hold, where the letter has this weight in it.
    pub fn kindest(self, weight: i32) -> i32 {
        if weight > 0 { self.most } else { self.least }
    }
}

/// By letter. One that the riddle lacks is settled from the start.
pub type Known = [Bounds; MOST_SECRETS];

/// A combination, used on one letter.
#[derive(Clone, Copy)]
pub struct Squeeze {
    combination: usize,
    pub letter: Letter,
    weighed: Weighed,
}

pub struct Logic {
    combinations: Vec<Combination>,
    squeezes: Vec<Squeeze>,
    start: Known,
}

impl Logic {
    pub fn of(riddle: &Riddle) -> Self {
        Self::with(combinations(&riddle.clues), riddle)
    }

    fn with(combinations: Vec<Combination>, riddle: &Riddle) -> Self {
        let mut squeezes = Vec::new();
        for (at, combination) in combinations.iter().enumerate() {
            for letter in riddle.letters().filter(|&each| combination.tells_of(each)) {
                squeezes.push(Squeeze {
                    combination: at,
                    letter,
                    weighed: combination.result.weighed(),
                });
            }
        }
        let start = std::array::from_fn(|letter| Bounds {
            least: 1,
            most: riddle.highest_of(letter),
        });
        Self {
            combinations,
            squeezes,
            start,
        }
    }

    pub fn combination(&self, squeeze: Squeeze) -> &Combination {
        &self.combinations[squeeze.combination]
    }

    /// It may fall short of the answer.
    pub fn proof(&self) -> Vec<Inference<Self>> {
        let deductions = Proof::find(self, &self.start).deductions.into_iter();
        deductions
            .map(|deduction| match deduction {
                Deduction::Inferred(inference) => inference,
                Deduction::Refuted(refutation) => match refutation.claim {},
            })
            .collect()
    }

    pub fn is_finished_by(&self, proof: &[Inference<Self>]) -> bool {
        proof.last().is_some_and(|last| self.is_enough(&last.after))
    }
}

/// What is known once no clue alone teaches any more.
pub fn after_each_clue_alone(riddle: &Riddle) -> Known {
    let logic = Logic::with(each_clue_alone(&riddle.clues), riddle);
    after_rules(&logic, &logic.start)
}

impl Deducible for Logic {
    type Known = Known;
    type Rule = Squeeze;
    /// Nothing is ever supposed.
    type Claim = Infallible;

    fn rules(&self) -> &[Squeeze] {
        &self.squeezes
    }

    fn apply(&self, known: &Known, squeeze: Squeeze) -> Option<Known> {
        let Squeeze {
            letter, weighed, ..
        } = squeeze;
        let kindest = std::array::from_fn(|other| known[other].kindest(weighed.weights[other]));
        let fits = |&number: &i32| {
            let mut numbers: [i32; MOST_SECRETS] = kindest;
            numbers[letter] = number;
            weighed.holds(numbers)
        };
        let mut after = *known;
        after[letter] = Bounds {
            least: known[letter].numbers().find(fits)?,
            most: known[letter].numbers().rfind(fits)?,
        };
        Some(after)
    }

    fn doubts(&self, _: &Known) -> Vec<Infallible> {
        Vec::new()
    }

    fn settle(&self, _: &Known, claim: Infallible, _: bool) -> Known {
        match claim {}
    }

    fn is_enough(&self, known: &Known) -> bool {
        known.iter().all(|bounds| bounds.only().is_some())
    }
}
