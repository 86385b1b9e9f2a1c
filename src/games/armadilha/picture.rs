//! The road's numbers, and the traps with their answers.

use std::ops::RangeInclusive;

use super::trap::{Side, Trap};
use crate::games::guessing::history::{Attempt, History};
use crate::kit::picture::attempt_row::AttemptRow;
use crate::kit::picture::guesses::Guesses;
use crate::kit::picture::remaining::Remaining;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::t;

/// It keeps room for so many traps. With a `first_limit`, it shows the trap that the number under the cursor would complete.
pub fn scene(
    range: RangeInclusive<usize>,
    tried: &History<Trap, Side>,
    expected: usize,
    first_limit: Option<usize>,
    remaining: Remaining,
    request: &SceneRequest,
) -> Scene {
    let pointed = request
        .number_at_cursor()
        .filter(|number| range.contains(number));
    let half_set = first_limit.map(|first| Trap::new(first, pointed.unwrap_or(first)));
    let guesses = Guesses {
        label_length: 2 * range.end().to_string().len() + 1,
        range,
        expected,
        answer_width: 7,
        large_answer_width: 7,
        shading: remaining.if_shown(request.shades),
        picked: half_set.map(|trap| trap.low..=trap.high),
        legend: Vec::from_iter(first_limit.map(|first| {
            Line::new(
                Ink::Quiet,
                t!("primeiro limite: {first}", "first limit: {first}"),
            )
        })),
        request,
    };
    guesses.scene(tried.numbered_latest_first().map(row))
}

fn row(
    (
        number,
        &Attempt {
            guess: trap,
            answer,
        },
    ): (usize, &Attempt<Trap, Side>),
) -> AttemptRow {
    let role = match answer {
        _ if trap.catches(answer) => Role::Good,
        Side::Inside => Role::SideOne,
        Side::Outside => Role::SideTwo,
    };
    AttemptRow {
        number,
        label: format!("{}–{}", trap.low, trap.high),
        tried: trap.low..=trap.high,
        pointed: None,
        role,
        answer: Line::new(Ink::Text(role), answer.name()),
        large_answer: None,
    }
}
