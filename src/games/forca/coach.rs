//! Forca's hints, and the price of a letter or of a whole word.

use super::Move;
use super::odds::{Odds, Visible};
use super::word::Word;
use crate::rules::Hint;
use crate::rules::price::{Cost, Grade, Price};
use crate::text::{percent, t};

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

pub fn price_letter(visible: &Visible, letter: char) -> Price {
    let odds = visible.odds();
    let best = odds.best();
    let is_estimate = odds.fitting.is_empty();
    let margin = if is_estimate { SPELLING_MARGIN } else { 0.0 };
    let lost = (odds.chance(best) - odds.chance(letter) - margin).max(0.0);
    let mut grade = Grade::of(lost / odds.chance(best), 0.5, 0.85);
    // The player does not know the list, so a letter that is common here is no blunder.
    if odds.is_plausible(letter) {
        grade = grade.min(Grade::Weak);
    }
    let why = reason_for_letter(visible, &odds, letter, grade);
    Price {
        is_estimate,
        ..Price::new(grade, Cost::Chance(lost), Move::Letter(best), why)
    }
}

fn reason_for_letter(visible: &Visible, odds: &Odds, letter: char, grade: Grade) -> String {
    let best = odds.best();
    let of_theme = of_theme(visible);
    let all = odds.fitting.len();
    let own = odds.holding(letter);
    let other = odds.holding(best);
    let chance = percent(odds.chance(letter));
    match (all, grade) {
        (0, Grade::Best) => t!(
            "Pela escrita, tinha uns {} de chance.",
            "By spelling, it had about a {} chance.",
            chance
        ),
        (0, _) => t!(
            "Pela escrita, tinha uns {} de chance, contra {} da letra {best}.",
            "By spelling, it had about a {} chance, against {} for the letter {best}.",
            chance,
            percent(odds.chance(best))
        ),
        (1, Grade::Best) => t!(
            "Estava na única resposta{of_theme} que cabia.",
            "It was in the only answer{of_theme} that fitted."
        ),
        (1, _) => t!(
            "Não estava em {}, a única resposta{of_theme} na minha lista que cabia.",
            "It was not in {}, the only answer{of_theme} on my list that fitted.",
            odds.fitting[0].text
        ),
        (_, Grade::Best) => t!(
            "Estava em {own} das {all} respostas{of_theme} que cabiam.",
            "It was in {own} of the {all} answers{of_theme} that fitted."
        ),
        _ => t!(
            "Estava em {own} das {all} respostas{of_theme} que cabiam; em {other} havia a letra {best}.",
            "It was in {own} of the {all} answers{of_theme} that fitted; {other} had the letter {best}."
        ),
    }
}

pub fn price_word(visible: &Visible, guess: &Word) -> Price {
    let odds = visible.odds();
    let best = Move::Letter(odds.best());
    let best_chance = odds.chance(odds.best());
    if !visible.fits_letters_of(guess) {
        return Price::new(
            Grade::Error,
            Cost::Chance(best_chance),
            best,
            t!(
                "Esse chute não cabia no que já se sabia da palavra.",
                "That guess did not fit what was known of the word."
            ),
        );
    }
    let is_known = odds
        .fitting
        .iter()
        .any(|word| word.letters().eq(guess.letters()));
    if !is_known {
        let why = t!(
            "A palavra cabia, mas não conheço todas as que cabem para dizer a chance.",
            "The word fitted, but I do not know all that fit, to tell its chance."
        );
        return Price {
            is_estimate: true,
            ..Price::new(Grade::Good, Cost::Chance(0.0), best, why)
        };
    }
    let all = odds.fitting.len();
    let lost = (best_chance - 1.0 / all as f64).max(0.0);
    let why = t!(
        "Respostas{} que cabiam: {all}, e essa era uma.",
        "Answers{} that fitted: {all}, and that was one.",
        of_theme(visible)
    );
    Price::new(Grade::of(lost, 0.5, 1.0), Cost::Chance(lost), best, why)
}
