//! Sapos' course: ponds to cross, whose jams show further and further ahead.

use std::ops::RangeInclusive;

use super::description::PondPuzzle;
use super::graded::{self, Level, Sight, sight};
use super::jam::Jam;
use super::pond::{Aim, Pond, Stone};
use super::techniques::{FORCED_LINE, FORK, NEXT_MOVE, WALL, WITHIN_REACH};
use super::{coach, stages};
use crate::kit::dice::Dice;
use crate::kit::rules::course::Chapter;
use crate::kit::rules::description::AnyDescription;

/// The pairs are how many frogs, and how many empty stones.
#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&WITHIN_REACH, 3, |dice, step| with_no_jam(dice, [2, 3, 4][step])),
    Chapter::of(&WALL, 6, |dice, step| {
        pond(dice, sight(0, 0)..=sight(0, 0), [(4, 1), (4, 1), (5, 1), (5, 1), (6, 1), (7, 1)][step])
    }),
    Chapter::of(&NEXT_MOVE, 7, |dice, step| {
        pond(dice, sight(0, 1)..=sight(0, 1), [(5, 1), (6, 1), (6, 1), (7, 1), (7, 2), (8, 1), (9, 1)][step])
    }),
    Chapter::of(&FORCED_LINE, 7, |dice, step| {
        pond(dice, sight(0, 2)..=sight(0, 2 + step), [(6, 2), (6, 2), (7, 2), (7, 2), (8, 2), (9, 2), (10, 2)][step])
    }),
    Chapter::of(&FORK, 7, |dice, step| {
        pond(dice, sight(1, 0)..=sight(1, 3 + step), [(6, 2), (7, 2), (7, 2), (8, 2), (8, 2), (9, 2), (10, 2)][step])
    }),
];

const DRAWS: usize = 8;

fn has_a_frog_at_home(pond: Pond) -> bool {
    let stones = Vec::from_iter(pond.places().map(|place| pond.stone(place)));
    stones.first() == Some(&Stone::GoingLeft) || stones.last() == Some(&Stone::GoingRight)
}

fn can_jam(pond: Pond) -> bool {
    let mut onward = pond.movable().map(|place| pond.after(place)).peekable();
    onward.peek().is_none() && !pond.is_solved() || onward.any(can_jam)
}

/// Any legal moves cross it, so all that it asks is which frogs can move.
fn with_no_jam(dice: &mut Dice, frogs: usize) -> AnyDescription {
    let pond = dice.find(|dice| {
        let going_right = dice.between(1, frogs - 1);
        let mut row = stages::row(going_right, dice.between(1, 2), frogs - going_right);
        dice.shuffle(&mut row);
        let pond = Pond::of(&row);
        (!can_jam(pond) && !has_a_frog_at_home(pond) && pond.solution()?.len() > frogs)
            .then_some(pond)
    });
    Box::new(PondPuzzle {
        pond,
        aim: Aim::Crossing,
    })
}

/// A level grades by the leftmost sound moves, but the hints may take another way across.
fn hardest_jam_hinted(mut pond: Pond) -> Sight {
    let mut hardest = Sight::default();
    while let Some(place) = coach::hint(pond, Aim::Crossing).into_move() {
        let jams = pond
            .movable()
            .filter_map(|other| Jam::of(pond.after(other)));
        let sights = jams.map(|jam| sight(jam.forks(), jam.moves_ahead()));
        hardest = sights.fold(hardest, Sight::max);
        pond = pond.after(place);
    }
    hardest
}

fn pond(
    dice: &mut Dice,
    hardest_jam: RangeInclusive<Sight>,
    (frogs, gaps): (usize, usize),
) -> AnyDescription {
    let level = Level {
        frogs: frogs..=frogs,
        gaps: gaps..=gaps,
        hardest_jam,
        // A larger pond must leave less to luck.
        by_luck: 2.0 / frogs as f64,
        by_habit: 1.0,
    };
    let draw = |dice: &mut Dice| {
        dice.find(|dice| {
            let puzzle = graded::of_level(dice, &level);
            (hardest_jam_hinted(puzzle.pond) >= *level.hardest_jam.start()).then_some(puzzle)
        })
    };
    // A frog that starts at home is only padding, but some small ponds have no other way to jam.
    let mut puzzle = draw(dice);
    for _ in 0..DRAWS {
        if has_a_frog_at_home(puzzle.pond) {
            puzzle = draw(dice);
        }
    }
    Box::new(puzzle)
}
