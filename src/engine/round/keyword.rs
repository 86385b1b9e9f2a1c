//! The words that work at every prompt of every round.

use super::pencil;
use crate::kit::picture::Mark;
use crate::kit::text::typed::QUIT;
use crate::kit::text::{Phrase, nearest, slug};

#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    Help,
    Strategy,
    State,
    Rule,
    WhatIsLeft,
    History,
    Review,
    Repeat,
    Spell,
    Notes,
    PlayPins,
    ClearMarks,
    UndoMark,
    CopySteps,
    Nudge,
    Hint,
    Undo,
    Redo,
    Restart,
    Pause,
    GiveUp,
    Quit,
}

pub const REVIEW: Phrase = Phrase::new("revisão", "review");

/// It lists the keys of Reader mode, at any prompt.
pub const KEYS: Phrase = Phrase::new("teclas", "keys");

/// A word's first spelling is the one that the program shows.
const SPELLINGS: &[(Keyword, Phrase)] = &[
    (Keyword::Help, Phrase::new("ajuda", "help")),
    (Keyword::Help, Phrase::new("?", "?")),
    (Keyword::State, Phrase::new("estado", "status")),
    (Keyword::State, Phrase::new("estado", "state")),
    (Keyword::Strategy, Phrase::new("estratégia", "strategy")),
    (Keyword::Rule, Phrase::new("regra", "rule")),
    (Keyword::WhatIsLeft, Phrase::new("restam", "left")),
    (Keyword::History, Phrase::new("histórico", "history")),
    (Keyword::Review, REVIEW),
    (Keyword::Repeat, Phrase::new("repetir", "repeat")),
    (Keyword::Spell, Phrase::new("soletrar", "spell")),
    (Keyword::Notes, Phrase::new("notas", "notes")),
    (Keyword::PlayPins, Phrase::new("jogar", "play")),
    (Keyword::ClearMarks, Phrase::new("limpar", "clear")),
    (Keyword::UndoMark, Phrase::new("desmarcar", "unmark")),
    (Keyword::CopySteps, Phrase::new("copiar", "copy")),
    (Keyword::Nudge, Phrase::new("passo", "step")),
    (Keyword::Nudge, Phrase::new("ideia", "nudge")),
    (Keyword::Hint, Phrase::new("dica", "hint")),
    (Keyword::Undo, Phrase::new("desfazer", "undo")),
    (Keyword::Redo, Phrase::new("refazer", "redo")),
    (Keyword::Restart, Phrase::new("recomeçar", "restart")),
    (Keyword::Pause, Phrase::new("pausa", "pause")),
    (Keyword::GiveUp, Phrase::new("desistir", "resign")),
    (Keyword::Quit, QUIT[0]),
    (Keyword::Quit, QUIT[1]),
];

impl Keyword {
    pub fn read(text: &str) -> Option<Self> {
        if matches!(slug(text).as_str(), "give-up" | "giveup") {
            return Some(Self::GiveUp);
        }
        let (keyword, _) = SPELLINGS
            .iter()
            .find(|(_, spelling)| spelling.matches(text))?;
        Some(*keyword)
    }

    /// With those that start a mark or a note.
    pub fn all() -> impl Iterator<Item = Phrase> {
        let alone = SPELLINGS.iter().map(|&(_, spelling)| spelling);
        alone.chain(Mark::ALL.map(Mark::word)).chain([pencil::NOTE])
    }

    pub fn spelt(self) -> String {
        SPELLINGS
            .iter()
            .find(|(keyword, _)| *keyword == self)
            .map(|(_, spelling)| spelling.to_string())
            .unwrap_or_default()
    }

    /// The word that a mistyped one was probably meant to be.
    pub fn near(text: &str) -> Option<&'static str> {
        // Anything shorter is more likely a move.
        if text.len() <= 3 {
            return None;
        }
        nearest(text, Self::all().map(Phrase::get))
    }
}
