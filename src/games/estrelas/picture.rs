//! The numbers, and the guesses, each with its stars, over the scale that tells what stars mean.

use super::sky::{HIT, MOST_STARS, Sky};
use crate::games::guessing::history::{Attempt, History};
use crate::kit::picture::attempt_row::AttemptRow;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::guesses::Guesses;
use crate::kit::picture::remaining::{Possible, Remaining, Shown};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::t;

/// Its top point is long and its lower two are close, or it would look like a crab.
const STAR: [&str; 5] = ["..#..", "..#..", "#####", ".###.", ".#.#."];
const STAR_STEP: usize = 6;

/// Working out what is left is the puzzle.
pub fn remaining(possible: Vec<usize>) -> Remaining {
    Remaining {
        possible: Possible::Numbers(possible),
        shown: Shown::OnRequest,
    }
}

pub fn scene(
    sky: &Sky,
    tried: &History<usize, usize>,
    expected: usize,
    remaining: Remaining,
    request: &SceneRequest,
) -> Scene {
    let guesses = Guesses {
        range: sky.range.clone(),
        expected,
        label_length: sky.range.end().to_string().len(),
        answer_width: MOST_STARS + 4,
        large_answer_width: MOST_STARS * STAR_STEP,
        shading: remaining.if_shown(request.shades),
        picked: None,
        legend: scale(sky),
        request,
    };
    // The latest answer's stars light up one by one, with its beeps.
    let mut beats = request.beats;
    guesses.scene(
        tried
            .numbered_latest_first()
            .map(|(number, attempt)| row(number, attempt, beats.take())),
    )
}

/// The distances that give so many stars.
pub fn distances(sky: &Sky, stars: usize) -> String {
    let (nearest, farthest) = sky.distances(stars).into_inner();
    if stars == 1 {
        format!("{nearest}+")
    } else if nearest == farthest {
        nearest.to_string()
    } else {
        format!("{nearest}–{farthest}")
    }
}

fn scale(sky: &Sky) -> Vec<Line> {
    let mut counts = Line::new(Ink::Quiet, t!("estrelas ", "stars    "));
    let mut gaps = Line::new(Ink::Quiet, t!("distância", "distance "));
    for stars in sky.counts_of_stars() {
        let distances = distances(sky, stars);
        let width = distances.chars().count();
        counts = counts
            .with(Ink::Quiet, "│")
            .with(Ink::CLUE, format!("{stars:^width$}"));
        gaps = gaps.with(Ink::Quiet, "│").with(Ink::Plain, distances);
    }
    vec![counts, gaps]
}

fn large_stars(count: usize) -> Canvas {
    let star = Sprite::solid(&STAR, Role::Clue).draw(1);
    let mut canvas = Canvas::default();
    for at in 0..count {
        canvas.overlay(0, at * STAR_STEP, &star);
    }
    canvas
}

fn row(number: usize, attempt: &Attempt<usize, usize>, beats: Option<usize>) -> AttemptRow {
    let stars = attempt.answer;
    let hit = AttemptRow {
        number,
        label: attempt.guess.to_string(),
        tried: attempt.guess..=attempt.guess,
        pointed: None,
        role: Role::Good,
        answer: Line::new(Ink::GOOD, t!("certo!", "right!")),
        large_answer: None,
    };
    if stars == HIT {
        return hit;
    }
    let lit = beats.unwrap_or(stars).min(stars);
    let answer = Line::new(Ink::On(Role::Clue), "*".repeat(lit))
        .with(Ink::Plain, " ".repeat(MOST_STARS - lit))
        .with(Ink::Quiet, format!(" ({stars})"));
    AttemptRow {
        role: Role::Clue,
        answer,
        large_answer: Some(large_stars(lit)),
        ..hit
    }
}
