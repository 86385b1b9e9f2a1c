//! The numbers, and the guesses with their answers.

use std::ops::RangeInclusive;

use super::possible::PossibleNumbers;
use super::verdict::Verdict;
use crate::games::guessing::history::{Attempt, History};
use crate::kit::picture::attempt_row::AttemptRow;
use crate::kit::picture::guesses::Guesses;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::t;

impl PossibleNumbers {
    /// It keeps room for so many attempts.
    pub fn scene(
        &self,
        tried: &History<usize, Verdict>,
        expected: usize,
        request: &SceneRequest,
    ) -> Scene {
        let guesses = Guesses {
            range: self.range.clone(),
            expected,
            label_length: self.range.end().to_string().len(),
            answer_width: 12,
            large_answer_width: 12,
            shading: self.remaining().if_shown(request.shades),
            picked: None,
            legend: Vec::new(),
            request,
        };
        guesses.scene(
            tried
                .numbered_latest_first()
                .map(|(number, attempt)| row(number, attempt, &self.range)),
        )
    }
}

fn row(
    number: usize,
    &Attempt { guess, answer }: &Attempt<usize, Verdict>,
    range: &RangeInclusive<usize>,
) -> AttemptRow {
    let (role, pointed, words) = match answer {
        Verdict::TooBig => (
            Role::SideTwo,
            Some(*range.start()..=guess),
            t!("alto demais", "too big"),
        ),
        Verdict::TooSmall => (
            Role::SideOne,
            Some(guess..=*range.end()),
            t!("baixo demais", "too small"),
        ),
        _ => (Role::Good, None, t!("certo!", "right!")),
    };
    AttemptRow {
        number,
        label: guess.to_string(),
        tried: guess..=guess,
        pointed,
        role,
        answer: Line::new(Ink::Text(role), words),
        large_answer: None,
    }
}
