//! The seats, in a row or a ring, and under them the tiles that have none.
//!
//! A tile goes in the next seat as a move. In any other it is pinned, which is a pencil mark, so
//! a player can begin in the middle and change their mind for free.

use std::f64::consts::TAU;

use super::Primos;
use super::numbers::{NumberSet, smallest_factor};

use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Handling, Purpose, Scene, SceneRequest, Size};
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Mark, Role, Spot};
use crate::kit::text::{Noun, t};

pub const SEATS: Noun = Noun::masculine(["lugar", "lugares"], ["seat", "seats"]);

/// On each tile that makes a prime with the number that is pointed at.
/// Between numbers, a plus would read as a sum.
const PARTNER_SIGN: char = '*';
const PARTNER: Role = Role::SideOne;

pub struct SeatsPicture<'a> {
    primos: &'a Primos,
    tile: Tile,
    request: &'a SceneRequest,
}

/// The top left corner of a tile.
#[derive(Clone, Copy)]
struct Corner {
    top: usize,
    left: usize,
}

pub fn key_of(seat: usize) -> String {
    format!("seat {seat}")
}

fn seat_label(seat: usize) -> String {
    t!("{}º", "#{}", seat + 1)
}

fn pin(number: usize, seat: usize) -> TargetAction {
    TargetAction::Line(format!("{} {number} {}", Mark::Sure.word(), seat + 1))
}

impl<'a> SeatsPicture<'a> {
    pub fn new(primos: &'a Primos, size: Size, request: &'a SceneRequest) -> Self {
        Self {
            primos,
            tile: Tile::for_digits(size, 2),
            request,
        }
    }

    /// The columns from one tile to the next.
    fn step(&self) -> usize {
        self.tile.width + if self.request.may_grow() { 1 } else { 2 }
    }

    /// All of them if there is room, and otherwise lines of one length.
    fn per_line(&self) -> usize {
        let most = (self.request.columns.saturating_sub(1) / self.step()).clamp(1, 20);
        self.primos
            .size()
            .div_ceil(self.primos.size().div_ceil(most))
    }

    fn pinned(&self, seat: usize) -> Option<usize> {
        let is_pinned = |&number: &usize| {
            self.request.marks.get(&Spot::of([number, seat + 1])) == Some(&Mark::Sure)
        };
        self.primos
            .left()
            .iter()
            .find(is_pinned)
            .filter(|_| self.primos.at(seat).is_none())
    }

    fn fixed(&self, seat: usize) -> Option<usize> {
        self.primos.seating.as_ref()?.fixed[seat]
    }

