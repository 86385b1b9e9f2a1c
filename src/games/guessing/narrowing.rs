//! The steps that narrow a range of numbers down, one answer at a time.

use crate::kit::rules::{HintStep, Technique};
use crate::kit::text::{all_named, runs, some_numbers, t};

/// What one answer says of the secret.
pub struct NumberClue {
    /// From 1.
    pub attempt: usize,
    /// A whole sentence.
    pub meaning: String,
    /// The numbers that fit this answer alone.
    pub leaves: Vec<usize>,
}

/// Takes the answer that rules out the most of what is `left`, until no answer rules out any more.
/// The first step is by one technique, and the later ones by the other.
pub fn steps(
    left: &mut Vec<usize>,
    clues: &[&NumberClue],
    [first, later]: [&'static Technique; 2],
) -> Vec<HintStep> {
    let mut steps = Vec::new();
    loop {
        let kept_by = |clue: &NumberClue| {
            left.iter()
                .filter(|number| clue.leaves.contains(number))
                .count()
        };
        let Some(clue) = clues
            .iter()
            .min_by_key(|clue| kept_by(clue))
            .filter(|clue| kept_by(clue) < left.len())
        else {
            return steps;
        };
        let (kept, dropped): (Vec<usize>, Vec<usize>) =
            left.iter().partition(|number| clue.leaves.contains(number));
        let number = clue.attempt;
        let step = if steps.is_empty() && kept == clue.leaves {
            HintStep::by(
                first,
                t!(
                    "Então o meu número é {}. Todos os outros saem.",
                    "So my number is {}. All the others are out.",
                    one_among(&kept)
                ),
            )
        } else {
            let allowed = some_numbers(&clue.leaves);
            let kept_words = some_numbers(&kept);
            HintStep::by(
                later,
                t!(
                    "A pista {number} só permite {allowed}. Antes dela, tínhamos {}. Guardando só o que está nas duas listas, ficamos com {kept_words}.",
                    "Clue {number} allows only {allowed}. Before it, we had {}. Keeping what is in both lists leaves {kept_words}.",
                    some_numbers(left)
                ),
            )
        };
        steps.push(
            step.given_that(t!(
                "Olhe a pista {number}. {}",
                "Look at clue {number}. {}",
                clue.meaning
            ))
            .citing([number])
            .ruling_out(dropped),
        );
        *left = kept;
    }
}

/// `o 7`, or `um destes: de 3 a 5 e 9`.
fn one_among(numbers: &[usize]) -> String {
    match numbers {
        [_] => all_named(numbers),
        _ => t!("um destes: {}", "one of these: {}", runs(numbers)),
    }
}
