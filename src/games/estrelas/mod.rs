//! Estrelas: the closer the guess, the more stars, and each star is one beep.

pub(super) mod clashes;
mod coach;
mod constellation;
mod course;
pub(super) mod description;
mod facts;
mod false_clue;
mod graded;
mod info;
mod number_set;
mod picture;
mod possible;
mod riddles;
pub(super) mod sky;
pub(super) mod stages;
pub(super) mod techniques;

use crate::games::guessing::attempts_used;
use serde::Serialize;

use crate::games::guessing::history::{Attempt, History};
use crate::kit::pencil::{Markable, Numbers};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::price::Price;
use crate::kit::rules::secret::reveal_number;
use crate::kit::rules::{ATTEMPTS, Coach, Event, Hint, HintStep, Play, Reveal, Show, Turn, View};
use crate::kit::text::{Refusal, t};
use facts::PositionFacts;
use possible::PossibleNumbers;
use sky::{RANGE, Sky};

/// The picture keeps room for so many.
const USUAL_ATTEMPTS: usize = 7;

#[derive(Clone, Debug)]
pub struct Estrelas {
    secret: usize,
    /// The numbers that fit every answer so far.
    possible: Vec<usize>,
    /// Each guess, with its stars.
    tried: History<usize, usize>,
}

impl Play for Estrelas {
    type Move = usize;

    fn turn(&self) -> Turn {
        match self.tried.last() {
            Some(Attempt {
                answer: sky::HIT, ..
            }) => Turn::won(t!(
                "Vencedor após {}.",
                "Winner after {}.",
                ATTEMPTS.count(self.tried.count())
            )),
            _ => Turn::Player(Sky::USUAL.prompt()),
        }
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        Sky::USUAL.read(text)
    }

    fn play(&self, &guess: &usize) -> Result<(Self, Event), Refusal> {
        let earned = Sky::USUAL.stars(guess, self.secret);
        let mut next = self.clone();
        next.tried = self.tried.with(guess, earned);
        next.possible
            .retain(|&number| Sky::USUAL.stars(guess, number) == earned);
        Ok((next, sky::event(earned)))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(RANGE.collect())
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }
}

impl Show for Estrelas {
    fn view(&self) -> View {
        View {
            remaining: Some(picture::remaining(self.possible.clone())),
            needs_history: true,
            clues: self.tried.as_clues(PossibleNumbers::clue),
            parts: Sky::USUAL.distances_by_name(),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: attempts_used(self.tried.count()),
            ..picture::scene(
                &Sky::USUAL,
                &self.tried,
                USUAL_ATTEMPTS,
                picture::remaining(self.possible.clone()),
                request,
            )
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            most_stars: None,
            ..Sky::USUAL.facts(&self.tried)
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(RANGE)
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        Sky::USUAL.answer(&self.tried, line)
    }
}

impl Coach for Estrelas {
    fn hint(&self) -> Hint<usize> {
        coach::hint(&self.possible)
    }

    fn steps(&self) -> Vec<HintStep> {
        coach::steps(&self.possible, &self.tried)
    }

    fn price(&self, &guess: &usize) -> Option<Price> {
        Some(coach::price(&self.possible, guess))
    }
}
