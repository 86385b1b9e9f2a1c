//! Whose turn it is, what the player is asked, and how a round ends.

use crate::kit::text::{Phrase, Refusal, refusal};

pub enum Turn {
    Player(Prompt),
    /// A dead end: the round goes on, but only by going back.
    Stuck(Prompt),
    Computer,
    Over(Outcome),
}

impl Turn {
    pub fn won(phrase: String) -> Self {
        Self::Over(Outcome::new(true, phrase))
    }

    pub fn lost(phrase: String) -> Self {
        Self::Over(Outcome::new(false, phrase))
    }

    pub fn prompt(self) -> Option<Prompt> {
        match self {
            Self::Player(prompt) | Self::Stuck(prompt) => Some(prompt),
            Self::Computer | Self::Over(_) => None,
        }
    }
}

/// For a move that belongs to another stage of the round, which only a garbled save can hold.
pub fn out_of_turn() -> Refusal {
    refusal!(
        "Essa jogada não vale agora.",
        "That move is not allowed now."
    )
}

#[derive(Clone)]
pub struct Prompt {
    /// Without the closing colon.
    pub text: String,
    /// By ear, once the text has been heard. Prompts that differ only in a number count as one.
    pub short: String,
    /// Completes "type …" in a refusal.
    pub wanted: String,
    /// The reply is a secret: it is never shown, and any word is taken as it is.
    pub hidden: bool,
}

impl Prompt {
    pub fn new(text: String, wanted: String) -> Self {
        Self {
            short: text.clone(),
            text,
            wanted,
            hidden: false,
        }
    }

    pub fn with_short(self, short: String) -> Self {
        Self { short, ..self }
    }
}

#[derive(Clone)]
pub struct Outcome {
    pub won: bool,
    pub phrase: String,
    /// What a player who gave up is told of the answer, which may be long.
    pub solution: String,
}

impl Outcome {
    pub const WORDS: [Phrase; 2] = [
        Phrase::new("Vitória", "Victory"),
        Phrase::new("Derrota", "Defeat"),
    ];

    fn new(won: bool, phrase: String) -> Self {
        Self {
            won,
            phrase,
            solution: String::new(),
        }
    }

    pub fn result(&self) -> String {
        let [victory, defeat] = Self::WORDS;
        if self.won {
            format!("{victory}! {}", self.phrase)
        } else {
            format!("{defeat}. {}", self.phrase)
        }
    }

    /// The line that scripts read.
    pub fn line(&self) -> String {
        format!("{} {}", self.result(), self.solution)
            .trim_end()
            .to_owned()
    }
}
