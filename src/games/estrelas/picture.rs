//! The guesses on a number line, each with its stars.

use std::ops::RangeInclusive;

use super::{HIT, MOST_STARS};
use crate::picture::number_line::{AttemptRow, NumberLine, Possible};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line, Role};
use crate::rules::history::{Attempt, History};
use crate::text::t;

pub fn scene(
    range: RangeInclusive<usize>,
    tried: &History<usize, usize>,
    possible: &[usize],
    request: &SceneRequest,
) -> Scene {
    // Working out what is left is the puzzle, so it is shaded only on request.
    let shades = request.shades.unwrap_or(false);
    let line = NumberLine {
        range,
        label_width: 3,
        answer_width: MOST_STARS + 2,
        shading: shades.then_some(Possible::Numbers(possible)),
    };
    // The latest answer's stars light up one by one, with its beeps.
    let mut beats = request.beats;
    line.scene(
        tried
            .latest_first()
            .map(|attempt| row(attempt, beats.take())),
        request,
    )
}

fn row(
    &Attempt {
        guess,
        answer: stars,
    }: &Attempt<usize, usize>,
    beats: Option<usize>,
) -> AttemptRow {
    let lit = beats.unwrap_or(stars).min(stars);
    let answer = match stars {
        HIT => Line::new(Ink::On(Role::Good), t!(" certo ", " right ")),
        _ => Line::new(Ink::On(Role::Clue), "★".repeat(lit))
            .with(Ink::Quiet, "·".repeat(MOST_STARS - lit))
            .with(Ink::Strong, format!(" {stars}")),
    };
    AttemptRow {
        label: guess.to_string(),
        tried: guess..=guess,
        pointed: None,
        ink: Ink::CLUE,
        answer,
    }
}
