//! What a person can deduce about the seats of a row.

use super::Primos;
use super::numbers::NumberSet;
use crate::solvers::deduction::{Deducible, Proof};

/// The numbers that each seat may still hold.
pub type Seats = Vec<NumberSet>;

/// In a longer row, only the next seat is worth a supposition.
const MOST_SEATS_SUPPOSED: usize = 16;

/// Seats are counted from 0.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// Odd and even alternate.
    Parity,
    /// Only one number suits this seat's neighbours.
    OnlyNumberFor(usize),
    /// Only one seat gives this number its neighbours.
    OnlySeatFor(usize),
    /// Some numbers do not suit this seat's neighbours.
    Narrow(usize),
}

#[derive(Clone, Copy)]
pub struct Seated {
    pub number: usize,
    pub seat: usize,
}

pub struct SeatLogic {
    pub numbers: NumberSet,
    is_ring: bool,
    pub next_seat: usize,
    /// The numbers with which the next seat leads to a whole row.
    pub good: NumberSet,
    rules: Vec<Rule>,
}

impl SeatLogic {
    pub fn new(primos: &Primos) -> Self {
        let seats = primos.row.len()..primos.size();
        let mut rules = vec![Rule::Parity];
        rules.extend(seats.clone().map(Rule::OnlyNumberFor));
        rules.extend(primos.left().iter().map(Rule::OnlySeatFor));
        rules.extend(seats.map(Rule::Narrow));
        Self {
            numbers: primos.numbers,
            is_ring: primos.is_ring(),
            next_seat: primos.row.len(),
            good: primos
                .playable()
                .iter()
                .filter(|&number| primos.after(number).solution().is_some())
                .collect(),
            rules,
        }
    }

    pub fn start(primos: &Primos) -> Seats {
        (0..primos.size())
            .map(|seat| primos.at(seat).map_or(primos.left(), NumberSet::only))
            .collect()
    }

    pub fn beside(&self, seat: usize) -> Vec<usize> {
        let size = self.numbers.len();
        if self.is_ring {
            return vec![(seat + size - 1) % size, (seat + 1) % size];
        }
        seat.checked_sub(1)
            .into_iter()
            .chain((seat + 1 < size).then_some(seat + 1))
            .collect()
    }

    /// Of a proof that falls short, what was last found of other seats has not helped.
    pub fn drop_the_useless(&self, proof: &mut Proof<Self>) {
        let cases = proof.known[self.next_seat];
        let last_useful = proof
            .deductions
            .iter()
            .rposition(|deduction| deduction.before()[self.next_seat] != cases);
        proof
            .deductions
            .truncate(last_useful.map_or(0, |at| at + 1));
    }

    /// Whether each seat beside this one can hold a different partner of the number.
    fn suits(&self, seats: &Seats, number: usize, seat: usize) -> bool {
        let size = seats.len();
        let before =
            (seat > 0 || self.is_ring).then(|| seats[(seat + size - 1) % size].partners_of(number));
        let after =
            (seat + 1 < size || self.is_ring).then(|| seats[(seat + 1) % size].partners_of(number));
        let share_one = before == after && before.is_some_and(|partners| partners.len() == 1);
        seats[seat].contains(number)
            && !share_one
            && [before, after]
                .into_iter()
                .flatten()
                .all(|partners| !partners.is_empty())
    }

    /// The remainder by 2 of the first seat's number, if anything tells it.
    pub fn first_parity(&self, seats: &Seats) -> Option<usize> {
        if let Some(seat) = seats.iter().position(|numbers| numbers.len() == 1) {
            return seats[seat].iter().next().map(|number| (number + seat) % 2);
        }
        let odd = self.numbers.iter().filter(|number| number % 2 == 1).count();
        (2 * odd != seats.len()).then_some(usize::from(2 * odd > seats.len()))
    }

    fn alternated(&self, seats: &Seats) -> Option<Seats> {
        let mut next = seats.clone();
        if let Some(first) = self.first_parity(seats) {
            for (seat, numbers) in next.iter_mut().enumerate() {
                *numbers = numbers
                    .iter()
                    .filter(|number| (number + seat) % 2 == first)
                    .collect();
            }
        }
        next.iter()
            .all(|numbers| !numbers.is_empty())
            .then_some(next)
    }
}

/// A seat that is left with one number takes it from every other seat.
fn narrowed(seats: &Seats, seat: usize, numbers: NumberSet) -> Seats {
    let mut next = seats.clone();
    if numbers.len() == 1 {
        for other in &mut next {
            *other = numbers.iter().fold(*other, NumberSet::without);
        }
    }
    next[seat] = numbers;
    next
}

impl Deducible for SeatLogic {
    type Known = Seats;
    type Rule = Rule;
    type Claim = Seated;

    fn rules(&self) -> &[Rule] {
        &self.rules
    }

    fn apply(&self, seats: &Seats, rule: Rule) -> Option<Seats> {
        match rule {
            Rule::Parity => self.alternated(seats),
            Rule::OnlyNumberFor(seat) | Rule::Narrow(seat) => {
                let suiting: NumberSet = seats[seat]
                    .iter()
                    .filter(|&number| self.suits(seats, number, seat))
                    .collect();
                match (suiting.len(), rule) {
                    (0, _) => None,
                    (1, _) | (_, Rule::Narrow(_)) => Some(narrowed(seats, seat, suiting)),
                    _ => Some(seats.clone()),
                }
            }
            Rule::OnlySeatFor(number) => {
                let mut suiting = (0..seats.len()).filter(|&seat| self.suits(seats, number, seat));
                let first = suiting.next()?;
                Some(match suiting.next() {
                    None => narrowed(seats, first, NumberSet::only(number)),
                    Some(_) => seats.clone(),
                })
            }
        }
    }

    fn doubts(&self, seats: &Seats) -> Vec<Seated> {
        let end = if seats.len() > MOST_SEATS_SUPPOSED {
            self.next_seat + 1
        } else {
            seats.len()
        };
        let open = (self.next_seat..end).filter(|&seat| seats[seat].len() > 1);
        open.flat_map(|seat| {
            seats[seat]
                .iter()
                .map(move |number| Seated { number, seat })
        })
        .collect()
    }

    fn settle(&self, seats: &Seats, Seated { number, seat }: Seated, is_true: bool) -> Seats {
        narrowed(
            seats,
            seat,
            if is_true {
                NumberSet::only(number)
            } else {
                seats[seat].without(number)
            },
        )
    }

    fn is_enough(&self, seats: &Seats) -> bool {
        seats[self.next_seat] == self.good
    }
}
