//! A constellation's numbers in a line, over a row for each clue that shows what it says of each.

use std::ops::RangeInclusive;

use super::clues::Constellation;
use super::moves::Move;
use super::pins::{marked, pinned_line};
use super::words::clue_in_full;
use crate::games::estrelas::number_set::{NumberSet, band, has, too_near};
use crate::games::estrelas::picture::distances;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Handling, Scene, SceneRequest, Size};
use crate::kit::picture::target::{Reach, Target, TargetAction};
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Mark, Role, Spot, Tone};
use crate::kit::rules::NUMBERS;
use crate::kit::text::t;

/// A row starts with its clue's number, its stars and their distance: `›2) ***** 4–7`.
const STARS_COLUMN: usize = 4;
const HEADING_WIDTH: usize = 14;
/// Where things go, in one size.
#[derive(Clone, Copy)]
struct Spacing {
    size: Size,
    /// From one clue to the next.
    rows: usize,
}

impl Spacing {
    fn of(size: Size) -> Self {
        let (size, rows) = match size {
            Size::Small => (Size::Small, 1),
            Size::Medium => (Size::Small, 2),
            Size::Large => (Size::Medium, 3),
        };
        Self { size, rows }
    }

    /// A small one is as wide as its number, which lets 24 of them fit across 80 columns.
    fn tile(self, number: usize) -> Tile {
        let width = match self.size {
            Size::Small => number.to_string().len(),
            _ => 3,
        };
        Tile {
            size: self.size,
            width,
        }
    }

    fn middle(self) -> usize {
        self.tile(1).middle()
    }

    /// Each number, with its first column. The one before that is for a mark's sign.
    fn columns(self, numbers: RangeInclusive<usize>) -> Vec<(usize, usize)> {
        let place = |end: &mut usize, number| {
            let left = *end + 1;
            *end = left + self.tile(number).width;
            Some((number, left))
        };
        numbers.scan(HEADING_WIDTH, place).collect()
    }
}

pub struct StarChart<'a> {
    pub constellation: &'a Constellation,
    /// The hidden numbers, once the round is over.
    pub uncovered: Option<NumberSet>,
    /// The clue whose stars light up with the beeps.
    pub sounded: Option<usize>,
    pub request: &'a SceneRequest,
}

