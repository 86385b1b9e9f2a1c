//! The graded puzzles of 0.1.0, which are dealt only to reopen a save.

use super::stages::{self, Shape, Variant};
use crate::guessing;
use crate::rules::difficulty::Difficulty;
use crate::rules::former::Graded;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let count = difficulty.pick([10, 20, 40, 50, 60, 70, 80, 90, 100, 120]);
    let most_stars = difficulty.pick([7, 7, 7, 7, 7, 6, 6, 5, 5, 4]);
    let most_left = difficulty.pick([1, 1, 1, 4, 8, 10, 18, 18, 30, 30]);
    let target = difficulty.pick([4, 4, 6, 18, 26, 30, 38, 44, 52, 58]);
    let puzzle = request.nearest(target, 5, |request| {
        let shape = Shape {
            count: count - request.dice.below(count / 5),
            most_stars,
            most_left,
        };
        let first = request.between(1, 10 * difficulty.get());
        let puzzle = stages::of_shape(request, shape, first);
        Some(Graded {
            effort: guessing::effort(&puzzle.possible) + 2 * puzzle.clues.count(),
            puzzle,
        })
    });
    let variant = match difficulty.get() {
        1..=3 => Variant::Riddle,
        4 | 5 => Variant::FewLeft,
        _ => Variant::Cloudy,
    };
    puzzle.into_graded_stage(variant.idea())
}
