//! Adivinhe: find a number from 1 to 100, told only whether each guess is above or below it.

mod coach;
mod course;
pub(super) mod description;
mod facts;
mod graded;
mod info;
mod kinds;
mod picture;
pub(super) mod possible;
mod reach;
pub(super) mod stages;
mod steps;
mod strikes;
mod techniques;
mod three_secrets;
mod verdict;
pub(super) mod worst_case;

pub use verdict::Verdict;

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::games::guessing::history::History;
use crate::games::guessing::{Consequence, Guessing};
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::secret::{range_rule, reveal_number};
use crate::kit::rules::{ATTEMPTS, Event, Play, Prompt, Reveal, Show, Turn, View};
use crate::kit::text::{Refusal, t, typed};
use facts::PositionFacts;
use possible::PossibleNumbers;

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
    /// How many attempts the player gets.
    limit: usize,
    attempts: usize,
    tried: History<usize, Verdict>,
    possible: PossibleNumbers,
    /// The message that ended the round, once one has.
    ending: Option<Verdict>,
}

impl Adivinhe {
    fn attempts_left(&self) -> usize {
        self.limit - self.attempts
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
                self.possible.prompt().wanted,
            )),
        }
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        if typed::integer(text)? < 0 {
            Ok(Move::Negative)
        } else {
            self.possible.read(text).map(Move::Try)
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
        if !verdict.is_miss() {
            next.ending = Some(verdict);
        } else if let Some(Consequence::Onward { next: left, .. }) =
            self.possible.after_miss(guess, verdict)
        {
            next.possible = left;
            next.ending = (next.attempts_left() == 0).then_some(Verdict::GameOver);
        }
        Ok((next, self.possible.event(verdict)))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        let range = self.possible.range.clone();
        (*range.end() <= 1000).then(|| range.map(Move::Try).collect())
    }

    fn count(&self) -> usize {
        self.attempts
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }
}

impl Show for Adivinhe {
    fn view(&self) -> View {
        let (low, high) = self.possible.bounds().into_inner();
        let summary = match self.ending {
            Some(_) => Vec::new(),
            None if low == high => vec![t!("Só pode ser o {low}.", "It can only be {low}.")],
            None => vec![range_rule(&(low..=high))],
        };
        let mut clues = self.tried.as_clues(PossibleNumbers::clue);
        clues.truncate(
            self.tried
                .in_order()
                .filter(|attempt| attempt.answer.is_miss())
                .count(),
        );
        View {
            summary,
            clues,
            details: vec![t!(
                "Você ainda tem {}.",
                "You have {} left.",
                ATTEMPTS.count(self.attempts_left())
            )],
            remaining: Some(self.possible.remaining()),
            needs_history: true,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: t!(
                "Tentativas restantes: {}",
                "Attempts left: {}",
                self.attempts_left()
            ),
            ..self.possible.scene(&self.tried, self.limit, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            attempts_left: Some(self.attempts_left()),
            ..self.possible.facts(&self.tried).position
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        self.possible.markable()
    }
}
