//! The graded puzzles of 0.1.0.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::effort::{Graded, nearest_in_effort};
use crate::games::forca::description::WordPuzzle;
use crate::games::forca::gallows::PARTS;
use crate::games::forca::stages::{self, Variant};
use crate::games::forca::word::{self, Word};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

/// The errors of a player who tries the letters from the commonest in the list to the rarest.
fn errors_by_frequency(word: &Word, commonest_first: &[char]) -> usize {
    let last_hit = commonest_first
        .iter()
        .rposition(|&letter| word.has(letter))
        .unwrap_or(0);
    commonest_first[..last_hit]
        .iter()
        .filter(|&&letter| !word.has(letter))
        .count()
}

fn commonest_first(list: &[Word]) -> Vec<char> {
    let mut counts = [0; 26];
    for letter in list.iter().flat_map(Word::letters) {
        counts[letter as usize - 'A' as usize] += 1;
    }
    let mut letters: Vec<char> = ('A'..='Z').collect();
    letters.sort_by_key(|&letter| Reverse(counts[letter as usize - 'A' as usize]));
    letters
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> WordPuzzle {
    let variant = match difficulty.get() {
        1..=4 => Variant::FewerErrors,
        5 | 6 => Variant::LongWithNoTheme,
        7 | 8 => Variant::ShortWithNoTheme,
        _ => Variant::Slippery,
    };
    let [shortest, longest] = difficulty.pick([
        [4, 6],
        [5, 7],
        [5, 9],
        [5, 10],
        [8, 12],
        [8, 10],
        [5, 7],
        [5, 7],
        [5, 9],
        [4, 10],
    ]);
    let given = difficulty.pick([2, 1, 1, 0, 2, 1, 0, 0, 1, 1]);
    let spare = difficulty.pick([4, 3, 2, 2, 1, 1, 1, 1, 0, 0]);
    let list = word::all();
    let commonest_first = commonest_first(list);
    let limit = if variant == Variant::FewerErrors {
        PARTS.len() - 1
    } else {
        PARTS.len()
    };
    let puzzle = nearest_in_effort(
        dice,
        difficulty.pick([4, 6, 8, 10, 8, 12, 13, 17, 14, 16]),
        3,
        |dice| {
            let word = dice.pick(list);
            let mut letters: Vec<char> = word
                .letters()
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect();
            if !(shortest..=longest).contains(&word.text.chars().count())
                || letters.len() < given + 2
            {
                return None;
            }
            let tried = dice.choose(&mut letters, given).to_vec();
            let effort = errors_by_frequency(&word, &commonest_first);
            let mut puzzle = stages::hidden(word, variant, tried, limit);
            let errors = puzzle.errors_by_the_likeliest_letters()?;
            puzzle.allowance = errors + spare;
            // Nobody can be held to fewer than two errors in a word that they cannot know.
            (2..limit).contains(&(errors + spare)).then_some(Graded {
                puzzle,
                effort: effort + 2 * errors,
            })
        },
    );
    WordPuzzle::Hidden(puzzle)
}
