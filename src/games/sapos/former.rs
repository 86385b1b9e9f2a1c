//! The graded puzzles of 0.1.0, which are dealt only to reopen a save.

use super::pond::Pond;
use super::stages::{self, Variant};
use crate::rules::difficulty::Difficulty;
use crate::rules::former::Graded;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let frogs = difficulty.pick([3, 4, 5, 8, 8, 8, 9, 9, 10, 10]);
    let target = difficulty.pick([1, 3, 5, 8, 12, 16, 22, 28, 36, 44]);
    let fewest_traps = if difficulty.get() < 3 { 1 } else { 5 };
    let pond = request.nearest(target, 10, |request| {
        let gaps = match difficulty.get() {
            1 | 2 => 1,
            3 => request.between(1, 2),
            4 | 5 => 2,
            _ => request.between(2, 3),
        };
        let going_right = request.between((frogs - 1) / 2, frogs.div_ceil(2));
        let mut row = stages::row(going_right, gaps, frogs - going_right);
        request.dice.shuffle(&mut row);
        let pond = Pond::of(&row);
        let effort = pond.traps().filter(|&traps| traps >= fewest_traps)?;
        Some(Graded {
            puzzle: pond,
            effort,
        })
    });
    let variant = if pond.gaps().count() == 1 {
        Variant::Mixed
    } else {
        Variant::MixedWithTwoGaps
    };
    stages::of_pond(
        pond,
        pond.solution().map_or(0, |moves| moves.len()),
        variant,
    )
}
