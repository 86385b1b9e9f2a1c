//! The rough work of Sapos' steps: the pond as each move would leave it, in one row.

use std::ops::RangeInclusive;

use super::pond::Pond;
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::{joined, t};

pub struct Outcome {
    /// Of the frog that moves.
    pub place: usize,
    pub pond: Pond,
    pub wall: Option<RangeInclusive<usize>>,
}

fn row(name: Line, pond: Pond, wall: Option<RangeInclusive<usize>>) -> Line {
    let cell = |stone: usize| {
        let (ink, sign) = match (pond.is_empty(stone), pond.faces_right(stone)) {
            (true, _) => (Ink::Quiet, '_'),
            (false, true) => (Ink::GOOD, '►'),
            (false, false) => (Ink::CLUE, '◄'),
        };
        let is_walled = wall.as_ref().is_some_and(|wall| wall.contains(&stone));
        (
            if is_walled { Ink::On(Role::Bad) } else { ink },
            format!("  {sign}"),
        )
    };
    name.then(pond.places().map(cell).collect())
}

/// The pond as it is `now`, and under it as each move leaves it.
pub fn outcomes(now: Pond, outcomes: impl Iterator<Item = Outcome>) -> Sketch {
    let numbers = joined(now.places().map(|stone| format!("{stone:>3}")), "");
    let numbers = Line::plain("   ").with(Ink::Strong, numbers);
    let heading = t!("se mover (× faz muro):", "if it moves (× is a wall):");
    let outcome = |Outcome { place, pond, wall }| {
        let name = match wall {
            Some(_) => Line::new(Ink::BAD, format!("{:>3}", format!("×{place}"))),
            None => Line::new(Ink::Strong, format!("{place:>3}")),
        };
        row(name, pond, wall)
    };
    let mut lines = vec![
        numbers.clone(),
        row(Line::plain("   "), now, None),
        Line::default(),
        Line::new(Ink::Quiet, heading),
        numbers,
    ];
    lines.extend(outcomes.map(outcome));
    Sketch::of(lines).with_the_board()
}

pub fn a_wall() -> Sketch {
    let name = Line::new(Ink::Quiet, t!("um muro:  ", "a wall:  "));
    Sketch::of(vec![name.with(Ink::On(Role::Bad), "► ► ◄ ◄ ")])
}
