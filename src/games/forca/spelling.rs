//! How words are spelt, learnt from the built-in list: which letter tends to follow each pair.
//! It lets the coach choose sensibly in a word that it does not know.

use std::sync::OnceLock;

use super::word::{self, Word, letter_of};
use crate::text::Lang;

/// The 26 letters, and one kind for whatever borders a word.
const KINDS: usize = 27;
const EDGE: usize = 26;
/// How many sightings the simpler model is worth, where a longer context was seldom seen.
const SMOOTHING: f64 = 8.0;
/// Higher, because the forms of one word count as many sightings of its triples.
const SMOOTHING_OF_TRIPLES: f64 = 120.0;

const PORTUGUESE_ENDINGS: &str = "r  s m mos is ndo do das va vamos veis ram ramos ras sse ssemos sses stes ria riam riamos rieis rei remos rem rmos rdes rao";

type Row = [f64; KINDS];
/// A weight for each pair of kinds.
type Pairs = [Row; KINDS];

pub fn index(c: char) -> usize {
    letter_of(c).map_or(EDGE, |letter| letter as usize - 'A' as usize)
}

/// Forms that a word of the list takes in running text. They need only look like real ones.
fn forms(word: &Word) -> Vec<String> {
    let text = &word.text;
    let is_verb = matches!(word.clue.as_deref(), Some("ações" | "actions"));
    let with = |stem: &str, endings: &str| {
        endings
            .split(' ')
            .map(|ending| format!("{stem}{ending}"))
            .collect()
    };
    match (Lang::current(), is_verb) {
        (Lang::Pt, true) => with(text.trim_end_matches('r'), PORTUGUESE_ENDINGS),
        (Lang::Pt, false) if text.ends_with(['a', 'e', 'o']) => with(text, " s"),
        (Lang::En, true) => with(text.trim_end_matches('e'), "ed ing ers es"),
        (Lang::En, false) if !text.ends_with(['s', 'y']) => with(text, " s"),
        _ => vec![text.clone()],
    }
}

/// The chance of each kind after each pair.
fn model() -> Vec<Pairs> {
    let mut triples = vec![[[0.0; KINDS]; KINDS]; KINDS];
    for word in word::all().iter().flat_map(forms) {
        word.chars()
            .map(index)
            .chain([EDGE])
            .fold((EDGE, EDGE), |(first, second), third| {
                triples[first][second][third] += 1.0;
                (second, third)
            });
    }
    let smoothed = |counts: Row, simpler: Row, worth: f64| -> Row {
        let total = counts.iter().sum::<f64>() + worth;
        std::array::from_fn(|kind| (counts[kind] + worth * simpler[kind]) / total)
    };
    let pairs: Pairs = std::array::from_fn(|second| {
        std::array::from_fn(|third| triples.iter().map(|after| after[second][third]).sum())
    });
    let singles = smoothed(
        std::array::from_fn(|third| pairs.iter().map(|after| after[third]).sum()),
        [1.0 / KINDS as f64; KINDS],
        SMOOTHING,
    );
    let pairs = pairs.map(|counts| smoothed(counts, singles, SMOOTHING));
    triples
        .iter()
        .map(|after| {
            std::array::from_fn(|second| {
                smoothed(after[second], pairs[second], SMOOTHING_OF_TRIPLES)
            })
        })
        .collect()
}

/// The chance that each letter is in the word, given the pattern, where `None` is one of `untried`.
pub fn chances(pattern: &[Option<char>], untried: &[char]) -> Row {
    static MODELS: [OnceLock<Vec<Pairs>>; 2] = [const { OnceLock::new() }; 2];
    let model = MODELS[Lang::current() as usize].get_or_init(model);
    let kinds = |slot: &Option<char>| {
        slot.map_or_else(
            || untried.iter().copied().map(index).collect(),
            |shown| vec![index(shown)],
        )
    };
    let slots: Vec<Vec<usize>> = [vec![EDGE], vec![EDGE]]
        .into_iter()
        .chain(pattern.iter().map(kinds))
        .chain([vec![EDGE]])
        .collect();
    let each_triple = |at: usize, visit: &mut dyn FnMut(usize, usize, usize)| {
        for &first in &slots[at] {
            for &second in &slots[at + 1] {
                slots[at + 2]
                    .iter()
                    .for_each(|&third| visit(first, second, third));
            }
        }
    };
    // The weight of all spellings up to each pair, and then of all spellings onward from it.
    let mut before: Vec<Pairs> = vec![[[0.0; KINDS]; KINDS]; slots.len() - 1];
    before[0][EDGE][EDGE] = 1.0;
    for at in 0..slots.len() - 2 {
        each_triple(at, &mut |first, second, third| {
            before[at + 1][second][third] += before[at][first][second] * model[first][second][third]
        });
    }
    let mut onward = [[1.0; KINDS]; KINDS];
    let mut absent = [1.0; KINDS];
    for at in (0..slots.len() - 2).rev() {
        let mut earlier = [[0.0; KINDS]; KINDS];
        let mut here = [0.0; KINDS];
        each_triple(at, &mut |first, second, third| {
            let weight = model[first][second][third] * onward[second][third];
            earlier[first][second] += weight;
            here[third] += before[at][first][second] * weight;
        });
        let total: f64 = here.iter().sum();
        absent
            .iter_mut()
            .zip(here)
            .for_each(|(absent, weight)| *absent *= 1.0 - weight / total);
        onward = earlier;
    }
    absent.map(|absent| 1.0 - absent)
}
