//! Makes the files of counts from word frequencies, and measures the coach on words off its lists.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;

use super::counts::{EDGE, node_as_bytes};
use super::{ENGLISH, PORTUGUESE, symbol_of};
use crate::games::forca::word::{self, Word};
use crate::games::forca::{Forca, PARTS};
use crate::kit::dice::Seed;
use crate::kit::text::{Lang, fold};

const LONGEST_RUN: usize = 5;

/// The source gives this count to each word that it knows and never saw in use.
const COUNT_OF_THE_UNSEEN: f64 = 50.0;

/// A run that weighs less gets no counts of its own, which keeps the files small.
const LIGHTEST_RUN: f64 = 20.0;

/// One family of words in so many is left out of the counts.
const HELD_OUT: u64 = 40;

struct Sample {
    word: String,
    /// The root of its count, or a few small words would outweigh all the nouns.
    weight: f64,
    is_held_out: bool,
}

fn samples(lang: Lang) -> Vec<Sample> {
    let (algorithm, stray_endings): (_, &[char]) = match lang {
        // The stemmer leaves a vowel on some forms of a word, and not on others.
        Lang::Pt => (Algorithm::Portuguese, &['a', 'e', 'i', 'o', 'u']),
        Lang::En => (Algorithm::English, &[]),
    };
    let stemmer = Stemmer::create(algorithm);
    let file = format!(
        "{}/target/frequencies/{}.json",
        env!("CARGO_MANIFEST_DIR"),
        lang.code()
    );
    let counts: BTreeMap<String, f64> =
        serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let mut samples = Vec::new();
    for (word, count) in counts {
        if count > COUNT_OF_THE_UNSEEN && word.chars().all(|c| symbol_of(c) != EDGE) {
            let family =
                Seed::from_name(fold(&stemmer.stem(&word)).trim_end_matches(stray_endings));
            samples.push(Sample {
                word,
                weight: (count / COUNT_OF_THE_UNSEEN).sqrt(),
                is_held_out: (family.0 >> 20).is_multiple_of(HELD_OUT),
            });
        }
    }
    samples
}

/// A word as its symbols between two edges, with its weight.
type Spelling = (Vec<u8>, f64);

/// The weight of each run where it stands before another symbol.
fn weights_of_runs(spellings: &[Spelling]) -> FxHashMap<&[u8], f64> {
    let mut weights = FxHashMap::default();
    for (word, weight) in spellings {
        for run in (1..=LONGEST_RUN).flat_map(|length| word[..word.len() - 1].windows(length)) {
            *weights.entry(run).or_default() += weight;
        }
    }
    weights
}

/// Each run with the symbol after it, by length.
fn count(spellings: &[Spelling]) -> Vec<BTreeMap<&[u8], f64>> {
    let weights = weights_of_runs(spellings);
    let mut counts = vec![BTreeMap::new(); LONGEST_RUN + 2];
    for (word, weight) in spellings {
        for at in 1..word.len() {
            let is_kept = |&start: &usize| weights[&word[start..at]] >= LIGHTEST_RUN;
            let start = (at.saturating_sub(LONGEST_RUN)..at)
                .find(is_kept)
                .unwrap_or(at - 1);
            let run = &word[start..=at];
            *counts[run.len()].entry(run).or_default() += weight;
        }
    }
    // A shorter run is used where the longer ones say little, so it counts how many of those end in it.
    for length in (2..counts.len()).rev() {
        for run in counts[length].clone().into_keys() {
            *counts[length - 1].entry(&run[1..]).or_default() += 1.0;
        }
    }
    counts
}

fn file_of_counts(lang: Lang) -> Vec<u8> {
    let spelt = |word: &str| {
        format!(" {word} ")
            .chars()
            .map(|c| symbol_of(c) as u8)
            .collect()
    };
    let learnt = samples(lang)
        .into_iter()
        .filter(|sample| !sample.is_held_out);
    let spellings: Vec<Spelling> = learnt
        .map(|sample| (spelt(&sample.word), sample.weight))
        .collect();
    let counts = count(&spellings);
    let mut children: FxHashMap<&[u8], usize> = FxHashMap::default();
    for run in counts.iter().flat_map(BTreeMap::keys) {
        *children.entry(&run[..run.len() - 1]).or_default() += 1;
    }
    let mut bytes = node_as_bytes(EDGE as u8, 1.0, counts[1].len()).to_vec();
    for (run, &count) in counts.iter().flatten() {
        bytes.extend(node_as_bytes(
            run[run.len() - 1],
            count,
            children.get(run).copied().unwrap_or(0),
        ));
    }
    bytes
}

/// It prints a figure of docs/performance.md.
fn share_won(lang: Lang, kind: &str, words: &[&str]) -> f64 {
    let is_won = |word: &&&str| {
        let start = Forca::new(Some(Word::new(word, "").unwrap()));
        lang.speaking(|| start.errors_by_the_likeliest_letters())
            .unwrap()
            < PARTS.len()
    };
    let share = words.par_iter().filter(is_won).count() as f64 / words.len() as f64;
    println!(
        "{}: {:.1}% of {} {kind} words",
        lang.code(),
        100.0 * share,
        words.len()
    );
    share
}

#[test]
#[ignore = "rewrites the files of counts; needs .ci/frequencies"]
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
#[ignore = "needs .ci/frequencies"]
fn the_frequencies_give_the_counts_that_are_shipped() {
    assert!(file_of_counts(Lang::Pt) == PORTUGUESE && file_of_counts(Lang::En) == ENGLISH);
}

#[test]
#[ignore = "needs .ci/frequencies"]
fn the_coach_wins_most_words_that_are_held_out_of_the_frequencies() {
    for (lang, least) in [(Lang::Pt, 0.70), (Lang::En, 0.50)] {
        let samples = samples(lang);
        let held_out = samples.iter().filter(|sample| sample.is_held_out);
        let words = held_out.map(|sample| sample.word.as_str());
        let words: Vec<&str> = words.filter(|word| word.chars().count() >= 4).collect();
        assert!(share_won(lang, "held-out", &words) >= least);
    }
}

#[test]
fn the_coach_wins_everyday_nouns_that_are_not_on_its_lists() {
    for (lang, nouns) in [
        (Lang::Pt, include_str!("everyday-pt.txt")),
        (Lang::En, include_str!("everyday-en.txt")),
    ] {
        let nouns: Vec<&str> = nouns.split_whitespace().collect();
        let listed = lang.speaking(word::all);
        assert!(
            listed
                .iter()
                .all(|word| !nouns.contains(&word.text.as_str()))
        );
        assert!(share_won(lang, "everyday", &nouns) >= 0.88);
    }
}
