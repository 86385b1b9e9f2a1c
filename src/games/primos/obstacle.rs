//! Why a number does not suit a seat.

use super::logic::{Known, SeatLogic};
use super::numbers::NumberSet;
use crate::kit::text::{all_named, all_of, by_count, one_named, t};

/// Seats are counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// It makes no prime with any number that this neighbouring seat may hold.
    NoPrime(usize),
    /// Those that it does make one with there have their neighbours already.
    Taken(usize, NumberSet),
    /// It needs this one number on both sides.
    OneForBothSides(usize),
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
                Self::OneForBothSides(before.iter().sum())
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
            Self::OneForBothSides(other) => by_count!(
                count,
                [
                    "{who} teria dois vizinhos ali, e, dos números que dão um primo com ele, só o {other} ainda pode ficar ao lado desse lugar",
                    "{who} teriam dois vizinhos ali, e, dos números que dão um primo com eles, só o {other} ainda pode ficar ao lado desse lugar"
                ],
                [
                    "{who} would have two neighbours there, and of the numbers that make a prime with it, only {other} can still go beside that seat",
                    "{who} would have two neighbours there, and of the numbers that make a prime with them, only {other} can still go beside that seat"
                ]
            ),
            Self::Bound(links) => {
                let others = all_named(links.iter());
                by_count!(
                    count,
                    [
                        "{who} tem de ficar junto com {others}, como já vimos, mas {others} já não tem como ficar ao lado desse lugar",
                        "{who} têm de ficar junto com {others}, como já vimos, mas {others} já não tem como ficar ao lado desse lugar"
                    ],
                    [
                        "{who} has to be next to {others}, as we saw, but the seats beside this one can no longer take {others}",
                        "{who} have to be next to {others}, as we saw, but the seats beside this one can no longer take {others}"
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
                "{who} não serve ao lado do {other}, que está no lugar {seat}: a soma seria {sums}, que não é um primo",
                "{who} não servem ao lado do {other}, que está no lugar {seat}: as somas seriam {sums}, que não são primos"
            ],
            [
                "{who} can't be next to the {other} in seat {seat}: the sum would be {sums}, which is not a prime",
                "{who} can't be next to the {other} in seat {seat}: the sums would be {sums}, which are not primes"
            ]
        );
    }
    t!(
        "{1} ficaria ao lado do lugar {seat}, onde só cabe {0}, e nenhuma dessas somas é um primo",
        "{1} would be next to seat {seat}, which can only get {0}, and none of those sums is a prime",
        one_named(others.iter()),
        one_named(numbers)
    )
}
