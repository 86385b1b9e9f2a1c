//! Adivinhe: find a number from 1 to 100, told only whether each guess is above or below it.

mod coach;
mod info;
mod stages;

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::number_line::{Attempt, NumberLine, Shading};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line, stretch_line};
use crate::rules::history::History;
use crate::rules::price::Price;
use crate::rules::secret::reveal_number;
use crate::rules::{ATTEMPTS, Event, Hint, Play, Prompt, Reveal, Turn, View};
use crate::text::{Refusal, t, typed};

pub const RANGE: RangeInclusive<usize> = 1..=100;

/// The game's messages, which judge mode shares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    TooBig,
    TooSmall,
    Bingo,
    LuckyYou,
    GoodGuess,
    GameOver,
}

impl Verdict {
    /// `guess` is how the guess compares with the secret.
    pub fn of(guess: Ordering, attempt: u64) -> Self {
        match (guess, attempt) {
            (Ordering::Greater, _) => Self::TooBig,
            (Ordering::Less, _) => Self::TooSmall,
            (Ordering::Equal, 1) => Self::Bingo,
            (Ordering::Equal, 2 | 3) => Self::LuckyYou,
            (Ordering::Equal, _) => Self::GoodGuess,
        }
    }

    pub fn is_miss(self) -> bool {
        matches!(self, Self::TooBig | Self::TooSmall)
    }

    /// The message, and what it means in Portuguese.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::TooBig => ("Too big", "muito alto"),
            Self::TooSmall => ("Too small", "muito baixo"),
            Self::Bingo => ("Bingo!", "de primeira"),
            Self::LuckyYou => ("Lucky You!", "que sorte"),
            Self::GoodGuess => ("Good Guess!", "bom palpite"),
            Self::GameOver => ("Game Over", "fim de jogo"),
        }
    }

    /// The message as a sentence of the game, with its gloss.
    fn sentence(self) -> String {
        let (message, gloss) = self.words();
        let stop = if message.ends_with('!') { "" } else { "." };
        t!("{message} ({gloss}).", "{message}{stop}")
    }

    fn id(self) -> &'static str {
        match self {
            Self::TooBig => "alto",
            Self::TooSmall => "baixo",
            _ => "certo",
        }
    }

    fn event(self) -> Event {
        let event = if self.is_miss() {
            Event::new(self.sentence(), self.cue())
        } else {
            Event::default()
        };
        event.with_facts(json!({ "resultado": self.id() }))
    }

    fn cue(self) -> Cue {
        if self == Self::TooBig {
            Cue::tune(&[84, 79, 72], 110, 1)
        } else {
            Cue::tune(&[60, 67, 72], 110, 2)
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

fn attempts_json(tried: &History<(usize, Verdict)>) -> Value {
    tried
        .in_order()
        .map(|(guess, verdict)| json!({ "palpite": guess, "resultado": verdict.id() }))
        .collect()
}

fn number_line_of(
    range: RangeInclusive<usize>,
    tried: &History<(usize, Verdict)>,
    shading: Option<Shading>,
    request: &SceneRequest,
) -> Scene {
    let (first, last) = range.clone().into_inner();
    let attempt = |&(guess, verdict): &(usize, Verdict)| {
        let (ink, pointed, answer) = match verdict {
            Verdict::TooBig => (Ink::Red, Some(first..=guess), t!("◀ alto", "◀ big")),
            Verdict::TooSmall => (Ink::Blue, Some(guess..=last), t!("▶ baixo", "▶ small")),
            _ => (Ink::OnGreen, None, t!(" certo ", " right ")),
        };
        Attempt {
            label: guess.to_string(),
            tried: guess..=guess,
            pointed,
            ink,
            answer: Line::new(ink, answer),
        }
    };
    NumberLine {
        range,
        attempts: &mut tried.latest_first().map(attempt),
        margins: (last.to_string().len(), 7),
        shading,
    }
    .scene(request)
}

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
    limit: usize,
    attempts: usize,
    tried: History<(usize, Verdict)>,
    /// The answers so far leave the numbers from `low` to `high`.
    low: usize,
    high: usize,
    ending: Option<Verdict>,
}

impl Adivinhe {
    fn known(&self) -> coach::Known {
        coach::Known {
            low: self.low,
            high: self.high,
            attempts_left: self.limit - self.attempts,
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
        let mut next = Self {
            attempts: self.attempts + 1,
            ..self.clone()
        };
        let &Move::Try(guess) = mv else {
            return Ok((
                Self {
                    ending: Some(Verdict::GameOver),
                    ..next
                },
                Event::default(),
            ));
        };
        let verdict = Verdict::of(guess.cmp(&self.secret), next.attempts as u64);
        next.tried = self.tried.with((guess, verdict));

        match verdict {
            Verdict::TooBig => next.high = self.high.min(guess - 1),
            Verdict::TooSmall => next.low = self.low.max(guess + 1),
            hit => {
                return Ok((
                    Self {
                        ending: Some(hit),
                        ..next
                    },
                    verdict.event(),
                ));
            }
        }
        next.ending = (next.attempts == self.limit).then_some(Verdict::GameOver);
        Ok((next, verdict.event()))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        (*self.range.end() <= 1000).then(|| self.range.clone().map(Move::Try).collect())
    }

    fn facts(&self) -> impl Serialize {
        json!({ "minimo": self.low,
            "maximo": self.high,
            "restantes": self.limit - self.attempts,
            "tentativas": attempts_json(&self.tried),
        })
    }

    fn view(&self) -> View {
        if self.ending.is_some() {
            return View {
                needs_history: true,
                ..View::default()
            };
        }
        let low = self.low;
        let high = self.high;
        let range = if low == high {
            t!("o {low}", "{low}")
        } else {
            t!("de {low} a {high}", "from {low} to {high}")
        };
        View {
            picture: vec![
                stretch_line(low, high, *self.range.end(), Ink::Blue)
                    .with(Ink::Blue, format!("   {range}")),
            ],
            summary: vec![if low == high {
                t!("Só pode ser {range}.", "It can only be {range}.")
            } else {
                t!("O número vai {range}.", "The number is {range}.")
            }],
            needs_history: true,
            ..View::default()
        }
    }
    fn scene(&self, request: &SceneRequest) -> Scene {
        let is_possible = |numbers: RangeInclusive<usize>| {
            self.low <= *numbers.end() && *numbers.start() <= self.high
        };
        let line = number_line_of(
            self.range.clone(),
            &self.tried,
            request.shades.unwrap_or(true).then_some(&is_possible),
            request,
        );
        Scene {
            status: t!("Restam: {}", "Left: {}", self.limit - self.attempts),
            ..line
        }
    }

    fn hint(&self) -> Hint<Move> {
        self.known().hint()
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        Some(self.known().price(mv))
    }

    fn count(&self) -> usize {
        self.attempts
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }
}
