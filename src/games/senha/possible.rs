//! The codes that may still be the secret, in a stage.

use super::facts::{self, PositionFacts};
use super::format::{CodeFormat, Digits, name_code};
use super::score::{Score, columns};
use super::{picture, steps};
use crate::games::guessing::{
    Deducing, Guessing, GuessingPuzzle, PossibleAnswer, Tried, from_branches,
};
use crate::games::solvers::worst_case::WorstCaseSolver;
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::{Event, HintStep, Prompt, Show, View};
use crate::kit::text::{Refusal, t};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct PossibleCodes {
    pub format: CodeFormat,
    pub solver: WorstCaseSolver<Digits>,
}

impl Guessing for PossibleCodes {
    type Guess = Digits;
    type Answer = Score;

    fn prompt(&self) -> Prompt {
        Prompt::new(
            t!(
                "Palpite, com {} algarismos",
                "Guess, with {} digits",
                self.format.length
            ),
            self.format.in_words(),
        )
        .with_short(t!("Senha", "Code"))
    }

    fn read(&self, text: &str) -> Result<Digits, Refusal> {
        self.format.read(text)
    }

    fn legal_guesses(&self) -> Vec<Digits> {
        self.format.codes()
    }

    fn promising_guesses(&self) -> Vec<Digits> {
        self.solver.promising_guesses()
    }

    fn answers(&self, guess: &Digits) -> Vec<PossibleAnswer<Self>> {
        let branches = self.solver.branches(guess, Digits::score);
        from_branches(branches, |solver| Self { solver, ..*self })
    }

    fn attempts_needed(&self) -> usize {
        self.solver.attempts_needed()
    }

    fn left(&self) -> Vec<String> {
        self.solver.left().map(Digits::to_string).collect()
    }

    fn event(&self, score: Score) -> Event {
        score.event(self.format.length)
    }

    fn name_secret(secret: &str) -> String {
        name_code(secret)
    }
}

impl Deducing for PossibleCodes {
    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep> {
        let clues: Vec<_> = tried.in_order().copied().collect();
        let left: Vec<Digits> = self.solver.left().copied().collect();
        steps::deductions(self.format, &clues, &left)
    }
}

impl PossibleCodes {
    pub fn rule(&self) -> String {
        t!(
            "A senha tem {}.",
            "The code has {}.",
            self.format.in_words()
        )
    }

    pub fn clue(guess: &Digits, score: Score) -> String {
        score.as_a_clue(guess)
    }

    pub fn markable(&self) -> impl Markable + use<> {
        self.format.markable()
    }

    pub fn facts(&self, tried: &Tried<Self>) -> PositionFacts {
        PositionFacts {
            turn: 1,
            attempts: facts::attempts(tried),
            format: Some(self.format),
        }
    }

    pub fn scene(&self, tried: &Tried<Self>, request: &SceneRequest) -> Scene {
        picture::scene(tried, self.attempts_needed(), self.format, request)
    }
}

impl Show for GuessingPuzzle<PossibleCodes> {
    fn view(&self) -> View {
        View {
            parts: columns(&Vec::from_iter(
                self.tried
                    .in_order()
                    .map(|attempt| attempt.guess.to_string()),
            )),
            ..self.view_of_the_clues(PossibleCodes::clue)
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: self.status(),
            ..self.possible.scene(&self.tried, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        self.with_the_given_clues(self.possible.facts(&self.tried))
    }

    fn markable(&self) -> impl Markable + 'static {
        self.possible.markable()
    }
}
