//! Numbers below 128, with one bit for each, since a puzzle takes thousands of draws.

use std::iter;

use super::sky::Sky;
use crate::games::guessing::history::Attempt;

pub type NumberSet = u128;

pub fn only(number: usize) -> NumberSet {
    1 << number
}

pub fn has(set: NumberSet, number: usize) -> bool {
    set & only(number) != 0
}

pub fn size(set: NumberSet) -> usize {
    set.count_ones() as usize
}

pub fn set_of(numbers: impl IntoIterator<Item = usize>) -> NumberSet {
    numbers
        .into_iter()
        .fold(0, |set, number| set | only(number))
}

/// In ascending order.
pub fn members(mut set: NumberSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set ^= only(least);
        Some(least)
    })
}

pub fn listed(set: NumberSet) -> Vec<usize> {
    members(set).collect()
}

/// The one number of a set that has no other.
pub fn sole_member(set: NumberSet) -> Option<usize> {
    members(set).next().filter(|_| size(set) == 1)
}

fn between(low: usize, high: usize) -> NumberSet {
    (2 << high) - (1 << low)
}

pub fn whole(sky: &Sky) -> NumberSet {
    between(*sky.range.start(), *sky.range.end())
}

fn within(sky: &Sky, distance: usize, guess: usize) -> NumberSet {
    between(
        guess.saturating_sub(distance).max(*sky.range.start()),
        (guess + distance).min(*sky.range.end()),
    )
}

/// The numbers that are nearer to a clue's guess than its stars allow. The guess is one of them.
pub fn too_near(sky: &Sky, clue: Attempt<usize, usize>) -> NumberSet {
    within(sky, sky.distances(clue.answer).start() - 1, clue.guess)
}

/// The numbers that are as far from a clue's guess as its stars say.
pub fn band(sky: &Sky, clue: Attempt<usize, usize>) -> NumberSet {
    within(sky, *sky.distances(clue.answer).end(), clue.guess) & !too_near(sky, clue)
}
