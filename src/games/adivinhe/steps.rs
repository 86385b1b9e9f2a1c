//! Adivinhe's hints, step by step.

use std::ops::RangeInclusive;

use super::techniques;
use super::verdict::Verdict;
use crate::games::guessing::history::History;
use crate::kit::rules::{HintStep, NUMBERS};
use crate::kit::text::{runs, t};

/// The two answers that bound the secret, where all answers are true.
pub fn bounds(tried: &History<usize, Verdict>, left: RangeInclusive<usize>) -> Vec<HintStep> {
    let (low, high) = left.into_inner();
    let clue_with = |guess: usize| {
        (1..)
            .zip(tried.in_order())
            .find(|(_, attempt)| attempt.guess == guess)
            .map(|(number, _)| number)
    };
    let mut steps = Vec::new();
    if let Some(clue) = clue_with(low - 1) {
        let guess = low - 1;
        let words = t!(
            "Olhe a pista {clue}: o {guess} foi baixo demais. Então o meu número é {low} ou mais.",
            "Look at clue {clue}: {guess} was too small. So my number is {low} or more."
        );
        steps.push(
            HintStep::by(&techniques::BOUNDS, words)
                .citing([clue])
                .pointing_at([low]),
        );
    }
    if let Some(clue) = clue_with(high + 1) {
        let guess = high + 1;
        let words = t!(
            "Olhe a pista {clue}: o {guess} foi alto demais. Então o meu número é {high} ou menos.",
            "Look at clue {clue}: {guess} was too big. So my number is {high} or less."
        );
        steps.push(
            HintStep::by(&techniques::BOUNDS, words)
                .citing([clue])
                .pointing_at([high]),
        );
    }
    steps
}

pub fn halving(numbers: &[usize]) -> HintStep {
    let count = numbers.len();
    let below = (count - 1) / 2;
    let above = count - 1 - below;
    let guess = numbers[below];
    let (left, all) = (NUMBERS.spelt(count), runs(numbers));
    let words = match count {
        1 => t!("Só resta o {guess}.", "Only {guess} is left."),
        2 => t!(
            "Restam {left}: {all}. Tente um deles. Se errar, é o outro.",
            "There are {left} left: {all}. Try either. If you miss, it is the other."
        ),
        _ => t!(
            "Restam {left}: {all}. O {guess} fica no meio deles, com {} abaixo e {} acima. Se não for ele, a minha resposta descarta um lado inteiro. Se você chutasse longe do meio, poderia ficar com o lado maior.",
            "There are {left} left: {all}. In the middle is {guess}, with {} below it and {} above. If it is wrong, my answer rules out one whole side. If you guessed off the middle, you could be left with the bigger side.",
            NUMBERS.number(below),
            NUMBERS.number(above)
        ),
    };
    HintStep::by(&techniques::HALVING, words)
        .pointing_at([guess])
        .leading_to(guess)
}
