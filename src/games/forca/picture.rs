//! The gallows, the word and the alphabet, drawn.

use serde::Serialize;

use super::facts::PositionFacts;
use super::marks::{self, letter_spot};
use super::word::{LETTERS, letter_of};
use super::{Forca, Move, WORD, Word, describe, gallows};
use crate::kit::pencil::Markable;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Handling, Purpose, Scene, SceneRequest, Size};
use crate::kit::picture::target::Target;
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Line, Role, Tone, lettering};
use crate::kit::rules::{Event, Show, View};
use crate::kit::text::{Refusal, capitalised, ear, joined, t, wrap};

/// A character of the word, or `None` where it is hidden.
type Slot = Option<char>;

/// A large letter's columns, with the gap after it, in pixels.
const LETTER_STEP: usize = 6;

/// At the end of a round, the letters that were never tried stand out.
fn slot_ink(forca: &Forca, slot: Slot) -> Ink {
    match slot.and_then(letter_of) {
        Some(letter) if !forca.tried.contains(&letter) => Ink::BAD,
        _ if slot.is_none() => Ink::Quiet,
        _ => Ink::Strong,
    }
}

/// In the largest letters in which the word fits on one line, or else as ordinary text.
fn draw_word(forca: &Forca, size: Size, width: usize) -> Canvas {
    let slots = forca.shown();
    let largest_scale = match size {
        Size::Small => 0,
        Size::Medium => 1,
        Size::Large => 2,
    };
    let scale = (width / (LETTER_STEP * slots.len().max(1))).min(largest_scale);
    if scale > 0
        && let Some(canvas) = in_large_letters(forca, &slots, scale)
    {
        return canvas;
    }
    let mut canvas = Canvas::default();
    for (row, slots) in wrapped_slots(&slots, (width / 2).max(1))
        .into_iter()
        .enumerate()
    {
        let mut line = Line::default();
        for slot in slots {
            line.push(
                slot_ink(forca, slot),
                format!("{} ", slot.unwrap_or('_').to_uppercase()),
            );
        }
        canvas.stamp(row + 1, 0, &[line]);
    }
    canvas
}

fn in_large_letters(forca: &Forca, slots: &[Slot], scale: usize) -> Option<Canvas> {
    let step = LETTER_STEP * scale;
    let mut canvas = Canvas::default();
    for (at, &slot) in slots.iter().enumerate() {
        let letter =
            lettering::words(&slot.unwrap_or('_').to_string(), slot_ink(forca, slot))?.draw(scale);
        canvas.overlay_centred(0, at * step, step, &letter);
        canvas.reserve(letter.height(), (at + 1) * step);
    }
    Some(canvas)
}

/// In columns, so that their letters can be compared. One that no longer fits leaves its place empty.
fn draw_words_on_show(forca: &Forca, request: &SceneRequest, width: usize) -> Scene {
    let mut scene = Scene::default();
    let standing = forca.words_standing();
    let step = 2 * forca.shown().len() + 3;
    let rows = forca
        .words_on_show()
        .len()
        .div_ceil((width / step).clamp(1, 3));
    for (at, word) in forca.words_on_show().iter().enumerate() {
        let (row, column) = (at % rows, 1 + at / rows * step);
        let label = joined(word.letters(), " ");
        if !standing.iter().any(|other| other.text == word.text) {
            scene.canvas.put(
                row,
                column,
                Ink::Quiet,
                &label.replace(char::is_alphabetic, "·"),
            );
        } else if request.purpose == Purpose::Table {
            // It is a target only so that a step can light it.
            let target = Target::to_look_at(key_of(word), word.text.clone(), Tone::PLAIN);
            scene.place(
                row,
                column,
                Ink::CLUE,
                &label,
                Target {
                    is_playable: false,
                    ..target
                },
            );
        } else {
            scene.canvas.put(row, column, Ink::CLUE, &label);
        }
    }
    scene
}

pub fn key_of(word: &Word) -> String {
    format!("word {}", word.text)
}

/// In lines of at most `most` slots, broken between words where they can be.
fn wrapped_slots(slots: &[Slot], most: usize) -> Vec<Vec<Slot>> {
    let mut lines: Vec<Vec<Slot>> = Vec::new();
    for word in slots.split_inclusive(|&slot| slot == Some(' ')) {
        for piece in word.chunks(most) {
            match lines.last_mut() {
                Some(line) if line.len() + piece.len() <= most => line.extend(piece),
                _ => lines.push(piece.to_vec()),
            }
        }
    }
    lines
}

/// The alphabet, to pick from.
struct Keyboard {
    tile: Tile,
    per_row: usize,
}

impl Keyboard {
    fn new(size: Size, columns: usize) -> Self {
        let tile = match size {
            Size::Large => Tile::for_digits(Size::Large, 1),
            _ => Tile::for_digits(Size::Small, 1),
        };
        let per_row = if 13 * (tile.width + 1) <= columns {
            13
        } else {
            9
        };
        Self { tile, per_row }
    }

    fn width(&self) -> usize {
        self.per_row * (self.tile.width + 1)
    }

