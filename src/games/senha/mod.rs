//! Senha: find four distinct digits, told how many are in the right place and in a wrong one.

mod argument;
mod book;
mod choices;
mod coach;
mod code;
mod course;
pub(super) mod description;
mod facts;
mod format;
mod graded;
mod info;
mod known;
pub(super) mod logic;
mod picture;
mod possible;
mod price;
mod score;
mod search;
pub(super) mod stages;
mod statements;
mod steps;
mod techniques;

use crate::games::guessing::attempts_used;
use serde::Serialize;

use crate::games::guessing::history::History;
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::price::Price;
use crate::kit::rules::{
    ATTEMPTS, Coach, Event, Hint, HintStep, Play, Prompt, Reveal, Show, Turn, View,
};
use crate::kit::text::{Phrase, Refusal, t};
use code::Code;
use facts::PositionFacts;
use format::{CodeFormat, name_code};
use known::Known;
use score::{Score, columns};

const FORM: Phrase = Phrase::new(
    "4 algarismos diferentes, como 5274",
    "4 different digits, such as 5274",
);

/// Perfect play never takes more attempts.
const MOST_NEEDED: usize = 7;

#[derive(Debug)]
pub struct Senha {
    secret: Code,
    players: usize,
    tried: History<Code, Score>,
    known: Known,
}

impl Senha {
    /// Who makes an attempt. Both are counted from 1.
    fn player_of(&self, attempt: usize) -> usize {
        (attempt - 1) % self.players + 1
    }

    fn prompt(&self) -> Prompt {
        let attempt = self.tried.count() + 1;
        let player = self.player_of(attempt);
        match self.players {
            1 => Prompt::new(
                t!(
                    "Palpite {attempt}, com 4 algarismos",
                    "Guess {attempt}, with 4 digits"
                ),
                FORM.to_string(),
            )
            .with_short(t!("Senha", "Code")),
            _ => Prompt::new(
                t!(
                    "Jogador {}, seu palpite de 4 algarismos",
                    "Player {}, your guess of 4 digits",
                    player
                ),
                FORM.to_string(),
            )
            .with_short(t!("Jogador {}", "Player {}", player)),
        }
    }
}

impl Play for Senha {
    type Move = Code;

    fn turn(&self) -> Turn {
        if self
            .tried
            .last()
            .is_none_or(|last| last.guess != self.secret)
        {
            return Turn::Player(self.prompt());
        }
        let attempts = ATTEMPTS.count(self.tried.count());
        Turn::won(match self.players {
            1 => t!(
                "Você descobriu a senha em {attempts}.",
                "You cracked the code in {attempts}."
            ),
            _ => t!(
                "O jogador {} descobriu a senha, após {attempts} ao todo.",
                "Player {} cracked the code, after {attempts} in all.",
                self.player_of(self.tried.count())
            ),
        })
    }

    fn read(&self, text: &str) -> Result<Code, Refusal> {
        text.parse()
    }

    fn play(&self, &guess: &Code) -> Result<(Self, Event), Refusal> {
        let score = guess.score(self.secret);
        let next = Self {
            tried: self.tried.with(guess, score),
            known: self.known.with(guess, score),
            ..*self
        };
        Ok((next, score.event()))
    }

    fn moves(&self) -> Option<Vec<Code>> {
        None
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        Reveal::secret(
            self.secret,
            t!(
                "A senha era {}.",
                "The code was {}.",
                name_code(&self.secret.to_string())
            ),
        )
    }
}

impl Show for Senha {
    fn view(&self) -> View {
        View {
            needs_history: true,
            clues: self.tried.as_clues(|guess, score| score.as_a_clue(guess)),
            parts: columns(&Vec::from_iter(
                self.tried
                    .in_order()
                    .map(|attempt| attempt.guess.to_string()),
            )),
            ..Show::glance(self)
        }
    }

    fn glance(&self) -> View {
        View {
            spelling: self.tried.last().map(|last| last.guess.to_string()),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: attempts_used(self.tried.count()),
            ..picture::scene(
                &self.tried,
                MOST_NEEDED.saturating_sub(self.tried.count()),
                CodeFormat::USUAL,
                request,
            )
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            turn: self.player_of(self.tried.count() + 1),
            attempts: facts::attempts(&self.tried),
            format: None,
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        CodeFormat::USUAL.markable()
    }
}

impl Coach for Senha {
    fn hint(&self) -> Hint<Code> {
        coach::hint(&self.known)
    }

    fn steps(&self) -> Vec<HintStep> {
        coach::steps(&self.known, &self.tried)
    }

    fn price(&self, &guess: &Code) -> Option<Price> {
        Some(price::of(&self.known, guess))
    }
}
