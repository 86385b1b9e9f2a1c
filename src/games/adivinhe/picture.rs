//! The guesses on a number line.

use std::ops::RangeInclusive;

use super::Verdict;
use crate::games::guessing::history::{Attempt, History};
use crate::kit::picture::number_line::{AttemptRow, NumberLine};
use crate::kit::picture::remaining::Remaining;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::t;

pub fn scene(
    range: &RangeInclusive<usize>,
    tried: &History<usize, Verdict>,
    remaining: Remaining,
    request: &SceneRequest,
) -> Scene {
    let shading = remaining.if_shown(request.shades);
    let line = NumberLine {
        attempts: tried.count(),
        range: range.clone(),
        label_length: range.end().to_string().len(),
        answer_width: 7,
        large_answer_width: 7,
        shading: shading.as_ref(),
        legend: Vec::new(),
    };
    line.scene(
        tried.latest_first().map(|attempt| row(attempt, range)),
        request,
    )
}

fn row(
    &Attempt { guess, answer }: &Attempt<usize, Verdict>,
    range: &RangeInclusive<usize>,
) -> AttemptRow {
    let (role, pointed, words) = match answer {
        Verdict::TooBig => (
            Role::SideTwo,
            Some(*range.start()..=guess),
            t!("◄ alto", "◄ big"),
        ),
        Verdict::TooSmall => (
            Role::SideOne,
            Some(guess..=*range.end()),
            t!("► baixo", "► small"),
        ),
        _ => (Role::Good, None, t!("certo!", "right!")),
    };
    AttemptRow {
        label: guess.to_string(),
        tried: guess..=guess,
        pointed,
        role,
        answer: Line::new(Ink::Text(role), words),
        large_answer: None,
    }
}
