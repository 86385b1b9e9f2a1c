//! Estrelas' graded puzzles: riddles, and then mostly constellations, with a false clue for a change.

use super::constellation::luck::{Limit, MostLuck};
use super::constellation::shape::ConstellationShape;
use super::riddles::RiddleShape;
use super::techniques::{CLASH, LAST_NUMBER, SHARING, SUSPECTS, THREE_APART, THREE_WAY, TOO_NEAR};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::description::AnyDescription;
use crate::kit::rules::difficulty::Difficulty;

#[derive(Clone, Copy)]
pub enum Kind {
    Riddle(RiddleShape),
    Constellation(ConstellationShape),
}

impl Kind {
    pub fn draw(self, dice: &mut Dice) -> AnyDescription {
        match self {
            Self::Riddle(shape) => Box::new(shape.draw(dice)),
            Self::Constellation(shape) => Box::new(shape.draw(dice)),
        }
    }
}

pub const fn riddle(highest: usize, clues: usize) -> Kind {
    Kind::Riddle(RiddleShape::plain(highest, clues))
}

pub const fn cloudy(highest: usize, clues: usize, most_stars: usize) -> Kind {
    Kind::Riddle(RiddleShape::cloudy(highest, clues, most_stars))
}

pub const fn false_clue(highest: usize, clues: usize, found_by: &'static Technique) -> Kind {
    Kind::Riddle(RiddleShape::with_a_false_clue(highest, clues, found_by))
}

pub const fn constellation(
    highest: usize,
    hidden: usize,
    clues: usize,
    needs: &'static Technique,
) -> Kind {
    Kind::Constellation(ConstellationShape {
        highest,
        hidden,
        clues,
        needs,
        most_luck: None,
        fewest_survivors: 0,
    })
}

/// A constellation with decoys: numbers that as many clues point at as at a hidden one, or more.
/// It takes a wide sky to have room for them.
const fn with_decoys(
    hidden: usize,
    clues: usize,
    needs: &'static Technique,
    most_luck: MostLuck,
    fewest_survivors: usize,
) -> Kind {
    Kind::Constellation(ConstellationShape {
        highest: 30,
        hidden,
        clues,
        needs,
        most_luck: Some(most_luck),
        fewest_survivors,
    })
}

const fn limit(from_an_end: usize, at_random: usize) -> Limit {
    Limit {
        from_an_end,
        at_random,
    }
}

/// Either of these alone would be a tell, so a level mixes puzzles of both.
const NO_FAVOURITE: MostLuck = MostLuck {
    favourite_first: limit(0, 0),
    runner_up_first: limit(50, 34),
};
const NO_RUNNER_UP: MostLuck = MostLuck {
    favourite_first: limit(50, 50),
    runner_up_first: limit(0, 25),
};

// In none of these does a number come from crossing out alone.
const PAIR: Kind = with_decoys(2, 6, &SHARING, NO_RUNNER_UP, 10);
/// With a clue less, the runner-up would nearly always be hidden.
const BAITED: Kind = with_decoys(2, 7, &SHARING, NO_FAVOURITE, 9);
/// With a clue less, the favourites from either end would be the answer.
const TRIO: Kind = with_decoys(3, 7, &THREE_APART, NO_RUNNER_UP, 12);

/// A level's kinds are equally likely. A false clue stays rare, since trusting the clues in turn
/// solves it whenever the false one comes late, and no place is early from both ends.
#[rustfmt::skip]
const LEVELS: [&[Kind]; 10] = [
    &[riddle(10, 2)],
    &[riddle(20, 2), cloudy(16, 2, 6)],
    &[riddle(24, 3), cloudy(30, 3, 6)],
    &[constellation(16, 2, 4, &TOO_NEAR), constellation(20, 2, 4, &LAST_NUMBER), constellation(20, 3, 5, &LAST_NUMBER), riddle(40, 3)],
    &[constellation(20, 2, 4, &SHARING), constellation(24, 3, 6, &SHARING), constellation(24, 3, 6, &LAST_NUMBER), false_clue(24, 4, &CLASH)],
    &[BAITED, BAITED, BAITED, PAIR, PAIR, PAIR, false_clue(30, 4, &CLASH), false_clue(30, 4, &CLASH)],
    &[BAITED, BAITED, PAIR, PAIR, false_clue(30, 4, &SUSPECTS)],
    &[BAITED, BAITED, PAIR, TRIO, false_clue(40, 5, &SUSPECTS)],
    &[BAITED, BAITED, PAIR, TRIO, TRIO, false_clue(40, 5, &SUSPECTS), false_clue(30, 4, &THREE_WAY)],
    &[BAITED, BAITED, TRIO, TRIO, false_clue(40, 5, &THREE_WAY)],
];

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> AnyDescription {
    dice.pick(difficulty.pick(LEVELS)).draw(dice)
}
