//! A position in words.

use std::fmt::Debug;

use crate::kit::picture::remaining::Remaining;
use crate::kit::text::{Noun, Refusal, refusal, typed};

/// The facts of a position's picture, in sentences.
#[derive(Debug, Default)]
pub struct View {
    /// Said after every move, in place of the picture.
    pub summary: Vec<String>,
    /// In place of the summary: no more than the next move depends on.
    pub brief: String,
    /// What the picture teaches at a glance, told once at the start.
    pub opening: Vec<String>,
    /// The board with one braille cell for each square, where it has such a form.
    pub braille: Option<String>,
    /// The word or code in play, for `soletrar`.
    pub spelling: Option<String>,
    /// The rest of what the picture shows, said on request.
    pub details: Vec<String>,
    /// What is left to do, in a few words, where the count of moves does not show it.
    pub progress: Option<String>,
    /// What the picture of a finished round shows beyond its outcome.
    pub revelation: Option<String>,
    /// What the puzzle has told so far, the oldest first. Hints name them by their number.
    pub clues: Vec<String>,
    /// The pieces of the picture that can be asked for one by one, other than the clues.
    pub parts: Vec<NamedPart>,
    /// In a game of numbers, those that may still be the secret.
    pub remaining: Option<Remaining>,
    /// The position lies in the clues, which are the answers so far.
    pub needs_history: bool,
    /// A sentence that goes with the picture when the player asks for the state.
    pub caption: Option<String>,
}

pub const CLUES: Noun = Noun::feminine(["pista", "pistas"], ["clue", "clues"]);

/// A piece of a position that hints have a name for, such as `lugar 8`.
#[derive(Debug)]
pub struct NamedPart {
    pub noun: Noun,
    pub label: String,
    pub words: String,
}

impl NamedPart {
    pub fn new(noun: Noun, label: impl ToString, words: String) -> Self {
        Self {
            noun,
            label: label.to_string(),
            words,
        }
    }
}

impl View {
    /// All that it says of the position, with the clues in their order.
    pub fn whole(&self) -> Vec<String> {
        [
            self.summary.clone(),
            self.clues.clone(),
            self.details.clone(),
        ]
        .concat()
    }

    /// The parts that a line asks for: one by its name, or all of a kind by their noun alone.
    pub fn parts_named(self, line: &str) -> Option<Result<Vec<String>, Refusal>> {
        let (noun, label) = typed::verb_and_rest(line);
        let clues = (1..)
            .zip(self.clues)
            .map(|(number, clue)| NamedPart::new(CLUES, number, clue));
        let mut parts: Vec<NamedPart> = clues.chain(self.parts).collect();
        parts.retain(|part| part.noun.matches(noun));
        let (first, last) = (parts.first()?, parts.last()?);
        let refusal = refusal!(
            "Só há {} de {} a {}.",
            "There are only {} {} to {}.",
            first.noun.heading(),
            first.label,
            last.label
        );
        parts.retain(|part| label.is_empty() || part.label.eq_ignore_ascii_case(label));
        let words: Vec<String> = parts.into_iter().map(|part| part.words).collect();
        Some(if words.is_empty() {
            Err(refusal)
        } else {
            Ok(words)
        })
    }
}
