//! A round against the slippery host.

use std::fmt::{self, Debug, Display};
use std::rc::Rc;

use serde::Serialize;

use super::{Consequence, Deducing, Guessing, PossibleAnswer, Tried, coach};
use crate::kit::dice::Dice;
use crate::kit::rules::price::Price;
use crate::kit::rules::{
    ATTEMPTS, Coach, Event, Hint, HintStep, Play, Reveal, Turn, View, out_of_turn,
};
use crate::kit::text::{Refusal, t};

pub enum Move<G: Guessing> {
    Guess(G::Guess),
    /// The host's move, as the answer is written.
    Answer(String),
}

impl<G: Guessing> Display for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(guess) => Display::fmt(guess, f),
            Self::Answer(answer) => f.write_str(answer),
        }
    }
}

#[derive(Clone, Debug)]
enum Phase<Guess> {
    Asking,
    /// The host is to answer this guess.
    Answering(Guess),
    Won {
        secret: String,
    },
    Lost {
        why: String,
    },
}

#[derive(Clone, Debug)]
pub struct GuessingPuzzle<G: Guessing> {
    pub possible: G,
    /// It starts with the clues.
    pub tried: Tried<G>,
    /// How many answers the stage gave for free.
    clues: usize,
    /// The attempts so far. A guess may count as several.
    count: usize,
    phase: Phase<G::Guess>,
    pub at_the_start: Rc<G>,
}

#[derive(Serialize)]
struct StageFacts<GameFacts> {
    #[serde(flatten)]
    game: GameFacts,
    /// How many of the attempts listed are clues.
    #[serde(rename = "dadas")]
    clues: usize,
}

impl<G: Guessing> GuessingPuzzle<G> {
    /// `possible` is what the `clues` leave.
    pub fn new(possible: G, clues: Tried<G>) -> Self {
        Self {
            at_the_start: Rc::new(possible.clone()),
            possible,
            clues: clues.count(),
            tried: clues,
            count: 0,
            phase: Phase::Asking,
        }
    }

    fn answered(&self, guess: &G::Guess, text: &str) -> Result<(Self, Event), Refusal> {
        let mut answers = self.possible.answers(guess).into_iter();
        let Some(PossibleAnswer {
            answer,
            consequence,
        }) = answers.find(|each| each.answer.to_string() == text)
        else {
            return Err(out_of_turn());
        };
        let mut next = Self {
            tried: self.tried.with(guess.clone(), answer),
            count: self.count + 1,
            ..self.clone()
        };
        next.phase = match consequence {
            Consequence::Found => Phase::Won {
                secret: G::secret_found_by(guess),
            },
            Consequence::Lost(why) => Phase::Lost { why },
            Consequence::Onward {
                next: possible,
                cost,
            } => {
                next.possible = possible;
                next.count = self.count + cost;
                Phase::Asking
            }
        };
        Ok((next, self.possible.event(answer)))
    }
}

impl<G: Guessing> Play for GuessingPuzzle<G> {
    type Move = Move<G>;

    fn turn(&self) -> Turn {
        match &self.phase {
            Phase::Asking => Turn::Player(self.possible.prompt()),
            Phase::Answering(_) => Turn::Computer,
            Phase::Won { secret } => Turn::won(t!(
                "Era {}, e você levou {}.",
                "It was {}, and you took {}.",
                G::name_secret(secret),
                ATTEMPTS.count(self.count)
            )),
            Phase::Lost { why } => Turn::lost(format!("{why} {}", self.reveal().sentence)),
        }
    }

    fn read(&self, text: &str) -> Result<Move<G>, Refusal> {
        match self.phase {
            Phase::Answering(_) => Ok(Move::Answer(text.to_owned())),
            _ => self.possible.read(text).map(Move::Guess),
        }
    }

    fn play(&self, mv: &Move<G>) -> Result<(Self, Event), Refusal> {
        match (&self.phase, mv) {
            (Phase::Asking, Move::Guess(guess)) => {
                let next = Self {
                    phase: Phase::Answering(guess.clone()),
                    ..self.clone()
                };
                Ok((next, Event::default()))
            }
            (Phase::Answering(guess), Move::Answer(text)) => self.answered(guess, text),
            _ => Err(out_of_turn()),
        }
    }

    /// The answer that costs the most attempts, then the one that leaves the most, then any.
    fn computer(&self, dice: &mut Dice) -> Option<Move<G>> {
        let Phase::Answering(guess) = &self.phase else {
            return None;
        };
        let worst = self
            .possible
            .answers(guess)
            .into_iter()
            .max_by_key(|each| {
                (
                    each.consequence.attempts_needed(),
                    each.consequence.secrets_left(),
                    dice.below(1000),
                )
            })?;
        Some(Move::Answer(worst.answer.to_string()))
    }

    fn moves(&self) -> Option<Vec<Move<G>>> {
        Some(
            self.possible
                .legal_guesses()
                .into_iter()
                .map(Move::Guess)
                .collect(),
        )
    }

    fn count(&self) -> usize {
        self.count
    }

    fn reveal(&self) -> Reveal {
        match (&self.phase, &self.possible.left()[..]) {
            (Phase::Won { secret }, _) | (_, [secret]) => Reveal::secret(
                secret,
                t!(
                    "O segredo era {}.",
                    "The secret was {}.",
                    G::name_secret(secret)
                ),
            ),
            (_, left) => Reveal::solution(t!(
                "Eu ainda podia escolher entre {} segredos.",
                "I could still choose among {} secrets.",
                left.len()
            )),
        }
    }
}

/// What each game's `Show` starts from.
impl<G: Guessing> GuessingPuzzle<G> {
    /// `clue` gives a guess and its answer, to follow a clue's number.
    pub fn view_of_the_clues(&self, clue: fn(&G::Guess, G::Answer) -> String) -> View {
        // Where guesses cost unequally, the count is hard to keep.
        let is_dear = self.count > self.tried.count() - self.clues;
        View {
            brief: if is_dear {
                t!("Já foram {}.", "That makes {}.", ATTEMPTS.count(self.count))
            } else {
                String::new()
            },
            clues: self.tried.as_clues(clue),
            needs_history: true,
            spelling: self.tried.last().map(|last| last.guess.to_string()),
            ..View::default()
        }
    }

    pub fn status(&self) -> String {
        attempts_used(self.count)
    }

    /// The clues, and the attempts that the gold allows.
    pub fn expected_rows(&self) -> usize {
        self.clues + self.at_the_start.attempts_needed()
    }

    pub fn with_the_given_clues(&self, facts: impl Serialize) -> impl Serialize {
        StageFacts {
            game: facts,
            clues: self.clues,
        }
    }
}

impl<G: Deducing> Coach for GuessingPuzzle<G> {
    fn hint(&self) -> Hint<Move<G>> {
        coach::hint(&self.possible).map(Move::Guess)
    }

    fn steps(&self) -> Vec<HintStep> {
        coach::steps(&self.possible, &self.tried)
    }

    fn price(&self, mv: &Move<G>) -> Option<Price> {
        match mv {
            Move::Guess(guess) => Some(coach::price(&self.possible, guess)),
            Move::Answer(_) => None,
        }
    }
}

pub fn attempts_used(count: usize) -> String {
    t!("Tentativas usadas: {count}", "Attempts used: {count}")
}
