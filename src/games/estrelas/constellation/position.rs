//! A round of a constellation.

use std::rc::Rc;

use serde::Serialize;

use super::clues::Constellation;
use super::facts::{self, Verdict};
use super::logic::Deduction;
use super::moves::{self, LISTEN, Move};
use super::picture::StarChart;
use super::pins::Pins;
use super::{steps, words};
use crate::games::estrelas::number_set::{NumberSet, set_of};
use crate::games::estrelas::sky::{self, RANGES};
use crate::games::guessing::attempts_used;
use crate::games::guessing::history::History;
use crate::kit::cue::Cue;
use crate::kit::pencil::{Markable, Numbers};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{ATTEMPTS, Coach, Event, Hint, HintStep, Play, Reveal, Show, Turn, View};
use crate::kit::text::{Refusal, refusal, t, typed};

#[derive(Clone, Debug)]
pub struct Stargazing {
    constellation: Rc<Constellation>,
    /// It comes from the clues alone.
    proof: Rc<[Deduction]>,
    tried: History<NumberSet, Verdict>,
    /// The clue whose stars the last move sounded.
    sounded: Option<usize>,
    /// The picture shows the hidden numbers.
    is_uncovered: bool,
}

impl Stargazing {
    pub fn new(constellation: Constellation, proof: Vec<Deduction>) -> Self {
        Self {
            constellation: Rc::new(constellation),
            proof: proof.into(),
            tried: History::default(),
            sounded: None,
            is_uncovered: false,
        }
    }

    fn hidden(&self) -> NumberSet {
        set_of(self.proof.iter().map(|deduction| deduction.number))
    }

    fn solution(&self) -> Move {
        Move::Answer(self.hidden())
    }

    fn is_won(&self) -> bool {
        let last = self.tried.last();
        last.is_some_and(|attempt| attempt.answer.clue_against.is_none())
    }

    fn clues_in_full(&self) -> impl Iterator<Item = String> {
        let numbers = 1..=self.constellation.clues.len();
        numbers.map(|number| words::clue_in_full(&self.constellation, number))
    }

    fn listen(&self, clue: usize) -> Result<(Self, Event), Refusal> {
        let clues = self.constellation.clues.len();
        if !(1..=clues).contains(&clue) {
            return Err(refusal!(
                "Não há essa pista: digite {LISTEN} e um número de 1 a {clues}.",
                "There is no such clue: type {LISTEN} and a number from 1 to {clues}."
            ));
        }
        let next = Self {
            sounded: Some(clue),
            ..self.clone()
        };
        Ok((next, sky::event(self.constellation.clue(clue).answer)))
    }

    /// A wrong answer sounds the stars of the clue that goes against it.
    fn judge(&self, numbers: NumberSet) -> (Self, Event) {
        let clue_against = self.constellation.clue_against(numbers);
        let event = clue_against.map_or_else(Event::default, |clue| {
            let objection = words::objection(&self.constellation, clue, numbers);
            Event::new(
                t!(
                    "Não são esses. {objection}",
                    "Those are not the ones. {objection}"
                ),
                Cue::count(self.constellation.clue(clue).answer),
            )
        });
        let verdict = Verdict { clue_against };
        let next = Self {
            tried: self.tried.with(numbers, verdict),
            sounded: clue_against,
            ..self.clone()
        };
        (next, event.with_facts(verdict))
    }
}

impl Play for Stargazing {
    type Move = Move;

    fn turn(&self) -> Turn {
        if !self.is_won() {
            return Turn::Player(moves::prompt(&self.constellation));
        }
        Turn::won(t!(
            "Eram {:#}, e você levou {}.",
            "They were {:#}, and you took {}.",
            self.solution(),
            ATTEMPTS.count(self.count())
        ))
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        moves::read(&self.constellation, text)
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        match *mv {
            Move::Answer(numbers) => Ok(self.judge(numbers)),
            Move::Listen(clue) => self.listen(clue),
        }
    }

    fn moves(&self) -> Option<Vec<Move>> {
        None
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        Reveal::solution(t!(
            "Os números eram {:#}.",
            "The numbers were {:#}.",
            self.solution()
        ))
    }
}

impl Show for Stargazing {
    fn view(&self) -> View {
        View {
            clues: self.clues_in_full().collect(),
            parts: self.constellation.sky.distances_by_name(),
            needs_history: true,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let chart = StarChart {
            constellation: &self.constellation,
            uncovered: (self.is_uncovered || self.is_won()).then(|| self.hidden()),
            sounded: self.sounded,
            request,
        };
        Scene {
            status: attempts_used(self.count()),
            ..chart.scene()
        }
    }

    fn facts(&self) -> impl Serialize {
        facts::of(&self.constellation, &self.tried)
    }

    fn markable(&self) -> impl Markable + 'static {
        Pins {
            numbers: Numbers(self.constellation.sky.range.clone()),
            hidden: self.constellation.hidden,
        }
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        let is_asked = RANGES.matches(typed::verb_and_rest(line).0);
        is_asked.then(|| Ok(self.clues_in_full().map(Event::said).collect()))
    }

    fn uncovered(&self) -> Option<Self> {
        Some(Self {
            is_uncovered: true,
            ..self.clone()
        })
    }
}

fn nothing_else_fits() -> String {
    t!(
        "Só esses números combinam com todas as pistas.",
        "No other numbers fit all the clues."
    )
}

impl Coach for Stargazing {
    fn hint(&self) -> Hint<Move> {
        Hint::play(self.solution(), nothing_else_fits())
    }

    fn steps(&self) -> Vec<HintStep> {
        let mut steps = steps::of(&self.constellation, &self.proof);
        let last = steps.pop().map(|last| last.leading_to(self.solution()));
        steps.extend(last);
        steps
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        let Move::Answer(numbers) = *mv else {
            return None;
        };
        let cost = |extra| Cost::Attempts { extra, best: 1.0 };
        Some(match self.constellation.clue_against(numbers) {
            None => Price::best(cost(0.0), nothing_else_fits()),
            Some(clue) => {
                let why = words::objection(&self.constellation, clue, numbers);
                Price::new(Grade::Error, cost(1.0), self.solution(), why)
            }
        })
    }
}
