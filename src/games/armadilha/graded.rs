//! Armadilha's graded puzzles: roads with holes, to halve and then to cover with a narrow trap.

use std::ops::RangeInclusive;

use super::description::TrapPuzzle;
use super::recipe::Crowds::{Plain, Shared, SharedAndFull};
use super::recipe::{Recipe, to_halve};
use super::techniques::{BAIT, COUNT, SCRAPS, SWEEP};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

enum Level {
    Halving {
        numbers: usize,
        holes: RangeInclusive<usize>,
    },
    /// Each recipe with its share of the deals.
    Covering(&'static [(usize, Recipe)]),
}

/// From level 6, a few roads still yield to the fullest trap and a few to shunning it, so that
/// neither can be ruled out unseen.
#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level::Halving { numbers: 4, holes: 1..=4 },
    Level::Halving { numbers: 8, holes: 2..=5 },
    Level::Covering(&[
        (1, Recipe { needs: &SWEEP,  crowds: Plain,         attempts: 4, width: 4..=6, longest: 20 }),
    ]),
    Level::Covering(&[
        (1, Recipe { needs: &SWEEP,  crowds: Plain,         attempts: 5, width: 3..=5, longest: 20 }),
        (1, Recipe { needs: &SCRAPS, crowds: Plain,         attempts: 5, width: 3..=5, longest: 25 }),
    ]),
    Level::Covering(&[
        (1, Recipe { needs: &SCRAPS, crowds: Shared,        attempts: 5, width: 4..=5, longest: 30 }),
        (1, Recipe { needs: &COUNT,  crowds: Plain,         attempts: 5, width: 3..=5, longest: 25 }),
    ]),
    Level::Covering(&[
        (6, Recipe { needs: &SCRAPS, crowds: SharedAndFull, attempts: 6, width: 4..=4, longest: 30 }),
        (1, Recipe { needs: &SCRAPS, crowds: Shared,        attempts: 5, width: 5..=5, longest: 30 }),
        (1, Recipe { needs: &COUNT,  crowds: Plain,         attempts: 6, width: 3..=4, longest: 30 }),
    ]),
    Level::Covering(&[
        (6, Recipe { needs: &SCRAPS, crowds: SharedAndFull, attempts: 6, width: 5..=5, longest: 36 }),
        (1, Recipe { needs: &BAIT,   crowds: Shared,        attempts: 5, width: 5..=5, longest: 30 }),
        (1, Recipe { needs: &COUNT,  crowds: Plain,         attempts: 6, width: 4..=5, longest: 30 }),
    ]),
    Level::Covering(&[
        (3, Recipe { needs: &BAIT,   crowds: SharedAndFull, attempts: 6, width: 5..=5, longest: 40 }),
        (3, Recipe { needs: &SCRAPS, crowds: SharedAndFull, attempts: 7, width: 4..=4, longest: 36 }),
        (1, Recipe { needs: &BAIT,   crowds: Shared,        attempts: 5, width: 5..=6, longest: 30 }),
        (1, Recipe { needs: &COUNT,  crowds: Plain,         attempts: 6, width: 4..=5, longest: 30 }),
    ]),
    Level::Covering(&[
        (6, Recipe { needs: &BAIT,   crowds: SharedAndFull, attempts: 6, width: 5..=5, longest: 40 }),
        (1, Recipe { needs: &BAIT,   crowds: Shared,        attempts: 6, width: 4..=5, longest: 36 }),
        (1, Recipe { needs: &COUNT,  crowds: Plain,         attempts: 7, width: 4..=4, longest: 36 }),
    ]),
    Level::Covering(&[
        (6, Recipe { needs: &BAIT,   crowds: SharedAndFull, attempts: 7, width: 4..=4, longest: 40 }),
        (1, Recipe { needs: &BAIT,   crowds: Shared,        attempts: 7, width: 4..=5, longest: 40 }),
        (1, Recipe { needs: &COUNT,  crowds: Plain,         attempts: 7, width: 4..=5, longest: 40 }),
    ]),
];

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> TrapPuzzle {
    match difficulty.level(&LEVELS) {
        Level::Halving { numbers, holes } => to_halve(dice, *numbers, holes),
        Level::Covering(mix) => dice.pick_by_share(mix).draw(dice),
    }
}
