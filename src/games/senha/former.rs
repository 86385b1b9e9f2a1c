//! Senha's graded puzzles: riddles, graded by the deductions that solve them.

use super::stages::{self, Variant, distinct, repeating};
use crate::guessing::Guessing;
use crate::rules::difficulty::{Difficulty, Graded, effort_of};
use crate::rules::stage::{Stage, StageRequest};

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Stage {
    let formats = difficulty.pick([
        [distinct(2, 4), distinct(2, 5)],
        [distinct(3, 4), distinct(3, 5)],
        [distinct(3, 6), distinct(3, 7)],
        [distinct(3, 9), distinct(4, 6)],
        [distinct(4, 7), repeating(3, 6)],
        [distinct(4, 8), repeating(4, 5)],
        [distinct(4, 10), repeating(4, 6)],
        [distinct(5, 7), repeating(5, 4)],
        [distinct(5, 8), repeating(5, 5)],
        [distinct(5, 9), repeating(5, 6)],
    ]);
    let mut format = request.dice.pick(&formats);
    format.lowest = (9 - format.highest).min(1);
    format.highest += format.lowest;
    let codes = format.codes();
    let target = difficulty.pick([3, 6, 9, 13, 18, 24, 30, 37, 56, 85]);
    let puzzle = request.nearest(target, 7, |request| {
        let puzzle = stages::with_clues(request, format, &codes, 1, 0);
        Some(Graded {
            effort: effort_of(&puzzle.possible.deductions(&puzzle.clues)),
            puzzle,
        })
    });
    puzzle.into_stage(match difficulty.get() {
        _ if format.repeats => Variant::RiddleWithRepeats,
        1..=4 => Variant::Riddle,
        _ => Variant::HardRiddle,
    })
}
