//! Primos' course: rows and then rings with one solution, for each of its techniques.

use super::graded::deepest_steps;
use super::stages::{scattered_numbers, with_one_solution_among};
use super::techniques::{FORCED_LINK, ONLY_NUMBER, ONLY_SEAT, PARITY, SHORT_LIST, SUPPOSING};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::course::Chapter;
use crate::kit::rules::description::AnyDescription;
use Seats::{Ring, Row};

#[derive(Clone, Copy)]
enum Seats {
    Row(usize),
    Ring(usize),
}

#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&PARITY, 4,      |dice, step| puzzle(dice, &PARITY,      [Row(5), Row(5), Row(6), Row(7)][step])),
    Chapter::of(&ONLY_NUMBER, 4, |dice, step| puzzle(dice, &ONLY_NUMBER, [Row(5), Row(6), Row(6), Row(7)][step])),
    Chapter::of(&SHORT_LIST, 5,  |dice, step| puzzle(dice, &SHORT_LIST,  [Row(7), Row(7), Row(8), Ring(8), Row(9)][step])),
    Chapter::of(&ONLY_SEAT, 6,   |dice, step| puzzle(dice, &ONLY_SEAT,   [Row(6), Row(7), Row(7), Row(8), Ring(8), Row(9)][step])),
    Chapter::of(&FORCED_LINK, 6, |dice, step| puzzle(dice, &FORCED_LINK, [Row(9), Row(9), Row(10), Row(10), Ring(10), Row(11)][step])),
    Chapter::of(&SUPPOSING, 5,   |dice, step| puzzle(dice, &SUPPOSING,   [Row(8), Row(9), Row(9), Row(10), Ring(10)][step])),
];

fn puzzle(dice: &mut Dice, idea: &Technique, seats: Seats) -> AnyDescription {
    // One supposition is a lesson, and several are a search.
    let most = if idea == &SUPPOSING { 1 } else { usize::MAX };
    Box::new(dice.find(|dice| {
        let (size, is_ring) = match seats {
            Row(size) => (size, false),
            Ring(size) => (size, true),
        };
        let numbers = scattered_numbers(dice, size);
        let puzzle = with_one_solution_among(dice, numbers, is_ring)?;
        let times = deepest_steps(&puzzle.start(), idea.depth, |used| used == idea)?;
        (1..=most).contains(&times).then_some(puzzle)
    }))
}
