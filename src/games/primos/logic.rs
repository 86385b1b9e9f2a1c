//! What a person can deduce about the seats of a row.

use super::numbers::NumberSet;
use super::{Primos, techniques};
use crate::games::solvers::deduction::{Deducible, Deduction, Proof};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::Technique;

/// In a longer row, only the next seat is worth a supposition.
const MOST_SEATS_SUPPOSED: usize = 16;

/// A list of more numbers than this says too little.
pub const SHORT_LIST: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Known {
    /// The numbers that each seat may still hold.
    pub seats: Vec<NumberSet>,
    /// For each number, those that must stand beside it.
    pub links: [NumberSet; 31],
    /// The numbers that have both their links.
    full: NumberSet,
}

/// Seats are counted from 0.
#[derive(Clone, Copy)]
pub enum SeatRule {
    /// Odd and even alternate.
    Parity,
    /// Only one number suits this seat's neighbours.
    OnlyNumberFor(usize),
    /// Only a few do.
    FewFor(usize),
    /// Only one seat gives this number its neighbours.
    OnlySeatFor(usize),
    /// This number is at no end, and has just two partners left.
    Link(usize),
    /// Some numbers do not suit this seat's neighbours, however many do.
    Narrow(usize),
}

impl SeatRule {
    pub fn technique(self) -> &'static Technique {
        match self {
            Self::Parity => &techniques::PARITY,
            Self::OnlyNumberFor(_) => &techniques::ONLY_NUMBER,
            Self::FewFor(_) | Self::Narrow(_) => &techniques::SHORT_LIST,
            Self::OnlySeatFor(_) => &techniques::ONLY_SEAT,
            Self::Link(_) => &techniques::FORCED_LINK,
        }
    }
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
    /// The numbers with which the next seat leads to a whole row. With none, every seat is wanted.
    pub good: NumberSet,
    rules: Vec<SeatRule>,
}

impl Known {
    /// Whether both its neighbours are known.
    pub fn is_full(&self, number: usize) -> bool {
        self.full.contains(number)
    }

    /// Those `among` some numbers that may still stand beside this one.
    pub fn partners(&self, among: NumberSet, number: usize) -> NumberSet {
        let linked = among.shared_with(self.links[number]);
        if self.full.contains(number) {
            linked
        } else {
            among.partners_of(number).less(self.full).and(linked)
        }
    }

    /// Unless that gives a number three neighbours.
    fn linking(&self, number: usize, partners: NumberSet) -> Option<Self> {
        let mut next = self.clone();
        for (one, other) in partners
            .iter()
            .flat_map(|partner| [(number, partner), (partner, number)])
        {
            next.links[one] = next.links[one].with(other);
            match next.links[one].len() {
                2 => next.full = next.full.with(one),
                3.. => return None,
                _ => {}
            }
        }
        Some(next)
    }

    /// A seat that is left with one number takes it from every other seat.
    fn narrowed(&self, seat: usize, numbers: NumberSet) -> Self {
        let mut next = self.clone();
        if numbers.len() == 1 {
            for other in &mut next.seats {
                *other = other.less(numbers);
            }
        }
        next.seats[seat] = numbers;
        next
    }
}

impl SeatLogic {
    fn with_rules(primos: &Primos, rules: Vec<SeatRule>) -> Self {
        Self {
            numbers: primos.numbers,
            is_ring: primos.is_ring(),
            next_seat: primos.row.len(),
            good: NumberSet::default(),
            rules,
        }
    }

    /// For the next seat, with lists of any length and no links. The puzzles of 0.1.0 were graded by it.
    pub fn new(primos: &Primos) -> Self {
        let seats = primos.row.len()..primos.size();
        let mut rules = vec![SeatRule::Parity];
        rules.extend(seats.clone().map(SeatRule::OnlyNumberFor));
        rules.extend(primos.left().iter().map(SeatRule::OnlySeatFor));
        rules.extend(seats.map(SeatRule::Narrow));
        Self::with_rules(primos, rules).for_the_next_seat(primos)
    }

    /// For every seat, with the techniques up to this depth, the plainest first.
    pub fn by_techniques(primos: &Primos, depth: usize) -> Self {
        let seats = primos.row.len()..primos.size();
        let mut rules = vec![SeatRule::Parity];
        rules.extend(
            seats
                .clone()
                .map(SeatRule::OnlyNumberFor)
                .chain(seats.map(SeatRule::FewFor)),
        );
        rules.extend(
            primos
                .left()
                .iter()
                .map(SeatRule::OnlySeatFor)
                .chain(primos.left().iter().map(SeatRule::Link)),
        );
        rules.retain(|rule| rule.technique().depth <= depth);
        Self::with_rules(primos, rules)
    }

    pub fn for_the_next_seat(self, primos: &Primos) -> Self {
        Self {
            good: primos
                .playable()
                .iter()
                .filter(|&number| primos.after(number).solution().is_some())
                .collect(),
            ..self
        }
    }

    pub fn start(primos: &Primos) -> Known {
        let seats = (0..primos.size())
            .map(|seat| primos.at(seat).map_or(primos.left(), NumberSet::only))
            .collect();
        Known {
            seats,
            links: Default::default(),
            full: NumberSet::default(),
        }
    }

    /// The seats before and after this one.
    pub fn beside(&self, seat: usize) -> [Option<usize>; 2] {
        let size = self.numbers.len();
        [
            (seat > 0 || self.is_ring).then(|| (seat + size - 1) % size),
            (seat + 1 < size || self.is_ring).then(|| (seat + 1) % size),
        ]
    }

