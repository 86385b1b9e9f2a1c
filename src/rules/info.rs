//! What is known of a game before any round: its names, its options and its help.

use std::fmt::Debug;

use super::options::{OptionSpec, Options};
use super::stage;
use crate::text::{Noun, Phrase, Refusal};

#[derive(Debug)]
pub struct Info {
    pub name: Phrase,
    /// A few words for the menu.
    pub blurb: Phrase,
    /// A sentence on what the game is, for whoever has it chosen in the menu.
    pub pitch: Phrase,
    /// What a worksheet says of the rules, where the pitch would not do.
    pub on_paper: Option<Phrase>,
    pub options: &'static [&'static OptionSpec],
    /// How `--segredo` is written. A game without one hides nothing, so its moves can be undone.
    pub secret: Option<Phrase>,
    pub unit: Noun,
    /// Silences refusals and losses, where they could be taken for a count.
    pub only_counts_beep: bool,
    /// The coach's usual move and a tempting other one, which simulations set side by side.
    pub rival: Option<[Phrase; 2]>,
    /// Its rounds are played against a clock.
    pub is_timed: bool,
    /// The words of its own that a line may start with.
    pub words: &'static [Phrase],
    /// Refuses options that make no puzzle, before one is looked for.
    pub check: fn(&Options) -> Result<(), Refusal>,
    /// Makes its stages, if it has `STAGE` among its options.
    pub stages: Option<fn(&mut stage::StageRequest) -> stage::Stage>,
    /// The moves on one typed line.
    pub split: fn(&str) -> Vec<&str>,
}

pub const ATTEMPTS: Noun = Noun::new(
    Phrase::new("tentativa", "attempt"),
    Phrase::new("tentativas", "attempts"),
);

pub const MOVES: Noun = Noun::new(
    Phrase::new("jogada", "move"),
    Phrase::new("jogadas", "moves"),
);

pub const NUMBERS: Noun = Noun::new(
    Phrase::new("número", "number"),
    Phrase::new("números", "numbers"),
);

impl Info {
    /// A game that hides nothing, has no options and counts moves.
    pub const fn new(name: Phrase, blurb: Phrase) -> Self {
        Self {
            name,
            blurb,
            pitch: blurb,
            on_paper: None,
            options: &[],
            secret: None,
            unit: MOVES,
            only_counts_beep: false,
            rival: None,
            stages: None,
            is_timed: false,
            words: &[],
            check: |_| Ok(()),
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
