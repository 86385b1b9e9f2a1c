//! Armadilha's course: riddles, halving, and then the ideas that cover a road with a narrow trap.

use super::recipe::Crowds::{Plain, Shared, SharedAndFull};
use super::recipe::{Recipe, to_halve};
use super::stages::{self, Shape};
use super::techniques::{BAIT, CLUES, COUNT, HALVING, SCRAPS, SWEEP};
use crate::kit::dice::Dice;
use crate::kit::rules::course::Chapter;
use crate::kit::rules::description::AnyDescription;
use crate::kit::text::Phrase;

const STAGES: usize = 5;

#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    RIDDLES,
    Chapter::of(&HALVING, STAGES, halving),
    Chapter::of(&SWEEP,   STAGES, |dice, step| Box::new(SWEEPING[step].draw(dice))),
    Chapter::of(&SCRAPS,  STAGES, |dice, step| Box::new(SPARING[step].draw(dice))),
    Chapter::of(&COUNT,   STAGES, |dice, step| Box::new(COUNTING[step].draw(dice))),
    Chapter::of(&BAIT,    STAGES, |dice, step| Box::new(BAITED[step].draw(dice))),
];

const RIDDLES: Chapter = Chapter {
    name: Phrase::new("As charadas", "The riddles"),
    lesson: Phrase::new(
        "Se uma pista diz dentro, risque os números de fora da armadilha. Se diz fora, risque os de dentro. O número que sobrar é o meu.",
        "If a clue says inside, cross out the numbers outside that trap. If it says outside, cross out those inside. The number that is left is mine.",
    ),
    ..Chapter::of(&CLUES, STAGES, riddle)
};

fn riddle(dice: &mut Dice, step: usize) -> AnyDescription {
    let (count, fewest_clues) = [(6, 2), (12, 3), (20, 3), (30, 4), (50, 4)][step];
    let shape = Shape::of_a_riddle(count);
    Box::new(stages::of_shape(dice, &shape, 1, fewest_clues))
}

/// With a power of two, only an even split earns the gold.
fn halving(dice: &mut Dice, step: usize) -> AnyDescription {
    let (count, holes) = &[
        (4, 1..=3),
        (8, 1..=3),
        (8, 6..=9),
        (16, 4..=8),
        (32, 8..=18),
    ][step];
    Box::new(to_halve(dice, *count, holes))
}

#[rustfmt::skip]
const SWEEPING: [Recipe; STAGES] = [
    Recipe { needs: &SWEEP, crowds: Plain, attempts: 3, width: 2..=3, longest: 8 },
    Recipe { needs: &SWEEP, crowds: Plain, attempts: 4, width: 3..=3, longest: 12 },
    Recipe { needs: &SWEEP, crowds: Plain, attempts: 4, width: 4..=5, longest: 15 },
    Recipe { needs: &SWEEP, crowds: Plain, attempts: 5, width: 4..=5, longest: 20 },
    Recipe { needs: &SWEEP, crowds: Plain, attempts: 6, width: 4..=5, longest: 30 },
];

#[rustfmt::skip]
const SPARING: [Recipe; STAGES] = [
    Recipe { needs: &SCRAPS, crowds: Plain,         attempts: 3, width: 2..=3, longest: 10 },
    Recipe { needs: &SCRAPS, crowds: Plain,         attempts: 4, width: 3..=4, longest: 15 },
    Recipe { needs: &SCRAPS, crowds: Plain,         attempts: 5, width: 3..=4, longest: 20 },
    Recipe { needs: &SCRAPS, crowds: Shared,        attempts: 5, width: 4..=5, longest: 30 },
    Recipe { needs: &SCRAPS, crowds: SharedAndFull, attempts: 6, width: 4..=4, longest: 30 },
];

#[rustfmt::skip]
const COUNTING: [Recipe; STAGES] = [
    Recipe { needs: &COUNT, crowds: Plain, attempts: 4, width: 3..=3, longest: 13 },
    Recipe { needs: &COUNT, crowds: Plain, attempts: 4, width: 4..=5, longest: 20 },
    Recipe { needs: &COUNT, crowds: Plain, attempts: 5, width: 3..=4, longest: 20 },
    Recipe { needs: &COUNT, crowds: Plain, attempts: 5, width: 5..=5, longest: 25 },
    Recipe { needs: &COUNT, crowds: Plain, attempts: 6, width: 4..=5, longest: 30 },
];

#[rustfmt::skip]
const BAITED: [Recipe; STAGES] = [
    Recipe { needs: &BAIT, crowds: Shared,        attempts: 5, width: 5..=5, longest: 25 },
    Recipe { needs: &BAIT, crowds: Shared,        attempts: 5, width: 5..=6, longest: 30 },
    Recipe { needs: &BAIT, crowds: Shared,        attempts: 6, width: 4..=4, longest: 30 },
    Recipe { needs: &BAIT, crowds: SharedAndFull, attempts: 6, width: 5..=5, longest: 40 },
    Recipe { needs: &BAIT, crowds: SharedAndFull, attempts: 7, width: 4..=4, longest: 40 },
];
