//! The graded puzzles of 0.1.0, which are dealt only to reopen a save.

use super::stages::{self, Shape, Variant};
use crate::guessing;
use crate::rules::difficulty::Difficulty;
use crate::rules::former::Graded;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

fn draw_shape(request: &mut StageRequest, difficulty: Difficulty) -> Shape {
    match difficulty.get() {
        1 => {
            let count = request.between(3, 4);
            Shape::with_no_clues(count, count)
        }
        2 => {
            let count = request.between(6, 8);
            Shape::with_no_clues(count, count)
        }
        level => {
            let count = request.between(5 * level, 6 * level + 2);
            Shape {
                count,
                widest: request.between(3, 3 + level / 2),
                most_left: count * 2 / 3,
                clue_spread: 2 + level / 2,
            }
        }
    }
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let target = difficulty.pick([20, 30, 36, 45, 54, 63, 72, 81, 90, 100]);
    let puzzle = request.nearest(target, 6, |request| {
        let shape = draw_shape(request, difficulty);
        let first = request.between(1, 10 * difficulty.get());
        let puzzle = stages::of_shape(request, &shape, first, 0);
        Some(Graded {
            effort: guessing::effort(&puzzle.possible),
            puzzle,
        })
    });
    let variant = if puzzle.clues.count() == 0 {
        Variant::OtherRange
    } else {
        Variant::Holes
    };
    puzzle.into_graded_stage(variant.idea())
}
