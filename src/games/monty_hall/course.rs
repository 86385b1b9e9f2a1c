//! Monty Hall's course, in which hosts and signs take turns. Each chapter has a recipe for each of its stages.

use super::host_draw::Asks::{Door, DoorAndChance, Surprise, SurpriseAndChance};
use super::host_draw::Host::{Choosy, Clumsy, Knowing, Lazy, Partial};
use super::host_draw::Recipe as Show;
use super::signs::draw::Recipe as Signs;
use super::signs::logic::Idea::{OnePair, OwnDoor, Supposition, TrueOrFalse, TwoPairs, TwoSigns};
use super::techniques::{
    FAVOURITE, HIS_CHOICES, INVITATION, OWN_DOOR, PAIRS, SHARE, SPARED_DOOR, SUPPOSE,
    TRUE_OR_FALSE, TWO_SIGNS,
};
use crate::kit::rules::course::Chapter;

const STAGES: usize = 3;

pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&HIS_CHOICES, STAGES, |dice, step| {
        Box::new(FOR_HIS_CHOICES[step].draw(dice))
    }),
    Chapter::of(&TRUE_OR_FALSE, STAGES, |dice, step| {
        Box::new(FOR_TRUE_OR_FALSE[step].draw(dice))
    }),
    Chapter::of(&OWN_DOOR, STAGES, |dice, step| {
        Box::new(FOR_OWN_DOOR[step].draw(dice))
    }),
    Chapter::of(&SHARE, STAGES, |dice, step| {
        Box::new(FOR_SHARE[step].draw(dice))
    }),
    Chapter::of(&FAVOURITE, STAGES, |dice, step| {
        Box::new(FOR_FAVOURITE[step].draw(dice))
    }),
    Chapter::of(&PAIRS, STAGES, |dice, step| {
        Box::new(FOR_PAIRS[step].draw(dice))
    }),
    Chapter::of(&INVITATION, STAGES, |dice, step| {
        Box::new(FOR_INVITATION[step].draw(dice))
    }),
    Chapter::of(&SPARED_DOOR, STAGES, |dice, step| {
        Box::new(FOR_SPARED_DOOR[step].draw(dice))
    }),
    Chapter::of(&TWO_SIGNS, STAGES, |dice, step| {
        Box::new(FOR_TWO_SIGNS[step].draw(dice))
    }),
    Chapter::of(&SUPPOSE, STAGES, |dice, step| {
        Box::new(FOR_SUPPOSE[step].draw(dice))
    }),
];

#[rustfmt::skip]
const FOR_HIS_CHOICES: [Show; STAGES] = [
    Show { doors: 3..=3, host: Knowing, favourites: 0, asks: Door },
    Show { doors: 4..=5, host: Lazy, favourites: 0, asks: Door },
    Show { doors: 5..=6, host: Knowing, favourites: 0, asks: Door },
];

#[rustfmt::skip]
const FOR_TRUE_OR_FALSE: [Signs; STAGES] = [
    Signs { doors: 4, cars: 2, signs: 2..=2, deepest: TrueOrFalse..=TrueOrFalse, turns: 0, guesses: 1, longest: 3 },
    Signs { doors: 5, cars: 2, signs: 3..=3, deepest: TrueOrFalse..=TrueOrFalse, turns: 0, guesses: 1, longest: 4 },
    Signs { doors: 7, cars: 3, signs: 5..=5, deepest: TrueOrFalse..=TrueOrFalse, turns: 0, guesses: 1, longest: 6 },
];

#[rustfmt::skip]
const FOR_OWN_DOOR: [Signs; STAGES] = [
    Signs { doors: 4, cars: 2, signs: 2..=2, deepest: OwnDoor..=OwnDoor, turns: 1, guesses: 1, longest: 3 },
    Signs { doors: 5, cars: 2, signs: 3..=3, deepest: OwnDoor..=OwnDoor, turns: 1, guesses: 3, longest: 4 },
    Signs { doors: 7, cars: 3, signs: 4..=5, deepest: OwnDoor..=OwnDoor, turns: 1, guesses: 10, longest: 6 },
];

#[rustfmt::skip]
const FOR_SHARE: [Show; STAGES] = [
    Show { doors: 3..=4, host: Knowing, favourites: 0, asks: DoorAndChance },
    Show { doors: 3..=4, host: Clumsy, favourites: 0, asks: DoorAndChance },
    Show { doors: 5..=6, host: Knowing, favourites: 0, asks: DoorAndChance },
];

#[rustfmt::skip]
const FOR_FAVOURITE: [Show; STAGES] = [
    Show { doors: 3..=3, host: Knowing, favourites: 1, asks: Door },
    Show { doors: 4..=5, host: Knowing, favourites: 1, asks: DoorAndChance },
    Show { doors: 4..=6, host: Knowing, favourites: 2, asks: SurpriseAndChance },
];

#[rustfmt::skip]
const FOR_PAIRS: [Signs; STAGES] = [
    Signs { doors: 4, cars: 1, signs: 2..=2, deepest: OnePair..=OnePair, turns: 1, guesses: 1, longest: 4 },
    Signs { doors: 6, cars: 2, signs: 3..=3, deepest: OnePair..=OnePair, turns: 1, guesses: 1, longest: 5 },
    Signs { doors: 7, cars: 3, signs: 4..=4, deepest: TwoPairs..=TwoPairs, turns: 1, guesses: 10, longest: 7 },
];

#[rustfmt::skip]
const FOR_INVITATION: [Show; STAGES] = [
    Show { doors: 3..=3, host: Choosy, favourites: 0, asks: Door },
    Show { doors: 3..=4, host: Choosy, favourites: 1, asks: Surprise },
    Show { doors: 4..=6, host: Choosy, favourites: 1, asks: SurpriseAndChance },
];

#[rustfmt::skip]
const FOR_SPARED_DOOR: [Show; STAGES] = [
    Show { doors: 4..=4, host: Partial, favourites: 0, asks: Surprise },
    Show { doors: 4..=5, host: Partial, favourites: 1, asks: Surprise },
    Show { doors: 5..=7, host: Partial, favourites: 2, asks: Surprise },
];

#[rustfmt::skip]
const FOR_TWO_SIGNS: [Signs; STAGES] = [
    Signs { doors: 5, cars: 2, signs: 3..=3, deepest: TwoSigns..=TwoSigns, turns: 1, guesses: 3, longest: 5 },
    Signs { doors: 6, cars: 2, signs: 3..=4, deepest: TwoSigns..=TwoSigns, turns: 1, guesses: 6, longest: 6 },
    Signs { doors: 8, cars: 3, signs: 5..=5, deepest: TwoSigns..=TwoSigns, turns: 2, guesses: 15, longest: 8 },
];

#[rustfmt::skip]
const FOR_SUPPOSE: [Signs; STAGES] = [
    Signs { doors: 5, cars: 2, signs: 2..=3, deepest: Supposition..=Supposition, turns: 1, guesses: 3, longest: 4 },
    Signs { doors: 7, cars: 2, signs: 3..=4, deepest: Supposition..=Supposition, turns: 1, guesses: 10, longest: 6 },
    Signs { doors: 8, cars: 3, signs: 5..=5, deepest: Supposition..=Supposition, turns: 2, guesses: 15, longest: 9 },
];
