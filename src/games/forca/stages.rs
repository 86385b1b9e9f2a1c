//! Forca's stages: fewer errors, no theme, sayings, and a word that slips away.

use std::rc::Rc;

use super::gallows::PARTS;
use super::word::{self, Word};
use super::{Forca, Host, Pool};
use crate::rules::goal::Goal;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::{Plan, StageRequest, StageVariant};
use crate::rules::{Coach, ERRORS, Hint, Play};
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    FewerErrors,
    LongWithNoTheme,
    Saying,
    ShortWithNoTheme,
    Slippery,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::FewerErrors,
        Self::LongWithNoTheme,
        Self::Saying,
        Self::ShortWithNoTheme,
        Self::Slippery,
    ];
}

impl Variant {
    fn rule(self) -> String {
        match self {
            Self::FewerErrors => t!(
                "O boneco já começou a ser desenhado.",
                "The figure is partly drawn already."
            ),
            Self::LongWithNoTheme => t!(
                "A palavra é longa, e vem sem tema.",
                "The word is long, and has no theme."
            ),
            Self::Saying => t!("É um ditado inteiro.", "It is a whole saying."),
            Self::ShortWithNoTheme => t!(
                "A palavra é curta, e vem sem tema.",
                "The word is short, and has no theme."
            ),
            Self::Slippery => t!(
                "A palavra escorrega: eu a troco por outra do tema, sem desmentir o que já disse.",
                "The word is slippery: I swap it for another of the theme, without taking back what I said."
            ),
        }
    }

    pub fn idea(self) -> String {
        match self {
            Self::FewerErrors => t!(
                "Cada erro pesa mais. Antes de cada letra, pense numa palavra do tema que caiba.",
                "Each error weighs more. Before each letter, think of a word of the theme that fits."
            ),
            Self::LongWithNoTheme => t!(
                "Sem tema, olhe a forma: terminações e pares de letras comuns.",
                "With no theme, go by the shape: common endings and pairs of letters."
            ),
            Self::Saying => t!(
                "Comece pelas palavras curtas, que são poucas na língua.",
                "Start with the short words, of which the language has few."
            ),
            Self::ShortWithNoTheme => t!(
                "Palavra curta engana: tente a letra que separa mais candidatas.",
                "Short words deceive: try the letter that parts the most candidates."
            ),
            Self::Slippery => t!(
                "Eu fujo das letras raras. Cerque-me com as que quase toda palavra tem.",
                "I dodge rare letters. Corner me with those that nearly every word has."
            ),
        }
    }

    pub fn has_theme(self) -> bool {
        !matches!(self, Self::LongWithNoTheme | Self::ShortWithNoTheme)
    }
}

struct SolvedWord {
    start: Forca,
    /// The errors that the coach makes in it.
    errors: usize,
}

/// The words of the list that look the same at the start.
pub fn pool(list: &'static [Word], word: &Word, variant: Variant) -> Pool {
    let length = word.text.chars().count();
    let looks_alike = |other: &&Word| {
        other.text.chars().count() == length && (!variant.has_theme() || other.clue == word.clue)
    };
    Pool {
        words: list.iter().filter(looks_alike).collect(),
        host: if variant == Variant::Slippery {
            Host::Slippery
        } else {
            Host::Fair
        },
        is_of_sayings: variant == Variant::Saying,
    }
}

fn suits(word: &Word, pool: &Pool, Plan { variant, step }: Plan<Variant>) -> bool {
    let length = word.text.chars().count();
    match variant {
        Variant::FewerErrors | Variant::Saying => length >= 6,
        Variant::LongWithNoTheme => length >= 10 - step / 2,
        Variant::ShortWithNoTheme => (5..=7).contains(&length),
        Variant::Slippery => pool.words.len() >= 6 + 2 * step && !word.text.contains('-'),
    }
}

