//! Many rounds of one game, for a simulation, the arena or a worksheet.

use crate::engine::deal::Deal;
use crate::engine::deal::setup::Setup;
use crate::engine::round::Round;
use crate::kit::dice::Seed;
use crate::kit::options::Options;
use crate::kit::rules::{BestPlay, GameEntry};
use crate::kit::text::Refusal;

pub struct Batch {
    pub game: &'static GameEntry,
    pub setup: Setup,
    pub secrets: Secrets,
}

pub enum Secrets {
    Drawn(usize),
    Every(Vec<String>),
}

impl Batch {
    pub fn options(&self) -> Options {
        self.setup.options(self.game)
    }

    pub fn best_play(&self) -> BestPlay {
        if !self.setup.is_classic()
            && let Ok(round) = Round::new(self.deal(0, Seed(0)))
        {
            return match round.best_play() {
                BestPlay::Wins(..1.0) if self.setup.difficulty().is_some() => BestPlay::Luck,
                // Each graded puzzle has a count of its own.
                BestPlay::Least(_) | BestPlay::Aim(_) if self.setup.difficulty().is_some() => {
                    BestPlay::Wins(1.0)
                }
                best => best,
            };
        }
        (self.game.best_play)(&self.options(), None)
    }

    pub fn rounds(&self) -> usize {
        match &self.secrets {
            Secrets::Drawn(count) => *count,
            Secrets::Every(secrets) => secrets.len(),
        }
    }

    /// Each round has a seed of its own, so it does not depend on the others or on their order.
    pub fn round(&self, n: usize, seed: Seed) -> Result<Round, Refusal> {
        let mut round = Round::new(self.deal(n, seed))?;
        round.redraw_luck(seed.nth(n));
        Ok(round)
    }

    fn deal(&self, n: usize, seed: Seed) -> Deal {
        let seed = seed.nth(n);
        match &self.secrets {
            Secrets::Drawn(_) => Deal::drawn(self.game, self.setup.clone(), seed),
            Secrets::Every(secrets) => {
                Deal::with_secret(self.game, self.options(), secrets[n].clone(), seed)
            }
        }
    }
}
