//! Adivinhe's hints, step by step.

use std::ops::RangeInclusive;

use super::techniques;
use super::verdict::Verdict;
use crate::games::guessing::history::History;
use crate::kit::rules::HintStep;
use crate::kit::text::t;

/// The two answers that bound the secret, where all answers are true.
pub fn bounds(tried: &History<usize, Verdict>, left: RangeInclusive<usize>) -> Vec<HintStep> {
    let (low, high) = left.into_inner();
    let attempt_at = |guess: usize| {
        (1..)
            .zip(tried.in_order())
            .find(|(_, attempt)| attempt.guess == guess)
            .map(|(number, _)| number)
    };
    let mut steps = Vec::new();
    if let Some(attempt) = attempt_at(low - 1) {
        let words = t!(
            "O maior palpite baixo demais foi {}: o número é {low} ou mais.",
            "The largest guess that was too small was {}: the number is {low} or more.",
            low - 1
        );
        steps.push(HintStep::by(&techniques::BOUNDS, words).citing([attempt]));
    }
    if let Some(attempt) = attempt_at(high + 1) {
        let words = t!(
            "O menor palpite alto demais foi {}: o número é {high} ou menos.",
            "The smallest guess that was too big was {}: the number is {high} or less.",
            high + 1
        );
        steps.push(HintStep::by(&techniques::BOUNDS, words).citing([attempt]));
    }
    steps
}

pub fn halving(numbers: &[usize]) -> HintStep {
    let count = numbers.len();
    let below = (count - 1) / 2;
    let guess = numbers[below];
    let words = match count {
        1 => t!("Só resta o {guess}.", "Only {guess} is left."),
        _ => t!(
            "Restam {count} números. O {guess} iguala os lados: deixa {below} abaixo e {} acima.",
            "{count} numbers are left. {guess} evens the sides: it leaves {below} below and {} above.",
            count - 1 - below
        ),
    };
    HintStep::by(&techniques::HALVING, words).leading_to(guess)
}