    fn place(&self, scene: &mut Scene, forca: &Forca, first_row: usize, first_column: usize) {
        let tile = self.tile;
        for (at, letter) in ('A'..='Z').enumerate() {
            let top = first_row + at / self.per_row * tile.height();
            let left = first_column + at % self.per_row * (tile.width + 1);
            let was_tried = forca.tried.contains(&letter);
            let is_in_word = forca.word.as_ref().is_some_and(|word| word.has(letter));
            let label = letter.to_string();
            // The sign beside a letter that was tried says what its colour says.
            let corner = left + tile.width - 1;
            if !was_tried {
                tile.draw(&mut scene.canvas, top, left, Role::Neutral, &label);
            } else if is_in_word {
                tile.draw(&mut scene.canvas, top, left, Role::Good, &label);
                scene
                    .canvas
                    .set(top + tile.height() - 1, corner, Ink::On(Role::Good), '+');
            } else {
                tile.draw_label(&mut scene.canvas, top, left, Ink::BAD, &label);
                scene
                    .canvas
                    .set(top + tile.height() - 1, corner, Ink::BAD, '×');
            }
            let target = Target {
                is_playable: !was_tried,
                spot: (!was_tried).then(|| letter_spot(letter)),
                ..Target::new(
                    Move::Letter(letter),
                    t!("Letra {}", "Letter {}", ear::letter(letter)),
                )
            };
            tile.declare(scene, top, left, target);
        }
    }
}

fn tone(slot: Slot) -> Tone {
    match slot {
        None => Tone::CLOSED,
        Some(' ') => Tone::EMPTY,
        Some(_) => Tone::FOUND,
    }
}

/// By ear, the word is a row above the alphabet.
fn visit_the_word(scene: &mut Scene, forca: &Forca, row: usize) {
    let slots = forca.shown();
    let words: Vec<&[Slot]> = slots.split(|&slot| slot == Some(' ')).collect();
    for (word, letters) in (1..).zip(&words) {
        for (letter, &slot) in (1..).zip(*letters) {
            let what = capitalised(&ear::name_of(slot.unwrap_or('_')));
            let place = match words.len() {
                1 => t!("letra {letter}", "letter {letter}"),
                _ => t!(
                    "palavra {word}, letra {letter}",
                    "word {word}, letter {letter}"
                ),
            };
            let target = Target::to_look_at(
                format!("{word} {letter}"),
                format!("{what}, {place}"),
                tone(slot),
            );
            scene.targets.push(Target {
                row,
                column: 1 + 4 * scene.targets.len(),
                width: 1,
                ..target
            });
        }
    }
}

impl Show for Forca {
    fn view(&self) -> View {
        let Some(word) = &self.word else {
            return View::default();
        };
        describe::view(self, word)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        request.largest_that_fits(|size| {
            let mut scene = Scene {
                handling: Handling::Typing,
                focus: Some("a".into()),
                status: match self.words_on_show() {
                    [] => t!(
                        "Erros: {} de {}",
                        "Errors: {} of {}",
                        self.errors,
                        self.limit
                    ),
                    _ => t!("Erros: {}", "Errors: {}", self.errors),
                },
                ..Scene::default()
            };
            let keyboard = Keyboard::new(size, request.columns);
            // With words on show, they are what the player must think about.
            let gallows = match self.words_on_show() {
                [] => gallows::draw(self.parts_drawn(), size),
                _ => Canvas::default(),
            };
            let width = request
                .columns
                .min(if size == Size::Small { 60 } else { 150 });
            let width = width.max(if request.has_cursor() {
                keyboard.width()
            } else {
                gallows.width()
            });
            scene.canvas.overlay_centred(0, 0, width, &gallows);
            let mut row = gallows.height();
            for line in wrap(&describe::clue(self).unwrap_or_default(), width) {
                scene.canvas.centre(row, 0, width, Ink::Plain, &line);
                row += 1;
            }
            let on_show = draw_words_on_show(self, request, width);
            let height = on_show.canvas.height();
            scene.attach(
                row,
                width.saturating_sub(on_show.canvas.width()) / 2,
                on_show,
            );
            row += height;
            let word = draw_word(self, size, width);
            scene.canvas.overlay_centred(row, 0, width, &word);
            row += word.height();
            scene.canvas.reserve(row, width);
            scene.sweep = self.shown().into_iter().map(tone).collect();
            if request.purpose == Purpose::Ear {
                visit_the_word(&mut scene, self, row);
            }
            if request.has_cursor() {
                keyboard.place(&mut scene, self, row + 1, (width - keyboard.width()) / 2);
            } else {
                for line in wrap(&describe::letters_tried(self).unwrap_or_default(), width) {
                    scene.canvas.centre(row, 0, width, Ink::Quiet, &line);
                    row += 1;
                }
            }
            scene
        })
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            word: self.shown(),
            clue: self.clue_to_show(),
            letters_tried: self.tried.iter().map(char::to_ascii_lowercase).collect(),
            wrong_words: self
                .wrong_words
                .iter()
                .map(|word| word.to_lowercase())
                .collect(),
            errors: self.errors,
            words_on_show: self
                .words_on_show()
                .iter()
                .map(|word| word.text.as_str())
                .collect(),
            limit: self.limit,
        }
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        let word = self.word.as_ref()?;
        let answer = if WORD.matches(line) {
            describe::pattern(self, word)
        } else if LETTERS.heading().matches(line) {
            describe::letters_tried(self)
                .unwrap_or_else(|| t!("Nenhuma letra tentada.", "No letters tried."))
        } else {
            return None;
        };
        let braille = self.view().braille.filter(|_| WORD.matches(line));
        Some(Ok(vec![Event {
            braille,
            ..Event::said(answer)
        }]))
    }

    fn markable(&self) -> impl Markable + 'static {
        marks::Letters
    }

    fn uncovered(&self) -> Option<Self> {
        Some(Self {
            solved: self.word.is_some(),
            ..self.clone()
        })
    }
}
