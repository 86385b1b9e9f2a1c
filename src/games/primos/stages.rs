//! Primos' stages: fixed seats, other numbers, and rings.

use super::Primos;
use super::description::RowPuzzle;
use super::numbers::NumberSet;
use super::seating::Seating;
use crate::kit::dice::Dice;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    FixedSeats,
    OtherNumbers,
    Ring,
    OtherNumbersWithFixedSeats,
    RingWithFixedSeats,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::FixedSeats,
        Self::OtherNumbers,
        Self::Ring,
        Self::OtherNumbersWithFixedSeats,
        Self::RingWithFixedSeats,
    ];

    fn idea(self) -> String {
        match self {
            Self::FixedSeats => t!(
                "Um número fixo diz onde ficam os pares e os ímpares. Resolva antes os lugares entre dois fixos.",
                "A fixed number tells where odd and even go. First solve the seats between two fixed ones."
            ),
            Self::OtherNumbers => t!(
                "Liste os vizinhos possíveis de cada número. Quem só tem um vai na ponta.",
                "List each number's possible neighbours. One that has just one goes at an end."
            ),
            Self::Ring => t!(
                "A roda não tem pontas: quem só tem dois vizinhos possíveis fica entre eles.",
                "A ring has no ends: a number with just two possible neighbours sits between them."
            ),
            Self::OtherNumbersWithFixedSeats => t!(
                "Trabalhe dos fixos para fora, nos dois sentidos, antes de jogar.",
                "Work outwards from the fixed ones, both ways, before you play."
            ),
            Self::RingWithFixedSeats => t!(
                "Monte os trechos obrigatórios, e veja em que sentido cabem na roda.",
                "Build the stretches that are forced, and see which way round they fit."
            ),
        }
    }
}

impl Variant {
    /// Seats are fixed until only one solution is left.
    fn has_fixed_seats(self) -> bool {
        !matches!(self, Self::OtherNumbers | Self::Ring)
    }

    fn is_ring(self) -> bool {
        matches!(self, Self::Ring | Self::RingWithFixedSeats)
    }
}

/// A stage with no fixed seats is too easy if it has more solutions than this.
const MOST_SOLUTIONS: usize = 8;

/// As many odd numbers as even ones, or one more.
pub fn scattered_numbers(dice: &mut Dice, size: usize) -> NumberSet {
    let mut odd: Vec<usize> = (1..=30).step_by(2).collect();
    let mut even: Vec<usize> = (2..=30).step_by(2).collect();
    let odd = dice.choose(&mut odd, size.div_ceil(2));
    let even = dice.choose(&mut even, size / 2);
    odd.iter().chain(even).copied().collect()
}

fn try_puzzle(
    request: &mut StageRequest,
    Plan { variant, step }: Plan<Variant>,
) -> Option<RowPuzzle> {
    // Odd and even alternate, so a ring has an even size.
    let size = if variant.is_ring() {
        6 + step.div_ceil(2).min(2) * 2
    } else {
        6 + step.min(4)
    };
    let numbers = if variant == Variant::FixedSeats {
        let first = request.between(1, 1 + step);
        (first..first + size).collect()
    } else {
        scattered_numbers(&mut request.dice, size)
    };
    let mut seating = Seating {
        fixed: vec![None; size],
        is_ring: variant.is_ring(),
    };
    if variant.is_ring() {
        seating.fixed[0] = numbers.iter().next();
    }

    let mut puzzle = RowPuzzle { numbers, seating };
    let all = puzzle.solutions(200);
    if all.is_empty() || !variant.has_fixed_seats() && all.len() > MOST_SOLUTIONS {
        return None;
    }
    let solution = request.dice.pick(&all);
    while variant.has_fixed_seats() && puzzle.solutions(2).len() > 1 {
        let seat = request.dice.below(size);
        puzzle.seating.fixed[seat] = Some(solution[seat]);
    }
    let fixed = puzzle.seating.fixed.iter().flatten().count();
    (fixed <= (size + 1) / 3).then_some(puzzle)
}

pub fn stage(request: &mut StageRequest) -> RowPuzzle {
    let plan = request.plan();
    request.find(|request| try_puzzle(request, plan))
}

/// Fixes seats until one solution is left, and then frees those that it can do without.
pub fn with_one_solution(dice: &mut Dice, size: usize, is_ring: bool) -> Option<RowPuzzle> {
    let numbers = match size {
        ..=6 => {
            let first = dice.between(1, 6);
            (first..first + size).collect()
        }
        _ => scattered_numbers(dice, size),
    };
    with_one_solution_among(dice, numbers, is_ring)
}

pub fn with_one_solution_among(
    dice: &mut Dice,
    numbers: NumberSet,
    is_ring: bool,
) -> Option<RowPuzzle> {
    let size = numbers.len();
    // A number with no two partners would make the search long, and in vain.
    let lonely = numbers
        .iter()
        .filter(|&number| numbers.partners_of(number).len() < 2)
        .count();
    if lonely > usize::from(!is_ring) {
        return None;
    }
    let mut seating = Seating {
        fixed: vec![None; size],
        is_ring,
    };
    seating.fixed[0] = numbers.iter().next().filter(|_| is_ring);
    let mut puzzle = RowPuzzle { numbers, seating };
    let all = puzzle.solutions(50);
    let solution = all.get(dice.below(all.len()))?;
    puzzle.seating.fixed = solution.iter().copied().map(Some).collect();
    let mut seats: Vec<usize> = (1..size).collect();
    dice.shuffle(&mut seats);
    seats.splice(..0, (!is_ring).then_some(0));
    for seat in seats {
        let number = puzzle.seating.fixed[seat].take();
        if puzzle.solutions(2).len() > 1 {
            puzzle.seating.fixed[seat] = number;
        }
    }
    Some(puzzle)
}

/// One in how many random players would finish it.
pub fn odds_against_a_blind_win(start: &Primos) -> usize {
    let mut position = start.clone();
    let mut odds = 1;
    for number in start.solution().unwrap_or_default() {
        odds *= position.playable().len();
        position = position.after(number);
    }
    odds
}

#[cfg(test)]
mod tests {
    use super::super::numbers::smallest_factor;
    use super::*;

    fn count_by_trial(row: &mut Vec<usize>, numbers: NumberSet, seating: &Seating) -> usize {
        let fits = |a: usize, b: usize| smallest_factor(a + b).is_none();
        if row.len() == numbers.len() {
            return usize::from(!seating.is_ring || fits(row[0], row[row.len() - 1]));
        }
        let mut found = 0;
        for n in numbers.iter() {
            if !row.contains(&n)
                && row.last().is_none_or(|&last| fits(last, n))
                && seating.at(row.len()).is_none_or(|fixed| fixed == n)
            {
                row.push(n);
                found += count_by_trial(row, numbers, seating);
                row.pop();
            }
        }
        found
    }

    #[test]
    fn plain_trial_finds_one_solution_where_one_is_promised() {
        for mut request in StageRequest::samples() {
            let plan = request.plan();
            let primos = request.find(|request| try_puzzle(request, plan));
            let found = count_by_trial(&mut Vec::new(), primos.numbers, &primos.seating);
            assert!(
                found == 1 || found > 1 && !plan.variant.has_fixed_seats(),
                "{primos:?}"
            );
        }
    }
}
