//! Forca's graded puzzles: a few words on show, and a host who slips among them.

use super::description::WordPuzzle;
use super::shortlist::Shortlist;
use super::techniques::{COMMONEST, FREE_LETTER, LOOK_AHEAD};
use super::word::{self, Word};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::Difficulty;

pub struct Level {
    pub words: usize,
    /// How many letters are commoner than the right one.
    pub commoner_letters: usize,
    pub needs: &'static Technique,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { words: 3, commoner_letters: 0, needs: &FREE_LETTER },
    Level { words: 5, commoner_letters: 0, needs: &FREE_LETTER },
    Level { words: 5, commoner_letters: 0, needs: &COMMONEST },
    Level { words: 6, commoner_letters: 0, needs: &COMMONEST },
    Level { words: 8, commoner_letters: 0, needs: &COMMONEST },
    Level { words: 6, commoner_letters: 1, needs: &LOOK_AHEAD },
    Level { words: 7, commoner_letters: 1, needs: &LOOK_AHEAD },
    Level { words: 7, commoner_letters: 2, needs: &LOOK_AHEAD },
    Level { words: 8, commoner_letters: 2, needs: &LOOK_AHEAD },
    Level { words: 9, commoner_letters: 2, needs: &LOOK_AHEAD },
];

/// The built-in words of one length. An accent would tell where it stands, so they have none.
pub fn words_of(length: usize) -> Vec<&'static Word> {
    let mut words: Vec<&Word> = word::all()
        .iter()
        .filter(|word| word.text.len() == length && word.is_plain())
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

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> WordPuzzle {
    of_level(dice, difficulty.level(&LEVELS))
}

pub fn with_no_theme(word: &Word) -> Word {
    Word {
        text: word.text.clone(),
        clue: None,
    }
}

pub fn of_level(dice: &mut Dice, level: &Level) -> WordPuzzle {
    let all = words_of(dice.between(4, 6));
    let words = dice.find(|dice| {
        let mut words = tune(dice, &all, level.words, level.commoner_letters)?;
        words.sort_by_key(|word| &word.text);
        let list = Shortlist::new(words.clone());
        let costs_as_it_should = (list.fewest_errors() == 0) == (level.needs == &FREE_LETTER);
        (costs_as_it_should && list.technique()? == level.needs).then_some(words)
    });

    WordPuzzle::OnShow(words.into_iter().map(with_no_theme).collect())
}
