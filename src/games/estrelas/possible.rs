//! The numbers that may still be the secret, in a stage.

use super::facts::PositionFacts;
use super::sky::{self, MOST_STARS, STARS, Sky};
use super::{false_clue, picture};
use crate::games::guessing::{
    Deducing, Guessing, GuessingPuzzle, PossibleAnswer, Tried, from_branches,
};
use crate::games::solvers::worst_case::WorstCaseSolver;
use crate::kit::pencil::{Markable, Numbers};
use crate::kit::picture::remaining::Remaining;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::secret::range_rule;
use crate::kit::rules::{Event, HintStep, Prompt, Show, View};
use crate::kit::text::{Refusal, t};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct PossibleNumbers {
    pub sky: Sky,
    pub solver: WorstCaseSolver<usize>,
    /// So many clues were given, of which one is false.
    pub one_false_among: Option<usize>,
}

impl Guessing for PossibleNumbers {
    type Guess = usize;
    type Answer = usize;

    fn prompt(&self) -> Prompt {
        self.sky.prompt()
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        self.sky.read(text)
    }

    fn legal_guesses(&self) -> Vec<usize> {
        self.sky.range.clone().collect()
    }

    fn promising_guesses(&self) -> Vec<usize> {
        self.solver.promising_guesses()
    }

    fn answers(&self, guess: &usize) -> Vec<PossibleAnswer<Self>> {
        let branches = self
            .solver
            .branches(guess, |&guess, &secret| self.sky.stars(guess, secret));
        from_branches(branches, |solver| Self {
            solver,
            ..self.clone()
        })
    }

    fn attempts_needed(&self) -> usize {
        self.solver.attempts_needed()
    }

    fn left(&self) -> Vec<String> {
        self.solver.left().map(usize::to_string).collect()
    }

    fn event(&self, stars: usize) -> Event {
        sky::event(stars)
    }
}

impl Deducing for PossibleNumbers {
    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep> {
        match self.one_false_among {
            Some(given) => false_clue::steps(
                self.sky.range.clone().collect(),
                &self.sky.clues(tried)[..given],
            ),
            None => self.sky.narrowing(tried),
        }
    }
}

impl PossibleNumbers {
    pub fn rule(&self) -> String {
        let mut rule = range_rule(&self.sky.range);
        let most_stars = self.sky.most_stars;
        if most_stars < MOST_STARS {
            rule += &t!(
                " O céu está nublado: nenhum erro mostra mais que {most_stars} estrelas.",
                " The sky is cloudy: no miss shows more than {most_stars} stars."
            );
        }
        if self.one_false_among.is_some() {
            rule += &t!(" Uma das pistas é falsa.", " One of the clues is false.");
        }
        rule
    }

    pub fn clue(guess: &usize, stars: usize) -> String {
        t!(
            "o {guess} deu {}",
            "guess {guess} gave {}",
            STARS.count(stars)
        )
    }

    pub fn markable(&self) -> impl Markable + use<> {
        Numbers(self.sky.range.clone())
    }

    pub fn facts(&self, tried: &Tried<Self>) -> PositionFacts {
        PositionFacts {
            false_clues: self.one_false_among.map(|_| 1),
            ..self.sky.facts(tried)
        }
    }

    fn remaining(&self) -> Remaining {
        picture::remaining(self.solver.left().copied().collect())
    }

    fn scene(&self, tried: &Tried<Self>, request: &SceneRequest) -> Scene {
        picture::scene(&self.sky, tried, self.remaining(), request)
    }
}

impl Show for GuessingPuzzle<PossibleNumbers> {
    fn view(&self) -> View {
        View {
            parts: self.possible.sky.distances_by_name(),
            remaining: Some(self.possible.remaining()),
            ..self.view_of_the_clues(PossibleNumbers::clue)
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

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        self.possible.sky.answer(&self.tried, line)
    }
}
