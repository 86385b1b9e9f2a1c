//! Forca's course: a few words on show, for each of its techniques, and then sayings.

use super::description::{Sieve, WordPuzzle};
use super::graded::{self, Level, with_no_theme, words_of};
use super::stages;
use super::techniques::{COMMONEST, FREE_LETTER, LOOK_AHEAD, SIFTING};
use super::word::Word;
use crate::kit::dice::Dice;
use crate::kit::rules::course::Chapter;
use crate::kit::rules::description::AnyDescription;
use crate::kit::rules::{SEARCH, Technique};
use crate::kit::text::Phrase;

/// The numbers are how many words are on show.
#[rustfmt::skip]
pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&SIFTING, 4,     |dice, step| sieve(dice, [3, 5, 7, 9][step])),
    Chapter::of(&FREE_LETTER, 6, |dice, step| on_show(dice, &FREE_LETTER, [2, 3, 3, 4, 5, 5][step])),
    Chapter::of(&COMMONEST, 6,   |dice, step| on_show(dice, &COMMONEST,   [3, 4, 5, 6, 7, 8][step])),
    Chapter::of(&LOOK_AHEAD, 8,  |dice, step| on_show(dice, &LOOK_AHEAD,  [5, 6, 6, 7, 7, 8, 8, 9][step])),
    SAYINGS,
];

const SAYINGS: Chapter = Chapter {
    name: Phrase::new("Ditados", "Sayings"),
    lesson: Phrase::new(
        "Num ditado, comece pelas palavras curtas, que são poucas na língua. Cada letra achada ajuda em todas as outras palavras.",
        "In a saying, start with the short words, since the language has few of them. Each letter you find helps with all the other words.",
    ),
    needs: &SEARCH,
    stages: 6,
    draw: |dice, step| Box::new(WordPuzzle::Hidden(stages::saying(dice, 5 - step / 2))),
};

fn on_show(dice: &mut Dice, needs: &'static Technique, words: usize) -> AnyDescription {
    let level = Level {
        words,
        commoner_letters: usize::from(needs == &LOOK_AHEAD),
        needs,
    };
    Box::new(graded::of_level(dice, &level))
}

/// Two letters of the word and one that it lacks are answered. Each other word fails by just one of them.
fn sieve(dice: &mut Dice, count: usize) -> AnyDescription {
    let all = words_of(dice.between(4, 6));
    Box::new(WordPuzzle::Sieve(dice.find(|dice| {
        let word = dice.pick(&all);
        let (mut has, lacks): (Vec<char>, Vec<char>) =
            ('A'..='Z').partition(|&letter| word.has(letter));
        if has.len() < 4 {
            return None;
        }
        let answered = [dice.choose(&mut has, 2), &[dice.pick(&lacks)]].concat();
        let fails = |other: &Word, letter| other.positions_of(letter) != word.positions_of(letter);
        let mut near = all.clone();
        near.retain(|other| {
            answered
                .iter()
                .filter(|&&letter| fails(other, letter))
                .count()
                == 1
        });
        if near.len() < count - 1 {
            return None;
        }
        let others = dice.choose(&mut near, count - 1);
        let letters_needed = answered
            .iter()
            .filter(|&&letter| others.iter().any(|other| fails(other, letter)));
        if letters_needed.count() < answered.len().min(others.len()) {
            return None;
        }
        let mut words = Vec::from_iter(others.iter().copied().chain([word]).map(with_no_theme));
        words.sort_by_key(|word| word.text.clone());
        Some(Sieve {
            words,
            word: with_no_theme(word),
            answered,
        })
    })))
}
