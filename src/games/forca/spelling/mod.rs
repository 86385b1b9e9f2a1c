//! How words are spelt, from counts of letters over the words in use in each language.
//!
//! It lets the coach choose in a word that it does not know, and judge a letter as a speaker could.

mod counts;
#[cfg(test)]
mod learn;
mod model;

use std::sync::LazyLock;

use super::word::letter_of;
use crate::kit::text::Lang;
use counts::{Counts, EDGE};
use model::Model;

const PORTUGUESE: &[u8] = include_bytes!("counts-pt.bin");
const ENGLISH: &[u8] = include_bytes!("counts-en.bin");

fn symbol_of(c: char) -> usize {
    letter_of(c).map_or(EDGE, |letter| letter as usize - 'A' as usize)
}

fn counts() -> &'static Counts<'static> {
    static OF_PORTUGUESE: LazyLock<Counts> = LazyLock::new(|| Counts::new(PORTUGUESE));
    static OF_ENGLISH: LazyLock<Counts> = LazyLock::new(|| Counts::new(ENGLISH));
    match Lang::current() {
        Lang::Pt => &OF_PORTUGUESE,
        Lang::En => &OF_ENGLISH,
    }
}

/// The chance that each of `untried` is in a word or a phrase, where `None` is one of them.
pub fn chances(pattern: &[Option<char>], untried: &[char]) -> Vec<f64> {
    let untried: Vec<usize> = untried.iter().copied().map(symbol_of).collect();
    let slots: Vec<Option<usize>> = pattern.iter().map(|slot| slot.map(symbol_of)).collect();
    let mut model = Model::new(counts());
    let mut absent = vec![1.0; untried.len()];
    for word in slots
        .split(|&slot| slot == Some(EDGE))
        .filter(|word| word.contains(&None))
    {
        let absences = model.absences(word, &untried);
        for (absent, &symbol) in absent.iter_mut().zip(&untried) {
            *absent *= f64::from(absences[symbol]);
        }
    }
    absent.into_iter().map(|absent| 1.0 - absent).collect()
}

#[test]
fn the_counts_are_small_and_know_how_words_are_spelt() {
    assert!(PORTUGUESE.len() + ENGLISH.len() < 600_000);
    for (lang, shown, letter) in [
        (Lang::Pt, "RAPIDAM_NT_", 'E'),
        (Lang::Pt, "Q_EIJO", 'U'),
        (Lang::En, "WALKIN_ HOME", 'G'),
    ] {
        let pattern: Vec<Option<char>> = shown.chars().map(|c| (c != '_').then_some(c)).collect();
        let untried: Vec<char> = ('A'..='Z').filter(|&c| !shown.contains(c)).collect();
        let chances = lang.speaking(|| chances(&pattern, &untried));
        assert!(
            chances[untried.binary_search(&letter).unwrap()] > 0.9,
            "{shown}: {chances:?}"
        );
    }
}
