//! What a coach advises: a move, and the steps by which a person would find it.

use serde::Serialize;

use crate::picture::{Mark, Spot};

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

/// How much thought a step takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Reasoning {
    /// It is read off one clue or one rule.
    #[serde(rename = "direto")]
    Direct,
    /// It takes two clues together.
    #[serde(rename = "comparacao")]
    Comparison,
    /// One case is supposed, and followed until it fails.
    #[serde(rename = "suposicao")]
    Supposition,
    /// Only trying case after case shows it.
    #[serde(rename = "busca")]
    Search,
}

/// One deduction on the way to a move.
#[derive(Clone, Debug)]
pub struct HintStep {
    pub reasoning: Reasoning,
    pub words: String,
    /// The attempts, from 1, whose answers it uses.
    pub attempts: Vec<usize>,
    /// The keys of the targets that it uses.
    pub targets: Vec<String>,
    /// What it proves, as the marks that the player may now set.
    pub findings: Vec<(Spot, Mark)>,
}

impl HintStep {
    pub fn new(reasoning: Reasoning, words: String) -> Self {
        Self {
            reasoning,
            words,
            attempts: Vec::new(),
            targets: Vec::new(),
            findings: Vec::new(),
        }
    }

    pub fn direct(words: String) -> Self {
        Self::new(Reasoning::Direct, words)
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