impl StarChart<'_> {
    pub fn scene(&self) -> Scene {
        self.request
            .largest_that_fits(|size| self.draw(Spacing::of(size)))
    }

    /// The numbers whose columns stand out.
    fn chosen(&self) -> NumberSet {
        self.uncovered
            .unwrap_or_else(|| marked(&self.request.marks, Mark::Sure))
    }

    fn draw(&self, spacing: Spacing) -> Scene {
        let mut scene = Scene {
            handling: Handling::Typing,
            ..Scene::default()
        };
        self.place_button(&mut scene);
        let rows = self.constellation.clues.len() * spacing.rows + spacing.tile(1).height();
        for row in 0..rows {
            scene.canvas.set(row, HEADING_WIDTH, Ink::Quiet, '│');
        }
        for (number, left) in spacing.columns(self.constellation.sky.range.clone()) {
            self.place_number(&mut scene, spacing.tile(number), left, number);
        }
        for clue in 1..=self.constellation.clues.len() {
            self.place_heading(&mut scene, clue * spacing.rows + spacing.middle(), clue);
            self.draw_row(&mut scene.canvas, spacing, clue);
        }
        scene
    }

    /// Picking a number only pins it. This sends the pins as the answer, once there are enough.
    fn place_button(&self, scene: &mut Scene) {
        if !self.request.has_cursor() || self.uncovered.is_some() {
            return;
        }
        let Some(line) = pinned_line(&self.request.marks, self.constellation.hidden) else {
            let title = format!("{:>HEADING_WIDTH$}", t!("números →", "numbers →"));
            scene.canvas.put(0, 0, Ink::Quiet, &title);
            return;
        };
        let words = t!("Jogar {:#}", "Play {:#}", Move::Answer(self.chosen()));
        let label = t!(" jogar ", " play ");
        let target = Target::previewed(line, words);
        scene.place(0, STARS_COLUMN, Ink::On(Role::Good), &label, target);
    }

    fn place_number(&self, scene: &mut Scene, tile: Tile, left: usize, number: usize) {
        let (top, label) = (0, number.to_string());
        scene.canvas.reserve(1, left + tile.width + 1);
        // Between numbers that are this close, a cross would seem to be either's.
        let gives_way =
            tile.size == Size::Small && self.is_crossed(number) && self.uncovered.is_none();
        if gives_way {
            tile.draw_label(&mut scene.canvas, top, left, Ink::Plain, "");
        } else if has(self.chosen(), number) {
            tile.draw(&mut scene.canvas, top, left, Role::Good, &label);
        } else if tile.size == Size::Small || self.is_crossed(number) {
            tile.draw_label(&mut scene.canvas, top, left, Ink::Strong, &label);
        } else {
            tile.draw(&mut scene.canvas, top, left, Role::Neutral, &label);
        }
        let reach = Reach {
            above: tile.middle(),
            below: tile.middle(),
            beside: 0,
        };
        scene.targets.push(Target {
            row: top + tile.middle(),
            column: left,
            width: tile.width,
            reach,
            preview: t!(
                "Fixar o {number}. Fixe {} e escolha jogar.",
                "Pin {number}. Pin {}, then choose play.",
                NUMBERS.spelt(self.constellation.hidden)
            ),
            is_tile: tile.size != Size::Small,
            is_blank: gives_way,
            action: TargetAction::Line(format!("{} {number}", Mark::Sure.word())),
            ..Target::new(number, t!("Número {number}", "Number {number}"))
                .marking(Spot::of([number]))
        });
    }

    fn is_crossed(&self, number: usize) -> bool {
        self.request.marks.get(&Spot::of([number])) == Some(&Mark::Out)
    }

    fn place_heading(&self, scene: &mut Scene, row: usize, number: usize) {
        let stars = self.constellation.clue(number).answer;
        let distance = distances(&self.constellation.sky, stars);
        let canvas = &mut scene.canvas;
        canvas.put(row, 0, Ink::Plain, &format!("{distance:>HEADING_WIDTH$}"));
        let beats = self.request.beats.filter(|_| self.sounded == Some(number));
        let lit = beats.unwrap_or(stars).min(stars);
        canvas.put(row, STARS_COLUMN, Ink::CLUE, &"*".repeat(lit));
        let ink = if self.request.cited.contains(&number) {
            canvas.set(row, 0, Ink::On(Role::SideTwo), '›');
            Ink::On(Role::SideTwo)
        } else {
            Ink::Quiet
        };
        let target = Target {
            preview: t!(
                "Ouvir as estrelas da pista {number}",
                "Hear the stars of clue {number}"
            ),
            tone: Some(Tone::of_number(stars)),
            ..Target::new(
                Move::Listen(number),
                clue_in_full(self.constellation, number),
            )
        };
        scene.place(row, 1, ink, &format!("{number})"), target);
    }

    fn draw_row(&self, canvas: &mut Canvas, spacing: Spacing, clue_number: usize) {
        let (sky, clue) = (
            &self.constellation.sky,
            self.constellation.clue(clue_number),
        );
        let top = clue_number * spacing.rows;
        for (number, left) in spacing.columns(sky.range.clone()) {
            let tile = spacing.tile(number);
            let is_chosen = has(self.chosen(), number);
            let is_in_band = has(band(sky, clue), number);
            if is_in_band && !self.is_crossed(number) {
                let role = if is_chosen { Role::Good } else { Role::SideOne };
                tile.draw(canvas, top, left, role, &number.to_string());
                continue;
            }
            let (ink, sign) = if number == clue.guess {
                (Ink::CLUE, '●')
            } else if is_in_band {
                (Ink::Quiet, '×')
            } else if has(too_near(sky, clue), number) {
                (Ink::BAD, '×')
            } else if is_chosen {
                (Ink::GOOD, '│')
            } else if self.request.number_at_cursor() == Some(number) {
                (Ink::ACCENT, '│')
            } else {
                (Ink::Quiet, '·')
            };
            canvas.set(top + tile.middle(), left + tile.width / 2, ink, sign);
        }
    }
}
