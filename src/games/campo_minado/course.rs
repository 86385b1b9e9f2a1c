//! Campo Minado's course. A chapter starts with a field that is opened up to where its pattern is
//! needed, and ends with whole fields.

use super::description::FieldPuzzle;
use super::field::{Cell, Size};
use super::graded::{Steps, arguments, tune};
use super::techniques::{COUNT, ONE_NUMBER, ONE_ONE, ONE_TWO, ONE_TWO_ONE, OVERLAP, SUPPOSING};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::course::Chapter;
use crate::kit::rules::description::AnyDescription;

pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&ONE_NUMBER, 4, |dice, step| field(dice, &ONE_NUMBER, step)),
    Chapter::of(&ONE_ONE, 4, |dice, step| field(dice, &ONE_ONE, step)),
    Chapter::of(&ONE_TWO, 4, |dice, step| field(dice, &ONE_TWO, step)),
    Chapter::of(&ONE_TWO_ONE, 4, |dice, step| {
        field(dice, &ONE_TWO_ONE, step)
    }),
    Chapter::of(&OVERLAP, 4, |dice, step| field(dice, &OVERLAP, step)),
    Chapter::of(&COUNT, 5, |dice, step| field(dice, &COUNT, step)),
    Chapter::of(&SUPPOSING, 5, |dice, step| field(dice, &SUPPOSING, step)),
];

/// So many stages of a chapter start where its idea is needed.
const SINGLE_PATTERNS: usize = 2;

fn field(dice: &mut Dice, idea: &Technique, step: usize) -> AnyDescription {
    let (rows, columns, mines) = [(4, 4, 3), (5, 5, 5), (6, 6, 7), (7, 7, 10), (8, 8, 14)][step];
    let size = Size {
        rows,
        columns,
        mines: mines + usize::from(idea.depth > ONE_NUMBER.depth),
    };
    let wanted = Steps {
        pairs: if idea.depth == ONE_ONE.depth {
            step.max(1)
        } else {
            0
        },
        counts: usize::from(idea == &COUNT),
        suppositions: usize::from(idea == &SUPPOSING),
    };
    Box::new(dice.find(|dice| {
        let start = Cell::new(dice.between(1, rows), dice.between(1, columns));
        let layout = tune(dice, size, start, wanted)?;
        let whole = FieldPuzzle::new(layout.clone(), Vec::new());
        let arguments = arguments(&layout, whole.start().board)?;
        let first = arguments
            .iter()
            .position(|argument| argument.technique() == idea)?;
        if arguments
            .iter()
            .any(|argument| argument.technique().depth > idea.depth)
        {
            return None;
        }
        let given = if step < SINGLE_PATTERNS { first } else { 0 };
        let opened = arguments[..given].iter().map(|argument| argument.safe);
        let puzzle = FieldPuzzle::new(layout, opened.collect());
        (puzzle.cells_to_open() >= 2 + step).then_some(puzzle)
    }))
}
