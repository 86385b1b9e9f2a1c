//! A constellation's numbers in a line, over a row for each clue that shows what it says of each.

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
/// Of the first number, after the room for a mark's sign.
const FIRST_COLUMN: usize = HEADING_WIDTH + 2;

/// Where things go, in one size.
#[derive(Clone, Copy)]
struct Spacing {
    tile: Tile,
    /// From one number to the next.
    columns: usize,
    /// From one clue to the next.
    rows: usize,
}

impl Spacing {
    const fn new(size: Size, width: usize, columns: usize, rows: usize) -> Self {
        Self {
            tile: Tile { size, width },
            columns,
            rows,
        }
    }

    /// Its numbers would touch, so they take turns on two rows.
    const TIGHT: Self = Self::new(Size::Small, 2, 2, 1);
    const SMALL: Self = Self::new(Size::Small, 2, 3, 1);
    const MEDIUM: Self = Self::new(Size::Small, 2, 3, 2);
    const LARGE: Self = Self::new(Size::Medium, 3, 4, 3);

    fn left(self, place: usize) -> usize {
        FIRST_COLUMN + place * self.columns
    }

    /// The numbers start on row 1, but for those that are raised to make room.
    fn top_of_number(self, place: usize) -> usize {
        let is_raised = self.columns == self.tile.width && place.is_multiple_of(2);
        usize::from(!is_raised)
    }

    fn top_of_clue(self, number: usize) -> usize {
        1 + number * self.rows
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
        let numbers = self.constellation.sky.range.clone().count();
        self.request.largest_that_fits(|size| {
            self.draw(match size {
                Size::Large => Spacing::LARGE,
                Size::Medium => Spacing::MEDIUM,
                Size::Small if Spacing::SMALL.left(numbers) < self.request.columns => {
                    Spacing::SMALL
                }
                Size::Small => Spacing::TIGHT,
            })
        })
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
        let title = format!("{:>HEADING_WIDTH$}", t!("distância ↓", "distance ↓"));
        let canvas = &mut scene.canvas;
        canvas.put(1 + spacing.tile.middle(), 0, Ink::Quiet, &title);
        let numbers = self.constellation.sky.range.clone();
        canvas.reserve(1, spacing.left(numbers.clone().count()) + 1);
        for (place, number) in numbers.enumerate() {
            self.place_number(&mut scene, spacing, place, number);
        }
        for clue in 1..=self.constellation.clues.len() {
            let top = spacing.top_of_clue(clue);
            self.place_heading(&mut scene, top + spacing.tile.middle(), clue);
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

    fn place_number(&self, scene: &mut Scene, spacing: Spacing, place: usize, number: usize) {
        let (top, left) = (spacing.top_of_number(place), spacing.left(place));
        let (tile, label) = (spacing.tile, format!("{number:>2}"));
        if has(self.chosen(), number) {
            tile.draw(&mut scene.canvas, top, left, Role::Good, &label);
        } else if tile.size == Size::Small || self.is_crossed(number) {
            tile.draw_label(&mut scene.canvas, top, left, Ink::Plain, &label);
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
        canvas.put(row, STARS_COLUMN, Ink::On(Role::Clue), &"*".repeat(lit));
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
        let (tile, top) = (spacing.tile, spacing.top_of_clue(clue_number));
        for (place, number) in sky.range.clone().enumerate() {
            let left = spacing.left(place);
            let is_chosen = has(self.chosen(), number);
            let is_in_band = has(band(sky, clue), number);
            if number == clue.guess {
                tile.draw(canvas, top, left, Role::Clue, &format!("{number:>2}"));
            } else if is_in_band && !self.is_crossed(number) {
                let role = if is_chosen { Role::Good } else { Role::SideOne };
                // A dark square on a tile of one row reads as a letter.
                if tile.size == Size::Small {
                    tile.draw_label(canvas, top, left, Ink::Shape(role), " ■");
                } else {
                    tile.draw(canvas, top, left, role, " ■");
                }
            } else if is_in_band {
                tile.draw_label(canvas, top, left, Ink::Quiet, " ■");
            } else if has(too_near(sky, clue), number) {
                tile.draw_label(canvas, top, left, Ink::BAD, " ×");
            } else if is_chosen {
                tile.draw_label(canvas, top, left, Ink::GOOD, " │");
            } else if self.request.number_at_cursor() == Some(number) {
                tile.draw_label(canvas, top, left, Ink::ACCENT, " │");
            } else {
                tile.draw_label(canvas, top, left, Ink::Quiet, " ·");
            }
        }
    }
}
