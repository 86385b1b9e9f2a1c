//! The traps on a number line, and the last one in words.

use std::ops::RangeInclusive;

use super::trap::{Side, Trap};
use crate::games::guessing::history::History;
use crate::kit::picture::number_line::{AttemptRow, NumberLine};
use crate::kit::picture::remaining::Remaining;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::{Ink, Line, Role};

/// With a `first_limit`, it shows the trap that the number under the cursor would complete.
pub fn scene(
    range: RangeInclusive<usize>,
    tried: &History<Trap, Side>,
    first_limit: Option<usize>,
    remaining: Remaining,
    request: &SceneRequest,
) -> Scene {
    let pointed = request
        .number_at_cursor()
        .filter(|number| range.contains(number));
    let half_set = first_limit.map(|first| {
        row(
            Trap::new(first, pointed.unwrap_or(first)),
            Role::Clue,
            "?".into(),
        )
    });
    let answered = tried
        .latest_first()
        .map(|attempt| row(attempt.guess, role(attempt.answer), attempt.answer.name()));
    let shading = remaining.if_shown(request.shades);
    let line = NumberLine {
        attempts: tried.count() + usize::from(half_set.is_some()),
        range,
        label_length: 7,
        answer_width: 7,
        large_answer_width: 7,
        shading: shading.as_ref(),
        legend: Vec::new(),
    };
    line.scene(half_set.into_iter().chain(answered), request)
}

fn row(trap: Trap, role: Role, answer: String) -> AttemptRow {
    AttemptRow {
        label: format!("{}–{}", trap.low, trap.high),
        tried: trap.low..=trap.high,
        pointed: None,
        role,
        answer: Line::new(Ink::Text(role), answer),
        large_answer: None,
    }
}

fn role(side: Side) -> Role {
    match side {
        Side::Inside => Role::SideOne,
        Side::Outside => Role::SideTwo,
    }
}
