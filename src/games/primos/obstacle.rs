//! Why a number does not suit a seat.

use std::collections::BTreeSet;

use super::logic::{Known, SeatLogic};
use super::numbers::NumberSet;
use crate::kit::text::one_of;
use crate::kit::text::{all_named, all_of, by_count, one_named, t};

/// Seats are counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// It makes no prime with any number that this neighbouring seat may hold.
    NoPrime(usize),
    /// Those that it does make one with there have their neighbours already.
    Taken(usize, NumberSet),
    /// Of the numbers that may be `beside` the seat, only one will do, and it needs two.
    OneForBothSides {
        number: usize,
        only: usize,
        beside: NumberSet,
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
                let beside = sides().flat_map(|side| known.seats[side].iter());
                Self::OneForBothSides {
                    number,
                    only: before.iter().sum(),
                    beside: beside.filter(|&other| other != number).collect(),
                }
            }
            _ => Self::Bound(known.links[number]),
        }
    }

    /// A sentence about these numbers, which it stops.
    pub fn stopping(self, numbers: &[usize], known: &Known) -> String {
        let (who, count) = (all_named(numbers), numbers.len());
        match self {
            Self::NoPrime(side) => no_prime(numbers, known.seats[side], side + 1),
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
                beside,
            } => one_for_both_sides(number, only, beside),
            Self::Bound(links) => {
                let others = all_named(links.iter());
                by_count!(
                    count,
                    [
                        "{who} tem de ficar junto com {others}, como já vimos, mas os lugares vizinhos a esse já não podem receber {others}",
                        "{who} têm de ficar junto com {others}, como já vimos, mas os lugares vizinhos a esse já não podem receber {others}"
                    ],
                    [
                        "{who} has to be next to {others}, as we saw, but no seat beside this one can take {others}",
                        "{who} have to be next to {others}, as we saw, but no seat beside this one can take {others}"
                    ],
                )
            }
        }
    }
}

/// `others` are what the neighbouring seat may hold.
fn no_prime(numbers: &[usize], others: NumberSet, seat: usize) -> String {
    let (who, count) = (all_named(numbers), numbers.len());
    if let [other] = Vec::from_iter(others.iter())[..] {
        let sums = all_of(numbers.iter().map(|number| number + other));
        return by_count!(
            count,
            [
                "{who} ficaria ao lado do {other}, que está no lugar {seat}, e a soma {sums} não é um primo",
                "{who} ficariam ao lado do {other}, que está no lugar {seat}, e as somas {sums} não são primos"
            ],
            [
                "{who} would be next to the {other} in seat {seat}, and their sum, {sums}, is not a prime",
                "{who} would be next to the {other} in seat {seat}, and the sums, {sums}, are not primes"
            ]
        );
    }
    let sums = numbers
        .iter()
        .flat_map(|number| others.iter().map(move |other| number + other));
    t!(
        "{1} ficaria ao lado do lugar {seat}, onde só cabe {0}, e a soma seria {2}: nenhuma é um primo",
        "{1} would be next to seat {seat}, which can only get {0}, and the sum would be {2}: none is a prime",
        one_named(others.iter()),
        one_named(numbers),
        one_of(BTreeSet::from_iter(sums))
    )
}

/// A longer list of sums is hard to match with its numbers.
const MOST_SUMS: usize = 3;

fn one_for_both_sides(number: usize, only: usize, beside: NumberSet) -> String {
    let partners = beside.partners_of(number);
    let mut words = t!(
        "o {number} precisaria de dois vizinhos. Ao lado desse lugar ainda cabem {}, mas só o {only} serve para o {number}",
        "{number} would need two neighbours. The seats beside that one can still take {}, but only {only} goes with {number}",
        all_named(beside.iter())
    );
    let failing = beside.less(partners);
    if failing.len() > MOST_SUMS {
        words += &t!(
            ". Com os outros, a soma não é um primo",
            ". With the others, the sum is not a prime"
        );
    } else if !failing.is_empty() {
        words += &t!(
            ". Com {}, a soma seria {}, que não é um primo",
            ". With {}, the sum would be {}, which is not a prime",
            one_named(failing.iter()),
            one_of(failing.iter().map(|other| number + other))
        );
    }
    for taken in partners.iter().filter(|&other| other != only) {
        words += &t!(
            ". O {taken} já tem os seus dois vizinhos",
            ". {taken} already has both its neighbours"
        );
    }
    words
}