pub fn errors_of_the_coach(start: &Forca) -> Option<usize> {
    let mut position = start.clone();
    while !position.is_over()
        && let Hint::Play { mv, .. } = position.hint()
    {
        (position, _) = position.play(&mv).ok()?;
    }
    Some(position.errors)
}

fn try_puzzle(request: &mut StageRequest, plan: Plan<Variant>) -> Option<SolvedWord> {
    let list = match plan.variant {
        Variant::Saying => request.lang.speaking(word::sayings),
        _ => request.lang.speaking(word::all),
    };
    let mut word = request.dice.pick(list);
    // Later stages give a letter, or too many would look alike.
    let mut tried = Vec::new();
    if !request.is_in_course() {
        let letters: Vec<char> = word.letters().collect();
        tried.push(request.dice.pick(&letters));
    }
    let pool = pool(list, &word, plan.variant);
    if !suits(&word, &pool, plan) {
        return None;
    }
    if !plan.variant.has_theme() {
        word.clue = None;
    }
    let limit = match plan.variant {
        Variant::FewerErrors => 6 - plan.step / 2,
        Variant::Saying => 5 - plan.step / 2,
        _ => PARTS.len(),
    };
    let start = Forca {
        limit,
        tried,
        pool: Some(Rc::new(pool)),
        ..Forca::new(Some(word))
    };
    let errors = errors_of_the_coach(&start)?;
    (errors + 1 < limit).then_some(SolvedWord { start, errors })
}

pub fn stage(request: &mut StageRequest) -> Puzzle {
    let plan = request.plan();
    let SolvedWord { start, errors } = request.find(|request| try_puzzle(request, plan));

    // The player does not know the list, so the goal is never as tight as the coach's luckiest play.
    let most_errors = errors.max((start.limit - 1) / 2);
    allowing(start, plan.variant, most_errors)
}

pub fn allowing(start: Forca, variant: Variant, most_errors: usize) -> Puzzle {
    let rule = t!(
        "{} Com {}, você perde.",
        "{} With {}, you lose.",
        variant.rule(),
        ERRORS.count(start.limit)
    );
    Puzzle {
        goal: Goal::Allowing(most_errors),
        ..Puzzle::within(start, rule, variant.idea(), most_errors, ERRORS)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    type Letters = Vec<Option<char>>;

    /// Against a host who keeps the largest family of words, and a miss where there is a tie.
    fn can_win(words: &[Letters], errors: usize) -> bool {
        words.iter().all(|word| *word == words[0])
            || ('A'..='Z').any(|letter| can_win_with(letter, words, errors))
    }

    fn can_win_with(letter: char, words: &[Letters], errors: usize) -> bool {
        let mut families: BTreeMap<Vec<bool>, Vec<Letters>> = BTreeMap::new();
        for word in words {
            let places = word.iter().map(|&c| c == Some(letter)).collect();
            families.entry(places).or_default().push(word.clone());
        }
        let worth =
            |(places, family): (&Vec<bool>, &Vec<Letters>)| (family.len(), !places.contains(&true));
        let most @ (_, is_miss) = families.iter().map(worth).max().unwrap();
        let Some(spare) = errors.checked_sub(usize::from(is_miss)) else {
            return false;
        };
        let mut kept = families.iter().filter(|&family| worth(family) == most);
        families.len() > 1 && kept.any(|(_, family)| can_win(family, spare))
    }

    #[test]
    fn trying_every_letter_confirms_that_a_slippery_word_can_be_cornered_within_its_goal() {
        for mut request in StageRequest::samples().take(24) {
            let plan = Plan {
                variant: Variant::Slippery,
                step: request.number % 6,
            };
            let SolvedWord { start, errors } = request.find(|request| try_puzzle(request, plan));
            let pool = &start.pool.as_ref().unwrap().words;
            let words: Vec<Letters> = pool
                .iter()
                .map(|word| word.text.chars().map(word::letter_of).collect())
                .collect();
            assert!(can_win(&words, errors), "{start:?}");
        }
    }
}
