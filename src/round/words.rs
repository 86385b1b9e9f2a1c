//! The words that work at every prompt of every round.

use crate::session::QUIT;
use crate::text::{Phrase, nearest, slug};

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Help,
    State,
    History,
    Repeat,
    Hint,
    Undo,
    Restart,
    GiveUp,
    Quit,
}

/// A word's first spelling is the one that the program shows.
const SPELLINGS: [(Word, Phrase); 12] = [
    (Word::Help, Phrase("ajuda", "help")),
    (Word::Help, Phrase("?", "?")),
    (Word::State, Phrase("estado", "status")),
    (Word::State, Phrase("estado", "state")),
    (Word::History, Phrase("histórico", "history")),
    (Word::Repeat, Phrase("repetir", "repeat")),
    (Word::Hint, Phrase("dica", "hint")),
    (Word::Undo, Phrase("desfazer", "undo")),
    (Word::Restart, Phrase("recomeçar", "restart")),
    (Word::GiveUp, Phrase("desistir", "resign")),
    (Word::Quit, QUIT[0]),
    (Word::Quit, QUIT[1]),
];

impl Word {
    pub fn read(text: &str) -> Option<Self> {
        let gives_up = matches!(slug(text).as_str(), "give-up" | "giveup");
        SPELLINGS
            .iter()
            .find(|(_, spelling)| spelling.matches(text))
            .map(|&(word, _)| word)
            .or(gives_up.then_some(Self::GiveUp))
    }

    pub fn all() -> [Phrase; 12] {
        SPELLINGS.map(|(_, spelling)| spelling)
    }

    /// The word that a mistyped one was probably meant to be.
    pub fn near(text: &str) -> Option<&'static str> {
        nearest(text, Self::all().map(Phrase::get)).filter(|_| text.len() > 3)
    }
}
