//! The graded puzzles of 0.1.0.

use super::effort::{Graded, nearest_in_effort};
use crate::games::sapos::description::PondPuzzle;
use crate::games::sapos::pond::{Aim, Pond};
use crate::games::sapos::stages;
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> PondPuzzle {
    let frogs = difficulty.pick([3, 4, 5, 8, 8, 8, 9, 9, 10, 10]);
    let target = difficulty.pick([1, 3, 5, 8, 12, 16, 22, 28, 36, 44]);
    let fewest_traps = if difficulty.get() < 3 { 1 } else { 5 };
    let pond = nearest_in_effort(dice, target, 10, |dice| {
        let gaps = match difficulty.get() {
            1 | 2 => 1,
            3 => dice.between(1, 2),
            4 | 5 => 2,
            _ => dice.between(2, 3),
        };
        let going_right = dice.between((frogs - 1) / 2, frogs.div_ceil(2));
        let mut row = stages::row(going_right, gaps, frogs - going_right);
        dice.shuffle(&mut row);
        let pond = Pond::of(&row);
        let effort = pond.traps().filter(|&traps| traps >= fewest_traps)?;
        Some(Graded {
            puzzle: pond,
            effort,
        })
    });
    PondPuzzle {
        pond,
        aim: Aim::FewestMoves,
    }
}
