//! The traps on a number line, and the last one in words.

use std::ops::RangeInclusive;

use super::trap::{Side, Trap};
use super::{Armadilha, RANGE};
use crate::picture::number_line::{AttemptRow, NumberLine, Possible};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line, stretch_line};
use crate::rules::View;
use crate::rules::history::{Attempt, History};
use crate::text::t;

fn ink(side: Side) -> Ink {
    match side {
        Side::Inside => Ink::ACCENT,
        Side::Outside => Ink::BAD,
    }
}

pub fn view(game: &Armadilha) -> View {
    let mut view = View {
        needs_history: true,
        ..View::default()
    };
    if game.first_limit.is_some() || game.is_won() {
        return view;
    }
    match game.tried.last() {
        None => {
            let sentence = t!(
                "Pensei em um número de 1 a 100.",
                "I am thinking of a number from 1 to 100."
            );
            view.picture.push(Line::plain(&sentence));
            view.summary.push(sentence);
        }
        Some(&Attempt {
            guess: trap,
            answer,
        }) => {
            let line = stretch_line(trap.low, trap.high, *RANGE.end(), ink(answer));
            view.picture
                .push(line.with(ink(answer), format!("   {}", trap.words())));
            view.summary
                .push(t!("A armadilha foi {}.", "The trap was {}.", trap.words()));
        }
    }
    view
}

/// With a `first_limit`, it shows the trap that the number under the cursor would complete.
pub fn scene(
    range: RangeInclusive<usize>,
    tried: &History<Trap, Side>,
    first_limit: Option<usize>,
    shading: Option<Possible>,
    request: &SceneRequest,
) -> Scene {
    let pointed = request
        .number_at_cursor()
        .filter(|number| range.contains(number));
    let half_set = first_limit.map(|first| {
        row(
            Trap::new(first, pointed.unwrap_or(first)),
            Ink::CLUE,
            "?".into(),
        )
    });
    let answered = tried
        .latest_first()
        .map(|attempt| row(attempt.guess, ink(attempt.answer), attempt.answer.name()));
    let line = NumberLine {
        range,
        label_width: 7,
        answer_width: 7,
        shading,
    };
    line.scene(half_set.into_iter().chain(answered), request)
}

fn row(trap: Trap, ink: Ink, answer: String) -> AttemptRow {
    AttemptRow {
        label: format!("{}–{}", trap.low, trap.high),
        tried: trap.low..=trap.high,
        pointed: None,
        ink,
        answer: Line::new(ink, answer),
    }
}
