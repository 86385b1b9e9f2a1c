//! The guesses on a number line, and what they leave, in words.

use std::ops::RangeInclusive;

use super::Verdict;
use super::coach::Known;
use crate::picture::number_line::{AttemptRow, NumberLine, Possible};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line, Role, stretch_line};
use crate::rules::View;
use crate::rules::history::{Attempt, History};
use crate::text::t;

/// For a round that is still going.
pub fn view(Known { low, high, .. }: Known, most: usize) -> View {
    let range = if low == high {
        t!("o {low}", "{low}")
    } else {
        t!("de {low} a {high}", "from {low} to {high}")
    };
    let sentence = if low == high {
        t!("Só pode ser {range}.", "It can only be {range}.")
    } else {
        t!("O número vai {range}.", "The number is {range}.")
    };
    let line = stretch_line(low, high, most, Ink::ACCENT).with(Ink::ACCENT, format!("   {range}"));
    View {
        picture: vec![line],
        summary: vec![sentence],
        needs_history: true,
        ..View::default()
    }
}

pub fn scene(
    range: &RangeInclusive<usize>,
    tried: &History<usize, Verdict>,
    shading: Option<Possible>,
    request: &SceneRequest,
) -> Scene {
    let line = NumberLine {
        range: range.clone(),
        label_width: range.end().to_string().len(),
        answer_width: 7,
        shading,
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
    let (ink, pointed, words) = match answer {
        Verdict::TooBig => (
            Ink::BAD,
            Some(*range.start()..=guess),
            t!("◀ alto", "◀ big"),
        ),
        Verdict::TooSmall => (
            Ink::ACCENT,
            Some(guess..=*range.end()),
            t!("▶ baixo", "▶ small"),
        ),
        _ => (Ink::On(Role::Good), None, t!(" certo ", " right ")),
    };
    AttemptRow {
        label: guess.to_string(),
        tried: guess..=guess,
        pointed,
        ink,
        answer: Line::new(ink, words),
    }
}
