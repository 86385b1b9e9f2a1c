//! Forca's stages: fewer errors, no theme, sayings, and a word that slips away.

use std::rc::Rc;

use super::gallows::PARTS;
use super::word::{self, Word};
use super::{ERRORS, Forca};
use crate::rules::stage::{Stage, StageRequest};
use crate::rules::{Hint, Play};
use crate::text::t;

/// The words that a stage's own is among. The coach knows them, and nothing else.
#[derive(Debug)]
pub struct Pool {
    pub words: Vec<&'static Word>,
    pub is_slippery: bool,
}

/// The stage, and the errors that the coach makes in it.
fn attempt(request: &mut StageRequest, idea: usize, step: usize) -> Option<(Forca, usize)> {
    let list = request
        .lang
        .speaking(if idea == 2 { word::sayings } else { word::all });
    let word = &list[request.dice.below(list.len())];
    let has_theme = !matches!(idea, 1 | 3);
    let length = word.text.chars().count();
    let is_alike = |other: &&Word| {
        other.text.chars().count() == length && (!has_theme || other.clue == word.clue)
    };
    let pool = Pool {
        words: list.iter().filter(is_alike).collect(),
        is_slippery: idea == 4,
    };
    let is_worthy = match idea {
        1 => length >= 10 - step / 2,
        3 => (5..=7).contains(&length),
        4 => pool.words.len() >= 6 + 2 * step && !word.text.contains('-'),
        _ => length >= 6,
    };
    let limit = match idea {
        0 => 6 - step / 2,
        2 => 5 - step / 2,
        _ => PARTS.len(),
    };
    let word = Word {
        text: word.text.clone(),
        clue: word.clue.clone().filter(|_| has_theme),
    };
    // Later stages give a letter, or too many would look alike.
    let tried = (!request.is_in_course())
        .then(|| request.dice.pick(&word.letters().collect::<Vec<_>>()))
        .into_iter()
        .collect();
    let start = is_worthy.then(|| Forca {
        limit,
        tried,
        pool: Some(Rc::new(pool)),
        ..Forca::new(Some(word))
    })?;
    let mut end = start.clone();
    while let (false, Hint::Play { mv, .. }) = (end.is_over(), end.hint()) {
        end = end.play(&mv).ok()?.0;
    }
    (end.errors + 1 < limit).then_some((start, end.errors))
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (idea, step) = request.idea(&[6; 5]);
    let (forca, errors) = request.find(|request| attempt(request, idea, step));
    let (rule, idea) = match idea {
        0 => (
            t!(
                "O boneco já começou a ser desenhado.",
                "The figure is partly drawn already."
            ),
            t!(
                "Cada erro pesa mais. Antes de cada letra, pense numa palavra do tema que caiba.",
                "Each error weighs more. Before each letter, think of a word of the theme that fits."
            ),
        ),
        1 => (
            t!(
                "A palavra é longa, e vem sem tema.",
                "The word is long, and has no theme."
            ),
            t!(
                "Sem tema, olhe a forma: terminações e pares de letras comuns.",
                "With no theme, go by the shape: common endings and pairs of letters."
            ),
        ),
        2 => (
            t!("É um ditado inteiro.", "It is a whole saying."),
            t!(
                "Comece pelas palavras curtas, que são poucas na língua.",
                "Start with the short words, of which the language has few."
            ),
        ),
        3 => (
            t!(
                "A palavra é curta, e vem sem tema.",
                "The word is short, and has no theme."
            ),
            t!(
                "Palavra curta engana: tente a letra que separa mais candidatas.",
                "Short words deceive: try the letter that parts the most candidates."
            ),
        ),
        _ => (
            t!(
                "A palavra escorrega: eu a troco por outra do tema, sem desmentir o que já disse.",
                "The word is slippery: I swap it for another of the theme, without taking back what I said."
            ),
            t!(
                "Eu fujo das letras raras. Cerque-me com as que quase toda palavra tem.",
                "I dodge rare letters. Corner me with those that nearly every word has."
            ),
        ),
    };
    let rule = t!(
        "{rule} Com {}, você perde.",
        "{rule} With {}, you lose.",
        ERRORS.count(forca.limit)
    );
    let most = errors.max((forca.limit - 1) / 2);
    Stage::within(forca, rule, idea, most, ERRORS)
}

#[test]
fn trying_every_letter_confirms_that_a_slippery_word_can_be_cornered_within_its_goal() {
    use std::collections::BTreeMap;

    /// Against a host who keeps the largest family of words, and a miss where there is a tie.
    fn can_win(words: &[Vec<Option<char>>], errors: usize) -> bool {
        let works = |letter: char| {
            let mut families: BTreeMap<Vec<bool>, Vec<_>> = BTreeMap::new();
            for word in words {
                families
                    .entry(word.iter().map(|&c| c == Some(letter)).collect())
                    .or_default()
                    .push(word.clone());
            }
            let worth =
                |(places, family): (&Vec<bool>, &Vec<_>)| (family.len(), !places.contains(&true));
            let most = families.iter().map(worth).max().unwrap();
            let mut kept = families.iter().filter(|&family| worth(family) == most);
            let spare = errors.checked_sub(usize::from(most.1));
            families.len() > 1
                && spare.is_some_and(|spare| kept.any(|(_, family)| can_win(family, spare)))
        };
        words.iter().all(|word| *word == words[0]) || ('A'..='Z').any(works)
    }
    for mut request in StageRequest::samples().take(24) {
        let step = request.number % 6;
        let (forca, errors) = request.find(|request| attempt(request, 4, step));
        let letters = |word: &&Word| word.text.chars().map(word::letter_of).collect();
        let words: Vec<Vec<_>> = forca
            .pool
            .iter()
            .flat_map(|pool| &pool.words)
            .map(letters)
            .collect();
        assert!(can_win(&words, errors), "{forca:?}");
    }
}
