//! The traps on a number line, and the last one in words.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::facts::PositionFacts;
use super::trap::{Side, Trap};
use super::{Armadilha, RANGE};
use crate::games::guessing::history::History;
use crate::kit::pencil::Markable;
use crate::kit::picture::number_line::{AttemptRow, NumberLine};
use crate::kit::picture::remaining::{Remaining, Shown};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::rules::{ATTEMPTS, Show, View};
use crate::kit::text::t;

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

impl Armadilha {
    fn remaining(&self) -> Remaining {
        Remaining {
            shown: Shown::UnlessTurnedOff,
            ..self.possible.remaining()
        }
    }
}

impl Show for Armadilha {
    fn view(&self) -> View {
        let mut view = View {
            remaining: Some(self.remaining()),
            needs_history: true,
            clues: self.tried.as_clues(Trap::as_a_clue),
            ..View::default()
        };
        if let Some(first) = self.first_limit {
            view.details.push(t!(
                "O primeiro limite é {first}.",
                "The first limit is {first}."
            ));
        } else if self.tried.last().is_none() {
            view.summary.push(t!(
                "Pensei em um número de 1 a 100.",
                "I am thinking of a number from 1 to 100."
            ));
        }
        view
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: ATTEMPTS.count(self.tried.count()),
            ..scene(
                RANGE,
                &self.tried,
                self.first_limit,
                self.remaining(),
                request,
            )
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            first_limit: self.first_limit,
            widest: None,
            ..self.possible.facts(&self.tried)
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        self.possible.markable()
    }
}
