//! Reasoning when one answer may be a lie.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::Verdict;
use super::techniques::{STRIKES, WEIGHTS};
use crate::games::guessing::history::History;
use crate::kit::rules::{ATTEMPTS, HintStep};
use crate::kit::text::{runs, t};

/// A number stays until two answers go against it.
pub fn deductions(range: RangeInclusive<usize>, tried: &History<usize, Verdict>) -> Vec<HintStep> {
    let mut left: Vec<usize> = range.collect();
    let mut steps = Vec::new();
    let attempts: Vec<_> = tried.in_order().collect();
    for (at, attempt) in attempts.iter().enumerate() {
        let strikes = |number: usize| {
            attempts[..=at]
                .iter()
                .filter(|earlier| (earlier.guess > number) != (earlier.answer == Verdict::TooBig))
                .count()
        };
        let guess = attempt.guess;
        let (kept, dropped): (Vec<usize>, Vec<usize>) = left
            .iter()
            .partition(|&&number| number != guess && strikes(number) < 2);
        let side = if attempt.answer == Verdict::TooBig {
            t!("acima", "above")
        } else {
            t!("abaixo", "below")
        };
        let mut words = t!(
            "O {guess} sai, pois nunca nego um acerto. Os números {side} dele levam um risco.",
            "{guess} is out, as I never deny a hit. The numbers {side} it get a strike."
        );
        let twice_struck: Vec<usize> = dropped
            .iter()
            .copied()
            .filter(|&number| number != guess)
            .collect();
        if !twice_struck.is_empty() {
            words += &t!(
                " Saem com dois riscos: {}.",
                " Out with two strikes: {}.",
                runs(&twice_struck)
            );
        }
        if !dropped.is_empty() {
            steps.push(
                HintStep::by(&STRIKES, words)
                    .citing([at + 1])
                    .ruling_out(dropped),
            );
        }
        left = kept;
    }
    steps
}

/// The numbers that are left, in ascending order, and the attempts that the gold allows.
pub struct Scales {
    pub numbers: Vec<usize>,
    pub struck: Vec<usize>,
    pub attempts: usize,
}

impl Scales {
    /// A number with no strike takes a line of play for each attempt at which I may still lie.
    fn weight_with_no_strike(&self) -> usize {
        (self.attempts - 1).max(1)
    }

    /// What is left if the guess is called too big, and if it is called too small.
    fn weights(&self, guess: usize) -> [usize; 2] {
        [Ordering::Less, Ordering::Greater].map(|side| {
            let weight =
                |number: &usize| match (number.cmp(&guess) == side, self.struck.contains(number)) {
                    (true, false) => self.weight_with_no_strike(),
                    (true, true) | (false, false) => 1,
                    (false, true) => 0,
                };
            self.numbers
                .iter()
                .filter(|&&number| number != guess)
                .map(weight)
                .sum()
        })
    }

    /// The guesses whose heavier answer is the lightest.
    pub fn balanced(&self) -> Vec<usize> {
        let heavier = |&guess: &usize| self.weights(guess).into_iter().max();
        let least = self.numbers.iter().map(heavier).min();
        self.numbers
            .iter()
            .copied()
            .filter(|guess| Some(heavier(guess)) == least)
            .collect()
    }

    pub fn sentences(&self) -> Vec<String> {
        let clean: Vec<usize> = self
            .numbers
            .iter()
            .copied()
            .filter(|number| !self.struck.contains(number))
            .collect();
        let lists = [
            (t!("Sem risco", "No strike"), &clean),
            (t!("Com um risco", "One strike"), &self.struck),
        ];
        lists
            .into_iter()
            .filter(|(_, numbers)| !numbers.is_empty())
            .map(|(name, numbers)| format!("{name}: {}.", runs(numbers)))
            .collect()
    }

    pub fn step(&self) -> HintStep {
        let guess = self.balanced()[0];
        let [if_big, if_small] = self.weights(guess);
        let weight = self.weight_with_no_strike();
        let lead_in = vec![
            self.sentences().join(" "),
            t!(
                "Depois deste palpite, o ouro dá mais {}. Então um número que fique sem risco pesa {weight}, e um com risco pesa 1.",
                "After this guess, gold allows {} more. So a number that stays with no strike weighs {weight}, and one with a strike weighs 1.",
                ATTEMPTS.count(weight)
            ),
        ];
        let words = t!(
            "O {guess} deixa peso {if_big} se for alto, e {if_small} se for baixo. Nenhum outro equilibra melhor.",
            "{guess} leaves a weight of {if_big} if it is too big, and {if_small} if too small. No other balances better."
        );
        HintStep::by(&WEIGHTS, words)
            .after_saying(lead_in)
            .leading_to(guess)
    }
}
