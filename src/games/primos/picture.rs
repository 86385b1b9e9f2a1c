//! The row or the ring, and the numbers that are left, drawn and in words.

use serde::Serialize;

use super::facts::PositionFacts;
use super::seats::{SEATS, SeatsPicture};
use super::{NEIGHBOURS, Primos};
use crate::kit::pencil::{Markable, Placements};
use crate::kit::picture::figure::{Figure, Shape, Square};
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest};
use crate::kit::rules::{Event, NamedPart, Show, View};
use crate::kit::text::{Phrase, Refusal, all_of, joined, t, typed};

fn figure(primos: &Primos) -> Figure {
    let seats: Vec<Square> = (0..primos.size())
        .map(|seat| primos.at(seat).map_or(Square::Blank, Square::given))
        .collect();
    let shape = if primos.is_ring() {
        Shape::Ring(seats)
    } else {
        Shape::Rows(vec![
            seats,
            (1..=primos.size()).map(Square::label).collect(),
        ])
    };
    let is_free = |&number: &usize| (0..primos.size()).all(|seat| primos.at(seat) != Some(number));
    let caption = t!(
        "Faltam: {}",
        "To place: {}",
        joined(primos.left().iter().filter(is_free), ", ")
    );
    Figure {
        shape,
        caption,
        takes_the_answer: true,
    }
}

impl Show for Primos {
    fn view(&self) -> View {
        let left: Vec<usize> = self.left().iter().collect();
        let summary = match left[..] {
            [] => vec![],
            [only] => vec![t!("Falta o {only}.", "Only {only} is left.")],
            _ => vec![t!("Faltam: {}.", "To place: {}.", all_of(&left))],
        };
        let row = if self.row.is_empty() {
            t!(
                "Você ainda não pôs nenhum número.",
                "You have not placed a number yet."
            )
        } else {
            t!("A fila: {}.", "The row: {}.", joined(&self.row, ", "))
        };
        let mut details = vec![t!(
            "São {} lugares, lado a lado. {row}",
            "There are {} seats, side by side. {row}",
            self.numbers.len()
        )];
        details.extend(self.fixed_seats());
        let is_worth_repeating = left.len() <= 3 || self.seating.is_some();
        let brief = if is_worth_repeating {
            summary.concat()
        } else {
            String::new()
        };
        View {
            parts: (1..=self.numbers.len())
                .map(|seat| seat_by_name(self, seat))
                .collect(),
            brief,
            summary,
            details,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: t!("Faltam: {}", "Empty seats: {}", self.left().len()),
            figure: (request.purpose == Purpose::Paper).then(|| figure(self)),
            ..request.largest_that_fits(|size| SeatsPicture::new(self, size, request).scene())
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            row: &self.row,
            left: self.left().iter().collect(),
            seating: self.seating.as_deref(),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Placements {
            things: self.numbers.iter().collect(),
            is_open: (0..self.size())
                .map(|seat| self.at(seat).is_none())
                .collect(),
            is_each_used_once: true,
            in_place: Phrase::new("no lugar", "in seat"),
        }
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        let (verb, rest) = typed::verb_and_rest(line);
        typed::is_any_of(&NEIGHBOURS, verb).then(|| self.tell_neighbours(rest))
    }
}

fn seat_by_name(primos: &Primos, seat: usize) -> NamedPart {
    let fixed = primos
        .seating
        .as_ref()
        .and_then(|seating| seating.fixed[seat - 1]);
    let words = match (fixed, primos.row.get(seat - 1)) {
        (Some(number), _) => t!(
            "O lugar {seat} tem o {number}, fixo.",
            "Seat {seat} has {number}, which is fixed."
        ),
        (None, Some(number)) => t!(
            "O lugar {seat} tem o {number}.",
            "Seat {seat} has {number}."
        ),
        (None, None) => t!("O lugar {seat} está vazio.", "Seat {seat} is empty."),
    };
    NamedPart::new(SEATS, seat, words)
}
