//! The two ways to a safe cell that take more than two numbers: the count of mines, and a supposition.

use std::cmp::Reverse;

use super::field::Cell;
use super::logic::{Deduction, Logic};

pub enum DeepStep {
    /// These numbers, away from the cell, take all the mines that are left.
    Count(Vec<Cell>),
    /// A mine in the cell breaks a number after so many deductions.
    Supposition(usize),
}

/// The plainest argument for any of these cells.
pub fn plainest(logic: &Logic, cells: &[Cell]) -> Option<(Cell, DeepStep)> {
    let by_count = |&cell: &Cell| {
        let clues = clues_apart(logic, cell);
        let taken: usize = clues.iter().map(|&clue| logic.lacks(clue) as usize).sum();
        (taken == logic.mines_left).then_some((cell, DeepStep::Count(clues)))
    };
    cells.iter().find_map(by_count).or_else(|| {
        let refuted = cells
            .iter()
            .filter(|&&cell| logic.touches_a_clue(cell))
            .filter_map(|&cell| Some((cell, deductions_against(logic, cell)?)));
        refuted
            .min_by_key(|&(_, length)| length)
            .map(|(cell, length)| (cell, DeepStep::Supposition(length)))
    })
}

/// How many deductions a mine in this cell takes to break a number, if it does.
fn deductions_against(logic: &Logic, cell: Cell) -> Option<usize> {
    let mut logic = logic.clone();
    let mut changed = vec![cell];
    logic.mark_mine(cell);
    for length in 0.. {
        let size = logic.size;
        if changed
            .drain(..)
            .flat_map(|cell| size.neighbours(cell))
            .any(|clue| logic.is_broken(clue))
        {
            return Some(length);
        }
        let Deduction { safe, mines, .. } = logic
            .deduce()
            .filter(|deduction| deduction.mines.count() <= logic.mines_left)?;
        mines.for_each(|cell| logic.mark_mine(cell));
        safe.for_each(|cell| logic.mark_safe(cell));
        changed.extend(mines.chain(safe));
    }
    None
}

/// Numbers that share no undecided cell, so that the mines which they lack add up.
fn clues_apart(logic: &Logic, away_from: Cell) -> Vec<Cell> {
    let mut clues: Vec<Cell> = logic
        .clues()
        .filter(|clue| !clue.touches(away_from))
        .collect();
    clues.sort_by_key(|&clue| {
        (
            Reverse(logic.lacks(clue)),
            logic.undecided_around(clue).count(),
        )
    });
    let mut apart: Vec<Cell> = Vec::new();
    for clue in clues {
        let is_shared = |cell| apart.iter().any(|other| other.touches(cell));
        if !logic.undecided_around(clue).any(is_shared) {
            apart.push(clue);
        }
    }
    apart
}
