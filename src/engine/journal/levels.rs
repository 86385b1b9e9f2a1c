//! The player's level in a game, which first tries at graded puzzles move up and down.

use super::{Entry, Journal};
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::goal::Medal;
use crate::kit::text::{joined, t};

/// So many of the latest levels are drawn.
const MOST_DRAWN: usize = 50;

#[derive(Default)]
pub struct Levels {
    /// After each first try, the oldest first.
    pub history: Vec<Difficulty>,
}

impl Levels {
    pub fn of(journal: &Journal, game: &GameEntry) -> Self {
        let mut levels = Self::default();
        journal.entries_of(game).for_each(|entry| levels.add(entry));
        levels
    }

    pub fn now(&self) -> Difficulty {
        self.history.last().copied().unwrap_or(Difficulty::EASIEST)
    }

    /// Gold at the player's level or above raises it, half the way to a puzzle that was far above.
    /// A miss at that level or below lowers it by one.
    pub fn add(&mut self, entry: &Entry) {
        let Some(puzzle) = entry.setup.difficulty().filter(|_| !entry.is_repeat()) else {
            return;
        };
        let now = self.now();
        let next = match entry.medal == Some(Medal::Gold) {
            true if puzzle >= now => now.get() + 1 + (puzzle.get() - now.get()) / 2,
            false if puzzle <= now => now.get() - 1,
            _ => now.get(),
        };
        self.history.push(Difficulty::nearest_to(next));
    }

    pub fn sentence(&self) -> String {
        let highest = self.history.iter().max().copied().unwrap_or(self.now());
        let latest = &self.history[self.history.len().saturating_sub(5)..];
        t!(
            "Sua dificuldade: {}; a mais alta: {highest}. As últimas: {}.",
            "Your difficulty: {}; the highest: {highest}. The latest: {}.",
            self.now(),
            joined(latest, ", ")
        )
    }

    /// A column for each first try, and a row for every two levels.
    pub fn chart(&self) -> Vec<Line> {
        let drawn = &self.history[self.history.len().saturating_sub(MOST_DRAWN)..];
        let mut rows = Vec::new();
        for top in [10, 8, 6, 4, 2] {
            let glyph = |level: &Difficulty| match level.get() {
                level if level >= top => '█',
                level if level + 1 == top => '▄',
                _ => ' ',
            };
            rows.push(Line::new(Ink::Quiet, format!("  {top:>2} │")).with(
                Ink::Shape(Role::Clue),
                drawn.iter().map(glyph).collect::<String>(),
            ));
        }
        rows.push(Line::new(
            Ink::Quiet,
            t!(
                "      a dificuldade após cada enigma",
                "      the difficulty after each puzzle"
            ),
        ));
        rows
    }
}
