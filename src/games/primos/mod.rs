//! Primos: put the numbers in a row so that every two neighbours sum to a prime.

mod argument;
mod coach;
mod course;
pub(super) mod description;
mod facts;
mod graded;
mod info;
pub(super) mod logic;
mod numbers;
mod obstacle;
mod picture;
mod search;
mod seating;
mod seats;
pub(super) mod stages;
mod steps;
mod techniques;

use std::rc::Rc;

use crate::kit::cue::Cue;
use crate::kit::rules::{Event, Play, Prompt, Reveal, Turn};
use crate::kit::text::{Phrase, Refusal, all_of, joined, one_of, refusal, t, typed};
use facts::MoveFacts;
use numbers::{NumberSet, smallest_factor};
use seating::Seating;

const NEIGHBOURS: [Phrase; 2] = [
    Phrase::new("vizinhos", "neighbours"),
    Phrase::new("vizinhos", "neighbors"),
];

#[derive(Clone, Debug)]
pub struct Primos {
    /// All that are to be placed.
    numbers: NumberSet,
    /// Those placed so far, from the first seat.
    row: Vec<usize>,
    /// Only a stage has one.
    seating: Option<Rc<Seating>>,
}

impl Primos {
    fn up_to(size: usize) -> Self {
        Self {
            numbers: (1..=size).collect(),
            row: Vec::new(),
            seating: None,
        }
    }

    fn size(&self) -> usize {
        self.numbers.len()
    }

    fn is_ring(&self) -> bool {
        self.seating.as_ref().is_some_and(|seating| seating.is_ring)
    }

    fn highest(&self) -> usize {
        self.numbers.iter().last().unwrap_or(1)
    }

    /// The number in a seat, placed or fixed.
    fn at(&self, seat: usize) -> Option<usize> {
        self.row
            .get(seat)
            .copied()
            .or_else(|| self.seating.as_ref()?.at(seat))
    }

    /// The number that is already in the seat after the next.
    fn beyond(&self) -> Option<usize> {
        self.seating.as_ref()?.beyond(&self.row)
    }

    /// The fixed numbers in a sentence, if there are any.
    fn fixed_seats(&self) -> Option<String> {
        let mut seats = Vec::new();
        for (seat, fixed) in (1..).zip(&self.seating.as_ref()?.fixed) {
            if let Some(n) = fixed {
                seats.push(t!("o {n} no lugar {}", "{n} in seat {}", seat));
            }
        }
        (!seats.is_empty()).then(|| t!("Já têm lugar: {}.", "Already seated: {}.", all_of(seats)))
    }

    /// The numbers that have no seat yet.
    fn left(&self) -> NumberSet {
        let seated = (0..self.size()).filter_map(|seat| self.at(seat));
        seated.fold(self.numbers, NumberSet::without)
    }

    /// The numbers that fit in the next seat.
    fn playable(&self) -> NumberSet {
        let neighbours = [self.row.last().copied(), self.beyond()];
        neighbours
            .into_iter()
            .flatten()
            .fold(self.left(), NumberSet::partners_of)
    }

    /// With this row, and the fixed numbers that follow it.
    fn with_row(&self, row: Vec<usize>) -> Self {
        let row = match &self.seating {
            Some(seating) => seating.advanced(row),
            None => row,
        };
        Self {
            row,
            ..self.clone()
        }
    }

    fn at_start(&self) -> Self {
        self.with_row(Vec::new())
    }

    pub(super) fn after(&self, n: usize) -> Self {
        self.with_row([&self.row[..], &[n]].concat())
    }

    /// The moves that finish the row.
    pub(super) fn solution(&self) -> Option<Vec<usize>> {
        let left = self.left();
        let Some(seating) = &self.seating else {
            return search::finish(self.row.last().copied(), left);
        };
        let mut row = seating.rows(&self.row, left, 1).pop()?;
        row.retain(|&number| left.contains(number));
        Some(row)
    }

    /// Refuses a number that cannot take the next seat.
    fn check(&self, n: usize) -> Result<(), Refusal> {
        if !self.numbers.contains(n) {
            return Err(refusal!(
                "O {n} não entra aqui: escolha um dos que restam.",
                "{n} is not in play: pick one that is left."
            ));
        }
        if !self.left().contains(n) {
            return Err(refusal!(
                "O {n} já está na fila: escolha um dos que restam.",
                "{n} is already in the row: pick one that is left."
            ));
        }
        if let Some(next) = self.beyond()
            && smallest_factor(n + next).is_some()
        {
            return Err(refusal!(
                "O {n} não serve: ficaria antes do {next}, e {} não é primo.",
                "{n} does not fit: it would stand before {next}, and {} is no prime.",
                n + next
            ));
        }
        if let Some(last) = self.row.last()
            && let Some(factor) = smallest_factor(last + n)
        {
            let sum = last + n;
            return Err(refusal!(
                "O {n} não serve: {last} mais {n} dá {sum}, que não é primo, pois é {factor} vezes {}.",
                "{n} does not fit: {last} plus {n} is {sum}, which is no prime, being {factor} times {}.",
                sum / factor
            ));
        }
        Ok(())
    }

