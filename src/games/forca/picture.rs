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
use crate::kit::text::{Refusal, capitalised, ear, t, wrap};

/// A character of the word, or `None` where it is hidden.
type Slot = Option<char>;

/// A large letter's columns, with the gap after it, in pixels.
const LETTER_STEP: usize = 6;

/// A pane narrower than this is beside the rule or beside the ending's card, and is a few columns
/// wider by the card. The picture takes `NARROW_PICTURE` in both, so that its letters keep their size.
const NARROW_PANE: usize = 54;
const NARROW_PICTURE: usize = 40;

/// For a word that is too long for large letters.
const SLOT_TILE: Tile = Tile {
    size: Size::Medium,
    width: 3,
};

/// A word that was found is good all over. In one that was not, the letters never tried stand out.
fn slot_role(forca: &Forca, slot: Slot) -> Option<Role> {
    let letter = slot.and_then(letter_of)?;
    if forca.solved && !forca.is_given_away {
        Some(Role::Good)
    } else {
        (!forca.tried.contains(&letter)).then_some(Role::Bad)
    }
}

fn slot_ink(forca: &Forca, slot: Slot) -> Ink {
    match slot_role(forca, slot) {
        Some(role) => Ink::Text(role),
        None if slot.is_none() => Ink::Quiet,
        None => Ink::Strong,
    }
}

/// In the largest letters in which the word fits on one line, or else on tiles, or as ordinary text.
fn draw_word(forca: &Forca, size: Size, width: usize) -> Canvas {
    let slots = forca.shown();
    let largest_scale = match size {
        Size::Small => return in_text(forca, &slots, width),
        Size::Large if forca.words_on_show().is_empty() => 2,
        Size::Medium | Size::Large => 1,
    };
    let scale = (width / (LETTER_STEP * slots.len().max(1))).min(largest_scale);
    if scale > 0
        && let Some(canvas) = in_large_letters(forca, &slots, scale)
    {
        return canvas;
    }
    on_tiles(forca, &slots, width).unwrap_or_else(|| in_text(forca, &slots, width))
}

/// Unless that would break a word.
fn on_tiles(forca: &Forca, slots: &[Slot], width: usize) -> Option<Canvas> {
    let step = SLOT_TILE.width + 1;
    let per_line = (width / step).max(1);
    let mut words = slots.split_inclusive(|&slot| slot == Some(' '));
    if words.any(|word| word.len() > per_line) {
        return None;
    }
    let mut canvas = Canvas::default();
    for (line, slots) in wrapped_slots(slots, per_line).into_iter().enumerate() {
        for (at, slot) in slots.into_iter().enumerate() {
            if slot != Some(' ') {
                let role = slot_role(forca, slot).unwrap_or(Role::Neutral);
                let label = slot.unwrap_or('_').to_uppercase().to_string();
                SLOT_TILE.draw(
                    &mut canvas,
                    line * SLOT_TILE.height(),
                    at * step,
                    role,
                    &label,
                );
            }
        }
    }
    Some(canvas)
}

