//! What is known of a game before any round: its names, its options and its help.

use std::fmt::Debug;

use super::difficulty::Difficulty;
use super::maker::PuzzleMaker;
use super::timing::Timing;
use super::units::MOVES;
use crate::kit::options::{OptionSpec, Options};
use crate::kit::text::{Noun, Phrase, Refusal};

#[derive(Clone, Debug)]
pub struct Info {
    pub name: Phrase,
    /// A few words for the menu.
    pub blurb: Phrase,
    /// A sentence on what the game is, shown while it is chosen in the menu.
    pub pitch: Phrase,
    /// Moves that make the round of seed 3 worth looking at, for the home screen.
    pub sample_moves: &'static [&'static str],
    pub options: &'static [&'static OptionSpec],
    /// How `--segredo` is written under the given options. A game with no secret hides nothing,
    /// so its moves can be undone.
    pub secret: Option<fn(&Options) -> String>,
    /// What the player's count is a count of.
    pub unit: Noun,
    /// With this, rounds are ranked by their time, and not by their count.
    pub timing: Option<Timing>,
    /// Ways to play that a simulation sets side by side. With none, only the coach plays.
    pub strategies: &'static [Strategy],
    /// The game's own words that a typed line may start with.
    pub words: &'static [Phrase],
    /// Refuses options that make no puzzle, before one is looked for.
    pub check: fn(&Options) -> Result<(), Refusal>,
    /// With one, it has a trail, and joins Desafio.
    pub puzzles: Option<PuzzleMaker>,
    /// Hoje and Desafio go no further, since the player did not ask for what lies beyond.
    pub hardest_unasked: Difficulty,
    /// Splits a typed line into moves.
    pub split: fn(&str) -> Vec<&str>,
}

/// A way to play, for simulations.
#[derive(Clone, Copy, Debug)]
pub enum Strategy {
    /// The coach's play, under this name.
    Coach(Phrase),
    /// This move wherever it is legal, and the coach's elsewhere.
    Always(Phrase),
}

impl Strategy {
    pub fn name(self) -> Phrase {
        match self {
            Self::Coach(name) | Self::Always(name) => name,
        }
    }
}

impl Info {
    /// A game that hides nothing, has no options and counts moves.
    pub const fn new(name: Phrase, blurb: Phrase) -> Self {
        Self {
            name,
            blurb,
            pitch: blurb,
            sample_moves: &[],
            options: &[],
            secret: None,
            unit: MOVES,
            timing: None,
            strategies: &[],
            words: &[],
            check: |_| Ok(()),

            puzzles: None,
            hardest_unasked: Difficulty::HARDEST,
            split: |line| vec![line],
        }
    }
}

/// A help screen. It is written in words alone, so that it serves the ear as well.
pub struct Help {
    pub story: String,
    pub rules: String,
    pub typing: String,
    pub example: String,
    /// How to win. It is told only to whoever asks.
    pub strategy: String,
}
