//! Adivinhe's hints, step by step.

use std::ops::RangeInclusive;

use super::verdict::Verdict;
use super::worst_case::TooBigRule;
use crate::guessing::history::History;
use crate::rules::{ATTEMPTS, HintStep, Reasoning};
use crate::text::{runs, t};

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
        steps.push(HintStep::direct(words).citing([attempt]));
    }
    if let Some(attempt) = attempt_at(high + 1) {
        let words = t!(
            "O menor palpite alto demais foi {}: o número é {high} ou menos.",
            "The smallest guess that was too big was {}: the number is {high} or less.",
            high + 1
        );
        steps.push(HintStep::direct(words).citing([attempt]));
    }
    steps
}

pub fn halving(count: usize) -> HintStep {
    let below = (count - 1) / 2;
    HintStep::direct(t!(
        "Restam {count} números. Um erro deixa os de um lado do palpite, então iguale os lados: {below} abaixo e {} acima.",
        "{count} numbers are left. A miss leaves those on one side of the guess, so even the sides: {below} below and {} above.",
        count - 1 - below
    ))
}

/// Where one answer may be a lie, a number stays until two go against it.
pub fn with_one_lie(
    range: RangeInclusive<usize>,
    tried: &History<usize, Verdict>,
) -> Vec<HintStep> {
    let mut left: Vec<usize> = range.collect();
    let mut steps = Vec::new();
    let attempts: Vec<_> = tried.in_order().collect();
    for (at, attempt) in attempts.iter().enumerate() {
        let against = |number: usize| {
            attempts[..=at]
                .iter()
                .filter(|earlier| (earlier.guess > number) != (earlier.answer == Verdict::TooBig))
                .count()
        };
        let (kept, dropped): (Vec<usize>, Vec<usize>) = left
            .iter()
            .partition(|&&number| number != attempt.guess && against(number) < 2);
        let guess = attempt.guess;
        let contradicted: Vec<usize> = dropped
            .iter()
            .copied()
            .filter(|&number| number != guess)
            .collect();
        let step = match (dropped.len(), contradicted.len()) {
            (0, _) => continue,
            (_, 0) => HintStep::direct(t!(
                "O {guess} está fora, pois nunca nego um acerto. Os outros aguentam uma resposta contra.",
                "{guess} is out, as I never deny a hit. The others can stand one answer against them."
            )),
            _ => HintStep::new(
                Reasoning::Comparison,
                t!(
                    "Com a resposta ao {guess}, há duas contra: {}. Uma mentira só não os salva, e restam: {}.",
                    "With the answer to {guess}, two go against: {}. One lie cannot save them, which leaves: {}.",
                    runs(&contradicted),
                    runs(&kept)
                ),
            ),
        };
        steps.push(step.citing([at + 1]).ruling_out(dropped));
        left = kept;
    }
    steps
}

/// How many numbers the later attempts can settle on each side, which places the guess.
pub fn planning(rule: TooBigRule, count: usize) -> Vec<HintStep> {
    let attempts = rule.attempts_needed(count);
    let above = rule.capacity(attempts - 1);
    let below = rule.capacity(attempts) - 1 - above;
    let if_too_small = t!(
        "Restam {count} números, para {}. Se o palpite for baixo, as outras garantem até {above}: não deixe mais que isso acima dele.",
        "{count} numbers are left, for {}. If the guess is too small, the others make sure of up to {above}: leave no more than that above it.",
        ATTEMPTS.count(attempts)
    );
    let if_too_big = match below {
        0 => t!(
            "Você não pode errar para cima: não deixe nenhum número abaixo do palpite.",
            "You cannot afford to miss high: leave no number below the guess."
        ),
        _ => t!(
            "Se for alto, o que sobra garante até {below}: não deixe mais que isso abaixo dele.",
            "If it is too big, what remains makes sure of up to {below}: leave no more than that below it."
        ),
    };
    let reasoning = if above == below {
        Reasoning::Direct
    } else {
        Reasoning::Comparison
    };
    vec![
        HintStep::new(reasoning, if_too_small),
        HintStep::new(reasoning, if_too_big),
    ]
}
