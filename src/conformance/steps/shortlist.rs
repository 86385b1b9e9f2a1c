//! Forca with its words on show, against a search of every letter and every answer.

use std::collections::BTreeMap;

use super::lessons;
use crate::engine::deal::Deal;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::{Noun, fold};

const ERRORS: Noun = Noun::masculine(["erro", "erros"], ["error", "errors"]);

/// The fewest errors for each list of words that was searched.
type Known<'a> = BTreeMap<Vec<&'a str>, usize>;

/// The most errors that the host can force after this letter. `None` if it tells no two words apart.
fn cost_of<'a>(letter: char, words: &[&'a str], known: &mut Known<'a>) -> Option<usize> {
    let mut answers: BTreeMap<Vec<usize>, Vec<&str>> = BTreeMap::new();
    for word in words {
        let places = word.match_indices(letter).map(|(at, _)| at).collect();
        answers.entry(places).or_default().push(word);
    }
    let cost = |(places, left): (&Vec<usize>, &Vec<&'a str>)| {
        usize::from(places.is_empty()) + fewest_errors(left, known)
    };
    (answers.len() > 1).then(|| answers.iter().map(cost).max())?
}

fn fewest_errors<'a>(words: &[&'a str], known: &mut Known<'a>) -> usize {
    if let Some(&fewest) = known.get(words) {
        return fewest;
    }
    let costs = ('a'..='z').filter_map(|letter| cost_of(letter, words, known));
    let fewest = costs.min().unwrap_or(0);
    known.insert(words.to_vec(), fewest);
    fewest
}

#[test]
fn a_letter_costs_what_the_steps_say_whether_they_reject_it_or_advise_it() {
    let mut rejected = 0;
    for (level, seed) in (3..=10).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
        let deal = Deal::graded(
            games::named("forca").unwrap(),
            Difficulty::nearest_to(level),
            Seed(seed),
        );
        let lesson = lessons(deal).remove(0);
        let words = Vec::from_iter(
            lesson
                .list("palavras")
                .iter()
                .map(|word| fold(word.as_str().unwrap())),
        );
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let known = &mut Known::new();
        let fewest = fewest_errors(&words, known);
        assert_eq!(
            cost_of(lesson.mv.to_lowercase().parse().unwrap(), &words, known),
            Some(fewest)
        );
        for letter in 'a'..='z' {
            let rejection = format!("a letra {} pode custar", letter.to_ascii_uppercase());
            if lesson.says(&rejection) {
                let cost = cost_of(letter, &words, known).unwrap();
                assert!(cost > fewest, "{letter} among {words:?}");
                lesson.confirm_words(&format!("{rejection} {},", ERRORS.spelt(cost)));
                rejected += 1;
            }
        }
    }
    assert!(rejected > 20, "{rejected}");
}
