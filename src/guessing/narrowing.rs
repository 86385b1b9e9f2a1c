//! The steps that narrow a range of numbers down, one answer at a time.

use std::ops::RangeInclusive;

use crate::rules::{HintStep, Reasoning};
use crate::text::{runs, t};

/// What one answer says of the secret.
pub struct NumberClue {
    /// A whole sentence.
    pub meaning: String,
    /// The numbers that fit this answer alone.
    pub leaves: Vec<usize>,
}

/// Takes the answer that rules out the most, until no answer rules out any more.
pub fn steps(range: RangeInclusive<usize>, clues: &[NumberClue]) -> Vec<HintStep> {
    let mut left: Vec<usize> = range.collect();
    let mut steps = Vec::new();
    loop {
        let kept_by = |clue: &NumberClue| {
            left.iter()
                .filter(|number| clue.leaves.contains(number))
                .count()
        };
        let best = (1..).zip(clues).min_by_key(|(_, clue)| kept_by(clue));
        let Some((attempt, clue)) = best.filter(|(_, clue)| kept_by(clue) < left.len()) else {
            return steps;
        };
        let (kept, dropped): (Vec<usize>, Vec<usize>) =
            left.iter().partition(|number| clue.leaves.contains(number));
        let meaning = &clue.meaning;
        let step = if steps.is_empty() {
            HintStep::direct(t!(
                "Comece pela resposta que descarta mais. {meaning}",
                "Start with the answer that rules out the most. {meaning}"
            ))
        } else {
            HintStep::new(
                Reasoning::Comparison,
                t!(
                    "{meaning} Dos que restavam, isso deixa: {}.",
                    "{meaning} Of those that were left, that leaves: {}.",
                    runs(&kept)
                ),
            )
        };
        steps.push(step.citing([attempt]).ruling_out(dropped));
        left = kept;
    }
}
