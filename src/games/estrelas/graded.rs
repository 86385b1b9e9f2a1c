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
        most_spare_clues: None,
    })
}

/// Three numbers, where every clue is needed and so is the crossing out.
pub const fn lean(highest: usize, clues: usize, needs: &'static Technique) -> Kind {
    Kind::Constellation(ConstellationShape {
        highest,
        hidden: 3,
        clues,
        needs,
        most_luck: None,
        most_spare_clues: Some(0),
    })
}

/// A constellation with decoys: numbers that as many clues point at as at a hidden one, or more.
/// Its sky is the widest that fits 80 columns. A limit on spare clues would leave that sky too few puzzles.
const fn with_decoys(
    hidden: usize,
    clues: usize,
    needs: &'static Technique,
    most_luck: MostLuck,
) -> Kind {
    Kind::Constellation(ConstellationShape {
        highest: 24,
        hidden,
        clues,
        needs,
        most_luck: Some(most_luck),
        most_spare_clues: None,
    })
}

const fn limit(from_an_end: usize, at_random: usize) -> Limit {
    Limit {
        from_an_end,
        at_random,
    }
}

/// Any of these alone would be a tell, so a level mixes them.
const NO_FAVOURITE: MostLuck = MostLuck {
    favourite_first: limit(0, 0),
    runner_up_first: limit(100, 50),
};
const NO_RUNNER_UP: MostLuck = MostLuck {
    favourite_first: limit(50, 50),
    runner_up_first: limit(0, 25),
};
const NEITHER_IS_SURE: MostLuck = MostLuck {
    favourite_first: limit(50, 34),
    runner_up_first: limit(50, 34),
};

/// With three numbers, seven clues are too few to rule the favourites out, and more would not fit 80 by 24.
const BAITED: Kind = with_decoys(2, 7, &SHARING, NO_FAVOURITE);
const PAIR: Kind = with_decoys(2, 6, &SHARING, NO_RUNNER_UP);
const CHAIN: Kind = with_decoys(3, 7, &SHARING, NO_RUNNER_UP);
const TRIO: Kind = with_decoys(3, 7, &THREE_APART, NEITHER_IS_SURE);

/// A level's kinds are equally likely. A false clue stays rare, since trusting the clues in turn
/// solves it whenever the false one comes late, and no place is early from both ends.
#[rustfmt::skip]
const LEVELS: [&[Kind]; 10] = [
    &[riddle(10, 2)],
    &[riddle(20, 2), cloudy(16, 2, 6)],
    &[riddle(24, 3), cloudy(30, 3, 6)],
    &[constellation(16, 2, 4, &TOO_NEAR), constellation(20, 2, 4, &LAST_NUMBER), lean(20, 5, &LAST_NUMBER), riddle(40, 3)],
    &[lean(20, 6, &SHARING), lean(24, 6, &SHARING), lean(24, 6, &LAST_NUMBER), false_clue(24, 4, &CLASH)],
    &[CHAIN, CHAIN, PAIR, BAITED, BAITED, false_clue(30, 4, &CLASH), false_clue(30, 4, &CLASH)],
    &[CHAIN, PAIR, TRIO, BAITED, BAITED, false_clue(30, 4, &CLASH), false_clue(30, 4, &SUSPECTS)],
    &[CHAIN, PAIR, PAIR, TRIO, BAITED, BAITED, BAITED, false_clue(30, 4, &SUSPECTS), false_clue(40, 5, &SUSPECTS)],
    &[CHAIN, PAIR, TRIO, BAITED, BAITED, false_clue(40, 5, &SUSPECTS), false_clue(30, 4, &THREE_WAY)],
    &[TRIO, TRIO, PAIR, BAITED, BAITED, false_clue(40, 5, &THREE_WAY), false_clue(40, 5, &THREE_WAY)],
];

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> AnyDescription {
    dice.pick(difficulty.pick(LEVELS)).draw(dice)
}
