//! Adivinhe: find a number from 1 to 100, told only whether each guess is above or below it.

mod coach;
mod facts;
mod graded;
mod info;
mod picture;
mod possible;
mod stages;
mod steps;
mod verdict;
mod worst_case;

pub use verdict::Verdict;

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::guessing::history::History;
use crate::marking::{Markable, Numbers};
use crate::picture::number_line::Possible;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::price::Price;
use crate::rules::secret::reveal_number;
use crate::rules::{ATTEMPTS, Event, Hint, HintStep, Play, Prompt, Reveal, Turn, View};
use crate::text::{Refusal, t, typed};
use coach::Known;
use facts::{AnswerFacts, PositionFacts};

pub const RANGE: RangeInclusive<usize> = 1..=100;

pub enum Move {
    Try(usize),
    Negative,
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Try(number) => number.fmt(f),
            Self::Negative => f.write_str("-1"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Adivinhe {
    secret: usize,
    range: RangeInclusive<usize>,
    /// How many attempts the player gets.
    limit: usize,
    attempts: usize,
    tried: History<usize, Verdict>,
    /// The answers so far leave the numbers from `low` to `high`.
    low: usize,
    high: usize,
    /// The message that ended the round, once one has.
    ending: Option<Verdict>,
}

/// A hit has no words of its own, since the outcome tells it.
fn event(verdict: Verdict) -> Event {
    let event = if verdict.is_miss() {
        Event::new(verdict.sentence(), verdict.cue().telling_all())
    } else {
        Event::default()
    };
    event.with_facts(AnswerFacts {
        result: verdict.to_string(),
    })
}

impl Adivinhe {
    fn attempts_left(&self) -> usize {
        self.limit - self.attempts
    }

    fn known(&self) -> Known {
        Known {
            low: self.low,
            high: self.high,
            attempts_left: self.attempts_left(),
        }
    }
}

impl Play for Adivinhe {
    type Move = Move;

    fn turn(&self) -> Turn {
        let secret = self.secret;
        let attempts = ATTEMPTS.count(self.attempts);
        match self.ending {
            Some(Verdict::GameOver) => Turn::lost(format!(
                "{} {}",
                Verdict::GameOver.sentence(),
                reveal_number(secret).sentence
            )),
            Some(hit) => Turn::won(t!(
                "{} Você achou o {secret} em {attempts}.",
                "{} You found {secret} in {attempts}.",
                hit.sentence()
            )),
            None => Turn::Player(Prompt::new(
                t!(
                    "Palpite {} de {}",
                    "Guess {} of {}",
                    self.attempts + 1,
                    self.limit
                ),
                typed::a_number(self.range.clone()),
            )),
        }
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        if typed::integer(text)? < 0 {
            Ok(Move::Negative)
        } else {
            typed::number(text, self.range.clone()).map(Move::Try)
        }
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        let mut next = self.clone();
        next.attempts += 1;
        let &Move::Try(guess) = mv else {
            next.ending = Some(Verdict::GameOver);
            return Ok((next, Event::default()));
        };
        let verdict = Verdict::of(guess.cmp(&self.secret), next.attempts as u64);
        next.tried = self.tried.with(guess, verdict);
        match verdict {
            Verdict::TooBig => next.high = self.high.min(guess - 1),
            Verdict::TooSmall => next.low = self.low.max(guess + 1),
            hit => next.ending = Some(hit),
        }
        if verdict.is_miss() && next.attempts_left() == 0 {
            next.ending = Some(Verdict::GameOver);
        }
        Ok((next, event(verdict)))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        (*self.range.end() <= 1000).then(|| self.range.clone().map(Move::Try).collect())
    }

    fn count(&self) -> usize {
        self.attempts
    }

    fn view(&self) -> View {
        match self.ending {
            Some(_) => View {
                needs_history: true,
                ..View::default()
            },
            None => picture::view(self.known()),
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let shades = request.shades.unwrap_or(true);
        let shading = shades.then_some(Possible::Range(self.low..=self.high));
        Scene {
            status: t!("Restam: {}", "Left: {}", self.attempts_left()),
            ..picture::scene(&self.range, &self.tried, shading, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            low: self.low,
            high: self.high,
            attempts_left: Some(self.attempts_left()),
            attempts: facts::attempts(&self.tried),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(self.range.clone())
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }

    fn hint(&self) -> Hint<Move> {
        self.known().hint()
    }

    fn steps(&self) -> Vec<HintStep> {
        let mut steps = steps::bounds(&self.tried, self.low, self.high);
        if self.low < self.high {
            steps.push(steps::halving(self.high - self.low + 1));
        }
        steps
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        Some(self.known().price(mv))
    }
}
