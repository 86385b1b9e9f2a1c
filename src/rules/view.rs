//! A position in words.

use std::fmt::Debug;

/// The facts of a position's picture, in sentences.
#[derive(Debug, Default, PartialEq)]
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
    /// The answers that a stage gave at its start, which open its history.
    pub given_clues: Vec<String>,
    /// The position lies in the answers so far, which the picture does not repeat.
    pub needs_history: bool,
    /// A sentence that goes with the picture when the player asks for the state.
    pub caption: Option<String>,
}

impl View {
    /// All that it says of the position, with no sentence twice.
    pub fn whole(&self) -> Vec<String> {
        let mut sentences = self.summary.clone();
        sentences.extend(
            self.given_clues
                .iter()
                .chain(&self.details)
                .filter(|sentence| !self.summary.contains(sentence))
                .cloned(),
        );
        sentences
    }
}
