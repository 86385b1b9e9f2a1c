//! How a run of Desafio has gone.

use crate::modes::challenge::MISSES_ALLOWED;
use crate::rules::difficulty::Difficulty;
use crate::rules::stage::Medal;
use crate::store::results::Record;
use crate::text::{Noun, Phrase};

pub const POINTS: Noun = Noun::new(
    Phrase::new("ponto", "point"),
    Phrase::new("pontos", "points"),
);

#[derive(Clone, Copy, Default)]
pub struct RunScore {
    /// How many of its puzzles are over.
    pub played: usize,
    /// A puzzle that earns gold is worth its difficulty.
    pub points: usize,
    pub misses: usize,
    /// Some puzzle of it had been seen before, so it sets no record.
    pub is_practice: bool,
}

impl RunScore {
    /// A second result for the same puzzle changes nothing.
    pub fn add(&mut self, index: usize, difficulty: Difficulty, record: &Record) {
        if index != self.played || self.is_over() {
            return;
        }
        self.played += 1;
        self.is_practice |= record.is_repeat();
        if record.medal.or(record.practice_medal) == Some(Medal::Gold) {
            self.points += difficulty.get();
        } else {
            self.misses += 1;
        }
    }

    pub fn is_over(self) -> bool {
        self.misses >= MISSES_ALLOWED
    }
}
