//! Desafio: puzzle after puzzle, each harder than the last, until three are missed.

use crate::dice::Seed;
use crate::games;
use crate::round::deal::{Deal, Origin};
use crate::round::log::RoundId;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;

pub const MISSES_ALLOWED: usize = 3;

#[derive(Clone, Copy)]
pub struct Run {
    pub id: RoundId,
    /// With none, all the games take turns.
    pub game: Option<&'static GameEntry>,
    pub seed: Seed,
    pub start: Difficulty,
}

impl Run {
    /// It does not depend on how the earlier puzzles went, so a seed gives everyone the same run.
    pub fn deal(&self, index: usize) -> Deal {
        let mut in_turn: Vec<&'static GameEntry> = games::ALL[..games::ORIGINALS].iter().collect();
        self.seed
            .branch("games", index / in_turn.len())
            .dice()
            .shuffle(&mut in_turn);
        let game = self.game.unwrap_or(in_turn[index % in_turn.len()]);
        let deal = Deal::graded(
            game,
            Difficulty::nearest_to(self.start.get() + index),
            self.seed.branch("puzzle", index),
        );
        Deal {
            origin: Origin::Challenge {
                run: self.id,
                index,
            },
            ..deal
        }
    }

    pub fn is_of(&self, game: Option<&GameEntry>) -> bool {
        self.game == game
    }
}
