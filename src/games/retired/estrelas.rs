//! The graded puzzles of 0.1.0.

use super::effort;
use super::effort::{Graded, nearest_in_effort};
use crate::games::estrelas::description::StarsPuzzle;
use crate::games::estrelas::stages::{self, Shape};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> StarsPuzzle {
    let count = difficulty.pick([10, 20, 40, 50, 60, 70, 80, 90, 100, 120]);
    let most_stars = difficulty.pick([7, 7, 7, 7, 7, 6, 6, 5, 5, 4]);
    let most_left = difficulty.pick([1, 1, 1, 4, 8, 10, 18, 18, 30, 30]);
    let target = difficulty.pick([4, 4, 6, 18, 26, 30, 38, 44, 52, 58]);
    nearest_in_effort(dice, target, 5, |dice| {
        let shape = Shape {
            count: count - dice.below(count / 5),
            most_stars,
            most_left,
        };
        let first = dice.between(1, 10 * difficulty.get());
        let puzzle = stages::of_shape(dice, shape, first);
        Some(Graded {
            effort: effort::against_the_host(&puzzle.possible().ok()?) + 2 * puzzle.clues.len(),
            puzzle,
        })
    })
}
