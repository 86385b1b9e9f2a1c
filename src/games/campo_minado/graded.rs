//! Campo Minado's graded puzzles: small fields, graded by their deepest steps.

use std::rc::Rc;

use super::CampoMinado;
use super::deep::{self, DeepStep};
use super::depth::Depth;
use super::field::{Cell, Layout, Size};
use super::logic::{Deduction, Logic, Rule};
use super::stages::{self, Variant};
use super::techniques::{COUNT, ONE_NUMBER, ONE_TWO, SUPPOSING};
use crate::dice::Dice;
use crate::rules::Position;
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;
use crate::rules::walkthrough::{deepest_technique, lessons};
use crate::solvers::deduction::LONGEST_CHAIN;

/// So many times a mine is moved, to bring a field nearer to its difficulty.
const TRIALS: usize = 300;

/// The steps of a field that one number alone does not give.
#[derive(Clone, Copy, Default)]
struct Steps {
    pairs: usize,
    counts: usize,
    suppositions: usize,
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
            steps.pairs += usize::from(matches!(rule, Rule::Two { .. }));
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
fn tune(dice: &mut Dice, size: Size, start: Cell, wanted: Steps) -> Option<Layout> {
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

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &ONE_NUMBER,
        &ONE_NUMBER,
        &ONE_TWO,
        &ONE_TWO,
        &ONE_TWO,
        &COUNT,
        &SUPPOSING,
        &SUPPOSING,
        &SUPPOSING,
        &SUPPOSING,
    ]);
    let side = difficulty.pick([5, 6, 5, 6, 6, 7, 7, 7, 8, 8]);
    let size = Size {
        rows: side,
        columns: side,
        mines: difficulty.pick([3, 6, 5, 8, 9, 12, 12, 12, 16, 16]),
    };
    let wanted = Steps {
        pairs: difficulty.pick([0, 0, 1, 3, 5, 7, 0, 0, 0, 0]),
        counts: usize::from(technique == &COUNT),
        suppositions: difficulty.pick([0, 0, 0, 0, 0, 0, 2, 3, 4, 5]),
    };
    let field = request.find(|request| {
        let start = Cell::new(request.between(1, side), request.between(1, side));
        let field = CampoMinado::laid(tune(&mut request.dice, size, start, wanted)?, vec![start]);
        let position: Rc<dyn Position> = Rc::new(field.clone());
        (field.board.safe_left() >= side
            && deepest_technique(&lessons(&position))?.depth == technique.depth)
            .then_some(field)
    });
    let stage = stages::of_field(
        field,
        Variant::WholeField {
            depth: Depth::Pairs,
            side,
        },
    );
    if technique == &ONE_TWO {
        stage
    } else {
        stage.turning_on(technique)
    }
}
