//! Why a number does not suit a seat.

use std::collections::BTreeSet;

use super::logic::{Known, SeatLogic};
use super::numbers::NumberSet;
use crate::kit::text::one_of;
use crate::kit::text::{all_named, all_of, by_count, capitalised, one_named, t};

/// Seats are counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// It makes no prime with any number that this neighbouring seat may hold.
    NoPrime(usize),
    /// Those that it does make one with there have their neighbours already.
    Taken(usize, NumberSet),
    /// Of all its `partners`, only one may still be beside the seat, and it needs two.
    OneForBothSides {
        number: usize,
        only: usize,
        partners: NumberSet,
    },
    /// It has to be next to these numbers, and there it cannot be.
    Bound(NumberSet),
}

impl Obstacle {
    /// The plainest, for a number that the seat may still hold, and that does not suit it.
    pub fn of(logic: &SeatLogic, known: &Known, number: usize, seat: usize) -> Self {
        let sides = || logic.beside(seat).into_iter().flatten();
        if let Some(side) = sides().find(|&side| known.seats[side].partners_of(number).is_empty()) {
            return Self::NoPrime(side);
        }
        let stranded = sides().find(|&side| known.partners(known.seats[side], number).is_empty());
        match (stranded, logic.neighbours(known, number, seat)) {
            (Some(side), _) if !known.is_full(number) => {
                Self::Taken(side, known.seats[side].partners_of(number))
            }
            (None, [Some(before), Some(after)])
                if before == after && before.len() == 1 && !known.is_full(number) =>
            {
                Self::OneForBothSides {
                    number,
                    only: before.iter().sum(),
                    partners: logic.numbers.partners_of(number),
                }
            }
            (_, sides) => {
                let near = sides
                    .into_iter()
                    .flatten()
                    .fold(NumberSet::default(), NumberSet::and);
                let missing = known.links[number].less(near);
                Self::Bound(if missing.is_empty() {
                    known.links[number]
                } else {
                    missing
                })
            }
        }
    }

    /// The same, for a list of the numbers that one seat may get.
    pub fn as_a_sentence(self, numbers: &[usize], known: &Known) -> String {
        let reason = self.stopping(numbers, known);
        match self {
            Self::OneForBothSides { number, .. } => t!(
                "O {number} não serve: {reason}.",
                "The {number} won't do: {reason}."
            ),
            Self::Bound(_) => t!(
                "Descarte {}: {reason}.",
                "Rule out {}: {reason}.",
                tiles(numbers)
            ),
            _ => capitalised(&reason) + ".",
        }
    }

    /// A sentence about these numbers, which it stops.
    pub fn stopping(self, numbers: &[usize], known: &Known) -> String {
        let (who, count) = (tiles(numbers), numbers.len());
        match self {
            Self::NoPrime(side) => no_prime(numbers, still_open_in(side, known), side + 1),
            Self::Taken(side, partners) => {
                let (others, seat) = (one_named(partners.iter()), side + 1);
                by_count!(
                    count,
                    [
                        "{who} precisaria d{others} no lugar {seat}, que já tem os seus dois vizinhos",
                        "{who} precisariam d{others} no lugar {seat}, que já tem os seus dois vizinhos"
                    ],
                    [
                        "{who} would need {others} in seat {seat}, which already has both its neighbours",
                        "{who} would need {others} in seat {seat}, which already has both its neighbours"
                    ]
                )
            }
            Self::OneForBothSides {
                number,
                only,
                partners,
            } => one_for_both_sides(number, only, partners, known),
            Self::Bound(links) => {
                let others = tiles(&Vec::from_iter(links.iter()));
                by_count!(
                    count,
                    [
                        "{who} tem de ficar ao lado d{others}, como já vimos, e nesse lugar não ficaria",
                        "{who} têm de ficar ao lado d{others}, como já vimos, e nesse lugar não ficariam"
                    ],
                    [
                        "{who} has to be next to {others}, as we saw, and in that seat it would not be",
                        "{who} have to be next to {others}, as we saw, and in that seat they would not be"
                    ],
                )
            }
        }
    }
}

