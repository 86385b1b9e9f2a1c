//! Monty Hall's graded puzzles: hosts at first, and then mostly signs on the doors.

use super::host_draw::Asks::{Door, DoorAndChance, Surprise, SurpriseAndChance};
use super::host_draw::Host::{Choosy, Knowing, Partial, Steady};
use super::host_draw::Recipe as Show;
use super::signs::draw::Recipe as Signs;
use super::signs::logic::Idea::{OnePair, OwnDoor, Supposition, TrueOrFalse, TwoPairs, TwoSigns};
use crate::kit::dice::Dice;
use crate::kit::rules::description::AnyDescription;
use crate::kit::rules::difficulty::Difficulty;

enum Level {
    Hosts(Show),
    Mixed {
        signs: Signs,
        host: Show,
        /// A host who asks for no chance can be beaten by a guess, so he comes seldom.
        host_one_in: usize,
    },
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level::Hosts(Show { doors: 3..=6, host: Steady,           favourites: 0, asks: Door }),
    Level::Hosts(Show { doors: 3..=6, host: Steady,           favourites: 0, asks: DoorAndChance }),
    Level::Mixed {
        signs: Signs { doors: 6, cars: 2, signs: 3..=4, deepest: TrueOrFalse..=OwnDoor,     turns: 0, guesses: 1,  longest: 6 },
        host: Show { doors: 3..=6, host: Steady,           favourites: 1, asks: DoorAndChance },
        host_one_in: 2,
    },
    Level::Mixed {
        signs: Signs { doors: 7, cars: 2, signs: 3..=5, deepest: OwnDoor..=OnePair,         turns: 1, guesses: 1,  longest: 7 },
        host: Show { doors: 3..=7, host: Knowing,          favourites: 2, asks: SurpriseAndChance },
        host_one_in: 4,
    },
    Level::Mixed {
        signs: Signs { doors: 7, cars: 3, signs: 4..=5, deepest: OnePair..=TwoPairs,        turns: 2, guesses: 6,  longest: 8 },
        host: Show { doors: 3..=7, host: Choosy,           favourites: 1, asks: SurpriseAndChance },
        host_one_in: 4,
    },
    Level::Mixed {
        signs: Signs { doors: 7, cars: 3, signs: 4..=5, deepest: TwoPairs..=TwoSigns,       turns: 2, guesses: 15, longest: 8 },
        host: Show { doors: 6..=7, host: Choosy,           favourites: 2, asks: Surprise },
        host_one_in: 8,
    },
    Level::Mixed {
        signs: Signs { doors: 8, cars: 3, signs: 5..=6, deepest: TwoPairs..=TwoSigns,       turns: 2, guesses: 15, longest: 9 },
        host: Show { doors: 6..=7, host: Partial,          favourites: 1, asks: Surprise },
        host_one_in: 8,
    },
    Level::Mixed {
        signs: Signs { doors: 8, cars: 3, signs: 5..=6, deepest: TwoSigns..=Supposition,    turns: 2, guesses: 15, longest: 9 },
        host: Show { doors: 6..=7, host: Partial,          favourites: 2, asks: Surprise },
        host_one_in: 8,
    },
    Level::Mixed {
        signs: Signs { doors: 8, cars: 4, signs: 5..=6, deepest: TwoSigns..=Supposition,    turns: 3, guesses: 15, longest: 10 },
        host: Show { doors: 6..=7, host: Choosy,           favourites: 2, asks: Surprise },
        host_one_in: 8,
    },
    Level::Mixed {
        signs: Signs { doors: 8, cars: 4, signs: 5..=7, deepest: Supposition..=Supposition, turns: 3, guesses: 20, longest: 11 },
        host: Show { doors: 6..=7, host: Partial,          favourites: 2, asks: Surprise },
        host_one_in: 8,
    },
];

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> AnyDescription {
    match difficulty.level(&LEVELS) {
        Level::Mixed {
            signs, host_one_in, ..
        } if dice.below(*host_one_in) > 0 => Box::new(signs.draw(dice)),
        Level::Mixed { host, .. } | Level::Hosts(host) => Box::new(host.draw(dice)),
    }
}
