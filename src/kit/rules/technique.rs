//! The named ways of reasoning that a game's hints use, and by which its puzzles are graded.

use serde::Serialize;

use crate::kit::text::Phrase;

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

#[derive(Debug, PartialEq)]
pub struct Technique {
    /// Among its game's techniques, from 1 for the plainest.
    pub depth: usize,
    pub reasoning: Reasoning,
    pub name: Phrase,
    /// How it works, in a sentence or two.
    pub lesson: Phrase,
    /// What an ending says of a puzzle that turned on it.
    pub trick: Phrase,
}

/// For a step that only recalls the rules.
pub const RULE: Technique = Technique {
    depth: 0,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Regra", "Rule"),
    lesson: Phrase::new(
        "Basta seguir a regra do jogo.",
        "The game's rule is all it takes.",
    ),
    trick: Phrase::new("", ""),
};

/// For the classic games and the stages, where some moves are beyond any technique.
pub const SEARCH: Technique = Technique {
    depth: usize::MAX,
    reasoning: Reasoning::Search,
    name: Phrase::new("Busca", "Search"),
    lesson: Phrase::new(
        "Só testando caso a caso.",
        "Only trying case after case will do.",
    ),
    trick: Phrase::new("", ""),
};
