//! The graded puzzles of 0.1.0, which are dealt only to reopen a save.

use super::stages::{self, Variant};
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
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
    let puzzle = request.find(|request| stages::try_dragon(request, variant, shortest..=longest));
    stages::of_puzzle(puzzle, variant.idea())
}
