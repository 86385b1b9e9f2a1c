//! The doors and their signs: all that the player is shown.

use std::ops::RangeInclusive;

use super::claim::Claim;
use super::known::{Known, Prize};
use crate::games::monty_hall::host::choices;

#[derive(Clone, Debug)]
pub struct Riddle {
    /// One for each door, in order. A door may have no sign.
    pub signs: Vec<Option<Claim>>,
    pub cars: usize,
    /// The host has shown a goat there.
    pub opened: usize,
}

/// Every way to hide so many cars.
pub fn placings(doors: usize, cars: usize) -> Vec<Known> {
    let choices = choices(&Vec::from_iter(1..=doors), cars);
    Vec::from_iter(choices.iter().map(|cars| Known::of_cars(cars, doors)))
}

impl Riddle {
    pub fn doors(&self) -> RangeInclusive<usize> {
        1..=self.signs.len()
    }

    pub fn sign(&self, door: usize) -> Option<Claim> {
        self.signs[door - 1]
    }

    /// Each sign, after its door.
    pub fn hung(&self) -> impl Iterator<Item = (usize, Claim)> {
        self.doors()
            .filter_map(|door| Some((door, self.sign(door)?)))
    }

    pub fn total(&self, prize: Prize) -> usize {
        match prize {
            Prize::Car => self.cars,
            Prize::Goat => self.signs.len() - self.cars,
        }
    }

    pub fn at_first(&self) -> Known {
        Known::default().with(self.opened, Prize::Goat)
    }

    pub fn unknown(&self, known: Known) -> impl Iterator<Item = usize> + use<> {
        self.doors().filter(move |&door| known.get(door).is_none())
    }

    /// The first door whose sign lies for a car, or tells the truth for a goat.
    pub fn broken_sign(&self, placing: Known) -> Option<usize> {
        let is_broken = |&(door, claim): &(usize, Claim)| {
            claim.truth(placing).map(Prize::behind_a_sign) != placing.get(door)
        };
        self.hung().find(is_broken).map(|(door, _)| door)
    }

    /// The placings that leave the opened door its goat, whatever the signs say.
    pub fn answers(&self) -> Vec<Known> {
        let mut answers = placings(self.signs.len(), self.cars);
        answers.retain(|placing| placing.get(self.opened) == Some(Prize::Goat));
        answers
    }
}
