//! A puzzle of Primos as data, such as `numeros=1.4.6.7.8.21.23/fixos=7:1`. A fixed number
//! follows its seat.

use crate::kit::rules::Rule;
use std::rc::Rc;

use super::Primos;
use super::numbers::{HIGHEST, NumberSet, smallest_factor};
use super::seating::Seating;
use crate::kit::rules::description::{Description, no_solution};
use crate::kit::rules::fields::{self, Fields, LineWriter, NUMBERS_FIELD};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::text::{Phrase, Refusal, one_of, refusal, t};
use std::collections::BTreeSet;

/// Beyond this, the search for a solution is too slow.
const MOST_SEATS: usize = 14;

const FIXED: Phrase = Phrase::new("fixos", "fixed");
const RING: Phrase = Phrase::new("roda", "ring");

#[derive(Clone, Debug)]
pub struct RowPuzzle {
    pub numbers: NumberSet,
    pub seating: Seating,
}

impl RowPuzzle {
    pub fn start(&self) -> Primos {
        Primos {
            numbers: self.numbers,
            row: self.seating.advanced(Vec::new()),
            seating: Some(Rc::new(self.seating.clone())),
        }
    }

    /// Up to `most` of them.
    pub fn solutions(&self, most: usize) -> Vec<Vec<usize>> {
        let start = self.start();
        self.seating.rows(&start.row, start.left(), most)
    }

    /// The search takes the fixed numbers on trust.
    fn check_fixed_seats(&self) -> Result<(), Refusal> {
        let Seating { fixed, is_ring } = &self.seating;
        if *is_ring && fixed[0].is_none() {
            return Err(refusal!(
                "Numa roda, fixe o número do lugar 1",
                "In a ring, fix the number in seat 1"
            ));
        }
        if fixed.iter().all(Option::is_some) {
            return Err(refusal!(
                "Todos os lugares já estão fixos",
                "Every seat is fixed already"
            ));
        }
        let mut seats = fixed.clone();
        if *is_ring {
            seats.push(fixed[0]);
        }
        for pair in seats.windows(2) {
            if let [Some(first), Some(second)] = pair
                && smallest_factor(first + second).is_some()
            {
                return Err(no_solution());
            }
        }
        Ok(())
    }
}

fn read_fixed_seats(
    fields: &mut Fields,
    numbers: NumberSet,
) -> Result<Vec<Option<usize>>, Refusal> {
    let read_seat = |text: &str| {
        let [seat, number] = fields::parts(text)?;
        Ok((
            fields::number(seat, 1..=numbers.len())?,
            fields::number(number, 1..=HIGHEST)?,
        ))
    };
    let mut fixed = vec![None; numbers.len()];
    for (seat, number) in fields.list(FIXED, 0..=numbers.len(), read_seat)? {
        if !numbers.contains(number) || fixed.contains(&Some(number)) || fixed[seat - 1].is_some() {
            return Err(refusal!(
                "Cada fixo tem de ser um dos números, num lugar só dele",
                "Each fixed number must be one of the numbers, in a seat of its own"
            ));
        }
        fixed[seat - 1] = Some(number);
    }
    Ok(fixed)
}

impl Description for RowPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let listed = fields.list(NUMBERS_FIELD, 3..=MOST_SEATS, |text| {
            fields::number(text, 1..=HIGHEST)
        })?;
        let numbers: NumberSet = listed.iter().copied().collect();
        if numbers.len() < listed.len() {
            return Err(refusal!("Há um número repetido", "A number is repeated"));
        }
        let seating = Seating {
            fixed: read_fixed_seats(fields, numbers)?,
            is_ring: fields.flag(RING)?,
        };
        Ok(Self { numbers, seating })
    }

    fn write(&self, line: &mut LineWriter) {
        line.list(NUMBERS_FIELD, self.numbers.iter());
        let seats = (1..).zip(&self.seating.fixed);
        line.list(
            FIXED,
            seats.filter_map(|(seat, &number)| Some(format!("{seat}:{}", number?))),
        );
        line.flag(RING, self.seating.is_ring);
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        self.check_fixed_seats()?;
        let solutions = self.solutions(2).len();
        if solutions == 0 {
            return Err(no_solution());
        }
        let start = self.start();
        let fixed = self.seating.fixed.iter().any(Option::is_some).then(|| {
            t!(
                "Parte da fila já vem preenchida, e não pode ser mudada.",
                "Part of the row is filled in already, and can't be changed."
            )
        });
        let only =
            (solutions == 1).then(|| t!("Só há uma solução.", "There is only one solution."));
        let rule = match fixed {
            _ if self.seating.is_ring => Rule::named(Phrase::new("A roda", "The ring"))
                .twist(t!(
                    "Os lugares formam uma roda: o último é vizinho do primeiro.",
                    "The seats form a ring: the last is next to the first."
                ))
                .fact(fixed.map(|_| {
                    t!(
                        "Os números dados ficam fixos.",
                        "The given numbers stay put."
                    )
                })),
            Some(fixed) => {
                Rule::named(Phrase::new("Lugares marcados", "Reserved seats")).twist(fixed)
            }
            None => Rule::named(Phrase::new("A fila", "The row")),
        };
        let rule = with_how_to_play(rule, self.numbers).fact(only);
        let aim = t!(
            "terminar sem desfazer jogadas",
            "finish without undoing a move"
        );
        let question = t!(
            "Que números vão nos lugares vazios, em ordem?",
            "Which numbers go in the empty seats, in order?"
        );
        Ok(Puzzle::new(start, rule, Goal::Flawless, aim)
            .on_paper(WorksheetTask::Solution, question))
    }
}

pub fn with_how_to_play(rule: Rule, numbers: NumberSet) -> Rule {
    let sums = numbers.iter().flat_map(|number| {
        numbers
            .partners_of(number)
            .iter()
            .map(move |other| number + other)
    });
    let primes = one_of(BTreeSet::from_iter(sums));
    rule.fact(t!(
        "Ponha os números em fila, um em cada lugar.",
        "Line the numbers up, each in its own seat."
    ))
    .fact(t!(
        "Dois números lado a lado na fila têm de somar um destes primos: {primes}.",
        "Every two numbers side by side must add up to one of these primes: {primes}."
    ))
    .in_play(t!(
        "Cada número que você digita vai para o primeiro lugar vazio.",
        "Each number you type goes in the first empty seat."
    ))
}
