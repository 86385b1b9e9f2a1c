//! The gallows, the word and the alphabet, drawn.

use super::word::letter_of;
use super::{Forca, Move, describe, gallows};
use crate::picture::scene::{Handling, Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::picture::{Ink, Line, Role};
use crate::text::t;

/// A character of the word, or `None` where it is hidden.
type Slot = Option<char>;

/// The rows of the gallows, with a blank one under it.
const GALLOWS_ROWS: usize = 7;

fn slot_text(slot: Slot) -> String {
    format!("{} ", slot.unwrap_or('_').to_uppercase())
}

pub fn scene(forca: &Forca, request: &SceneRequest) -> Scene {
    let mut scene = Scene {
        handling: Handling::Typing,
        focus: Some("a".into()),
        status: t!(
            "Erros: {} de {}",
            "Errors: {} of {}",
            forca.errors,
            forca.limit
        ),
        ..Scene::default()
    };
    scene
        .canvas
        .stamp(0, 0, &gallows::draw(forca.parts_drawn()));

    // The clue and the word go beside the gallows where there is room, and otherwise under it.
    let is_wide = request.columns > 60;
    let (mut row, left, width) = if is_wide {
        (0, 18, 42)
    } else {
        (GALLOWS_ROWS, 1, request.columns - 1)
    };
    if let Some(clue) = describe::clue(forca) {
        for line in textwrap::wrap(&clue, width) {
            scene.canvas.put(row, left, Ink::Plain, &line);
            row += 1;
        }
    }
    let word = draw_word(forca, width);
    scene.canvas.stamp(row + 1, left, &word);

    let top = (row + word.len() + 2).max(GALLOWS_ROWS);
    let per_row = if is_wide { 13 } else { 9 };
    let spaced_height = 2 * 26_usize.div_ceil(per_row) - 1;
    let row_step = if top + spaced_height <= request.rows {
        2
    } else {
        1
    };
    for (at, letter) in ('A'..='Z').enumerate() {
        place_letter(
            &mut scene,
            forca,
            letter,
            top + at / per_row * row_step,
            1 + at % per_row * 4,
        );
    }
    scene
}

/// At the end of a round, the letters that were never tried stand out.
fn draw_word(forca: &Forca, width: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for slots in wrapped_slots(&forca.shown(), width / 2) {
        let mut line = Line::default();
        for slot in slots {
            let was_missed = slot
                .and_then(letter_of)
                .is_some_and(|letter| !forca.tried.contains(&letter));
            line.push(
                if was_missed { Ink::CLUE } else { Ink::Strong },
                slot_text(slot),
            );
        }
        lines.push(line);
    }
    lines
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

fn place_letter(scene: &mut Scene, forca: &Forca, letter: char, row: usize, column: usize) {
    let was_tried = forca.tried.contains(&letter);
    let is_in_word = forca.word.as_ref().is_some_and(|word| word.has(letter));
    let (ink, sign) = if !was_tried {
        (Ink::Plain, ' ')
    } else if is_in_word {
        (Ink::On(Role::Good), '✓')
    } else {
        (Ink::BAD, '×')
    };
    let target = Target {
        is_playable: !was_tried,
        reach: Reach::LABEL_ONLY,
        ..Target::new(
            Move::Letter(letter),
            t!("Letra {letter}", "Letter {letter}"),
        )
    };
    scene.place(row, column, ink, &format!(" {letter}{sign}"), target);
}
