//! Campo Minado's graded puzzles: small fields, graded by their deepest steps.

use super::deep::{self, DeepStep};
use super::description::FieldPuzzle;
use super::field::{Cell, Layout, Size};
use super::logic::{Deduction, Logic, NumberRule};
use super::odds::Budget;
use super::proof::{Argument, Proof};
use super::techniques::{COUNT, ONE_NUMBER, ONE_TWO, SUPPOSING};
use super::{Board, odds};
use crate::games::solvers::deduction::LONGEST_CHAIN;
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::Difficulty;

struct Level {
    /// The field is square.
    side: usize,
    mines: usize,
    needs: &'static Technique,
    /// How many of its steps take two numbers, and how many a supposition.
    pairs: usize,
    suppositions: usize,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { side: 5, mines: 3,  needs: &ONE_NUMBER, pairs: 0, suppositions: 0 },
    Level { side: 6, mines: 6,  needs: &ONE_NUMBER, pairs: 0, suppositions: 0 },
    Level { side: 5, mines: 5,  needs: &ONE_TWO,    pairs: 1, suppositions: 0 },
    Level { side: 6, mines: 8,  needs: &ONE_TWO,    pairs: 3, suppositions: 0 },
    Level { side: 6, mines: 9,  needs: &ONE_TWO,    pairs: 5, suppositions: 0 },
    Level { side: 7, mines: 12, needs: &COUNT,      pairs: 7, suppositions: 0 },
    Level { side: 7, mines: 12, needs: &SUPPOSING,  pairs: 0, suppositions: 2 },
    Level { side: 7, mines: 12, needs: &SUPPOSING,  pairs: 0, suppositions: 3 },
    Level { side: 8, mines: 16, needs: &SUPPOSING,  pairs: 0, suppositions: 4 },
    Level { side: 8, mines: 16, needs: &SUPPOSING,  pairs: 0, suppositions: 5 },
];

/// So many times a mine is moved, to bring a field nearer to its difficulty.
const TRIALS: usize = 300;

/// The steps of a field that one number alone does not give.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    pub pairs: usize,
    pub counts: usize,
    pub suppositions: usize,
}

impl Steps {
    /// It must have as many of the deepest kind that is wanted, and none deeper.
    fn distance_to(self, wanted: Self) -> usize {
        let by_suppositions = self.suppositions.abs_diff(wanted.suppositions);
        if wanted.suppositions > 0 {
            return by_suppositions;
        }
        2 * by_suppositions
            + self.counts.abs_diff(wanted.counts)
            + self.pairs.abs_diff(wanted.pairs)
    }
}

/// Clears the field, always by the plainest step. Nothing, if that takes more than the techniques.
fn steps_of(layout: &Layout, start: Cell) -> Option<Steps> {
    let mut logic = Logic::new(layout.size);
    logic.open(start, 0);
    let mut steps = Steps::default();
    while logic.mines_left < logic.undecided {
        if let Some(Deduction { rule, safe, mines }) = logic.deduce() {
            steps.pairs += usize::from(matches!(rule, NumberRule::Two { .. }));
            mines.for_each(|cell| logic.mark_mine(cell));
            safe.for_each(|cell| logic.open(cell, layout.number(cell)));
            continue;
        }
        let safe: Vec<Cell> = logic
            .undecided_cells()
            .filter(|&cell| !layout.has_mine(cell))
            .collect();
        let (cell, step) = deep::plainest(&logic, &safe)?;
        match step {
            DeepStep::Count(_) => steps.counts = 1,
            DeepStep::Supposition(..=LONGEST_CHAIN) => steps.suppositions += 1,
            DeepStep::Supposition(_) => return None,
        }
        logic.open(cell, layout.number(cell));
    }
    Some(steps)
}

/// Moves one mine at a time, and keeps each field that is no further from what is wanted.
pub fn tune(dice: &mut Dice, size: Size, start: Cell, wanted: Steps) -> Option<Layout> {
    let mut cells: Vec<Cell> = size.cells().filter(|cell| !cell.touches(start)).collect();
    dice.shuffle(&mut cells);
    let layout_of = |cells: &[Cell]| Layout::new(size, &cells[..size.mines], Some(start));
    let mut distance = steps_of(&layout_of(&cells), start)?.distance_to(wanted);
    for _ in 0..TRIALS {
        if distance == 0 {
            return Some(layout_of(&cells));
        }
        let (mine, free) = (
            dice.below(size.mines),
            size.mines + dice.below(cells.len() - size.mines),
        );
        cells.swap(mine, free);
        match steps_of(&layout_of(&cells), start).map(|steps| steps.distance_to(wanted)) {
            Some(other) if other <= distance => distance = other,
            _ => cells.swap(mine, free),
        }
    }
    None
}

/// The argument for each cell, where the cells are opened one by one as they are proved.
pub fn arguments(layout: &Layout, mut board: Board) -> Option<Vec<Argument>> {
    let mut arguments = Vec::new();
    while board.safe_left() > 0 {
        let mut proof = Proof::new(&board);
        let argument = match proof.by_rules() {
            Some(argument) => argument,
            None => {
                let safe =
                    odds::count(&proof.logic, &mut Budget(odds::STEPS_FOR_A_HINT))?.safe_cells();
                proof.beyond_rules(&safe)?
            }
        };
        board.flood(layout, vec![argument.safe]);
        arguments.push(argument);
    }
    Some(arguments)
}

fn depth_of(layout: &Layout, board: Board) -> Option<usize> {
    let arguments = arguments(layout, board)?;
    arguments
        .iter()
        .map(|argument| argument.technique().depth)
        .max()
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> FieldPuzzle {
    let level = difficulty.level(&LEVELS);
    let side = level.side;
    let size = Size {
        rows: side,
        columns: side,
        mines: level.mines,
    };
    let wanted = Steps {
        pairs: level.pairs,
        counts: usize::from(level.needs == &COUNT),
        suppositions: level.suppositions,
    };
    dice.find(|dice| {
        let start = Cell::new(dice.between(1, side), dice.between(1, side));
        let layout = tune(dice, size, start, wanted)?;
        let puzzle = FieldPuzzle::new(layout.clone(), Vec::new());
        let board = puzzle.start().board;
        (board.safe_left() >= side && depth_of(&layout, board)? == level.needs.depth)
            .then_some(puzzle)
    })
}
