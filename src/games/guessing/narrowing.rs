//! The steps that narrow a range of numbers down, one answer at a time.

use crate::kit::rules::{HintStep, Technique};
use crate::kit::text::{runs, t};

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
        let step = if steps.is_empty() && kept == clue.leaves {
            HintStep::by(first, clue.meaning.clone())
        } else {
            HintStep::by(
                later,
                t!(
                    "Dos que restavam, ficam: {}.",
                    "Of those that were left, that leaves: {}.",
                    runs(&kept)
                ),
            )
            .after_saying(vec![clue.meaning.clone()])
        };
        steps.push(step.citing([clue.attempt]).ruling_out(dropped));
        *left = kept;
    }
}
