//! The hint for three secrets, and what a wrong answer cost.

use super::position::{Answer, ThreeSecrets};
use super::{steps, words};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::t;

fn nothing_else_fits() -> String {
    t!(
        "Só esses números combinam com todas as pistas.",
        "Only those numbers fit all the clues."
    )
}

impl Coach for ThreeSecrets {
    fn hint(&self) -> Hint<Answer> {
        Hint::play(self.solution.clone(), nothing_else_fits())
    }

    fn steps(&self) -> Vec<HintStep> {
        let mut steps = steps::proof(&self.riddle, &self.solution.0);
        let last = steps.pop().map(|last| last.leading_to(&self.solution));
        steps.extend(last);
        steps
    }

    fn price(&self, answer: &Answer) -> Option<Price> {
        let cost = |extra| Cost::Attempts { extra, best: 1.0 };
        let Some(broken) = self.riddle.first_broken(&answer.0) else {
            return Some(Price::best(cost(0.0), nothing_else_fits()));
        };
        let why = t!(
            "Faltou conferir a pista {}. {}",
            "Checking clue {} would have caught it. {}",
            broken + 1,
            words::failure(&self.riddle.clues[broken], &answer.0)
        );
        Some(Price::new(Grade::Error, cost(1.0), &self.solution, why))
    }
}
