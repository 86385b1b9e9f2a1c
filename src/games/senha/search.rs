//! Senha as the average-case solver sees it.

use std::array;

use super::code::{ALL, Code, LENGTH};
use crate::games::solvers::average_case::{AverageCaseSolver, Searchable};

pub struct CodeAnswers;

pub type Solver = AverageCaseSolver<CodeAnswers>;

impl Searchable for CodeAnswers {
    type Secret = Code;
    const BRANCHES: usize = 13;
    const BREAKS_TIES: bool = false;

    /// Digits that the possible codes treat alike are only tried in ascending order.
    fn guesses(possible: &[Code]) -> Vec<Code> {
        let twins = array::from_fn(|digit| twin_below(digit as u8, possible));
        ALL.iter()
            .copied()
            .filter(|&code| has_twins_in_order(code, &twins))
            .collect()
    }

    fn judge(guess: Code) -> impl Fn(Code) -> usize {
        guess.scorer()
    }
}

/// The nearest lower digit that this one can swap with, and leave the same set of codes.
fn twin_below(digit: u8, possible: &[Code]) -> Option<u8> {
    let is_possible = |code: Code| possible.binary_search(&code).is_ok();
    (0..digit).rev().find(|&lower| {
        possible
            .iter()
            .all(|&code| is_possible(swapped(code, lower, digit)))
    })
}

fn swapped(mut code: Code, first: u8, second: u8) -> Code {
    for digit in &mut code.0 {
        if *digit == first {
            *digit = second;
        } else if *digit == second {
            *digit = first;
        }
    }
    code
}

/// Whether each digit that has a lower twin comes after that twin.
fn has_twins_in_order(Code(digits): Code, twins: &[Option<u8>; 10]) -> bool {
    (0..LENGTH).all(|place| {
        twins[usize::from(digits[place])].is_none_or(|twin| digits[..place].contains(&twin))
    })
}