    fn open_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.primos.size()).filter(|&seat| self.primos.at(seat).is_none())
    }

    /// The seat that the player has picked, and that waits for a tile.
    fn selected(&self) -> Option<usize> {
        self.open_seats()
            .find(|&seat| self.request.draft == key_of(seat))
    }

    /// Where the next tile goes.
    fn aimed_at(&self) -> usize {
        self.selected().unwrap_or(self.primos.row.len())
    }

    /// The seat that the crosses on the tiles are for: the one that a step looks at, or else the next.
    fn crossed_for(&self) -> usize {
        let is_looked_at = |&seat: &usize| self.request.looked_at == [key_of(seat)];
        self.open_seats()
            .find(is_looked_at)
            .unwrap_or(self.primos.row.len())
    }

    fn crosses_caption(&self) -> Option<String> {
        let place = self.crossed_for() + 1;
        let is_crossed =
            |number| self.request.marks.get(&Spot::of([number, place])) == Some(&Mark::Out);
        let sign = Mark::Out.sign();
        self.primos.left().iter().any(is_crossed).then(|| {
            t!(
                "{sign} não vai no lugar {place}",
                "{sign} can't go in seat {place}"
            )
        })
    }

    /// With the number under the cursor, in the seat that it would take.
    fn number_in(&self, seat: usize) -> Option<usize> {
        let under_the_cursor = self
            .request
            .number_at_cursor()
            .filter(|_| seat == self.aimed_at());
        self.primos
            .at(seat)
            .or(self.pinned(seat))
            .or(under_the_cursor)
    }

    /// The number that is being typed, or else the one under the cursor.
    fn pointed_at(&self) -> Option<usize> {
        let typed = self.request.draft.trim().parse().ok();
        let in_a_seat = || {
            let is_at_cursor = |&seat: &usize| self.request.cursor == Some(key_of(seat));
            self.pinned(self.open_seats().find(is_at_cursor)?)
        };
        typed
            .or(self.request.number_at_cursor())
            .or_else(in_a_seat)
            .filter(|&number| self.primos.numbers.iter().any(|own| own == number))
    }

    fn partners(&self) -> NumberSet {
        self.pointed_at()
            .map(|number| self.primos.left().partners_of(number))
            .unwrap_or_default()
    }

    /// What the lit tiles have in common.
    fn partners_caption(&self) -> Option<String> {
        let number = self.pointed_at().filter(|_| !self.partners().is_empty())?;
        Some(t!(
            "{PARTNER_SIGN} = pode ficar ao lado do número {number}",
            "{PARTNER_SIGN} = can sit next to number {number}"
        ))
    }

    /// Of a seat and the next, once both have a number. One that is no prime has a cross.
    fn sum_after(&self, seat: usize) -> Option<(Ink, String)> {
        let next = if self.primos.is_ring() {
            (seat + 1) % self.primos.size()
        } else {
            seat + 1
        };
        let sum =
            self.number_in(seat)? + self.number_in(next).filter(|_| next < self.primos.size())?;
        // Before the player has made a sum, one would be a number with no meaning.
        if self.fixed(seat).and(self.fixed(next)).is_some() {
            return None;
        }
        Some(match smallest_factor(sum) {
            None => (Ink::Quiet, sum.to_string()),
            Some(_) => (Ink::BAD, format!("{sum}×")),
        })
    }

    fn draw_seat(&self, scene: &mut Scene, Corner { top, left }: Corner, seat: usize) {
        let (tile, canvas) = (self.tile, &mut scene.canvas);
        match (
            self.primos.at(seat),
            self.pinned(seat),
            self.number_in(seat),
        ) {
            (Some(placed), ..) if seat < self.primos.row.len() => {
                tile.draw(canvas, top, left, Role::Good, &placed.to_string())
            }
            (Some(fixed), ..) => tile.draw(canvas, top, left, Role::Clue, &fixed.to_string()),
            (_, Some(pinned), _) if self.request.purpose == Purpose::Table => {
                tile.draw(canvas, top, left, Role::SideOne, &pinned.to_string())
            }
            (_, Some(pinned), _) => {
                tile.draw_label(canvas, top, left, Ink::GOOD, &format!("{pinned}!"))
            }
            (.., Some(chosen)) => {
                tile.draw_label(canvas, top, left, Ink::ACCENT, &format!("{chosen}?"))
            }
            _ => {
                let is_next = seat == self.aimed_at();
                let ink = if is_next { Ink::ACCENT } else { Ink::Quiet };
                // A medium seat has its label over it.
                let label = match tile.size {
                    Size::Medium => t!("vazio", "empty"),
                    _ => seat_label(seat),
                };
                canvas.centre(top + tile.middle(), left, tile.width, ink, &label);
            }
        }
        if tile.size == Size::Medium && self.primos.at(seat).or(self.pinned(seat)).is_none() {
            let canvas = &mut scene.canvas;
            canvas.centre(top, left, tile.width, Ink::Quiet, &seat_label(seat));
            canvas.put(top + 2, left, Ink::Quiet, &"─".repeat(tile.width));
        }
        if self.request.purpose == Purpose::Table && self.primos.at(seat).is_none() {
            tile.declare(scene, top, left, self.seat_target(seat));
        }
    }

    fn seat_target(&self, seat: usize) -> Target {
        let place = seat + 1;
        let Some(pinned) = self.pinned(seat) else {
            let words = t!(
                "Escolher um número para o lugar {place}",
                "Choose a number for seat {place}"
            );
            return Target {
                action: TargetAction::Select(key_of(seat)),
                ..Target::previewed(key_of(seat), words)
            };
        };
        let words = t!(
            "Tirar o {pinned} do lugar {place}",
            "Take {pinned} out of seat {place}"
        );
        Target {
            action: pin(pinned, seat),
            ..Target::previewed(key_of(seat), words).marking(Spot::of([pinned, place]))
        }
    }

    fn in_lines(&self) -> Scene {
        let mut scene = Scene::default();
        let per_line = self.per_line();
        let line_height = self.tile.height() + 1;
        for seat in 0..self.primos.size() {
            let corner = Corner {
                top: seat / per_line * line_height,
                left: 1 + seat % per_line * self.step(),
            };
            self.draw_seat(&mut scene, corner, seat);
            if let Some((ink, sum)) = self.sum_after(seat) {
                let width = self.step() - self.tile.width + 2;
                let bracket = if (seat + 1) % per_line == 0 {
                    format!("└{sum}")
                } else {
                    format!("└{sum:─^width$}┘")
                };
                scene.canvas.put(
                    corner.top + self.tile.height(),
                    corner.left + self.tile.width - 2,
                    ink,
                    &bracket,
                );
            }
        }
        scene.canvas.reserve(
            self.primos.size().div_ceil(per_line) * line_height,
            1 + per_line * self.step(),
        );
        scene.is_cramped = per_line < self.primos.size();
        scene
    }

    /// Clockwise from the top, with each sum inside the ring, between its two seats. It is
    /// flattened to fit so many rows, as far as its seats stay apart.
    fn in_a_ring(&self, rows: usize) -> Scene {
        let (count, tile) = (self.primos.size(), self.tile);
        let across = (tile.width + 4) as f64 * count.max(8) as f64 / TAU;
        let flattest = (tile.height() + 1) as f64 * count.max(8) as f64 / TAU * 0.8;
        let down = (across / 2.4)
            .min((rows.saturating_sub(tile.height()) / 2) as f64)
            .max(flattest)
            .round();
        let corner = |seats_around: f64, nearness: f64| {
            let (sine, cosine) = (TAU * seats_around / count as f64).sin_cos();
            Corner {
                top: (down - nearness * down * cosine).round() as usize,
                left: (1.0 + across.round() + nearness * across * sine).round() as usize,
            }
        };
        let mut scene = Scene::default();
        scene.canvas.reserve(
            2 * down as usize + tile.height(),
            2 * across.round() as usize + tile.width + 2,
        );
        for step in 0..8 * count {
            let Corner { top, left } = corner(step as f64 / 8.0, 1.0);
            scene
                .canvas
                .set(top + tile.middle(), left + tile.width / 2, Ink::Quiet, '·');
        }
        for seat in 0..count {
            if let Some((ink, sum)) = self.sum_after(seat) {
                let Corner { top, left } = corner(seat as f64 + 0.5, 0.62);
                scene
                    .canvas
                    .centre(top + tile.middle(), left, tile.width, ink, &sum);
            }
        }
        for seat in 0..count {
            let corner = corner(seat as f64, 1.0);
            for row in corner.top..corner.top + tile.height() {
                scene
                    .canvas
                    .put(row, corner.left, Ink::Plain, &" ".repeat(tile.width));
            }
            self.draw_seat(&mut scene, corner, seat);
        }
        scene
    }

    /// Each number keeps its place.
    fn tray(&self) -> Scene {
        let mut scene = Scene::default();
        let (tile, per_line) = (self.tile, self.per_line());
        let is_loose =
            |&number: &usize| (0..self.primos.size()).all(|seat| self.fixed(seat) != Some(number));
        for (at, number) in self.primos.numbers.iter().filter(is_loose).enumerate() {
            let top = at / per_line * tile.height();
            let left = 1 + at % per_line * self.step();
            scene
                .canvas
                .reserve(top + tile.height(), left + self.step());
            if !self.primos.left().contains(number) {
                scene
                    .canvas
                    .centre(top + tile.middle(), left, tile.width, Ink::Quiet, "·");
                continue;
            }
            self.draw_in_the_tray(&mut scene.canvas, Corner { top, left }, number);
            tile.declare(&mut scene, top, left, self.tile_target(number));
        }
        scene
    }

    fn draw_in_the_tray(&self, canvas: &mut Canvas, Corner { top, left }: Corner, number: usize) {
        let (tile, label) = (self.tile, number.to_string());
        let is_partner = self.partners().contains(number);
        let is_pinned = self
            .open_seats()
            .any(|seat| self.pinned(seat) == Some(number));
        if is_pinned {
            tile.draw_label(canvas, top, left, Ink::Quiet, &label);
        } else {
            let role = if is_partner { PARTNER } else { Role::Neutral };
            tile.draw(canvas, top, left, role, &label);
        }
        if is_partner {
            let edge = left + tile.width - 1;
            canvas.set(top + tile.middle(), edge, Ink::On(PARTNER), PARTNER_SIGN);
        }
    }

    fn tile_target(&self, number: usize) -> Target {
        if let Some(seat) = self.selected() {
            let words = t!(
                "Pôr o {number} no lugar {}",
                "Put {number} in seat {}",
                seat + 1
            );
            return Target {
                action: pin(number, seat),
                ..Target::previewed(number, words)
            };
        }
        let (words, preview) = match self.primos.row.last() {
            Some(last) => (
                t!("{number}, soma {}", "{number}, sum {}", last + number),
                t!(
                    "{last} + {number} = {}, primo",
                    "{last} + {number} = {}, a prime",
                    last + number
                ),
            ),
            None => (
                t!("Número {number}", "Number {number}"),
                t!(
                    "Enter põe o {number} no 1º lugar",
                    "Enter puts {number} in seat 1"
                ),
            ),
        };
        Target {
            is_playable: self.primos.playable().contains(number),
            preview,
            ..Target::new(number, words).marking(Spot::of([number, self.crossed_for() + 1]))
        }
    }

    /// A seat leads the cursor to the tiles, and a tile back to the seats.
    fn focus(&self) -> Option<String> {
        let is_free = |&number: &usize| {
            self.open_seats()
                .all(|seat| self.pinned(seat) != Some(number))
        };
        if self.selected().is_some() {
            return self
                .primos
                .left()
                .iter()
                .find(is_free)
                .map(|number| number.to_string());
        }
        self.open_seats().find_map(|seat| self.pinned(seat))?;
        self.open_seats()
            .find(|&seat| self.pinned(seat).is_none())
            .map(key_of)
    }

    pub fn scene(&self) -> Scene {
        let tray = self.tray();
        let seats = if self.primos.is_ring() {
            self.in_a_ring(self.request.rows.saturating_sub(tray.canvas.height() + 1))
        } else {
            self.in_lines()
        };
        let width = seats.canvas.width().max(tray.canvas.width());
        let tray_top = seats.canvas.height() + 1;
        let mut scene = Scene {
            is_cramped: seats.is_cramped,
            focus: self.focus(),
            // A preview in the first seat would look like a number that is placed already.
            handling: match self.primos.row[..] {
                [] => Handling::Typing,
                _ => Handling::Pointing,
            },
            ..Scene::default()
        };
        scene.canvas.reserve(tray_top + tray.canvas.height(), width);
        let partners = self
            .partners_caption()
            .map(|text| (Ink::Text(PARTNER), text));
        let what_they_are =
            (self.request.may_grow() && !self.primos.left().is_empty()).then(|| {
                t!(
                    "em cima, os lugares; embaixo, o que falta pôr",
                    "above, the seats; below, the numbers to place"
                )
            });
        let crosses = self.crosses_caption();
        let both = partners
            .clone()
            .zip(crosses.clone())
            .map(|((ink, partners), crosses)| (ink, format!("{partners}  {crosses}")));
        let caption = both
            .filter(|(_, text)| text.chars().count() <= width)
            .or(partners)
            .or(crosses.map(|text| (Ink::Plain, text)))
            .or(what_they_are.map(|text| (Ink::Quiet, text)));
        if let Some((ink, text)) = caption.filter(|(_, text)| text.chars().count() <= width) {
            scene.canvas.centre(tray_top - 1, 0, width, ink, &text);
        }
        scene.attach(0, (width - seats.canvas.width()) / 2, seats);
        scene.attach(tray_top, (width - tray.canvas.width()) / 2, tray);
        scene
    }
}