/// `o 3 e o 9`. In English the article keeps a sentence from starting with a numeral.
fn tiles(numbers: &[usize]) -> String {
    t!("{}", "the {}", all_named(numbers))
}

pub fn seat_of(number: usize, known: &Known) -> Option<usize> {
    known
        .seats
        .iter()
        .position(|&own| own == NumberSet::only(number))
}

/// The logic may not yet have struck out a number that the board shows in another seat.
fn still_open_in(seat: usize, known: &Known) -> NumberSet {
    let is_free = |&number: &usize| seat_of(number, known).is_none();
    let free: NumberSet = known.seats[seat].iter().filter(is_free).collect();
    if free.len() > 1 {
        free
    } else {
        known.seats[seat]
    }
}

/// `others` are what the neighbouring seat may hold.
fn no_prime(numbers: &[usize], others: NumberSet, seat: usize) -> String {
    let (who, count) = (tiles(numbers), numbers.len());
    if let [other] = Vec::from_iter(others.iter())[..] {
        let sums = all_of(numbers.iter().map(|number| number + other));
        return by_count!(
            count,
            [
                "{who} ficaria ao lado do {other}, que está no lugar {seat}, e a soma {sums} não é um primo",
                "{who} ficariam ao lado do {other}, que está no lugar {seat}, e as somas {sums} não são números primos"
            ],
            [
                "{who} would be next to the {other} in seat {seat}, and their sum, {sums}, is not a prime",
                "{who} would be next to the {other} in seat {seat}, and the sums, {sums}, are not primes"
            ]
        );
    }
    let others = Vec::from_iter(others.iter().filter(|&other| numbers != [other]));
    let sums = numbers.iter().flat_map(|number| {
        others
            .iter()
            .filter(move |&other| other != number)
            .map(move |other| number + other)
    });
    t!(
        "{1} ficaria ao lado do lugar {seat}, onde só cabe {0}, e a soma seria {2}: nenhuma é um primo",
        "the {1} would be next to seat {seat}, which can only get {0}, and the sum would be {2}: never a prime",
        one_named(&others),
        one_named(numbers),
        one_of(BTreeSet::from_iter(sums))
    )
}

/// It is one sentence, so that no screen ends in the middle of it.
fn one_for_both_sides(number: usize, only: usize, partners: NumberSet, known: &Known) -> String {
    let why_not = |other: usize| match seat_of(other, known) {
        Some(seat) => t!(
            "o {other} já está no lugar {}",
            "the {other} is away in seat {}",
            seat + 1
        ),
        None if known.is_full(other) => t!(
            "o {other} já tem os seus dois vizinhos",
            "the {other} already has both its neighbours"
        ),
        None => t!(
            "o {other} já foi descartado dos dois lados",
            "we ruled the {other} out on both sides"
        ),
    };
    let (who, gone) = (
        all_named([number]),
        all_of(partners.without(only).iter().map(why_not)),
    );
    match partners.len() {
        1 => t!(
            "ali {who} teria dois vizinhos, e só o {only} forma primo com ele",
            "there the {who} would have two neighbours, and only the {only} makes a prime with it"
        ),
        2 => t!(
            "ali {who} teria de ficar entre {}, os únicos que formam primo com ele, mas {gone}",
            "there the {who} would have to sit between {}, the only two that make a prime with it, but {gone}",
            tiles(&Vec::from_iter(partners.iter()))
        ),
        _ => t!(
            "ali {who} precisaria de dois vizinhos que formem primo com ele, e só teria o {only}, pois {gone}",
            "there the {who} would need two neighbours that make a prime with it, and would have only the {only}, as {gone}"
        ),
    }
}