    /// Of a proof that falls short, what was last found of other seats has not helped.
    pub fn drop_the_useless(&self, proof: &mut Proof<Self>) {
        let cases = proof.known.seats[self.next_seat];
        let last_useful = proof
            .deductions
            .iter()
            .rposition(|deduction| deduction.before().seats[self.next_seat] != cases);
        proof
            .deductions
            .truncate(last_useful.map_or(0, |at| at + 1));
    }

    /// The partners that the number could find on each side of this seat.
    pub fn neighbours(&self, known: &Known, number: usize, seat: usize) -> [Option<NumberSet>; 2] {
        self.beside(seat)
            .map(|other| Some(known.partners(known.seats[other?], number)))
    }

    /// Whether each seat beside this one can hold a different partner of the number, with its links among them.
    pub fn suits(&self, known: &Known, number: usize, seat: usize) -> bool {
        if !known.seats[seat].contains(number) {
            return false;
        }
        let [before, after] = self.neighbours(known, number, seat);
        let share_one = before == after && before.is_some_and(|partners| partners.len() == 1);
        let found = before.unwrap_or_default().and(after.unwrap_or_default());
        let has_room = before.is_some() && after.is_some() || !known.full.contains(number);
        !share_one
            && has_room
            && known.links[number].less(found).is_empty()
            && [before, after]
                .into_iter()
                .flatten()
                .all(|partners| !partners.is_empty())
    }

    /// The remainder by 2 of the first seat's number, if anything tells it.
    pub fn first_parity(&self, seats: &[NumberSet]) -> Option<usize> {
        if let Some(seat) = seats.iter().position(|numbers| numbers.len() == 1) {
            return seats[seat].iter().next().map(|number| (number + seat) % 2);
        }
        let odd = self.numbers.iter().filter(|number| number % 2 == 1).count();
        (2 * odd != seats.len()).then_some(usize::from(2 * odd > seats.len()))
    }

    fn alternated(&self, known: &Known) -> Option<Known> {
        let mut next = known.clone();
        if let Some(first) = self.first_parity(&known.seats) {
            for (seat, numbers) in next.seats.iter_mut().enumerate() {
                *numbers = numbers
                    .iter()
                    .filter(|number| (number + seat) % 2 == first)
                    .collect();
            }
        }
        next.seats
            .iter()
            .all(|numbers| !numbers.is_empty())
            .then_some(next)
    }

    fn linked(&self, known: &Known, number: usize) -> Option<Known> {
        let mut partners = NumberSet::default();
        for seat in (0..known.seats.len()).filter(|&seat| self.suits(known, number, seat)) {
            let [Some(before), Some(after)] = self.neighbours(known, number, seat) else {
                return Some(known.clone());
            };
            partners = partners.and(before).and(after);
        }
        if partners.len() == 2 {
            known.linking(number, partners)
        } else {
            Some(known.clone())
        }
    }
}

impl Deducible for SeatLogic {
    type Known = Known;
    type Rule = SeatRule;
    type Claim = Seated;

    fn rules(&self) -> &[SeatRule] {
        &self.rules
    }

    fn apply(&self, known: &Known, rule: SeatRule) -> Option<Known> {
        match rule {
            SeatRule::Parity => self.alternated(known),
            SeatRule::Link(number) => self.linked(known, number),
            SeatRule::OnlyNumberFor(seat) | SeatRule::FewFor(seat) | SeatRule::Narrow(seat) => {
                let suiting: NumberSet = known.seats[seat]
                    .iter()
                    .filter(|&number| self.suits(known, number, seat))
                    .collect();
                match (suiting.len(), rule) {
                    (0, _) => None,
                    (1, _) | (..=SHORT_LIST, SeatRule::FewFor(_)) | (_, SeatRule::Narrow(_)) => {
                        Some(known.narrowed(seat, suiting))
                    }
                    _ => Some(known.clone()),
                }
            }
            SeatRule::OnlySeatFor(number) => {
                let mut suiting =
                    (0..known.seats.len()).filter(|&seat| self.suits(known, number, seat));
                let first = suiting.next()?;
                Some(match suiting.next() {
                    None => known.narrowed(first, NumberSet::only(number)),
                    Some(_) => known.clone(),
                })
            }
        }
    }

    fn doubts(&self, Known { seats, .. }: &Known) -> Vec<Seated> {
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

    fn settle(&self, known: &Known, Seated { number, seat }: Seated, is_true: bool) -> Known {
        known.narrowed(
            seat,
            if is_true {
                NumberSet::only(number)
            } else {
                known.seats[seat].without(number)
            },
        )
    }

    fn is_enough(&self, known: &Known) -> bool {
        if self.good.is_empty() {
            known.seats.iter().all(|numbers| numbers.len() == 1)
        } else {
            known.seats[self.next_seat] == self.good
        }
    }
}

pub fn findings(deduction: &Deduction<SeatLogic>) -> Vec<(Spot, Mark)> {
    let mut findings = Vec::new();
    for (seat, (before, after)) in (1..).zip(
        deduction
            .before()
            .seats
            .iter()
            .zip(&deduction.after().seats),
    ) {
        if after.len() == 1 && before != after {
            findings.extend(
                after
                    .iter()
                    .map(|number| (Spot::of([number, seat]), Mark::Sure)),
            );
        }
        findings.extend(
            before
                .less(*after)
                .iter()
                .map(|number| (Spot::of([number, seat]), Mark::Out)),
        );
    }
    findings
}