fn in_text(forca: &Forca, slots: &[Slot], width: usize) -> Canvas {
    let mut canvas = Canvas::default();
    for (row, slots) in wrapped_slots(slots, (width / 2).max(1))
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
fn draw_words_on_show(forca: &Forca, size: Size, width: usize, purpose: Purpose) -> Scene {
    let length = forca.shown().len();
    let (tile, letter_step, gap) = match size {
        Size::Large => (
            Tile {
                size,
                width: LETTER_STEP * length + 1,
            },
            LETTER_STEP,
            4,
        ),
        Size::Small | Size::Medium => (
            Tile {
                size: Size::Small,
                width: 2 * length + 1,
            },
            2,
            2,
        ),
    };
    let step = tile.width + gap;
    let words = forca.words_on_show();
    let rows = words.len().div_ceil((width / step).clamp(1, 3));
    let letter_tile = Tile {
        width: letter_step - 1,
        ..tile
    };
    let standing = forca.words_standing();
    let mut scene = Scene::default();
    for (at, word) in words.iter().enumerate() {
        let (top, left) = (at % rows * tile.height(), at / rows * step);
        let is_standing = standing.iter().any(|other| other.text == word.text);
        let canvas = &mut scene.canvas;
        for (column, letter) in (left + 1..).step_by(letter_step).zip(word.letters()) {
            if is_standing {
                letter_tile.draw_label(canvas, top, column, Ink::CLUE, &letter.to_string());
            } else {
                canvas.centre(
                    top + tile.middle(),
                    column,
                    letter_tile.width,
                    Ink::Quiet,
                    "·",
                );
            }
        }
        canvas.reserve(top + tile.height(), left + tile.width - 1);
        if is_standing && purpose == Purpose::Table {
            // It is a target only so that a step can light it.
            let target = Target {
                is_playable: false,
                ..Target::to_look_at(key_of(word), word.text.clone(), Tone::PLAIN)
            };
            tile.declare(&mut scene, top, left, target);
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
            Size::Large => Tile::for_digits(Size::Medium, 1),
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
                    .set(top + tile.middle(), corner, Ink::On(Role::Good), '+');
            } else {
                tile.draw_label(&mut scene.canvas, top, left, Ink::BAD, &label);
                scene.canvas.set(top + tile.middle(), corner, Ink::BAD, '×');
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

fn status(forca: &Forca) -> String {
    match forca.words_on_show() {
        [] => t!(
            "Erros: {} de {}",
            "Errors: {} of {}",
            forca.errors,
            forca.limit
        ),
        _ => t!("Erros: {}", "Errors: {}", forca.errors),
    }
}

fn draw(forca: &Forca, size: Size, request: &SceneRequest) -> Scene {
    let mut scene = Scene {
        size,
        handling: Handling::Typing,
        focus: Some("a".into()),
        status: status(forca),
        sweep: forca.shown().into_iter().map(tone).collect(),
        ..Scene::default()
    };
    let keyboard = Keyboard::new(size, request.columns);
    // With words on show, they are what the player must think about.
    let gallows = match forca.words_on_show() {
        [] if request.may_grow() => gallows::draw(forca.parts_drawn(), size),
        [] => gallows::in_letters(forca.parts_drawn()),
        _ => Canvas::default(),
    };
    let widest = match size {
        Size::Small => 60,
        _ if request.columns < NARROW_PANE => NARROW_PICTURE,
        _ => 150,
    };
    let narrowest = if request.has_cursor() {
        keyboard.width()
    } else {
        gallows.width()
    };
    let width = request.columns.min(widest).max(narrowest);
    scene.canvas.overlay_centred(0, 0, width, &gallows);
    let mut row = gallows.height();
    for line in wrap(&describe::clue(forca).unwrap_or_default(), width) {
        scene.canvas.centre(row, 0, width, Ink::Plain, &line);
        row += 1;
    }
    let on_show = draw_words_on_show(forca, size, width, request.purpose);
    let height = on_show.canvas.height();
    scene.attach(
        row,
        width.saturating_sub(on_show.canvas.width()) / 2,
        on_show,
    );
    row += height;
    let word = draw_word(forca, size, width);
    scene.canvas.overlay_centred(row, 0, width, &word);
    row += word.height();
    scene.canvas.reserve(row, width);
    if request.purpose == Purpose::Ear {
        visit_the_word(&mut scene, forca, row);
    }
    if request.has_cursor() {
        keyboard.place(&mut scene, forca, row + 1, (width - keyboard.width()) / 2);
    } else {
        let tried = wrap(&describe::letters_tried(forca).unwrap_or_default(), width);
        // A preview is better without them than too tall to be shown.
        if !request.may_grow() || row + tried.len() <= request.rows {
            for (row, line) in (row..).zip(tried) {
                scene.canvas.centre(row, 0, width, Ink::Quiet, &line);
            }
        }
    }
    scene
}

impl Show for Forca {
    fn view(&self) -> View {
        let Some(word) = &self.word else {
            return View::default();
        };
        describe::view(self, word)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        if request.purpose != Purpose::Preview {
            return request.largest_that_fits(|size| draw(self, size, request));
        }
        // It must not grow into the room that the alphabet leaves.
        let in_play = SceneRequest {
            purpose: Purpose::Table,
            ..request.clone()
        };
        draw(self, self.scene(&in_play).size, request)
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
            is_given_away: self.is_given_away || !self.solved,
            ..self.clone()
        })
    }
}