    /// Of the number that is typed, or with none, of every number.
    fn tell_neighbours(&self, text: &str) -> Result<Vec<Event>, Refusal> {
        let asked: Vec<usize> = self
            .numbers
            .iter()
            .filter(|&number| text.is_empty() || typed::integer(text) == Ok(number as i64))
            .collect();
        if asked.is_empty() {
            return Err(refusal!(
                "Esse número não entra aqui: digite vizinhos e um dos números da fila.",
                "That number is not in play: type neighbours and one of the row's numbers."
            ));
        }
        let sentence = |number: usize| {
            t!(
                "Ao lado do {number}: {}.",
                "Beside {number}: {}.",
                one_of(self.numbers.partners_of(number).iter())
            )
        };
        Ok(asked.into_iter().map(sentence).map(Event::said).collect())
    }
}

impl Play for Primos {
    type Move = usize;

    fn turn(&self) -> Turn {
        if self.left().is_empty() && self.is_ring() {
            let (first, last) = (self.row[0], self.row[self.size() - 1]);
            return Turn::won(t!(
                "A roda fechou: {last} mais {first} dá {}, e todas as somas são primas.",
                "The ring is closed: {last} plus {first} is {}, and every sum is prime.",
                first + last
            ));
        }
        if self.left().is_empty() {
            return Turn::won(t!(
                "A fila está completa, e todas as somas são primas.",
                "The row is complete, and every sum is prime."
            ));
        }
        let wanted = typed::a_number(1..=self.highest());
        let prompt = match self.row.last() {
            None => Prompt::new(t!("Primeiro número", "First number"), wanted),
            Some(last) => Prompt::new(t!("Número depois do {last}", "Number after {last}"), wanted)
                .with_short(t!("Depois do {last}", "After {last}")),
        };
        if self.playable().is_empty() {
            Turn::Stuck(prompt)
        } else {
            Turn::Player(prompt)
        }
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, 1..=self.highest())
    }

    fn play(&self, &n: &usize) -> Result<(Self, Event), Refusal> {
        self.check(n)?;
        let event = match self.row.last() {
            None => Event::new(
                t!("A fila começa com o {n}.", "The row starts with {n}."),
                Cue::hit(),
            ),
            Some(last) => {
                let sum = last + n;
                Event::new(
                    t!(
                        "O {n} entrou: {last} mais {n} dá {sum}, que é primo.",
                        "{n} is in: {last} plus {n} is {sum}, a prime."
                    ),
                    Cue::hit(),
                )
                .with_brief(t!("Soma {}.", "Sum {}.", sum))
            }
        };
        let facts = MoveFacts {
            number: n,
            sum: self.row.last().map(|last| last + n),
        };
        Ok((self.after(n), event.with_facts(facts)))
    }

    /// A stretch of the row may be typed whole, with the numbers that are seated already.
    fn moves_among<'a>(&self, pieces: Vec<&'a str>) -> Vec<&'a str> {
        let agrees_from = |first: usize| {
            let agrees = |(seat, piece): (usize, &&str)| {
                self.at(seat)
                    .is_none_or(|number| piece.parse() == Ok(number))
            };
            first + pieces.len() > self.row.len() && (first..).zip(&pieces).all(agrees)
        };
        match (0..=self.row.len()).find(|&first| agrees_from(first)) {
            Some(first) => (first..)
                .zip(pieces)
                .filter(|&(seat, _)| self.at(seat).is_none())
                .map(|(_, piece)| piece)
                .collect(),
            None => pieces,
        }
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(self.playable().iter().collect())
    }

    fn count(&self) -> usize {
        self.at_start().left().len() - self.left().len()
    }

    fn reveal(&self) -> Reveal {
        let start = self.at_start();
        let row = start
            .solution()
            .unwrap_or_default()
            .into_iter()
            .fold(start, |position, number| position.after(number))
            .row;
        Reveal::solution(t!(
            "Uma solução: {}.",
            "One solution: {}.",
            joined(row, ", ")
        ))
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::kit::dice::Seed;

    /// Counts the winning rows by plain trial, and checks the coach in every position on the way.
    fn rows(position: &Primos) -> usize {
        let mut count = usize::from(position.row.len() == position.size());
        for number in 1..=position.size() {
            if let Ok((next, _)) = position.play(&number) {
                count += rows(&next);
            }
        }
        assert_eq!(position.solution().is_some(), count > 0, "{position:?}");
        count
    }

    #[test]
    fn ten_numbers_make_1328_rows_and_the_coach_knows_every_position() {
        let counts: Vec<_> = (4..=11).map(|size| rows(&Primos::up_to(size))).collect();
        assert_eq!(counts[10 - 4], 1328);
        assert!(counts.iter().all(|&count| count > 0));
    }

    fn can_finish(position: &Primos, tried: &mut FxHashSet<(Option<usize>, NumberSet)>) -> bool {
        if position.left().is_empty() {
            return true;
        }
        let is_new = tried.insert((position.row.last().copied(), position.left()));
        is_new
            && position
                .playable()
                .iter()
                .any(|number| can_finish(&position.after(number), tried))
    }

    #[test]
    fn in_long_rows_the_coach_agrees_with_a_search_that_takes_no_shortcuts() {
        let mut dice = Seed(1).dice();
        for size in (12..=20).flat_map(|size| [size; 10]) {
            let mut position = Primos::up_to(size);
            while !position.playable().is_empty() {
                let playable: Vec<usize> = position.playable().iter().collect();
                position = position.after(dice.pick(&playable));
                let Some(rest) = position.solution() else {
                    assert!(
                        !can_finish(&position, &mut FxHashSet::default()),
                        "{position:?}"
                    );
                    continue;
                };
                let mut end = position.clone();
                for number in rest {
                    end = end.play(&number).unwrap().0;
                }
                assert!(end.left().is_empty());
            }
        }
    }
}
