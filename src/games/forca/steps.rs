//! Forca's hints, step by step.

use super::LETTERS;
use super::odds::Visible;
use crate::picture::Mark;
use crate::rules::markable::letter_spot;
use crate::rules::{HintStep, Reasoning};
use crate::text::{all_of, joined, one_of, runs, t};

/// So many letters are set side by side before the move.
const LETTERS_COMPARED: usize = 3;

pub fn steps(visible: &Visible) -> Vec<HintStep> {
    let odds = visible.odds();
    let mut untried: Vec<char> = ('A'..='Z')
        .filter(|letter| !visible.tried.contains(letter))
        .collect();
    untried.sort_by(|&a, &b| {
        odds.chance(b)
            .total_cmp(&odds.chance(a))
            .then((b == odds.best()).cmp(&(a == odds.best())))
    });
    let mut likeliest: Vec<char> = untried
        .iter()
        .copied()
        .take(LETTERS_COMPARED)
        .filter(|&letter| odds.chance(letter) > 0.0)
        .collect();
    // In the alphabet's order, so that the best is not given away.
    likeliest.sort_unstable();
    let mut steps = vec![vowels(visible)];
    if odds.fitting.is_empty() {
        let words = t!(
            "Pelo jeito como as palavras se escrevem, cabem melhor aqui as letras {}.",
            "Going by how words are spelt, the letters that fit best here are {}.",
            all_of(likeliest)
        );
        steps.push(HintStep::new(Reasoning::Comparison, words));
        return steps;
    }
    let all = odds.fitting.len();
    let mut absent: Vec<char> = untried
        .into_iter()
        .filter(|&letter| odds.holding(letter) == 0)
        .collect();
    absent.sort_unstable();
    let mut words = t!(
        "Na minha lista, o que já se sabe combina com {all}.",
        "On my list, what is known so far fits {all}."
    );
    let absent_vowels: Vec<char> = absent
        .iter()
        .copied()
        .filter(|letter| VOWELS.contains(letter))
        .collect();
    if !absent_vowels.is_empty() {
        words += &t!(
            " Não aparece a vogal {}.",
            " The vowel {} does not appear.",
            one_of(&absent_vowels)
        );
    }
    steps.push(
        HintStep::new(Reasoning::Search, words)
            .proving(Mark::Out, absent_vowels.into_iter().map(letter_spot)),
    );
    let counts = likeliest.iter().map(|&letter| {
        t!(
            "a letra {letter} em {}",
            "the letter {letter} in {}",
            odds.holding(letter)
        )
    });
    let certain = likeliest
        .iter()
        .copied()
        .filter(|&letter| odds.holding(letter) == all);
    let words = t!("Contando: {}.", "Counting: {}.", joined(counts, "; "));
    steps.push(
        HintStep::new(Reasoning::Search, words).proving(Mark::Sure, certain.map(letter_spot)),
    );
    steps
}

const VOWELS: [char; 5] = ['A', 'E', 'I', 'O', 'U'];

/// The longest stretch of blanks, which most likely hides a vowel.
fn vowels(visible: &Visible) -> HintStep {
    let hidden: Vec<usize> = (1..)
        .zip(&visible.pattern)
        .filter(|(_, slot)| slot.is_none())
        .map(|(position, _)| position)
        .collect();
    let longest = hidden
        .chunk_by(|a, b| a + 1 == *b)
        .max_by_key(|run| run.len())
        .unwrap_or_default();
    let untried: Vec<char> = VOWELS
        .into_iter()
        .filter(|vowel| !visible.tried.contains(vowel))
        .collect();
    let hidden = LETTERS.count(hidden.len());
    HintStep::direct(if longest.len() > 2 && !untried.is_empty() {
        t!(
            "Há {hidden} por achar. Nas posições {}, todas em branco, deve haver vogal, e falta tentar {}.",
            "You have {hidden} to find. Positions {} are all blank, so they should hold a vowel, and {} remain to be tried.",
            runs(longest),
            all_of(untried)
        )
    } else {
        t!(
            "Há {hidden} por achar. Diga em voz alta o que já apareceu, e ouça o que cabe no meio.",
            "You have {hidden} to find. Say aloud what has come up, and hear what fits between."
        )
    })
}
