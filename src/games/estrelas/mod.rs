//! Estrelas: the closer the guess, the more stars, and each star is one beep.

mod coach;
mod facts;
mod graded;
mod info;
mod picture;
mod possible;
mod sky;
mod stages;

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::cue::Cue;
use crate::guessing::history::{Attempt, History};
use crate::marking::{Markable, Numbers};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line};
use crate::rules::price::Price;
use crate::rules::secret::reveal_number;
use crate::rules::{ATTEMPTS, Event, Hint, HintStep, Play, Prompt, Reveal, Turn, View};
use crate::text::{Noun, Phrase, Refusal, t, typed};
use facts::{AnswerFacts, PositionFacts};
use sky::Sky;

const RANGE: RangeInclusive<usize> = 32..=128;

const STARS: Noun = Noun::new(
    Phrase::new("estrela", "star"),
    Phrase::new("estrelas", "stars"),
);

/// For a guess that is off by one.
const MOST_STARS: usize = 7;
/// Stands for the right guess.
const HIT: usize = MOST_STARS + 1;

const USUAL_SKY: Sky = Sky {
    range: RANGE,
    most_stars: MOST_STARS,
};

/// Each doubling of the distance costs a star.
fn stars(guess: usize, secret: usize) -> usize {
    match guess.abs_diff(secret).checked_ilog2() {
        Some(doublings) => MOST_STARS - doublings as usize,
        None => HIT,
    }
}

fn event(stars: usize) -> Event {
    let event = match stars {
        HIT => Event::default(),
        _ => Event {
            art: Line::new(Ink::CLUE, "*".repeat(stars)),
            ..Event::new(STARS.count(stars), Cue::count(stars).telling_all())
        },
    };
    event.with_facts(AnswerFacts { stars })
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
            Some(Attempt { answer: HIT, .. }) => Turn::won(t!(
                "Vencedor após {}.",
                "Winner after {}.",
                ATTEMPTS.count(self.tried.count())
            )),
            _ => Turn::Player(prompt(RANGE)),
        }
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, RANGE)
    }

    fn play(&self, &guess: &usize) -> Result<(Self, Event), Refusal> {
        let earned = stars(guess, self.secret);
        let mut next = self.clone();
        next.tried = self.tried.with(guess, earned);
        next.possible
            .retain(|&number| stars(guess, number) == earned);
        Ok((next, event(earned)))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(RANGE.collect())
    }

    fn count(&self) -> usize {
        self.tried.count()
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
            ..picture::scene(&USUAL_SKY, &self.tried, &self.possible, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            lowest: *RANGE.start(),
            highest: *RANGE.end(),
            attempts: facts::attempts(&self.tried),
            most_stars: None,
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(RANGE)
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        USUAL_SKY.answer(&self.tried, line)
    }

    fn reveal(&self) -> Reveal {
        reveal_number(self.secret)
    }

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
