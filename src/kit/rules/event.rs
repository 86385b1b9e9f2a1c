//! The answer to a move.

use std::fmt::Debug;

use serde::Serialize;
use serde_json::Value;

use super::to_json;
use crate::kit::cue::Cue;
use crate::kit::picture::Line;

/// The answer to a move.
#[derive(Clone, Debug, Default)]
pub struct Event {
    /// The result first, then detail. Empty where the outcome or the next prompt says it all.
    pub words: String,
    /// A shorter form of the words, for Reader mode's brief answers.
    pub brief: Option<String>,
    /// In place of the words on a braille line, with one cell for each square.
    pub braille: Option<String>,
    /// The key of the target that it tells of, to which the spoken cursor goes.
    pub target: Option<String>,
    /// Drawn before the words, for those who see.
    pub art: Line,
    pub cue: Cue,
    /// The same answer for programs: an object, or null where the move has no answer.
    pub facts: Value,
    /// The same move takes it back at no cost, as with a flag.
    pub is_a_toggle: bool,
}

impl Event {
    pub fn new(words: String, cue: Cue) -> Self {
        Self {
            words,
            cue,
            ..Self::default()
        }
    }

    pub fn with_brief(self, brief: String) -> Self {
        Self {
            brief: Some(brief),
            ..self
        }
    }

    pub fn with_facts(self, facts: impl Serialize) -> Self {
        Self {
            facts: to_json(facts),
            ..self
        }
    }

    pub fn said(words: String) -> Self {
        Self {
            words,
            ..Self::default()
        }
    }
}
