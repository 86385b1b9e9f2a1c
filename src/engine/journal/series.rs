//! How a series of rounds began. How it went is in its rounds' entries.

use crate::engine::deal::id::{Fingerprint, Id};
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;

/// A run of Desafio.
#[derive(Clone, Copy)]
pub struct Run {
    pub id: Id,
    /// With none, all the games take turns.
    pub game: Option<&'static GameEntry>,
    pub seed: Seed,
    /// With none, each puzzle is pitched from the player's difficulty in its game.
    pub start: Option<Difficulty>,
}

/// One pass through some words of a teacher's list.
#[derive(Clone)]
pub struct Drill {
    pub id: Id,
    pub list: Fingerprint,
    /// In the order in which they are dealt.
    pub words: Vec<Fingerprint>,
}
