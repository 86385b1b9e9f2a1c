//! The hint of a riddle of signs, and the price of an answer.

use super::position::{Answer, SignedDoors};
use super::steps;
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::t;

fn why_it_is_right() -> String {
    t!(
        "Só assim toda placa de carro diz a verdade, e toda placa de bode mente.",
        "Only then does every car's sign tell the truth, and every goat's sign lie."
    )
}

impl Coach for SignedDoors {
    fn hint(&self) -> Hint<Answer> {
        Hint::play(Answer::of(self.solution), why_it_is_right())
    }

    fn steps(&self) -> Vec<HintStep> {
        steps::steps(&self.riddle)
    }

    fn price(&self, answer: &Answer) -> Option<Price> {
        Some(match self.fault_in(answer) {
            Some(fault) => Price::new(
                Grade::Error,
                Cost::Errors(1),
                Answer::of(self.solution),
                fault,
            ),
            None => Price::best(Cost::Errors(0), why_it_is_right()),
        })
    }
}
