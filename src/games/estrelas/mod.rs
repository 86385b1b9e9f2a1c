//! Estrelas: the closer the guess, the more stars, and each star is one beep.

mod coach;
mod info;
mod stages;

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::number_line::{Attempt, NumberLine};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line};
use crate::rules::history::History;
use crate::rules::price::Price;
use crate::rules::secret::reveal_number;
use crate::rules::{ATTEMPTS, Event, Hint, Play, Prompt, Reveal, Turn, View};
use crate::text::{Noun, Phrase, Refusal, t, typed};

const RANGE: RangeInclusive<usize> = 32..=128;

const STARS: Noun = Noun::new(
    Phrase::new("estrela", "star"),
    Phrase::new("estrelas", "stars"),
);
/// Stands for the right guess, one more than any miss earns.
const HIT: usize = 8;

/// Each doubling of the distance costs a star.
fn stars(guess: usize, secret: usize) -> usize {
    guess
        .abs_diff(secret)
        .checked_ilog2()
        .map_or(HIT, |doublings| 7 - doublings as usize)
}

fn event(stars: usize) -> Event {
    let event = match stars {
        HIT => Event::default(),
        _ => Event {
            art: Line::new(Ink::Magenta, "*".repeat(stars)),
            ..Event::new(STARS.count(stars), Cue::count(stars))
        },
    };
    event.with_facts(json!({ "estrelas": stars }))
}

fn prompt(range: RangeInclusive<usize>) -> Prompt {
    let text = t!(
        "Entre com um valor entre {} e {}",
        "Enter a value between {} and {}",
        range.start(),
        range.end()
    );
    Prompt::new(text, typed::a_number(range)).with_short(t!("Valor", "Value"))
}

fn facts(range: &RangeInclusive<usize>, tried: &History<(usize, usize)>) -> Value {
    let attempts: Value = tried
        .in_order()
        .map(|(guess, stars)| json!({ "palpite": guess, "estrelas": stars }))
        .collect();
    json!({ "minimo": range.start(), "maximo": range.end(), "tentativas": attempts })
}

fn number_line_of(
    range: RangeInclusive<usize>,
    tried: &History<(usize, usize)>,
    possible: &[usize],
    request: &SceneRequest,
) -> Scene {
    let attempt = |(age, &(guess, stars)): (usize, &(usize, usize))| {
        let lit = request
            .beats
            .filter(|_| age == 0)
            .map_or(stars, |beats| beats.min(stars));
        let answer = match stars {
            HIT => Line::new(Ink::OnGreen, t!(" certo ", " right ")),
            _ => Line::new(Ink::OnYellow, "★".repeat(lit))
                .with(Ink::Dim, "·".repeat(7 - lit))
                .with(Ink::Bold, format!(" {stars}")),
        };
        Attempt {
            label: guess.to_string(),
            tried: guess..=guess,
            pointed: None,
            ink: Ink::Magenta,
            answer,
        }
    };
    let is_possible =
        |numbers: RangeInclusive<usize>| possible.iter().any(|number| numbers.contains(number));
    let line = NumberLine {
        range,
        attempts: &mut tried.latest_first().enumerate().map(attempt),
        margins: (3, 9),
        // Working out what is left is the puzzle.
        shading: request.shades.unwrap_or(false).then_some(&is_possible),
    };
    line.scene(request)
}

#[derive(Clone, Debug)]
pub struct Estrelas {
    secret: usize,
    possible: Vec<usize>,
    /// Each guess, with its stars.
    tried: History<(usize, usize)>,
    won: bool,
}

impl Play for Estrelas {
    type Move = usize;

    fn turn(&self) -> Turn {
        if self.won {
            return Turn::won(t!(
                "Vencedor após {}.",
                "Winner after {}.",
                ATTEMPTS.count(self.tried.count())
            ));
        }
        Turn::Player(prompt(RANGE))
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, RANGE)
    }

    fn play(&self, &guess: &usize) -> Result<(Self, Event), Refusal> {
        let earned = stars(guess, self.secret);
        let mut next = Self {
            tried: self.tried.with((guess, earned)),
            won: earned == HIT,
            ..self.clone()
        };
        next.possible
            .retain(|&number| stars(guess, number) == earned);
        Ok((next, event(earned)))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(RANGE.collect())
    }

    fn facts(&self) -> impl Serialize {
        facts(&RANGE, &self.tried)
    }

    fn view(&self) -> View {
        View {
            needs_history: true,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: ATTEMPTS.count(self.tried.count()),
            ..number_line_of(RANGE, &self.tried, &self.possible, request)
        }
    }

    fn hint(&self) -> Hint<usize> {
        coach::hint(&self.possible, self.tried.last().copied())
    }

    fn price(&self, &guess: &usize) -> Option<Price> {
        Some(coach::price(&self.possible, guess))
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }
}
