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

/// Three numbers, with decoys: numbers that as many clues point at as at a hidden one. Two numbers
/// are over in two glances. Its sky and its clues are the most that fit 80 by 24, and a limit on
/// spare clues would leave them too few puzzles.
const fn with_decoys(needs: &'static Technique, most_luck: MostLuck) -> Kind {
    Kind::Constellation(ConstellationShape {
        highest: 24,
        hidden: 3,
        clues: 7,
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
    favourite_first: limit(0, 34),
    runner_up_first: limit(100, 50),
};
const NEITHER_IS_SURE: MostLuck = MostLuck {
    favourite_first: limit(50, 34),
    runner_up_first: limit(50, 34),
};
const NO_RUNNER_UP: MostLuck = MostLuck {
    favourite_first: limit(50, 50),
    runner_up_first: limit(0, 25),
};

/// Crossing out gives one of its numbers.
const CHAIN: Kind = with_decoys(&SHARING, NO_RUNNER_UP);
const BAITED: Kind = with_decoys(&THREE_APART, NO_FAVOURITE);
const TRIO: Kind = with_decoys(&THREE_APART, NEITHER_IS_SURE);

/// Each kind has its share of a level's deals. Some rule of thumb does well on each: the favourites
/// on half of `TRIO`, the runners-up on all of `BAITED`, and trusting the clues in turn on most
/// false clues. From 6, the shares keep each rule just under a quarter.
#[rustfmt::skip]
const LEVELS: [&[(usize, Kind)]; 10] = [
    &[(1, riddle(10, 2))],
    &[(1, riddle(20, 2)), (1, cloudy(16, 2, 6))],
    &[(1, riddle(24, 3)), (1, cloudy(30, 3, 6))],
    &[(1, constellation(16, 2, 4, &TOO_NEAR)), (1, constellation(20, 2, 4, &LAST_NUMBER)), (1, lean(20, 5, &LAST_NUMBER)), (1, riddle(40, 3))],
    &[(1, lean(20, 6, &SHARING)), (1, lean(24, 6, &SHARING)), (1, lean(24, 6, &LAST_NUMBER)), (1, false_clue(24, 4, &CLASH))],
    &[(1, CHAIN), (5, TRIO), (3, BAITED), (4, false_clue(30, 4, &CLASH))],
    &[(1, CHAIN), (5, TRIO), (3, BAITED), (2, false_clue(30, 4, &CLASH)), (2, false_clue(30, 4, &SUSPECTS))],
    &[(6, TRIO), (3, BAITED), (2, false_clue(30, 4, &SUSPECTS)), (2, false_clue(40, 5, &SUSPECTS))],
    &[(6, TRIO), (3, BAITED), (2, false_clue(40, 5, &SUSPECTS)), (2, false_clue(30, 4, &THREE_WAY))],
    &[(6, TRIO), (3, BAITED), (5, false_clue(40, 5, &THREE_WAY))],
];

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> AnyDescription {
    dice.pick_by_share(difficulty.pick(LEVELS)).draw(dice)
}
