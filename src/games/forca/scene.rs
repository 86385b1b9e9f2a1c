//! The gallows, the word and the alphabet, as the table shows them.

use super::word::letter_of;
use super::{Forca, Move, gallows};
use crate::picture::scene::{Handling, Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::picture::{Ink, Line};
use crate::text::t;

/// The word's slots in lines of at most `most`, broken between words where they can be.
fn lines_of(shown: &[Option<char>], most: usize) -> Vec<Vec<Option<char>>> {
    let mut lines: Vec<Vec<Option<char>>> = Vec::new();
    for word in shown
        .split_inclusive(|&slot| slot == Some(' '))
        .flat_map(|word| word.chunks(most))
    {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() <= most => line.extend(word),
            _ => lines.push(word.to_vec()),
        }
    }
    lines
}

pub fn of(forca: &Forca, request: &SceneRequest) -> Scene {
    let mut scene = Scene {
        handling: Handling::Typing,
        focus: Some("a".into()),
        ..Scene::default()
    };
    scene
        .canvas
        .stamp(0, 0, &gallows::draw(forca.parts_drawn()));
    let (mut row, left, width) = if request.columns > 60 {
        (0, 18, 42)
    } else {
        (7, 1, request.columns - 1)
    };
    for line in forca
        .clue_sentence()
        .iter()
        .flat_map(|clue| textwrap::wrap(clue, width))
    {
        scene.canvas.put(row, left, Ink::Plain, &line);
        row += 1;
    }
    let slot = |slot: &Option<char>| match *slot {
        Some(c) if letter_of(c).is_some_and(|letter| !forca.tried.contains(&letter)) => {
            (Ink::Magenta, format!("{} ", c.to_uppercase()))
        }
        Some(c) => (Ink::Bold, format!("{} ", c.to_uppercase())),
        None => (Ink::Bold, "_ ".to_owned()),
    };
    let word: Vec<Line> = lines_of(&forca.shown(), width / 2)
        .iter()
        .map(|slots| slots.iter().map(slot).collect())
        .collect();
    scene.canvas.stamp(row + 1, left, &word);

    let top = (row + word.len() + 2).max(7);
    let per_row = if request.columns > 60 { 13 } else { 9 };
    let pitch = if top + 2 * 26usize.div_ceil(per_row) - 1 <= request.rows {
        2
    } else {
        1
    };
    for (at, letter) in ('A'..='Z').enumerate() {
        let is_in_word = forca
            .word
            .iter()
            .any(|word| word.letters().any(|own| own == letter));
        let (ink, label) = match (forca.tried.contains(&letter), is_in_word) {
            (false, _) => (Ink::Plain, format!(" {letter} ")),
            (true, true) => (Ink::OnGreen, format!(" {letter}✓")),
            (true, false) => (Ink::Red, format!(" {letter}×")),
        };
        let words = t!("Letra {letter}", "Letter {letter}");
        let target = Target {
            is_playable: !forca.tried.contains(&letter),
            reach: Reach::LABEL_ONLY,
            ..Target::new(Move::Letter(letter), words)
        };
        scene.place(
            top + at / per_row * pitch,
            1 + at % per_row * 4,
            ink,
            &label,
            target,
        );
    }
    Scene {
        status: t!(
            "Erros: {} de {}",
            "Errors: {} of {}",
            forca.errors,
            forca.limit
        ),
        ..scene
    }
}
