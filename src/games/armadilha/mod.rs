//! Armadilha: close two limits around a number, told only whether it lies between them.

mod coach;
mod facts;
mod graded;
mod info;
mod picture;
mod possible;
mod stages;
mod steps;
mod trap;

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::cue::Cue;
use crate::guessing::history::History;
use crate::marking::{Markable, Numbers};
use crate::picture::number_line::Possible;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::price::Price;
use crate::rules::secret::reveal_number;
use crate::rules::{ATTEMPTS, Event, Hint, HintStep, Play, Prompt, Reveal, Turn, View};
use crate::text::{Refusal, refusal, t, typed};
use facts::{AnswerFacts, PositionFacts};
use trap::{Side, Trap};

const RANGE: RangeInclusive<usize> = 1..=100;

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
    /// The numbers that fit every answer so far.
    possible: Vec<usize>,
    tried: History<Trap, Side>,
    /// A limit that was typed alone, and waits for the other.
    first_limit: Option<usize>,
}

impl Armadilha {
    fn is_won(&self) -> bool {
        self.tried
            .last()
            .is_some_and(|last| last.answer == Side::Inside && last.guess.is_closed())
    }
}

fn event(side: Side) -> Event {
    let event = match side {
        Side::Inside => Event::new(
            t!(
                "Meu número está entre os seus.",
                "My number is between yours."
            ),
            Cue::hit().telling_all(),
        ),
        Side::Outside => Event::new(
            t!(
                "Meu número não está entre os seus.",
                "My number is not between yours."
            ),
            Cue::miss().telling_all(),
        ),
    };
    event.with_facts(AnswerFacts::of(side))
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
        let limit = |text| typed::number(text, RANGE);
        match (typed::pieces(text).as_slice(), self.first_limit) {
            ([a, b], _) => Ok(Move::Set(Trap::new(limit(a)?, limit(b)?))),
            ([second], Some(first)) => Ok(Move::Set(Trap::new(first, limit(second)?))),
            ([first], None) => limit(first).map(Move::Limit),
            _ => Err(refusal!(
                "Isso não são dois limites",
                "Those are not two limits"
            )),
        }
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
        next.possible.retain(|&number| trap.side_of(number) == side);
        // A win has no words of its own, since the outcome tells it.
        let event = if next.is_won() {
            Event::default().with_facts(AnswerFacts::of(side))
        } else {
            event(side)
        };
        Ok((next, event))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        None
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn view(&self) -> View {
        picture::view(self)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let shades = request.shades.unwrap_or(true);
        let shading = shades.then_some(Possible::Numbers(&self.possible));
        Scene {
            status: ATTEMPTS.count(self.tried.count()),
            ..picture::scene(RANGE, &self.tried, self.first_limit, shading, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            lowest: *RANGE.start(),
            highest: *RANGE.end(),
            first_limit: self.first_limit,
            attempts: facts::attempts(&self.tried),
            widest: None,
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(RANGE)
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }

    fn hint(&self) -> Hint<Move> {
        let mut hint = coach::hint(&self.possible);
        if let (Hint::Play { why, .. }, Some(_)) = (&mut hint, self.first_limit) {
            *why += &t!(
                " Digite os dois limites: eles substituem o que você já deu.",
                " Type both limits: they replace the one you gave."
            );
        }
        hint
    }

    fn steps(&self) -> Vec<HintStep> {
        let mut steps = steps::deductions(RANGE, &self.tried);
        let count = self.possible.len();
        if count > 1 {
            steps.push(steps::halving(count, coach::best_catch(count)));
        }
        steps
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        match *mv {
            Move::Set(trap) => Some(coach::price(&self.possible, trap)),
            Move::Limit(_) => None,
        }
    }
}
