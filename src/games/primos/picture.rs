//! The row or the ring, and the numbers that are left, drawn and in words.

use std::f64::consts::TAU;

use serde::Serialize;

use super::facts::PositionFacts;
use super::{NEIGHBOURS, Primos};
use crate::marking::{Markable, Placements};
use crate::picture::canvas::Canvas;
use crate::picture::figure::{Figure, Shape, Square};
use crate::picture::scene::{Purpose, Scene, SceneRequest, Size};
use crate::picture::target::Target;
use crate::picture::tile::Tile;
use crate::picture::{Ink, Mark, Marks, Role, Spot};
use crate::rules::{Event, Show, View};
use crate::text::{Phrase, Refusal, all_of, joined, t, typed};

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

struct Seats<'a> {
    primos: &'a Primos,
    tile: Tile,
    /// The number under the cursor, which is shown in the next seat.
    chosen: Option<usize>,
    marks: &'a Marks,
}

impl Seats<'_> {
    /// The columns from one tile to the next.
    fn step(&self) -> usize {
        self.tile.width + if self.tile.size == Size::Large { 1 } else { 2 }
    }

    fn is_next(&self, seat: usize) -> bool {
        seat == self.primos.row.len()
    }

    fn number_in(&self, seat: usize) -> Option<usize> {
        self.primos
            .at(seat)
            .or(self.chosen.filter(|_| self.is_next(seat)))
    }

    fn draw_seat(&self, canvas: &mut Canvas, top: usize, left: usize, seat: usize) {
        let tile = self.tile;
        let is_pinned =
            |&number: &usize| self.marks.get(&Spot::of([number, seat + 1])) == Some(&Mark::Sure);
        if self.primos.at(seat).is_none()
            && let Some(pinned) = self.primos.numbers.iter().find(is_pinned)
        {
            return tile.draw_label(canvas, top, left, Ink::GOOD, &format!("{pinned}!"));
        }
        match (self.primos.at(seat), self.number_in(seat)) {
            (Some(n), _) if seat < self.primos.row.len() => {
                tile.draw(canvas, top, left, Role::Good, &n.to_string())
            }
            (Some(fixed), _) => tile.draw(canvas, top, left, Role::Clue, &fixed.to_string()),
            (None, Some(chosen)) => {
                tile.draw_label(canvas, top, left, Ink::ACCENT, &format!("{chosen}?"))
            }
            (None, None) if self.is_next(seat) => {
                tile.draw_label(canvas, top, left, Ink::ACCENT, "??")
            }
            (None, None) => tile.draw_label(canvas, top, left, Ink::Quiet, "__"),
        }
    }

    /// Of two neighbours, once both have a number.
    fn sum(&self, seat: usize, next: usize) -> Option<usize> {
        Some(self.number_in(seat)? + self.number_in(next)?)
    }

    fn in_lines(&self, per_line: usize) -> Canvas {
        let mut canvas = Canvas::default();
        let count = self.primos.size();
        let line_height = self.tile.height() + 1;
        for seat in 0..count {
            let top = seat / per_line * line_height;
            let left = 1 + seat % per_line * self.step();
            self.draw_seat(&mut canvas, top, left, seat);
            if let Some(sum) = self.sum(seat, seat + 1).filter(|_| seat + 1 < count) {
                let under = top + self.tile.height();
                if (seat + 1) % per_line == 0 {
                    canvas.put(
                        under,
                        left + self.tile.width - 2,
                        Ink::Quiet,
                        &format!("└{sum}"),
                    );
                } else {
                    let width = self.step() - self.tile.width + 2;
                    canvas.put(
                        under,
                        left + self.tile.width - 2,
                        Ink::Quiet,
                        &format!("└{sum:─^width$}┘"),
                    );
                }
            }
        }
        canvas.reserve(
            count.div_ceil(per_line) * line_height,
            per_line * self.step(),
        );
        canvas
    }

    /// Clockwise from the top, with each sum inside the ring, between its two seats.
    fn in_a_ring(&self) -> Canvas {
        let count = self.primos.size();
        let tile = self.tile;
        let across = (tile.width + 5) as f64 * count.max(8) as f64 / TAU;
        let down = ((tile.height() + 1) as f64 * count as f64 / TAU).max(across / 2.6);
        // A row and a column, for the top left corner of a tile.
        let place = |seats_around: f64, nearness: f64| {
            let angle = TAU * seats_around / count as f64;
            let row = down.round() - nearness * down * angle.cos();
            let column = across.round() + nearness * across * angle.sin();
            (row.round() as usize, column.round() as usize)
        };
        let mut canvas = Canvas::default();
        canvas.reserve(
            2 * down.round() as usize + tile.height(),
            2 * across.round() as usize + tile.width,
        );
        for step in 0..8 * count {
            let (row, column) = place(step as f64 / 8.0, 1.0);
            canvas.set(
                row + tile.middle(),
                column + tile.width / 2,
                Ink::Quiet,
                '·',
            );
        }
        for seat in 0..count {
            let (top, left) = place(seat as f64, 1.0);
            for row in top..top + tile.height() {
                canvas.put(row, left, Ink::Plain, &" ".repeat(tile.width));
            }
            self.draw_seat(&mut canvas, top, left, seat);
            if let Some(sum) = self.sum(seat, (seat + 1) % count) {
                let (row, column) = place(seat as f64 + 0.5, 0.66);
                canvas.centre(
                    row + tile.middle(),
                    column,
                    tile.width,
                    Ink::Quiet,
                    &sum.to_string(),
                );
            }
        }
        canvas
    }

    /// Under whatever the scene has already. Each number keeps its place.
    fn place_numbers_left(&self, scene: &mut Scene, left: usize, per_line: usize) {
        let tile = self.tile;
        let first_row = scene.canvas.height() + 1;
        let unseated = self.primos.left();
        for (at, n) in self.primos.numbers.iter().enumerate() {
            let top = first_row + at / per_line * tile.height();
            let column = left + 1 + at % per_line * self.step();
            scene
                .canvas
                .reserve(top + tile.height(), column + tile.width);
            if unseated.contains(n) {
                tile.draw(
                    &mut scene.canvas,
                    top,
                    column,
                    Role::Neutral,
                    &n.to_string(),
                );
                tile.declare(scene, top, column, target(self.primos, n));
            } else {
                scene
                    .canvas
                    .centre(top + tile.middle(), column, tile.width, Ink::Quiet, "·");
            }
        }
    }
}

