//! Armadilha: close two limits around a number, told only whether it lies between them.

mod coach;
mod course;
mod cover;
mod cover_steps;
mod deduction;
pub(super) mod description;
mod facts;
mod graded;
mod info;
mod picture;
mod plan;
pub(super) mod possible;
mod recipe;
mod road;
mod room_steps;
pub(super) mod stages;
mod steps;
mod techniques;
pub(super) mod trap;

use crate::games::guessing::attempts_used;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::games::guessing::Guessing;
use crate::games::guessing::history::History;
use crate::kit::pencil::Markable;
use crate::kit::picture::remaining::{Remaining, Shown};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::secret::reveal_number;
use crate::kit::rules::{ATTEMPTS, Event, Play, Prompt, Reveal, Show, Turn, View};
use crate::kit::text::{Refusal, t, typed};
use facts::{AnswerFacts, PositionFacts};
use possible::PossibleNumbers;
use serde::Serialize;
use trap::{Side, Trap};

const RANGE: RangeInclusive<usize> = 1..=100;

/// Perfect play never takes more attempts.
const MOST_NEEDED: usize = 8;

pub enum Move {
    /// The first limit, with the second yet to come.
    Limit(usize),
    Set(Trap),
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Limit(limit) => limit.fmt(f),
            Self::Set(trap) => write!(f, "{trap}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Armadilha {
    secret: usize,
    possible: PossibleNumbers,
    tried: History<Trap, Side>,
    /// A limit that was typed alone, and waits for the other.
    first_limit: Option<usize>,
}

impl Armadilha {
    fn is_won(&self) -> bool {
        self.tried
            .last()
            .is_some_and(|last| last.guess.catches(last.answer))
    }
}

impl Play for Armadilha {
    type Move = Move;

    fn turn(&self) -> Turn {
        if self.is_won() {
            let attempts = ATTEMPTS.count(self.tried.count());
            return Turn::won(t!(
                "Você levou {attempts} para acertar.",
                "You took {attempts} to get it."
            ));
        }
        let (text, short) = match self.first_limit {
            None => (
                t!("Digite o limite inferior", "Enter the lower limit"),
                t!("Limites", "Limits"),
            ),
            Some(_) => (
                t!("Digite o limite superior", "Enter the upper limit"),
                t!("Até", "Up to"),
            ),
        };
        Turn::Player(
            Prompt::new(
                text,
                t!(
                    "um limite de 1 a 100, ou os dois",
                    "one limit from 1 to 100, or both"
                ),
            )
            .with_short(short),
        )
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        let [limit] = typed::pieces(text)[..] else {
            return self.possible.read(text).map(Move::Set);
        };
        let limit = self.possible.read_limit(limit)?;
        Ok(match self.first_limit {
            Some(first) => Move::Set(Trap::new(first, limit)),
            None => Move::Limit(limit),
        })
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        let mut next = self.clone();
        let trap = match *mv {
            Move::Set(trap) => trap,
            Move::Limit(limit) => {
                next.first_limit = Some(limit);
                return Ok((next, Event::default()));
            }
        };
        let side = trap.side_of(self.secret);
        next.first_limit = None;
        next.tried = self.tried.with(trap, side);
        next.possible = self.possible.after(trap, side);
        // A win has no words of its own, since the outcome tells it.
        let event = if next.is_won() {
            Event::default().with_facts(AnswerFacts::of(side))
        } else {
            self.possible.event(side)
        };
        Ok((next, event))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        None
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }
}

impl Armadilha {
    fn remaining(&self) -> Remaining {
        Remaining {
            shown: Shown::UnlessTurnedOff,
            ..self.possible.remaining()
        }
    }
}

impl Show for Armadilha {
    fn view(&self) -> View {
        View {
            clues: self.tried.as_clues(Trap::as_a_clue),
            ..Show::glance(self)
        }
    }

    fn glance(&self) -> View {
        let mut view = View {
            remaining: Some(self.remaining()),
            needs_history: true,
            ..View::default()
        };
        if let Some(first) = self.first_limit {
            view.details.push(t!(
                "O primeiro limite é {first}.",
                "The first limit is {first}."
            ));
        } else if self.tried.last().is_none() {
            view.summary.push(t!(
                "Pensei em um número de 1 a 100.",
                "I am thinking of a number from 1 to 100."
            ));
        }
        view
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: attempts_used(self.tried.count()),
            ..picture::scene(
                RANGE,
                &self.tried,
                MOST_NEEDED,
                self.first_limit,
                self.remaining(),
                request,
            )
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            first_limit: self.first_limit,
            widest: None,
            ..self.possible.facts(&self.tried)
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        self.possible.markable()
    }
}
