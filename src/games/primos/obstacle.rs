//! Why a number does not suit a seat.

use super::logic::{Known, SeatLogic};
use super::numbers::NumberSet;
use crate::kit::text::one_of;
use crate::kit::text::{all_named, all_of, by_count, joined, one_named, t};

/// Seats are counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// It makes no prime with any number that this neighbouring seat may hold.
    NoPrime(usize),
    /// Those that it does make one with there have their neighbours already.
    Taken(usize, NumberSet),
    /// Of all its `partners`, only one may still be beside the seat, and it needs two.
    OneForBothSides {
        only: usize,
        partners: NumberSet,
        /// The seats beside it.
        sides: [Option<usize>; 2],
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
                    only: before.iter().sum(),
                    partners: logic.numbers.partners_of(number),
                    sides: logic.beside(seat),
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

    /// A clause about the number that it stops.
    pub fn stopping(self, number: usize, known: &Known) -> String {
        match self {
            Self::NoPrime(side) => no_prime(number, rivals_in(side, number, known), side + 1),
            Self::Taken(side, partners) => t!(
                "o {number} precisaria d{} no lugar {}, que já tem os seus dois vizinhos",
                "the {number} would need {} in seat {}, which already has both its neighbours",
                one_named(partners.iter()),
                side + 1
            ),
            Self::OneForBothSides {
                only,
                partners,
                sides,
            } => one_for_both_sides(number, only, partners, sides, known),
            Self::Bound(links) => bound(number, links, known),
        }
    }

    /// The pairs whose sums that clause rests on.
    pub fn sums(self, number: usize, known: &Known) -> Vec<(usize, usize)> {
        let others = match self {
            Self::NoPrime(side) => rivals_in(side, number, known),
            Self::OneForBothSides {
                only,
                partners,
                sides,
            } => few_next_door(number, only, sides, known).unwrap_or(partners),
            Self::Taken(..) | Self::Bound(_) => NumberSet::default(),
        };
        others.iter().map(|other| (number, other)).collect()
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

/// Those that may hold the number, counted from 1.
pub fn seats_of(number: usize, known: &Known) -> Vec<usize> {
    let seats = (1..).zip(&known.seats);
    Vec::from_iter(seats.filter_map(|(seat, own)| own.contains(number).then_some(seat)))
}

pub fn only_number_of(seat: usize, known: &Known) -> Option<usize> {
    let numbers = known.seats[seat];
    numbers.iter().next().filter(|_| numbers.len() == 1)
}

/// The logic may not yet have struck out a number that the board shows in another seat.
pub fn options_of(seat: usize, known: &Known) -> NumberSet {
    if known.seats[seat].len() == 1 {
        return known.seats[seat];
    }
    let is_here_or_free = |&number: &usize| seat_of(number, known).is_none_or(|own| own == seat);
    known.seats[seat].iter().filter(is_here_or_free).collect()
}

/// What the seat on this `side` may hold, beside the number.
pub fn rivals_in(side: usize, number: usize, known: &Known) -> NumberSet {
    let options = options_of(side, known).without(number);
    if options.is_empty() {
        known.seats[side]
    } else {
        options
    }
}

fn bound(number: usize, links: NumberSet, known: &Known) -> String {
    let linked = tiles(&Vec::from_iter(links.iter()));
    match Vec::from_iter(links.iter())[..] {
        [other] => t!(
            "já vimos que o {number} e {linked} têm de ser vizinhos. Mas {linked} só pode estar no lugar {}, e não ficaria ao lado do {number}",
            "we saw that the {number} and {linked} have to be neighbours. But {linked} can only be in seat {}, so it would not be next to the {number}",
            one_of(seats_of(other, known))
        ),
        _ => t!(
            "já vimos que os vizinhos do {number} são {linked}. Mas ali ele não teria esses dois vizinhos",
            "we saw that the neighbours of the {number} are {linked}. But there it could not have those two as neighbours"
        ),
    }
}

/// `others` are what the neighbouring seat may hold.
fn no_prime(number: usize, others: NumberSet, seat: usize) -> String {
    let sums = all_of(others.iter().map(|other| {
        t!(
            "{number} mais {other} dá {}",
            "{number} plus {other} is {}",
            number + other
        )
    }));
    by_count!(
        others.len(),
        [
            "ao lado, no lugar {seat}, fica {}, e {sums}, que não é primo",
            "ao lado, no lugar {seat}, só cabe {}. Mas {sums}: nenhum é primo"
        ],
        [
            "next door, seat {seat} has the {}, and {sums}, which is not a prime",
            "next door, seat {seat} can only get the {}. But {sums}: none is a prime"
        ],
        one_named(others.iter())
    )
}

/// The options of the seats on both sides, if they are few, and sums alone leave the `only` one.
fn few_next_door(
    number: usize,
    only: usize,
    sides: [Option<usize>; 2],
    known: &Known,
) -> Option<NumberSet> {
    const MOST: usize = 4;
    let each = sides
        .into_iter()
        .flatten()
        .map(|side| options_of(side, known));
    let options = each
        .fold(NumberSet::default(), NumberSet::and)
        .without(number);
    let is_plain =
        (2..=MOST).contains(&options.len()) && options.partners_of(number) == NumberSet::only(only);
    is_plain.then_some(options)
}

fn one_for_both_sides(
    number: usize,
    only: usize,
    partners: NumberSet,
    sides: [Option<usize>; 2],
    known: &Known,
) -> String {
    if let Some(options) = few_next_door(number, only, sides, known) {
        return t!(
            "os dois lugares vizinhos só podem receber {}. Desses, só o {only} forma primo com o {number}, e o {only} não pode ficar dos dois lados",
            "the two seats next door can only get the {}. Of those, only the {only} makes a prime with the {number}, and the {only} can't be on both sides",
            one_named(options.iter())
        );
    }
    let why_not = |other: usize| match seat_of(other, known) {
        Some(seat) => t!(
            "o {other} está longe, no lugar {}",
            "the {other} is away in seat {}",
            seat + 1
        ),
        None if known.is_full(other) => t!(
            "o {other} já tem os seus dois vizinhos",
            "the {other} already has both its neighbours"
        ),
        None => t!(
            "já vimos que o {other} não vai no lugar {}",
            "we saw that the {other} can't go in seat {}",
            one_of(sides.into_iter().flatten().map(|side| side + 1))
        ),
    };
    let (who, gone) = (
        all_named([number]),
        joined(partners.without(only).iter().map(why_not), "; "),
    );
    match partners.len() {
        1 => t!(
            "ali {who} teria dois vizinhos, mas só o {only} forma primo com ele, e o {only} não pode ficar dos dois lados",
            "there the {who} would have two neighbours, but only the {only} makes a prime with it, and the {only} can't be on both sides"
        ),
        _ => t!(
            "ali {who} precisaria de dois vizinhos, mas só o {only} pode ser um deles. Dos outros que formam primo com {who}, {gone}",
            "there the {who} would need two neighbours, but only the {only} can be one. Of the others that make a prime with the {who}, {gone}"
        ),
    }
}
