//! What a coach advises: a move, and the steps by which a person would find it.

use super::{RULE, Technique};
use crate::kit::pencil::TableCell;
use crate::kit::picture::{Mark, Spot};
use crate::kit::text::joined;

pub enum Hint<Move> {
    Play {
        mv: Move,
        why: String,
        /// The keys of the targets that the reason speaks of.
        marks: Vec<String>,
    },
    /// No move wins any more, for this reason.
    Lost(String),
}

impl<Move> Hint<Move> {
    pub fn play(mv: Move, why: String) -> Self {
        Self::Play {
            mv,
            why,
            marks: Vec::new(),
        }
    }

    pub fn into_move(self) -> Option<Move> {
        match self {
            Self::Play { mv, .. } => Some(mv),
            Self::Lost(_) => None,
        }
    }

    /// The same advice, with its move in another form.
    pub fn map<Other>(self, convert: impl FnOnce(Move) -> Other) -> Hint<Other> {
        match self {
            Self::Play { mv, why, marks } => Hint::Play {
                mv: convert(mv),
                why,
                marks,
            },
            Self::Lost(why) => Hint::Lost(why),
        }
    }
}

/// One deduction on the way to a move.
#[derive(Clone, Debug)]
pub struct HintStep {
    pub technique: &'static Technique,
    /// The sentences of a long argument that come before `words`. They are given one at a time.
    pub lead_in: Vec<String>,
    pub words: String,
    /// The attempts, from 1, whose answers it uses.
    pub attempts: Vec<usize>,
    /// The keys of the targets that it uses.
    pub targets: Vec<String>,
    /// What it proves, as the marks that the player may now set.
    pub findings: Vec<(Spot, Mark)>,
    /// What it works out, as the numbers that the player may now write in the game's table.
    pub entries: Vec<(TableCell, usize)>,
    /// The move that it arrives at, as it is typed.
    pub mv: Option<String>,
}

impl HintStep {
    pub fn by(technique: &'static Technique, words: String) -> Self {
        Self {
            technique,
            lead_in: Vec::new(),
            words,
            attempts: Vec::new(),
            targets: Vec::new(),
            findings: Vec::new(),
            entries: Vec::new(),
            mv: None,
        }
    }

    pub fn after_saying(self, lead_in: Vec<String>) -> Self {
        Self { lead_in, ..self }
    }

    pub fn entering(mut self, entries: impl IntoIterator<Item = (TableCell, usize)>) -> Self {
        self.entries.extend(entries);
        self
    }

    pub fn leading_to(self, mv: impl ToString) -> Self {
        Self {
            mv: Some(mv.to_string()),
            ..self
        }
    }

    /// With its lead-in.
    pub fn whole(&self) -> String {
        joined(self.lead_in.iter().chain([&self.words]), " ")
    }

    /// A step for each sentence of its lead-in, and then itself. The first names the technique.
    pub fn in_parts(mut self) -> Vec<Self> {
        let part = |words| Self {
            attempts: self.attempts.clone(),
            targets: self.targets.clone(),
            ..Self::by(self.technique, words)
        };
        let mut parts: Vec<Self> = self.lead_in.iter().cloned().map(part).collect();
        self.lead_in.clear();
        parts.push(self);
        parts[0].words = format!("{}. {}", parts[0].technique.name, parts[0].words);
        parts
    }

    pub fn citing(mut self, attempts: impl IntoIterator<Item = usize>) -> Self {
        self.attempts.extend(attempts);
        self
    }

    pub fn pointing_at(mut self, targets: impl IntoIterator<Item: ToString>) -> Self {
        self.targets
            .extend(targets.into_iter().map(|key| key.to_string()));
        self
    }

    pub fn proving(mut self, mark: Mark, spots: impl IntoIterator<Item = Spot>) -> Self {
        self.findings
            .extend(spots.into_iter().map(|spot| (spot, mark)));
        self
    }

    pub fn ruling_out(self, numbers: impl IntoIterator<Item = usize>) -> Self {
        self.proving(
            Mark::Out,
            numbers.into_iter().map(|number| Spot::of([number])),
        )
    }
}

impl HintStep {
    pub fn direct(words: String) -> Self {
        Self::by(&RULE, words)
    }
}
