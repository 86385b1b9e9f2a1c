//! What a game that is played against the clock adds to the time of a win.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::Value;

use crate::kit::text::Phrase;

/// A game's own counts of a round, by name. They are stored with its result.
pub type Figures = BTreeMap<String, usize>;

#[derive(Clone)]
pub struct TimedWin {
    pub time: Duration,
    pub figures: Figures,
}

/// What many timed wins add up to.
pub struct Pace {
    pub sentence: String,
    /// The same, for programs.
    pub facts: Value,
}

#[derive(Clone, Debug)]
pub struct Timing {
    /// The menu's entry that plays the same puzzle again.
    pub same_puzzle: Phrase,
    pub describe_win: fn(&TimedWin) -> Option<String>,
    pub sum_up: fn(&[TimedWin]) -> Option<Pace>,
}
