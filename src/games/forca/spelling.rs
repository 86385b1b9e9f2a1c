//! How words are spelt, learnt from the built-in list: which letter tends to follow each pair.
//! It lets the coach choose sensibly in a word that it does not know.

use std::array;
use std::sync::OnceLock;

use super::word::{self, Word, letter_of};
use crate::text::Lang;

/// The 26 letters, and one kind for whatever borders a word.
pub const KINDS: usize = 27;

const EDGE: usize = 26;

/// How many sightings the simpler model is worth, where a longer context was seldom seen.
const SMOOTHING: f64 = 8.0;

/// Higher, because the forms of one word count as many sightings of its triples.
const SMOOTHING_OF_TRIPLES: f64 = 120.0;

const PORTUGUESE_ENDINGS: &str = "r  s m mos is ndo do das va vamos veis ram ramos ras sse ssemos sses stes ria riam riamos rieis rei remos rem rmos rdes rao";

/// A weight for each kind.
type Singles = [f64; KINDS];
/// A weight for each pair of kinds.
type Pairs = [Singles; KINDS];
/// A weight for each three kinds in a row.
type Triples = Vec<Pairs>;

const NO_PAIRS: Pairs = [[0.0; KINDS]; KINDS];

pub fn kind_of(c: char) -> usize {
    letter_of(c).map_or(EDGE, |letter| letter as usize - 'A' as usize)
}

/// Forms that a word of the list takes in running text. They need only look like real ones.
fn forms(word: &Word) -> Vec<String> {
    let text = word.text.as_str();
    let is_verb = matches!(word.clue.as_deref(), Some("ações" | "actions"));
    // An empty ending stands for the stem itself.
    let (stem, endings) = match Lang::current() {
        Lang::Pt if is_verb => (text.trim_end_matches('r'), PORTUGUESE_ENDINGS),
        Lang::Pt if text.ends_with(['a', 'e', 'o']) => (text, " s"),
        Lang::En if is_verb => (text.trim_end_matches('e'), "ed ing ers es"),
        Lang::En if !text.ends_with(['s', 'y']) => (text, " s"),
        _ => (text, ""),
    };
    endings
        .split(' ')
        .map(|ending| format!("{stem}{ending}"))
        .collect()
}

fn count_triples() -> Triples {
    let mut counts = vec![NO_PAIRS; KINDS];
    for word in word::all().iter().flat_map(forms) {
        let mut kinds = vec![EDGE, EDGE];
        kinds.extend(word.chars().map(kind_of));
        kinds.push(EDGE);
        for three in kinds.windows(3) {
            counts[three[0]][three[1]][three[2]] += 1.0;
        }
    }
    counts
}

/// Chances from counts, leaning on a simpler model that is worth so many sightings.
fn smoothed(counts: Singles, simpler: Singles, worth: f64) -> Singles {
    let total = counts.iter().sum::<f64>() + worth;
    array::from_fn(|kind| (counts[kind] + worth * simpler[kind]) / total)
}

/// The chance of each kind after each pair.
fn model() -> Triples {
    let mut triples = count_triples();
    let mut pairs = NO_PAIRS;
    let mut singles = [0.0; KINDS];
    for after_first in &triples {
        for (second, counts) in after_first.iter().enumerate() {
            for (third, count) in counts.iter().enumerate() {
                pairs[second][third] += count;
                singles[third] += count;
            }
        }
    }
    let singles = smoothed(singles, [1.0 / KINDS as f64; KINDS], SMOOTHING);
    let pairs = pairs.map(|counts| smoothed(counts, singles, SMOOTHING));
    for after_first in &mut triples {
        for (counts, simpler) in after_first.iter_mut().zip(pairs) {
            *counts = smoothed(*counts, simpler, SMOOTHING_OF_TRIPLES);
        }
    }
    triples
}

/// The kinds that each slot may hold, with the word's edges around them.
fn possible_kinds(pattern: &[Option<char>], untried: &[char]) -> Vec<Vec<usize>> {
    let mut slots = vec![vec![EDGE], vec![EDGE]];
    for slot in pattern {
        slots.push(match *slot {
            Some(shown) => vec![kind_of(shown)],
            None => untried.iter().copied().map(kind_of).collect(),
        });
    }
    slots.push(vec![EDGE]);
    slots
}

fn for_each_triple(three_slots: &[Vec<usize>], mut visit: impl FnMut(usize, usize, usize)) {
    for &first in &three_slots[0] {
        for &second in &three_slots[1] {
            for &third in &three_slots[2] {
                visit(first, second, third);
            }
        }
    }
}

/// The chance that each letter is in the word, given the pattern, where `None` is one of `untried`.
/// It is the forward-backward algorithm, over pairs of letters.
pub fn chances(pattern: &[Option<char>], untried: &[char]) -> Singles {
    static MODELS: [OnceLock<Triples>; 2] = [const { OnceLock::new() }; 2];
    let model = MODELS[Lang::current() as usize]
        .get_or_init(model)
        .as_slice();
    let slots = possible_kinds(pattern, untried);

    // The weight of all spellings up to each pair.
    let mut up_to = vec![NO_PAIRS; slots.len() - 1];
    up_to[0][EDGE][EDGE] = 1.0;
    for (at, three_slots) in slots.windows(3).enumerate() {
        let before = &up_to[at];
        let mut after = NO_PAIRS;
        for_each_triple(three_slots, |first, second, third| {
            after[second][third] += before[first][second] * model[first][second][third];
        });
        up_to[at + 1] = after;
    }

    // Going back, the weight of all spellings onward from each pair gives each slot's chances.
    let mut onward = [[1.0; KINDS]; KINDS];
    let mut absent = [1.0; KINDS];
    for (at, three_slots) in slots.windows(3).enumerate().rev() {
        let before = &up_to[at];
        let mut earlier = NO_PAIRS;
        let mut in_this_slot = [0.0; KINDS];
        for_each_triple(three_slots, |first, second, third| {
            let weight = model[first][second][third] * onward[second][third];
            earlier[first][second] += weight;
            in_this_slot[third] += before[first][second] * weight;
        });
        let total: f64 = in_this_slot.iter().sum();
        for (absent, weight) in absent.iter_mut().zip(in_this_slot) {
            *absent *= 1.0 - weight / total;
        }
        onward = earlier;
    }
    absent.map(|absent| 1.0 - absent)
}
