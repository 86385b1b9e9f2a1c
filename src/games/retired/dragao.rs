//! The graded puzzles of 0.1.0.

use crate::games::dragao::description::DragonPuzzle;
use crate::games::dragao::stages::{self, Variant};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> DragonPuzzle {
    let variant = match difficulty.get() {
        1..=3 => Variant::OtherDragon,
        4..=7 => Variant::RandomBlows,
        _ => Variant::NearTheLimit,
    };
    let [shortest, longest] = difficulty.pick([
        [2, 3],
        [4, 5],
        [6, 8],
        [7, 8],
        [9, 10],
        [10, 11],
        [12, 13],
        [13, 15],
        [16, 17],
        [18, 22],
    ]);
    dice.find(|dice| stages::try_dragon(dice, variant, shortest..=longest))
}
