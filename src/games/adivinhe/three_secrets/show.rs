//! Three secrets for the ear, the eye and programs.

use serde::Serialize;

use super::facts::{AttemptFacts, RiddleFacts};
use super::picture::SecretsPicture;
use super::position::ThreeSecrets;
use super::words;
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::{Show, View};
use crate::kit::text::t;

impl Show for ThreeSecrets {
    fn view(&self) -> View {
        let clue = |(number, clue): (usize, _)| {
            let clue = words::comparison(clue);
            t!("Pista {number}: {clue}.", "Clue {number}: {clue}.")
        };
        let last_miss = self.last_miss().map(|(answer, broken)| {
            t!(
                "A sua última tentativa, {answer:#}, falhou na pista {}.",
                "Your last attempt, {answer:#}, failed clue {}.",
                broken + 1
            )
        });
        View {
            clues: (1..).zip(&self.riddle.clues).map(clue).collect(),
            details: Vec::from_iter(last_miss),
            needs_history: true,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        request.largest_that_fits(|size| SecretsPicture::new(self, size, request).scene())
    }

    fn facts(&self) -> impl Serialize {
        let attempts = self.tried.in_order();
        let attempts = attempts.map(|attempt| AttemptFacts::of(&attempt.guess.0, attempt.answer));
        RiddleFacts::of(&self.riddle, attempts.collect())
    }

    fn markable(&self) -> impl Markable + 'static {
        self.letter_marks()
    }

    fn uncovered(&self) -> Option<Self> {
        Some(Self {
            is_uncovered: true,
            ..self.clone()
        })
    }
}
