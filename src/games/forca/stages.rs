//! Forca's stages: fewer errors, no theme, sayings, and a word that slips away.

use super::description::{Among, HiddenWord, WordPuzzle, lookalikes};
use super::gallows::PARTS;
use super::word::{self, Word};
use crate::kit::dice::Dice;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::{Lang, t};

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

    fn idea(self) -> String {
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
}

impl Variant {
    pub fn has_theme(self) -> bool {
        !matches!(self, Self::LongWithNoTheme | Self::ShortWithNoTheme)
    }
}

/// A word of the current language, as this variant hides it. Its allowance is yet to be set.
pub fn hidden(mut word: Word, variant: Variant, given: Vec<char>, limit: usize) -> HiddenWord {
    if !variant.has_theme() {
        word.clue = None;
    }
    let among = match variant {
        Variant::Saying => Among::Sayings(Lang::current()),
        Variant::Slippery => Among::Slipping(lookalikes(word::all(), &word)),
        _ => Among::BuiltInWords(Lang::current()),
    };
    HiddenWord {
        word,
        given,
        limit,
        allowance: 0,
        among,
    }
}

fn suits(word: &Word, Plan { variant, step }: Plan<Variant>) -> bool {
    match variant {
        Variant::FewerErrors | Variant::Saying => word.length() >= 6,
        Variant::LongWithNoTheme => word.length() >= 10 - step / 2,
        Variant::ShortWithNoTheme => (5..=7).contains(&word.length()),
        Variant::Slippery => {
            lookalikes(word::all(), word).len() >= 6 + 2 * step && !word.text.contains('-')
        }
    }
}

fn try_puzzle(request: &mut StageRequest, plan: Plan<Variant>) -> Option<HiddenWord> {
    let list = match plan.variant {
        Variant::Saying => word::sayings(),
        _ => word::all(),
    };
    let word = request.dice.pick(list);
    // Later stages give a letter, or too many would look alike.
    let mut given = Vec::new();
    if !request.is_in_course() {
        let letters: Vec<char> = word.letters().collect();
        given.push(request.dice.pick(&letters));
    }
    if !suits(&word, plan) {
        return None;
    }
    let limit = match plan.variant {
        Variant::FewerErrors => 6 - plan.step / 2,
        Variant::Saying => 5 - plan.step / 2,
        _ => PARTS.len(),
    };
    with_its_allowance(hidden(word, plan.variant, given, limit))
}

/// There is none if the likeliest letters come close to losing.
fn with_its_allowance(mut puzzle: HiddenWord) -> Option<HiddenWord> {
    let limit = puzzle.limit;
    let errors = puzzle.errors_by_the_likeliest_letters()?;
    // The player does not know the list, so the goal is never as tight as the coach's luckiest play.
    puzzle.allowance = errors.max((limit - 1) / 2);
    (errors + 1 < limit).then_some(puzzle)
}

/// A saying that is lost at this error.
pub fn saying(dice: &mut Dice, limit: usize) -> HiddenWord {
    dice.find(|dice| {
        let saying = dice.pick(word::sayings());
        with_its_allowance(hidden(saying, Variant::Saying, Vec::new(), limit))
    })
}

pub fn stage(request: &mut StageRequest) -> WordPuzzle {
    let plan = request.plan();
    WordPuzzle::Hidden(request.find(|request| try_puzzle(request, plan)))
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
            let puzzle = request.find(|request| try_puzzle(request, plan));
            let errors = puzzle.errors_by_the_likeliest_letters().unwrap();
            let words: Vec<Letters> = lookalikes(word::all(), &puzzle.word)
                .iter()
                .map(|word| word.text.chars().map(word::letter_of).collect())
                .collect();
            assert!(can_win(&words, errors), "{puzzle:?}");
        }
    }
}
