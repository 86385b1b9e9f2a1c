//! The ways in which a person puts clues together, to learn of one letter.

use super::comparison::{Comparison, Letter, MOST_SECRETS};
use crate::games::adivinhe::techniques::{EXTREMES, GAP, SHARED_SUM, SQUEEZE, THREE_CLUES};
use crate::kit::rules::Technique;

/// A clue that is put into another.
#[derive(Clone)]
pub struct Helper {
    /// Its place among the clues.
    pub clue: usize,
    /// The clue, with the letters that it limits alone on the left.
    pub restated: Comparison,
    /// What the other clue becomes.
    pub result: Comparison,
}

#[derive(Clone)]
pub struct Combination {
    pub technique: &'static Technique,
    /// The place of the clue that the helpers are put into.
    pub base: usize,
    /// It is added to the base first.
    pub added: Option<Helper>,
    /// Its limit then takes the place of its letters.
    pub swapped: Option<Helper>,
    pub result: Comparison,
}

impl Combination {
    /// The places of its clues, in ascending order.
    pub fn clues(&self) -> Vec<usize> {
        let helpers = self.added.iter().chain(&self.swapped);
        let mut clues: Vec<usize> = helpers.map(|helper| helper.clue).collect();
        clues.push(self.base);
        clues.sort();
        clues
    }

    /// Every other letter must cancel out or come once, so that one number can stand for it.
    pub fn tells_of(&self, letter: Letter) -> bool {
        let is_simple = |other| other == letter || self.result.weight_of(other).abs() <= 1;
        self.result.weight_of(letter) != 0 && (0..MOST_SECRETS).all(is_simple)
    }

    /// A subtraction is harder to follow than a sum.
    fn subtracts(&self) -> bool {
        let mut numbers = self
            .result
            .left
            .numbers()
            .chain(self.result.right.numbers());
        numbers.any(|number| number < 0)
    }
}

/// Each side of the clue that has letters, as what the clue limits.
fn restatements(clue: &Comparison) -> impl Iterator<Item = Comparison> {
    [clue.clone(), clue.turned()]
        .into_iter()
        .filter(|clue| !clue.left.letters().is_empty())
        .map(|clue| clue.with_its_number_on_the_right())
}

/// None where the two clues, one after the other, would teach as much.
fn technique_of(swapped: &Helper) -> Option<&'static Technique> {
    let result = &swapped.result;
    let cancelled = result.letters_on_both_sides();
    if !cancelled.is_empty() {
        let is_gone = |&letter: &Letter| result.weight_of(letter) == 0;
        cancelled.iter().all(is_gone).then_some(&GAP)
    } else if (0..MOST_SECRETS).any(|letter| result.weight_of(letter).abs() > 1) {
        Some(&SQUEEZE)
    } else {
        (swapped.restated.left.letters().len() > 1).then_some(&SHARED_SUM)
    }
}

/// Each clue that is not in use yet, swapped into the comparison where it can be.
fn swaps(into: &Comparison, clues: &[Comparison], in_use: &[usize]) -> Vec<Helper> {
    let mut helpers = Vec::new();
    for clue in (0..clues.len()).filter(|clue| !in_use.contains(clue)) {
        for restated in restatements(&clues[clue]) {
            helpers.extend(into.swapping(&restated).map(|result| Helper {
                clue,
                restated,
                result,
            }));
        }
    }
    helpers
}

fn is_a_pair_against_a_number(clue: &Comparison) -> bool {
    clue.left.0.len() == 2 && clue.left.letters().len() == 2 && clue.right.letters().is_empty()
}

/// Two sums of two letters are added, and a third clue takes all but one letter away.
fn additions(base: usize, clues: &[Comparison]) -> Vec<Combination> {
    let mut all = Vec::new();
    for clue in (0..base).filter(|&clue| is_a_pair_against_a_number(&clues[clue])) {
        let Some(result) = clues[base].adding(&clues[clue]) else {
            continue;
        };
        let added = Helper {
            clue,
            restated: clues[clue].clone(),
            result,
        };
        for swapped in swaps(&added.result, clues, &[base, clue]) {
            let letters = swapped.result.left.letters();
            let is_of_one_letter = letters.iter().all(|&letter| letter == letters[0]);
            if is_of_one_letter && swapped.result.right.letters().is_empty() {
                all.push(Combination {
                    technique: &THREE_CLUES,
                    base,
                    added: Some(added.clone()),
                    result: swapped.result.clone(),
                    swapped: Some(swapped),
                });
            }
        }
    }
    all
}

pub fn each_clue_alone(clues: &[Comparison]) -> Vec<Combination> {
    let alone = |(base, clue): (usize, &Comparison)| Combination {
        technique: &EXTREMES,
        base,
        added: None,
        swapped: None,
        result: clue.clone(),
    };
    clues.iter().enumerate().map(alone).collect()
}

/// The easiest first, which are the clues alone.
pub fn combinations(clues: &[Comparison]) -> Vec<Combination> {
    let mut all = each_clue_alone(clues);
    for (base, clue) in clues.iter().enumerate() {
        for swapped in swaps(clue, clues, &[base]) {
            all.extend(technique_of(&swapped).map(|technique| Combination {
                technique,
                base,
                added: None,
                result: swapped.result.clone(),
                swapped: Some(swapped),
            }));
        }
        if is_a_pair_against_a_number(clue) {
            all.extend(additions(base, clues));
        }
    }
    all.sort_by_key(|each| (each.technique.depth, each.subtracts()));
    all
}
