//! Forca's hints, step by step.

use super::marks::letter_spot;
use super::odds::{Odds, Visible};
use super::techniques;
use super::word::{LETTERS, WORDS};
use crate::kit::picture::Mark;
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{Noun, all_of, ear, joined, one_of, runs, t};

/// So many letters are set side by side before the move.
const LETTERS_COMPARED: usize = 3;

const SAYINGS: Noun = Noun::masculine(["ditado", "ditados"], ["saying", "sayings"]);

/// What the list holds.
fn noun_of(visible: &Visible) -> Noun {
    if visible.pattern.contains(&Some(' ')) {
        SAYINGS
    } else {
        WORDS
    }
}

fn vowels_on_no_word(odds: &Odds, noun: Noun, untried: Vec<char>) -> HintStep {
    let all = noun.count(odds.fitting.len());
    let mut absent: Vec<char> = untried
        .into_iter()
        .filter(|&letter| odds.holding(letter) == 0)
        .collect();
    absent.sort_unstable();
    let mut words = t!(
        "Procurei na minha lista o que cabe nestes espaços, com as letras que você já tentou, e achei {all}.",
        "I searched my list for what fits these blanks and the letters you have tried, and found {all}."
    );
    let absent_vowels: Vec<char> = absent
        .iter()
        .copied()
        .filter(|letter| VOWELS.contains(letter))
        .collect();
    if !absent_vowels.is_empty() {
        words += &t!(
            " No que achei, não aparece {}. Então nem tente.",
            " Nothing that I found has {}, so don't spend a try on that.",
            one_of(absent_vowels.iter().map(|&vowel| ear::letter(vowel)))
        );
    }
    HintStep::by(&SEARCH, words).proving(Mark::Out, absent_vowels.into_iter().map(letter_spot))
}

pub fn steps(visible: &Visible) -> Vec<HintStep> {
    let odds = visible.odds();
    let mut untried = visible.untried();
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
            joined(likeliest.into_iter().map(ear::letter), ", ")
        );
        steps.push(HintStep::by(&techniques::COMMONEST, words));
        return steps;
    }
    let all = odds.fitting.len();
    let noun = noun_of(visible);
    steps.push(vowels_on_no_word(&odds, noun, untried));
    let counts = likeliest.iter().map(|&letter| {
        t!(
            "a letra {letter} está em {}",
            "the letter {letter} is in {}",
            noun.count(odds.holding(letter))
        )
    });
    let certain = likeliest
        .iter()
        .copied()
        .filter(|&letter| odds.holding(letter) == all);
    let words = t!(
        "Quanto mais vezes uma letra aparece no que achei, menor o risco de errar com ela. Compare: {}.",
        "The more of those have a letter, the less likely that letter is to be an error. Compare: {}.",
        all_of(counts)
    );
    steps.push(HintStep::by(&SEARCH, words).proving(Mark::Sure, certain.map(letter_spot)));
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
            "Ainda falta achar {hidden}. As posições {} estão todas em branco, e quase sempre há uma vogal num trecho assim. Você ainda não tentou: {}.",
            "You have {hidden} still to find. Positions {} are all blank, and a stretch like that nearly always has a vowel. You have not tried: {}.",
            runs(longest),
            joined(untried.into_iter().map(ear::letter), ", ")
        )
    } else {
        t!(
            "Ainda falta achar {hidden}. Diga em voz alta o que já apareceu, e ouça o que cabe no meio.",
            "You have {hidden} to find. Say aloud what has come up, and hear what fits between."
        )
    })
}

#[cfg(test)]
fn words_that_fit(facts: &serde_json::Value) -> Vec<String> {
    use crate::kit::text::fold;

    let tried: String = facts["tentadas"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|letter| letter.as_str())
        .collect();
    let shown: String = facts["palavra"]
        .as_array()
        .unwrap()
        .iter()
        .map(|slot| slot.as_str().unwrap_or("_"))
        .collect();
    let hidden =
        |text: &str| text.replace(|c: char| c.is_ascii_alphabetic() && !tried.contains(c), "_");
    let list = if shown.contains(' ') {
        super::word::sayings()
    } else {
        super::word::all()
    };
    let of_theme = list
        .iter()
        .filter(|word| facts["pista"].is_null() || facts["pista"] == word.clue.as_deref().unwrap());
    of_theme
        .filter(|word| word.text.chars().count() == shown.chars().count())
        .map(|word| fold(&word.text))
        .filter(|text| hidden(text) == fold(&shown))
        .collect()
}

#[test]
fn every_count_holds_for_the_words_of_the_list() {
    use crate::kit::dice::Seed;
    use crate::kit::rules::Hint;
    use crate::kit::rules::description::Description;
    use crate::kit::rules::stage::StageRequest;

    for number in 1..=200 {
        let mut request = StageRequest::new(number, Seed(number as u64));
        let mut position = super::stages::stage(&mut request).build().unwrap().start;
        while position.turn().prompt().is_some() {
            let facts = position.facts();
            let fitting = words_that_fit(&facts);
            let holding = |letter: char| {
                fitting
                    .iter()
                    .filter(|text| text.contains(letter.to_ascii_lowercase()))
                    .count()
            };

            let steps = position.steps();
            assert!(
                steps[1]
                    .words
                    .contains(&format!("achei {} ", fitting.len())),
                "{steps:?}"
            );
            for letter in
                ('A'..='Z').filter(|letter| steps[2].words.contains(&format!("letra {letter} ")))
            {
                assert!(
                    steps[2]
                        .words
                        .contains(&format!("letra {letter} está em {} ", holding(letter)))
                );
            }
            for (spot, mark) in steps.iter().flat_map(|step| &step.findings) {
                assert_eq!(
                    holding(char::from(spot.0[0] as u8)),
                    if *mark == Mark::Out { 0 } else { fitting.len() }
                );
            }
            let Hint::Play { mv, .. } = position.hint() else {
                panic!()
            };
            position = position.play(&mv).unwrap().position;
        }
    }
}
