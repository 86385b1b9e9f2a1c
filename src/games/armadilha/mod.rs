//! Armadilha: close two limits around a number, told only whether it lies between them.

mod coach;
mod info;
mod stages;

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::number_line::{Attempt, NumberLine};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line, stretch_line};
use crate::rules::history::History;
use crate::rules::price::Price;
use crate::rules::secret::reveal_number;
use crate::rules::{ATTEMPTS, Event, Hint, Play, Prompt, Reveal, Turn, View};
use crate::text::{Refusal, refusal, t, typed};

const RANGE: RangeInclusive<usize> = 1..=100;

#[derive(Clone, Copy, Debug)]
pub struct Trap {
    low: usize,
    high: usize,
}

impl Trap {
    fn new(a: usize, b: usize) -> Self {
        Self {
            low: a.min(b),
            high: a.max(b),
        }
    }

    fn holds(self, number: usize) -> bool {
        (self.low..=self.high).contains(&number)
    }

    fn words(self) -> String {
        let Self { low, high } = self;
        if low == high {
            t!("só no {low}", "on {low} alone")
        } else {
            t!("de {low} a {high}", "from {low} to {high}")
        }
    }
}

impl Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.alternate() {
            f.write_str(&self.words())
        } else {
            write!(f, "{} {}", self.low, self.high)
        }
    }
}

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
    possible: Vec<usize>,
    /// Each trap, and whether it held the number.
    tried: History<(Trap, bool)>,
    first_limit: Option<usize>,
}

impl Armadilha {
    fn is_won(&self) -> bool {
        self.tried
            .last()
            .is_some_and(|&(trap, inside)| inside && trap.low == trap.high)
    }
}

fn event(inside: bool) -> Event {
    let event = match inside {
        true => Event::new(
            t!(
                "Meu número está entre os seus.",
                "My number is between yours."
            ),
            Cue::hit(),
        ),
        false => Event::new(
            t!(
                "Meu número não está entre os seus.",
                "My number is not between yours."
            ),
            Cue::miss(),
        ),
    };
    event.with_facts(json!({ "dentro": inside }))
}

fn attempts_json(tried: &History<(Trap, bool)>) -> Value {
    tried
        .in_order()
        .map(|(trap, inside)| json!({ "de": trap.low, "ate": trap.high, "dentro": inside }))
        .collect()
}

/// The numbers that are `possible` are shaded, if they are given.
fn number_line_of(
    range: RangeInclusive<usize>,
    tried: &History<(Trap, bool)>,
    first_limit: Option<usize>,
    possible: Option<&[usize]>,
    request: &SceneRequest,
) -> Scene {
    let attempt = |trap: Trap, ink, answer: String| Attempt {
        label: format!("{}–{}", trap.low, trap.high),
        tried: trap.low..=trap.high,
        pointed: None,
        ink,
        answer: Line::new(ink, answer),
    };
    let answered = tried.latest_first().map(|&(trap, inside)| match inside {
        true => attempt(trap, Ink::Blue, t!("dentro", "inside")),
        false => attempt(trap, Ink::Red, t!("fora", "outside")),
    });
    let pointed = request
        .cursor
        .as_ref()
        .and_then(|key| key.parse().ok())
        .filter(|number| range.contains(number));
    let half_set = first_limit.map(|first| {
        attempt(
            Trap::new(first, pointed.unwrap_or(first)),
            Ink::Magenta,
            "?".into(),
        )
    });
    let is_possible = |numbers: RangeInclusive<usize>| {
        possible
            .unwrap_or_default()
            .iter()
            .any(|number| numbers.contains(number))
    };
    let attempts = &mut half_set.into_iter().chain(answered);
    NumberLine {
        range,
        attempts,
        margins: (7, 7),
        shading: possible.is_some().then_some(&is_possible),
    }
    .scene(request)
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
        let trap = match *mv {
            Move::Limit(limit) => {
                return Ok((
                    Self {
                        first_limit: Some(limit),
                        ..self.clone()
                    },
                    Event::default(),
                ));
            }
            Move::Set(trap) => trap,
        };
        let inside = trap.holds(self.secret);
        let mut next = Self {
            tried: self.tried.with((trap, inside)),
            first_limit: None,
            ..self.clone()
        };
        next.possible.retain(|&number| trap.holds(number) == inside);
        let event = if next.is_won() {
            Event::default().with_facts(event(inside).facts)
        } else {
            event(inside)
        };
        Ok((next, event))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        None
    }

    fn facts(&self) -> impl Serialize {
        json!({ "minimo": RANGE.start(),
            "maximo": RANGE.end(),
            "primeiro_limite": self.first_limit,
            "tentativas": attempts_json(&self.tried),
        })
    }

    fn view(&self) -> View {
        let mut view = View {
            needs_history: true,
            ..View::default()
        };
        if self.tried.count() == 0 && self.first_limit.is_none() {
            view.summary = vec![t!(
                "Pensei em um número de 1 a 100.",
                "I am thinking of a number from 1 to 100."
            )];
            view.picture = vec![Line::plain(&view.summary[0])];
        }
        if let Some(&(trap, inside)) = self
            .tried
            .last()
            .filter(|_| self.first_limit.is_none() && !self.is_won())
        {
            let ink = if inside { Ink::Blue } else { Ink::Red };
            view.picture = vec![
                stretch_line(trap.low, trap.high, *RANGE.end(), ink)
                    .with(ink, format!("   {}", trap.words())),
            ];
            view.summary = vec![t!("A armadilha foi {}.", "The trap was {}.", trap.words())];
        }
        view
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let shown = request.shades.unwrap_or(true).then_some(&self.possible[..]);
        Scene {
            status: ATTEMPTS.count(self.tried.count()),
            ..number_line_of(RANGE, &self.tried, self.first_limit, shown, request)
        }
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

    fn price(&self, mv: &Move) -> Option<Price> {
        if let Move::Set(trap) = *mv {
            Some(coach::price(&self.possible, trap))
        } else {
            None
        }
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }
}
