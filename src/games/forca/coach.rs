//! Forca's hints, and the price of a letter or of a whole word.

use super::odds::Visible;
use super::word::Word;
use super::{Forca, Move, steps};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::{percent, t};

/// Spelling alone is a rough guide, so a letter this close to the best by it counts as the best.
const SPELLING_MARGIN: f64 = 0.05;

/// Says of a word that fits that it was looked for within the theme, if there is one.
fn of_theme(visible: &Visible) -> String {
    match visible.clue {
        Some(_) => t!(" do tema", " of the theme"),
        None => String::new(),
    }
}

pub fn hint(visible: &Visible) -> Hint<Move> {
    let odds = visible.odds();
    let best = odds.best();
    let of_theme = of_theme(visible);
    let some = odds.holding(best);
    let why = match odds.fitting.len() {
        0 => t!(
            "É um chute, pois esta palavra pode não estar na minha lista. Pelo jeito como as palavras se escrevem, a mais provável é a letra {best}: estimo uns {}.",
            "It is a guess, as this word may not be on my list. Going by how words are spelt, the likeliest is the letter {best}: I estimate about {}.",
            percent(odds.chance(best))
        ),
        1 => t!(
            "Só uma resposta{of_theme} na minha lista combina com o que já se sabe, e ela tem a letra {best}.",
            "Only one answer{of_theme} on my list fits what is known so far, and it has the letter {best}."
        ),
        all if all == some => t!(
            "Conheço {all} respostas que combinam com o que já se sabe, e todas têm a letra {best}.",
            "I know {all} answers that fit what is known so far, and they all have the letter {best}."
        ),
        all => t!(
            "É um chute, mas o melhor: conheço {all} respostas que combinam, e {some} delas têm a letra {best}.",
            "It is a guess, but the best one: I know {all} answers that fit, and {some} of them have the letter {best}."
        ),
    };
    Hint::play(Move::Letter(best), why)
}

/// The player does not know our list, so it can only speak in a letter's favour.
pub fn price_letter(visible: &Visible, letter: char) -> Price {
    let fitting = visible.fitting();
    let holding = |letter: char| fitting.iter().filter(|word| word.has(letter)).count();
    let most = visible.untried().into_iter().map(holding).max();
    if holding(letter) > 0 && most == Some(holding(letter)) {
        let of_theme = of_theme(visible);
        let why = match fitting.len() {
            1 => t!(
                "Estava na única resposta{of_theme} que cabia.",
                "It was in the only answer{of_theme} that fitted."
            ),
            all => t!(
                "Estava em {} das {all} respostas{of_theme} que cabiam.",
                "It was in {} of the {all} answers{of_theme} that fitted.",
                holding(letter)
            ),
        };
        return Price::best(Cost::Chance(0.0), why);
    }
    if let Some(price) = price_by_the_clue(visible, letter, holding(letter), fitting.len()) {
        return price;
    }
    let odds = visible.by_spelling();
    let best = odds.best();
    let lost = (odds.chance(best) - odds.chance(letter) - SPELLING_MARGIN).max(0.0);
    let grade = Grade::of(lost / odds.chance(best), 0.5, 0.8);
    let chance = percent(odds.chance(letter));
    let why = if grade == Grade::Best {
        t!(
            "Pela escrita, tinha uns {chance} de chance.",
            "By spelling, it had about a {chance} chance."
        )
    } else {
        t!(
            "Pela escrita, tinha uns {chance} de chance, contra {} da letra {best}.",
            "By spelling, it had about a {chance} chance, against {} for the letter {best}.",
            percent(odds.chance(best))
        )
    };
    Price {
        is_estimate: true,
        ..Price::new(grade, Cost::Chance(lost), Move::Letter(best), why)
    }
}

/// Spelling knows nothing of a theme or a clue, so it cannot blame a letter that they may have
/// suggested. Of the `fitting` words of the theme, so many are `holding` it.
fn price_by_the_clue(
    visible: &Visible,
    letter: char,
    holding: usize,
    fitting: usize,
) -> Option<Price> {
    let odds = visible.by_spelling();
    let why = match visible.clue? {
        _ if odds.chance(letter) + SPELLING_MARGIN >= odds.chance(odds.best()) => return None,
        _ if holding > 0 => t!(
            "Estava em {holding} das {fitting} respostas do tema que cabiam.",
            "It was in {holding} of the {fitting} answers of the theme that fitted."
        ),
        _ if fitting == 0 => t!(
            "Não entendo a pista, que pode ter sugerido essa letra.",
            "I do not understand the clue, which may have suggested that letter."
        ),
        _ => return None,
    };
    let better = Move::Letter(visible.odds().best());
    Some(Price {
        is_estimate: true,
        ..Price::new(Grade::Good, Cost::Chance(0.0), better, why)
    })
}

pub fn price_word(visible: &Visible, guess: &Word) -> Price {
    let odds = visible.by_spelling();
    let best = Move::Letter(odds.best());
    if !visible.fits_letters_of(guess) {
        let why = t!(
            "Esse chute não cabia no que já se sabia da palavra.",
            "That guess did not fit what was known of the word."
        );
        return Price::new(
            Grade::Error,
            Cost::Chance(odds.chance(odds.best())),
            best,
            why,
        );
    }
    if let [only] = visible.fitting()[..]
        && only.letters().eq(guess.letters())
    {
        return Price::best(
            Cost::Chance(0.0),
            t!(
                "Era a única resposta{} que cabia.",
                "It was the only answer{} that fitted.",
                of_theme(visible)
            ),
        );
    }
    let why = t!(
        "A palavra cabia, mas não conheço todas as que cabem para dizer a chance.",
        "The word fitted, but I do not know all that fit, to tell its chance."
    );
    Price {
        is_estimate: true,
        ..Price::new(Grade::Good, Cost::Chance(0.0), best, why)
    }
}

impl Coach for Forca {
    fn hint(&self) -> Hint<Move> {
        self.shortlist()
            .map_or_else(|| hint(&self.visible()), |list| list.hint())
    }

    fn steps(&self) -> Vec<HintStep> {
        self.shortlist()
            .map_or_else(|| steps::steps(&self.visible()), |list| list.steps())
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        if let Some(list) = self.shortlist() {
            return Some(list.price(mv));
        }
        match mv {
            Move::Secret(_) => None,
            Move::Letter(letter) => Some(price_letter(&self.visible(), *letter)),
            Move::Whole(guess) => Some(price_word(&self.visible(), guess)),
        }
    }
}
