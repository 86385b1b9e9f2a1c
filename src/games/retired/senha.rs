//! The graded puzzles of 0.1.0.

use super::effort::{
    COMPARING_EFFORT, Graded, PLAIN_EFFORT, SEARCHING_EFFORT, SUPPOSING_EFFORT, nearest_in_effort,
};
use crate::games::senha::description::CodePuzzle;
use crate::games::senha::logic::{CodeLogic, Knowledge};
use crate::games::senha::stages::{self, distinct, repeating};
use crate::games::solvers::deduction::{Deducible, Deduction, Proof};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> CodePuzzle {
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
    let mut format = dice.pick(&formats);
    format.lowest = (9 - format.highest).min(1);
    format.highest += format.lowest;
    let codes = format.codes();
    let target = difficulty.pick([3, 6, 9, 13, 18, 24, 30, 37, 56, 85]);
    nearest_in_effort(dice, target, 7, |dice| {
        let puzzle = stages::with_clues(dice, format, &codes, 1, 0);
        Some(Graded {
            effort: effort(&puzzle),
            puzzle,
        })
    })
}

fn effort(puzzle: &CodePuzzle) -> usize {
    let logic = CodeLogic::new(puzzle.format, &puzzle.clues);
    let proof = Proof::find(&logic, &Knowledge::default());
    let effort_of = |deduction: &Deduction<CodeLogic>| match deduction {
        Deduction::Inferred(inference) if inference.rule.source.clues().len() == 2 => {
            COMPARING_EFFORT
        }
        Deduction::Inferred(_) => PLAIN_EFFORT,
        Deduction::Refuted(_) => SUPPOSING_EFFORT,
    };
    let search = if logic.is_enough(&proof.known) {
        0
    } else {
        SEARCHING_EFFORT
    };
    proof.deductions.iter().map(effort_of).sum::<usize>() + search
}
