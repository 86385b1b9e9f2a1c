//! The graded puzzles of 0.1.0.

use super::effort;
use super::effort::{Graded, nearest_in_effort};
use crate::games::armadilha::description::TrapPuzzle;
use crate::games::armadilha::stages::{self, Shape};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

fn draw_shape(dice: &mut Dice, difficulty: Difficulty) -> Shape {
    match difficulty.get() {
        1 => {
            let count = dice.between(3, 4);
            Shape::with_no_clues(count, count)
        }
        2 => {
            let count = dice.between(6, 8);
            Shape::with_no_clues(count, count)
        }
        level => {
            let count = dice.between(5 * level, 6 * level + 2);
            Shape {
                count,
                widest: dice.between(3, 3 + level / 2),
                most_left: count * 2 / 3,
                clue_spread: 2 + level / 2,
            }
        }
    }
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> TrapPuzzle {
    let target = difficulty.pick([20, 30, 36, 45, 54, 63, 72, 81, 90, 100]);
    nearest_in_effort(dice, target, 6, |dice| {
        let shape = draw_shape(dice, difficulty);
        let first = dice.between(1, 10 * difficulty.get());
        let puzzle = stages::of_shape(dice, &shape, first, 0);
        Some(Graded {
            effort: effort::against_the_host(&puzzle.possible()),
            puzzle,
        })
    })
}
