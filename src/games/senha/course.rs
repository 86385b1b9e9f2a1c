//! Senha's course: riddles, from two digits to four, for each of its techniques.

use super::description::CodePuzzle;
use super::format::CodeFormat;
use super::graded::{deepest_steps, draw_clues};
use super::logic::Source;
use super::stages::{self, distinct, repeating};
use super::techniques::{
    COUNTING, DIFFERENCE, MISPLACED, OUTSIDE, PLACES, RIGHT_PLACES, SUM, SUPPOSING,
};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::course::Chapter;
use crate::kit::rules::description::AnyDescription;
use crate::kit::text::Phrase;

/// The pairs are a code's length, and how many digits it is drawn from.
#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&COUNTING, 3,     |dice, step| riddle(dice, &COUNTING,     [(2, 4), (2, 5), (3, 5)][step])),
    Chapter::of(&RIGHT_PLACES, 3, |dice, step| riddle(dice, &RIGHT_PLACES, [(3, 4), (3, 5), (4, 5)][step])),
    Chapter::of(&PLACES, 3,       |dice, step| riddle(dice, &PLACES,       [(3, 3), (3, 5), (4, 5)][step])),
    REPEATS,
    Chapter::of(&OUTSIDE, 3,      |dice, step| riddle(dice, &OUTSIDE,      [(2, 3), (3, 5), (4, 6)][step])),
    Chapter::of(&MISPLACED, 3,    |dice, step| riddle(dice, &MISPLACED,    [(2, 4), (3, 5), (4, 6)][step])),
    Chapter::of(&DIFFERENCE, 4,   |dice, step| riddle(dice, &DIFFERENCE,   [(3, 5), (3, 6), (4, 6), (4, 7)][step])),
    Chapter::of(&SUM, 4,          |dice, step| riddle(dice, &SUM,          [(3, 6), (3, 7), (4, 6), (4, 7)][step])),
    Chapter::of(&SUPPOSING, 4,    |dice, step| riddle(dice, &SUPPOSING,    [(3, 5), (3, 6), (4, 6), (4, 7)][step])),
];

const REPEATS: Chapter = Chapter {
    name: Phrase::new("Algarismos repetidos", "Repeated digits"),
    lesson: Phrase::new(
        "Quando os algarismos podem se repetir, um que já tem lugar ainda pode aparecer de novo. Então resolva uma posição de cada vez, pelos acertos no lugar certo.",
        "When digits may repeat, one that already has a place can still turn up again. So settle one position at a time, from the hits in the right place.",
    ),
    needs: &RIGHT_PLACES,
    stages: 3,
    draw: |dice, step| with_repeats(dice, [(3, 3), (3, 4), (4, 4)][step]),
};

fn from_one(format: CodeFormat) -> CodeFormat {
    CodeFormat {
        lowest: 1,
        highest: format.highest + 1,
        ..format
    }
}

fn turns_on(puzzle: &CodePuzzle, idea: &Technique) -> bool {
    let times = deepest_steps(puzzle.format, &puzzle.clues, idea.depth, |used| {
        used.technique() == idea
    });
    // One supposition is a lesson, and several are a search.
    let most = if idea == &SUPPOSING { 1 } else { usize::MAX };
    times.is_some_and(|times| (1..=most).contains(&times))
}

fn riddle(dice: &mut Dice, idea: &Technique, (length, digits): (usize, u8)) -> AnyDescription {
    let format = from_one(distinct(length, digits));
    let codes = format.codes();
    Box::new(dice.find(|dice| {
        let secret = dice.pick(&codes);
        let clues = draw_clues(dice, format, &codes, secret)?;
        Some(CodePuzzle { format, clues }).filter(|puzzle| turns_on(puzzle, idea))
    }))
}

/// Some digit comes twice in the code.
fn with_repeats(dice: &mut Dice, (length, digits): (usize, u8)) -> AnyDescription {
    let format = from_one(repeating(length, digits));
    let codes = format.codes();
    Box::new(dice.find(|dice| {
        let puzzle = stages::with_clues(dice, format, &codes, 1, 2);
        let secret = codes.iter().find(|code| {
            let mut clues = puzzle.clues.iter();
            clues.all(|clue| clue.guess.score(code) == clue.answer)
        })?;
        let secret = secret.get();
        let has_a_repeat = (1..length).any(|at| secret[..at].contains(&secret[at]));
        // Counting the copies of a digit makes for steps that are hard to follow.
        let counts_copies = |used| !matches!(used, Source::Place(_) | Source::RightPlaces(_));
        let is_by_places =
            deepest_steps(format, &puzzle.clues, RIGHT_PLACES.depth, counts_copies) == Some(0);
        (has_a_repeat && is_by_places && turns_on(&puzzle, REPEATS.needs)).then_some(puzzle)
    }))
}
