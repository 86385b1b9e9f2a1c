//! The numbers that may still be the secret, in a stage.

use serde::Serialize;

use super::facts::{self, PositionFacts};
use super::{HIT, Sky, event, picture, prompt, stars};
use crate::guessing::{Guessing, PossibleAnswer, Tried, from_branches};
use crate::marking::{Markable, Numbers};
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::{Event, HintStep, Prompt};
use crate::solvers::worst_case::WorstCaseSolver;
use crate::text::{Refusal, typed};

#[derive(Clone, Debug)]
pub struct PossibleNumbers {
    pub sky: Sky,
    pub solver: WorstCaseSolver<usize>,
}

/// Gives the stars of a guess, for a secret, under a sky that shows no more than `most_stars`.
pub fn judge(most_stars: usize) -> impl Fn(&usize, &usize) -> usize + Copy {
    move |&guess, &secret| match stars(guess, secret) {
        HIT => HIT,
        stars => stars.min(most_stars),
    }
}

impl Guessing for PossibleNumbers {
    type Guess = usize;
    type Answer = usize;

    fn prompt(&self) -> Prompt {
        prompt(self.sky.range.clone())
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, self.sky.range.clone())
    }

    fn legal_guesses(&self) -> Vec<usize> {
        self.sky.range.clone().collect()
    }

    fn promising_guesses(&self) -> Vec<usize> {
        self.solver.promising_guesses()
    }

    fn answers(&self, guess: &usize) -> Vec<PossibleAnswer<Self>> {
        let branches = self.solver.branches(guess, judge(self.sky.most_stars));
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

    fn markable(&self) -> impl Markable + 'static {
        Numbers(self.sky.range.clone())
    }

    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep> {
        self.sky.narrowing(tried)
    }

    fn question(&self, tried: &Tried<Self>, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        self.sky.answer(tried, line)
    }

    fn event(&self, stars: usize) -> Event {
        event(stars)
    }

    fn facts(&self, tried: &Tried<Self>) -> impl Serialize {
        PositionFacts {
            lowest: *self.sky.range.start(),
            highest: *self.sky.range.end(),
            attempts: facts::attempts(tried),
            most_stars: Some(self.sky.most_stars),
        }
    }

    fn scene(&self, tried: &Tried<Self>, request: &SceneRequest) -> Scene {
        let possible: Vec<usize> = self.solver.left().copied().collect();
        picture::scene(&self.sky, tried, &possible, request)
    }
}
