//! The clues, a row of numbers for each letter, and a button that sends the pinned numbers.
//!
//! Picking a number only pins it, so no single key or click can cost the gold.

use super::comparison::{Comparison, Letter, Sum, Term, name_of};
use super::marks::{LetterMarks, spot_of};
use super::position::ThreeSecrets;
use super::words;
use crate::games::guessing::attempts_used;
use crate::kit::pencil::Markable;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Handling, Purpose, Scene, SceneRequest, Size};
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Mark, Role, Tone};
use crate::kit::rules::Play;
use crate::kit::text::t;

const LETTER_ROLES: [Role; 3] = [Role::SideOne, Role::SideTwo, Role::Clue];

/// For a step's pointer and a clue's number.
const MARGIN: usize = 5;
/// On each side of the words between two sums.
const GAP: usize = 2;

const BUTTON_KEY: &str = "answer";

pub struct SecretsPicture<'a> {
    position: &'a ThreeSecrets,
    request: &'a SceneRequest,
    marks: LetterMarks,
    /// Of a letter in a clue.
    clue_tile: Tile,
    number_tile: Tile,
}

impl<'a> SecretsPicture<'a> {
    pub fn new(position: &'a ThreeSecrets, size: Size, request: &'a SceneRequest) -> Self {
        let clue_size = if size == Size::Large {
            Size::Medium
        } else {
            Size::Small
        };
        Self {
            position,
            request,
            marks: position.letter_marks(),
            clue_tile: Tile::for_digits(clue_size, 1),
            number_tile: Tile::for_digits(size, 1),
        }
    }

    /// In a clue that a test cites, a letter gives way to the number that is tried or known for it.
    fn label(&self, letter: Letter, is_cited: bool) -> String {
        let is_a_test = !self.request.pretended.is_empty();
        match self.marks.pinned(letter, &self.request.marks) {
            Some(number) if is_cited && is_a_test => number.to_string(),
            _ => name_of(letter).to_string(),
        }
    }

    fn sum(&self, sum: &Sum, is_cited: bool) -> Canvas {
        let mut canvas = Canvas::default();
        let (tile, mut column) = (self.clue_tile, 0);
        for (at, &term) in sum.0.iter().enumerate() {
            if at > 0 {
                column = canvas.put(tile.middle(), column, Ink::Plain, " + ");
            }
            column = match term {
                Term::Number(number) => {
                    canvas.put(tile.middle(), column, Ink::Strong, &number.to_string())
                }
                Term::Letter(letter) if self.number_tile.size == Size::Small => {
                    let ink = Ink::Text(LETTER_ROLES[letter]);
                    canvas.put(0, column, ink, &self.label(letter, is_cited))
                }
                Term::Letter(letter) => {
                    let name = self.label(letter, is_cited);
                    tile.draw(&mut canvas, 0, column, LETTER_ROLES[letter], &name);
                    column + tile.width
                }
            };
        }
        canvas
    }

    /// Their relations stand in one column.
    fn clues(&self) -> Scene {
        let clues = &self.position.riddle.clues;
        let widest = |side: fn(&Comparison) -> &Sum| {
            let widths = clues.iter().map(|clue| self.sum(side(clue), false).width());
            widths.max().unwrap_or(0)
        };
        let (left_width, right_width) = (widest(|clue| &clue.left), widest(|clue| &clue.right));
        let relation = |clue| t!("é {}", "is {}", words::relation(clue));
        let relation_widths = clues.iter().map(|clue| relation(clue).chars().count());
        let relation_width = relation_widths.max().unwrap_or(0);
        let broken = self.position.last_miss().map(|(_, broken)| broken);
        let mut scene = Scene::default();
        let canvas = &mut scene.canvas;
        // A step's table needs the room of the clues that it does not use.
        let is_shown = |&(at, _): &(usize, &Comparison)| {
            self.request.sketch.is_empty() || self.request.cited.contains(&(at + 1))
        };
        for (place, (at, clue)) in clues.iter().enumerate().filter(is_shown).enumerate() {
            let top = place * self.clue_tile.height();
            let row = top + self.clue_tile.middle();
            let is_cited = self.request.cited.contains(&(at + 1));
            let (pointer, number_ink, ink) = if is_cited {
                ('›', Ink::On(Role::Accent), Ink::ACCENT)
            } else {
                (' ', Ink::Quiet, Ink::Plain)
            };
            canvas.set(row, 0, Ink::ACCENT, pointer);
            canvas.put(row, 1, number_ink, &format!("{})", at + 1));
            let left = self.sum(&clue.left, is_cited);
            canvas.overlay(top, MARGIN + left_width - left.width(), &left);
            canvas.put(row, MARGIN + left_width + GAP, ink, &relation(clue));
            let right = MARGIN + left_width + GAP + relation_width + GAP;
            canvas.overlay(top, right, &self.sum(&clue.right, is_cited));
            let sign = if broken == Some(at) { '◄' } else { ' ' };
            canvas.set(row, right + right_width + 1, Ink::BAD, sign);
        }
        scene
    }

