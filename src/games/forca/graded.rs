//! Forca's graded puzzles: a few words on show, and a host who slips among them.

use std::rc::Rc;

use super::shortlist::Shortlist;
use super::techniques::{COMMONEST, FREE_LETTER, LOOK_AHEAD};
use super::word::{self, Word};
use super::{Forca, Host, Pool};
use crate::dice::Dice;
use crate::rules::difficulty::Difficulty;
use crate::rules::goal::Goal;
use crate::rules::puzzle::{Puzzle, WorksheetTask};
use crate::rules::stage::StageRequest;
use crate::rules::walkthrough::{deepest_technique, lessons};
use crate::rules::{ERRORS, Position};
use crate::text::t;

/// The built-in words of one length. An accent would tell where it stands, so they have none.
fn words_of(length: usize) -> Vec<&'static Word> {
    let mut words: Vec<&Word> = word::all()
        .iter()
        .filter(|word| {
            word.text.len() == length && word.text.bytes().all(|byte| byte.is_ascii_lowercase())
        })
        .collect();
    words.sort_by_key(|word| &word.text);
    words.dedup_by_key(|word| &word.text);
    words
}

/// So many words, among which so many letters are commoner than the right one. Few lists are like
/// that, so one word is changed at a time, and each list that is no further from it is kept.
fn tune(
    dice: &mut Dice,
    all: &[&'static Word],
    count: usize,
    commoner_letters: usize,
) -> Option<Vec<&'static Word>> {
    const TRIALS: usize = 300;
    let mut words = all.to_vec();
    dice.shuffle(&mut words);
    let mut distance = usize::MAX;
    for _ in 0..TRIALS {
        let (shown, other) = (dice.below(count), count + dice.below(words.len() - count));
        words.swap(shown, other);
        let found = Shortlist::new(words[..count].to_vec()).commoner_letters();
        match found.map(|found| found.abs_diff(commoner_letters)) {
            Some(0) => return Some(words[..count].to_vec()),
            Some(nearer) if nearer <= distance => distance = nearer,
            _ => words.swap(shown, other),
        }
    }
    None
}

fn start_among(words: Vec<&'static Word>) -> Forca {
    let word = Word {
        clue: None,
        ..words[0].clone()
    };
    Forca {
        pool: Some(Rc::new(Pool {
            words,
            host: Host::WithShortlist,
            is_of_sayings: false,
        })),
        ..Forca::new(Some(word))
    }
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &FREE_LETTER,
        &FREE_LETTER,
        &COMMONEST,
        &COMMONEST,
        &COMMONEST,
        &LOOK_AHEAD,
        &LOOK_AHEAD,
        &LOOK_AHEAD,
        &LOOK_AHEAD,
        &LOOK_AHEAD,
    ]);
    let count = difficulty.pick([3, 5, 5, 6, 8, 6, 7, 7, 8, 9]);
    let commoner_letters = difficulty.pick([0, 0, 0, 0, 0, 1, 1, 2, 2, 2]);
    let length = request.between(4, 6);
    let all = request.lang.speaking(|| words_of(length));
    let (start, errors) = request.find(|request| {
        let mut words = tune(&mut request.dice, &all, count, commoner_letters)?;
        words.sort_by_key(|word| &word.text);
        let list = Shortlist::new(words.clone());
        if (list.fewest_errors() == 0) != (technique == &FREE_LETTER) {
            return None;
        }
        let start = start_among(words);
        let position: Rc<dyn Position> = Rc::new(start.clone());
        (deepest_technique(&lessons(&position))? == technique)
            .then(|| (start, list.fewest_errors()))
    });
    let rule = t!(
        "A palavra escorrega entre {count}, sem desmentir o que eu já disse.",
        "The word slips among {count}, without taking back what I said."
    );
    let aim = match errors {
        0 => t!("vencer sem nenhum erro", "a win with no error"),
        _ => t!(
            "vencer com até {}",
            "a win with at most {}",
            ERRORS.count(errors)
        ),
    };
    let question = t!(
        "Que primeira letra garante {aim}?",
        "Which first letter makes sure of {aim}?"
    );
    Puzzle::new(
        start,
        rule,
        technique.lesson.to_string(),
        Goal::Allowing(errors),
        aim,
    )
    .by_ear(t!(
        "A palavra escorrega entre {count}.",
        "The word slips among {count}."
    ))
    .on_paper(WorksheetTask::NextMove, question)
}
