//! Makes the files of counts from Debian's word lists, and measures the coach on the words that it leaves out.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::{FxHashMap, FxHashSet};

use super::counts::{EDGE, node_as_bytes};
use super::{ENGLISH, PORTUGUESE, symbol_of};
use crate::dice::Seed;
use crate::games::forca::stages::errors_of_the_coach;
use crate::games::forca::word::Word;
use crate::games::forca::{Forca, PARTS};
use crate::text::{Lang, fold};

const LONGEST_RUN: usize = 5;
/// A run that fewer families have gets no counts of its own, which keeps the files small.
const FEWEST_FAMILIES: usize = 7;
/// One family in so many is left out of the counts.
const HELD_OUT: u64 = 40;

const MOST_WORDS_PLAYED: usize = 2000;

/// The words that share a stem, by that stem. Names and abbreviations are left out.
fn families(lang: Lang) -> BTreeMap<String, Vec<String>> {
    let (file, algorithm, stray_endings): (_, _, &[char]) = match lang {
        // The stemmer leaves a vowel on some forms of a word, and not on others.
        Lang::Pt => (
            "/usr/share/dict/brazilian",
            Algorithm::Portuguese,
            &['a', 'e', 'i', 'o', 'u'],
        ),
        Lang::En => ("/usr/share/dict/american-english", Algorithm::English, &[]),
    };
    let stemmer = Stemmer::create(algorithm);
    let mut families: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for word in std::fs::read_to_string(file).unwrap().lines() {
        if word
            .chars()
            .all(|c| c.is_lowercase() && symbol_of(c) != EDGE)
        {
            let stem = fold(&stemmer.stem(word))
                .trim_end_matches(stray_endings)
                .to_owned();
            families.entry(stem).or_default().push(word.to_owned());
        }
    }
    families
}

fn is_held_out(stem: &str) -> bool {
    (Seed::from_name(stem).0 >> 20).is_multiple_of(HELD_OUT)
}

/// Each word as its symbols, between two edges.
type Family = Vec<Vec<u8>>;

fn spelt(word: &String) -> Vec<u8> {
    format!(" {word} ")
        .chars()
        .map(|c| symbol_of(c) as u8)
        .collect()
}

/// In how many families each run stands before another symbol.
fn spread(families: &[Family]) -> FxHashMap<&[u8], usize> {
    let mut spread = FxHashMap::default();
    for family in families {
        let mut runs = FxHashSet::default();
        for word in family {
            runs.extend(
                (1..=LONGEST_RUN).flat_map(|length| word[..word.len() - 1].windows(length)),
            );
        }
        runs.into_iter()
            .for_each(|run| *spread.entry(run).or_default() += 1);
    }
    spread
}

/// Each run with the symbol after it, by length. A family counts once, or a verb would outweigh fifty nouns.
fn count(families: &[Family]) -> Vec<BTreeMap<&[u8], usize>> {
    let spread = spread(families);
    let mut counts = vec![BTreeMap::new(); LONGEST_RUN + 2];
    for family in families {
        let mut seen = FxHashSet::default();
        for word in family {
            for at in 1..word.len() {
                let is_kept = |&start: &usize| spread[&word[start..at]] >= FEWEST_FAMILIES;
                let start = (at.saturating_sub(LONGEST_RUN)..at)
                    .find(is_kept)
                    .unwrap_or(at - 1);
                seen.insert(&word[start..=at]);
            }
        }
        seen.into_iter()
            .for_each(|run| *counts[run.len()].entry(run).or_default() += 1);
    }
    // A shorter run is used where the longer ones say little, so it counts how many of those end in it.
    for length in (2..counts.len()).rev() {
        for run in counts[length].clone().into_keys() {
            *counts[length - 1].entry(&run[1..]).or_default() += 1;
        }
    }
    counts
}

fn file_of_counts(lang: Lang) -> Vec<u8> {
    let learnt = families(lang)
        .into_iter()
        .filter(|(stem, _)| !is_held_out(stem));
    let families: Vec<Family> = learnt
        .map(|(_, words)| words.iter().map(spelt).collect())
        .collect();
    let counts = count(&families);
    let mut children: FxHashMap<&[u8], usize> = FxHashMap::default();
    for run in counts.iter().flat_map(BTreeMap::keys) {
        *children.entry(&run[..run.len() - 1]).or_default() += 1;
    }
    let mut bytes = node_as_bytes(EDGE as u8, 1.0, counts[1].len()).to_vec();
    for (run, &count) in counts.iter().flatten() {
        bytes.extend(node_as_bytes(
            run[run.len() - 1],
            count as f64,
            children.get(run).copied().unwrap_or(0),
        ));
    }
    bytes
}

#[test]
#[ignore = "rewrites the files of counts; needs Debian's wbrazilian and wamerican"]
fn regenerate_spelling() {
    for lang in [Lang::Pt, Lang::En] {
        let file = format!(
            "{}/src/games/forca/spelling/counts-{}.bin",
            env!("CARGO_MANIFEST_DIR"),
            lang.code()
        );
        std::fs::write(file, file_of_counts(lang)).unwrap();
    }
}

#[test]
#[ignore = "needs Debian's wbrazilian and wamerican"]
fn the_dictionaries_give_the_counts_that_are_shipped() {
    assert!(file_of_counts(Lang::Pt) == PORTUGUESE && file_of_counts(Lang::En) == ENGLISH);
}

/// It prints the figures of docs/performance.md.
#[test]
#[ignore = "needs Debian's wbrazilian and wamerican"]
fn the_coach_wins_most_words_of_the_dictionaries_that_it_never_saw() {
    for (lang, least) in [(Lang::Pt, 0.80), (Lang::En, 0.65)] {
        let held_out = families(lang)
            .into_iter()
            .filter(|(stem, _)| is_held_out(stem));
        let words: Vec<String> = held_out
            .flat_map(|(_, words)| words)
            .filter(|word| word.chars().count() >= 4)
            .collect();
        let words: Vec<&String> = words
            .iter()
            .step_by(words.len().div_ceil(MOST_WORDS_PLAYED))
            .collect();
        let is_won = |word: &&&String| {
            let start = Forca::new(Some(Word::new(word, "").unwrap()));
            lang.speaking(|| errors_of_the_coach(&start)).unwrap() < PARTS.len()
        };
        let share = words.par_iter().filter(is_won).count() as f64 / words.len() as f64;
        println!(
            "{}: {:.1}% of {} words",
            lang.code(),
            100.0 * share,
            words.len()
        );
        assert!(share >= least);
    }
}
