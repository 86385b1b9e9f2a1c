//! The graded puzzles of 0.1.0.

use crate::games::campo_minado::description::FieldPuzzle;
use crate::games::campo_minado::field::{Cell, Layout, Size};
use crate::games::campo_minado::logic::{Deduction, Logic, NumberRule, State};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

/// So many times a mine is moved, to bring a field nearer to its difficulty.
const TRIALS: usize = 150;
/// A step with three or more numbers is worth so many with two.
const PAIRS_IN_A_CHAIN: usize = 4;

/// The steps of a field that one number alone does not give.
#[derive(Clone, Copy, Default)]
pub struct HardSteps {
    pub pairs: usize,
    /// A mine is supposed, and followed from number to number. The count of mines plays no part.
    pub chains: usize,
}

impl HardSteps {
    /// How far these are from the wanted ones.
    fn distance_to(self, wanted: Self) -> usize {
        self.pairs.abs_diff(wanted.pairs) + PAIRS_IN_A_CHAIN * self.chains.abs_diff(wanted.chains)
    }
}

/// Whether a mine in this cell leads to a number that cannot be met.
fn is_refuted(logic: &Logic, cell: Cell) -> bool {
    let mut logic = logic.clone();
    logic.mines_left = logic.undecided;
    let mut changed = vec![cell];
    logic.mark_mine(cell);
    loop {
        let size = logic.size;
        if changed
            .drain(..)
            .flat_map(|cell| size.neighbours(cell))
            .any(|clue| logic.is_broken(clue))
        {
            return true;
        }
        let Some(Deduction { safe, mines, .. }) = logic.deduce() else {
            return false;
        };
        mines.for_each(|cell| logic.mark_mine(cell));
        safe.for_each(|cell| logic.mark_safe(cell));
        changed.extend(mines.chain(safe));
    }
}

/// Clears the field, always by the plainest step. Nothing, if that takes a guess.
pub fn hard_steps(layout: &Layout, start: Cell) -> Option<HardSteps> {
    let mut logic = Logic::new(layout.size);
    logic.open(start, 0);
    let mut steps = HardSteps::default();
    while (1..logic.undecided).contains(&logic.mines_left) {
        if let Some(Deduction { rule, safe, mines }) = logic.deduce() {
            steps.pairs += usize::from(matches!(rule, NumberRule::Two { .. }));
            mines.for_each(|cell| logic.mark_mine(cell));
            safe.for_each(|cell| logic.open(cell, layout.number(cell)));
            continue;
        }
        let is_on_the_frontier = |&cell: &Cell| {
            layout
                .size
                .neighbours(cell)
                .any(|clue| logic.states[clue] == State::Open)
        };
        let safe = logic
            .undecided_cells()
            .filter(is_on_the_frontier)
            .find(|&cell| !layout.has_mine(cell) && is_refuted(&logic, cell))?;
        logic.open(safe, layout.number(safe));
        steps.chains += 1;
    }
    Some(steps)
}

/// Moves one mine at a time, and keeps each field that is no further from what is wanted.
fn tune(dice: &mut Dice, size: Size, start: Cell, wanted: HardSteps) -> Option<Layout> {
    let mut cells: Vec<Cell> = size.cells().filter(|cell| !cell.touches(start)).collect();
    dice.shuffle(&mut cells);
    let layout_of = |cells: &[Cell]| Layout::new(size, &cells[..size.mines], Some(start));
    let mut steps = hard_steps(&layout_of(&cells), start)?;
    for _ in 0..TRIALS {
        if steps.distance_to(wanted) == 0 {
            break;
        }
        let mine = dice.below(size.mines);
        let free = size.mines + dice.below(cells.len() - size.mines);
        cells.swap(mine, free);
        match hard_steps(&layout_of(&cells), start) {
            Some(other) if other.distance_to(wanted) <= steps.distance_to(wanted) => steps = other,
            _ => cells.swap(mine, free),
        }
    }
    let is_of_its_kind =
        (steps.chains > 0) == (wanted.chains > 0) && (steps.pairs > 0) == (wanted.pairs > 0);
    is_of_its_kind.then(|| layout_of(&cells))
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> FieldPuzzle {
    let side = difficulty.pick([5, 6, 6, 7, 8, 8, 9, 9, 10, 11]);
    let size = Size {
        rows: side,
        columns: side,
        mines: difficulty.pick([3, 6, 7, 10, 13, 14, 18, 19, 24, 29]),
    };
    let wanted = HardSteps {
        pairs: difficulty.pick([0, 0, 1, 2, 4, 6, 5, 6, 8, 10]),
        chains: difficulty.pick([0, 0, 0, 0, 0, 0, 1, 2, 3, 4]),
    };
    dice.find(|dice| {
        let start = Cell::new(dice.between(1, side), dice.between(1, side));
        let field = FieldPuzzle::new(tune(dice, size, start, wanted)?, Vec::new());
        (field.cells_to_open() >= side).then_some(field)
    })
}