    /// Once the round is over, the solution takes the place of the pins.
    fn chosen(&self, letter: Letter) -> Option<i32> {
        match self.position.solution_on_show() {
            Some(solution) => Some(solution[letter]),
            None => self.marks.pinned(letter, &self.request.marks),
        }
    }

    fn number_target(&self, letter: Letter, number: i32) -> Target {
        let spot = spot_of(letter, number);
        let (name, typed) = (self.marks.name(&spot), self.marks.spell(&spot));
        let preview = if self.chosen(letter) == Some(number) {
            t!("Enter solta {name}", "Enter unpins {name}")
        } else {
            t!("Enter fixa {name}", "Enter pins {name}")
        };
        Target {
            action: TargetAction::Line(format!("{} {typed}", Mark::Sure.word())),
            tone: Some(Tone::among(
                number as usize - 1,
                self.marks.highest as usize,
            )),
            preview,
            ..Target::new(typed, name).marking(spot)
        }
    }

    fn numbers(&self) -> Scene {
        let mut scene = Scene::default();
        let tile = self.number_tile;
        let is_over = self.position.solution_on_show().is_some();
        for letter in self.position.riddle.letters() {
            let top = letter * tile.height();
            let name = name_of(letter).to_string();
            tile.draw(&mut scene.canvas, top, 0, LETTER_ROLES[letter], &name);
            for number in 1..=self.marks.highest {
                let left = number as usize * (tile.width + 1);
                let label = number.to_string();
                let is_out = self.request.marks.get(&spot_of(letter, number)) == Some(&Mark::Out);
                let canvas = &mut scene.canvas;
                canvas.reserve(top + tile.height(), left + tile.width);
                if self
                    .request
                    .pretended
                    .contains_key(&spot_of(letter, number))
                {
                    tile.draw(canvas, top, left, Role::Clue, &label);
                } else if self.chosen(letter) == Some(number) {
                    tile.draw(canvas, top, left, Role::Good, &label);
                } else if is_over {
                    canvas.centre(top + tile.middle(), left, tile.width, Ink::Quiet, "·");
                } else if is_out {
                    tile.draw_label(canvas, top, left, Ink::Quiet, &label);
                } else {
                    tile.draw(canvas, top, left, Role::Neutral, &label);
                }
                if !is_over {
                    tile.declare(&mut scene, top, left, self.number_target(letter, number));
                }
            }
        }
        scene
    }

    fn button(&self) -> Scene {
        let mut scene = Scene::default();
        let shown = |letter| {
            self.chosen(letter)
                .map_or("_".to_owned(), |number| number.to_string())
        };
        let numbers = Vec::from_iter(self.position.riddle.letters().map(shown)).join(" ");
        let label = t!(" Jogar {numbers} ", " Play {numbers} ");
        scene.canvas.reserve(1, label.chars().count() + 2);
        match self.marks.pinned_line(&self.request.marks) {
            _ if self.position.solution_on_show().is_some()
                || !self.request.pretended.is_empty() => {}
            Some(line) => {
                let target = Target {
                    key: BUTTON_KEY.to_owned(),
                    ..Target::previewed(line, label.trim().to_owned())
                };
                scene.place(0, 1, Ink::On(Role::Good), &label, target);
            }
            None => drop(scene.canvas.put(0, 1, Ink::Quiet, &label)),
        }
        scene
    }

    /// It is also the key to the arrow beside a clue.
    fn last_miss(&self) -> Scene {
        let mut scene = Scene::default();
        scene.canvas.reserve(1, 1);
        if let Some((answer, broken)) = self.position.last_miss() {
            let words = t!(
                "◄ {answer} falha na pista {}",
                "◄ {answer} fails clue {}",
                broken + 1
            );
            scene.canvas.put(0, 0, Ink::BAD, &words);
        }
        scene
    }

    pub fn scene(&self) -> Scene {
        let mut parts = vec![self.clues(), self.last_miss(), self.numbers()];
        if self.request.has_cursor() && self.request.sketch.is_empty() {
            parts.extend([Scene::default(), self.button()]);
        }
        let width = [&parts[0], &parts[2]]
            .map(|part| part.canvas.width())
            .into_iter()
            .max();
        let width = width.unwrap_or(0);
        let mut scene = Scene {
            handling: Handling::Typing,
            ..Scene::default()
        };
        if self.request.purpose != Purpose::Paper {
            scene.status = attempts_used(self.position.count());
        }
        let mut top = 0;
        for part in parts {
            let height = part.canvas.height().max(1);
            scene.attach(top, width.saturating_sub(part.canvas.width()) / 2, part);
            top += height;
        }
        scene.canvas.reserve(top, width);
        scene
    }
}
