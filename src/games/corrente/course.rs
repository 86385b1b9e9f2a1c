//! Corrente's course: one chain, and then several.

use std::ops::RangeInclusive;

use super::chains::shortcut::technique_for_one_chain;
use super::chains::values::Values;
use super::chains::{Chains, LastLink, Rules};
use super::stages::uneven_takes;
use super::techniques::{BACKWARDS, MAKING_UP, MIRROR, PERIOD, PILES, VALUES};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::course::Chapter;
use crate::kit::rules::description::AnyDescription;
use LastLink::{Loses, Wins};
use Takes::{Uneven, UpTo};

#[derive(Clone, Copy)]
enum Takes {
    /// From 1 to about this.
    UpTo(usize),
    /// 1 and so many others.
    Uneven(usize),
}

/// How many chains, the links in each, what a move takes, and what the last link does.
struct Stage(usize, RangeInclusive<usize>, Takes, LastLink);

#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&BACKWARDS, 4, |dice, step| puzzle(dice, &BACKWARDS, &[
        Stage(1, 4..=7, UpTo(2), Wins),
        Stage(1, 5..=9, UpTo(3), Wins),
        Stage(1, 5..=10, UpTo(3), Loses),
        Stage(1, 7..=11, Uneven(2), Wins),
    ][step])),
    Chapter::of(&MAKING_UP, 5, |dice, step| puzzle(dice, &MAKING_UP, &[
        Stage(1, 7..=11, UpTo(2), Wins),
        Stage(1, 11..=16, UpTo(3), Wins),
        Stage(1, 12..=18, UpTo(3), Loses),
        Stage(1, 19..=28, UpTo(4), Wins),
        Stage(1, 24..=36, UpTo(5), Loses),
    ][step])),
    Chapter::of(&PERIOD, 5, |dice, step| puzzle(dice, &PERIOD, &[
        Stage(1, 10..=16, Uneven(2), Wins),
        Stage(1, 16..=22, Uneven(2), Wins),
        Stage(1, 16..=24, Uneven(2), Loses),
        Stage(1, 22..=30, Uneven(2), Wins),
        Stage(1, 26..=38, Uneven(3), Wins),
    ][step])),
    Chapter::of(&MIRROR, 5, |dice, step| puzzle(dice, &MIRROR, &[
        Stage(2, 1..=4, UpTo(4), Wins),
        Stage(2, 3..=7, UpTo(7), Wins),
        Stage(2, 3..=10, UpTo(3), Wins),
        Stage(2, 6..=18, UpTo(4), Wins),
        Stage(2, 10..=28, UpTo(5), Wins),
    ][step])),
    Chapter::of(&PILES, 6, |dice, step| puzzle(dice, &PILES, &[
        Stage(3, 1..=4, UpTo(4), Wins),
        Stage(3, 1..=6, UpTo(6), Wins),
        Stage(3, 3..=7, UpTo(7), Wins),
        Stage(4, 1..=7, UpTo(7), Wins),
        Stage(3, 4..=14, UpTo(5), Wins),
        Stage(4, 3..=13, UpTo(6), Wins),
    ][step])),
    Chapter::of(&VALUES, 5, |dice, step| puzzle(dice, &VALUES, &[
        Stage(2, 2..=5, Uneven(2), Wins),
        Stage(2, 3..=7, Uneven(2), Wins),
        Stage(2, 5..=10, Uneven(2), Wins),
        Stage(3, 3..=9, Uneven(2), Wins),
        Stage(3, 5..=13, Uneven(3), Wins),
    ][step])),
];

/// The technique that it turns on, if every chain matters.
fn technique_of(chains: &Chains) -> Option<&'static Technique> {
    if !chains.rules.has_values() {
        return Some(technique_for_one_chain(chains));
    }
    let values = Values::of(chains);
    let all_matter = chains.all_differ() && values.of_chain.iter().all(|&value| value > 0);
    all_matter.then(|| values.technique())
}

fn puzzle(dice: &mut Dice, idea: &Technique, stage: &Stage) -> AnyDescription {
    let Stage(chains, links, takes, last_link) = stage;
    Box::new(dice.find(|dice| {
        let mut rules = Rules {
            sizes: (0..*chains).map(|_| dice.within(links)).collect(),
            takes: match *takes {
                UpTo(most) => (1..=dice.between(most, most + 1)).collect(),
                Uneven(others) => uneven_takes(dice, others),
            },
            last_link: *last_link,
        };
        let longest = *rules.sizes.iter().max()?;
        rules.takes.retain(|&take| take <= longest);
        let chains = Chains::new(rules.clone());
        let can_go_wrong = chains.odds_against_a_blind_win()? >= 2;
        let has_its_takes = matches!(takes, UpTo(_)) == rules.takes_are_a_run();
        (can_go_wrong && has_its_takes && technique_of(&chains)? == idea).then_some(rules)
    }))
}