fn target(primos: &Primos, n: usize) -> Target {
    let (words, preview) = match primos.row.last() {
        Some(last) => (
            t!("{n}, soma {}", "{n}, sum {}", last + n),
            t!(
                "{last} + {n} = {}, primo",
                "{last} + {n} = {}, a prime",
                last + n
            ),
        ),
        None => (
            t!("Número {n}", "Number {n}"),
            t!("Começar com o {n}", "Start with {n}"),
        ),
    };
    Target {
        is_playable: primos.playable().contains(n),
        preview,
        ..Target::new(n, words).marking(Spot::of([n, primos.row.len() + 1]))
    }
}

impl Show for Primos {
    fn view(&self) -> View {
        let left: Vec<usize> = self.left().iter().collect();
        let summary = match left[..] {
            [] => vec![],
            [only] => vec![t!("Resta o {only}.", "Only {only} is left.")],
            _ => vec![t!("Restam: {}.", "Left: {}.", all_of(&left))],
        };
        let row = if self.row.is_empty() {
            t!("A fila está vazia.", "The row is empty.")
        } else {
            t!("A fila: {}.", "The row: {}.", joined(&self.row, ", "))
        };
        let mut details = vec![row];
        details.extend(self.fixed_seats());
        let is_worth_repeating = left.len() <= 3 || self.seating.is_some();
        let brief = if is_worth_repeating {
            summary.concat()
        } else {
            String::new()
        };
        View {
            brief,
            summary,
            details,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        request.largest_that_fits(|size| {
            let seats = Seats {
                primos: self,
                tile: Tile::for_digits(size, 2),
                chosen: request.number_at_cursor(),
                marks: &request.marks,
            };
            let step = seats.step();
            let per_line = if 10 * step <= request.columns { 10 } else { 5 }.min(self.size());
            let is_ring = self.is_ring();
            // With a sheet of marks under it, a small window has no room for the ring.
            let ring = is_ring
                .then(|| seats.in_a_ring())
                .filter(|ring| size > Size::Small || ring.height() + 3 <= request.rows);
            let is_cramped = is_ring && ring.is_none();
            let drawn = ring.unwrap_or_else(|| seats.in_lines(per_line));
            let width = drawn.width().max(per_line * step);
            let mut scene = Scene {
                status: t!("{} de {}", "{} of {}", self.row.len(), self.size()),
                is_cramped,
                figure: (request.purpose == Purpose::Paper).then(|| figure(self)),
                ..Scene::default()
            };
            scene.canvas.overlay_centred(0, 0, width, &drawn);
            scene.canvas.reserve(drawn.height(), width);
            seats.place_numbers_left(&mut scene, (width - per_line * step) / 2, per_line);
            scene
        })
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
            in_place: Phrase::new("no lugar", "in seat"),
        }
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        let (verb, rest) = typed::verb_and_rest(line);
        typed::is_any_of(&NEIGHBOURS, verb).then(|| self.tell_neighbours(rest))
    }
}
