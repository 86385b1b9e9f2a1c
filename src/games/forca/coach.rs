//! Forca's coach, which sees only the pattern, the tried letters and the clue.

use super::word::{self, Word, is_theme, letter_of};
use super::{LETTERS, Move, spelling};
use crate::rules::Hint;
use crate::rules::price::{Cost, Grade, Price};
use crate::text::{percent, t};

pub struct Visible<'a> {
    /// Found letters in plain capitals, other characters as they are, and `None` where hidden.
    pub pattern: Vec<Option<char>>,
    pub tried: &'a [char],
    pub wrong_words: &'a [String],
    pub clue: Option<&'a str>,
    /// A stage's words.
    pub pool: Option<&'a [&'static Word]>,
}

fn plain(word: &Word) -> impl Iterator<Item = char> {
    word.text.chars().map(|c| letter_of(c).unwrap_or(c))
}

impl Visible<'_> {
    fn fits(&self, word: &Word) -> bool {
        let slot_fits = |(slot, c): (&Option<char>, char)| match slot {
            Some(shown) => *shown == c,
            None => c.is_ascii_alphabetic() && !self.tried.contains(&c),
        };
        word.text.chars().count() == self.pattern.len()
            && self.pattern.iter().zip(plain(word)).all(slot_fits)
    }

    /// Only a word that came with one of the list's themes is known to be on the list.
    pub fn fitting(&self) -> Vec<&'static Word> {
        let theme = self.clue.filter(|clue| is_theme(clue));
        let mut words = match (self.pool, theme) {
            (Some(pool), _) => pool.to_vec(),
            (None, Some(_)) => word::all()
                .iter()
                .filter(|word| word.clue.as_deref() == theme)
                .collect(),
            (None, None) => Vec::new(),
        };
        words.retain(|word| {
            self.fits(word) && !self.wrong_words.contains(&word.letters().collect())
        });
        words
    }

    fn odds(&self) -> Odds {
        let untried: Vec<char> = ('A'..='Z')
            .filter(|letter| !self.tried.contains(letter))
            .collect();
        // A stage's goal rests on the coach's play, which must not change as the spelling model does.
        let by_spelling = if self.pool.is_some() {
            [0.5; 27]
        } else {
            spelling::chances(&self.pattern, &untried)
        };
        let by_spelling = untried.into_iter().map(|letter| {
            (
                letter,
                (100.0 * by_spelling[spelling::index(letter)])
                    .round()
                    .clamp(1.0, 99.0)
                    / 100.0,
            )
        });
        Odds {
            fitting: self.fitting(),
            by_spelling: by_spelling.collect(),
        }
    }

    /// Says of a word that fits that it was looked for within the theme, if there is one.
    fn of_theme(&self) -> String {
        self.clue
            .map(|_| t!(" do tema", " of the theme"))
            .unwrap_or_default()
    }

    fn hidden(&self) -> usize {
        self.pattern.iter().filter(|slot| slot.is_none()).count()
    }

    pub fn hint(&self) -> Hint<Move> {
        let odds = self.odds();
        let best = odds.best();
        let of_theme = self.of_theme();
        let why = match (odds.fitting.len(), odds.holding(best)) {
            (0, _) => t!(
                "É um chute, pois esta palavra pode não estar na minha lista. Pelo jeito como as palavras se escrevem, a mais provável é a letra {best}: estimo uns {}.",
                "It is a guess, as this word may not be on my list. Going by how words are spelt, the likeliest is the letter {best}: I estimate about {}.",
                percent(odds.chance(best))
            ),
            (1, _) => t!(
                "Só uma palavra{of_theme} na minha lista combina com o que já se sabe, e ela tem a letra {best}.",
                "Only one word{of_theme} on my list fits what is known so far, and it has the letter {best}."
            ),
            (all, some) if all == some => t!(
                "Conheço {all} palavras que combinam com o que já se sabe, e todas têm a letra {best}.",
                "I know {all} words that fit what is known so far, and they all have the letter {best}."
            ),
            (all, some) => t!(
                "É um chute, mas o melhor: conheço {all} palavras que combinam, e {some} delas têm a letra {best}.",
                "It is a guess, but the best one: I know {all} words that fit, and {some} of them have the letter {best}."
            ),
        };
        let first = match self.clue.filter(|_| !odds.fitting.is_empty()) {
            Some(theme) => t!(
                "Que palavras do tema {theme} cabem aqui, com {} por descobrir?",
                "Which words of the theme {theme} fit here, with {} to find?",
                LETTERS.count(self.hidden())
            ),
            None => t!(
                "Há {} por descobrir. Diga a palavra em voz alta: onde falta vogal, e onde falta consoante?",
                "You have {} to find. Say the word aloud: where is a vowel missing, and where a consonant?",
                LETTERS.count(self.hidden())
            ),
        };
        let second = match ("AEIOU".contains(best), best <= 'M') {
            (true, _) => t!("Eu tentaria uma vogal.", "I would try a vowel."),
            (_, true) => t!(
                "Eu tentaria uma consoante da primeira metade do alfabeto.",
                "I would try a consonant from the first half of the alphabet."
            ),
            _ => t!(
                "Eu tentaria uma consoante da segunda metade do alfabeto.",
                "I would try a consonant from the second half of the alphabet."
            ),
        };
        Hint::play(Move::Letter(best), why, [first, second])
    }

    pub fn price_letter(&self, letter: char) -> Price {
        let odds = self.odds();
        let best = odds.best();
        let all = odds.fitting.len();
        let chance = odds.chance(letter);
        let most = odds.chance(best);
        let own = odds.holding(letter);
        let other = odds.holding(best);
        let of_theme = self.of_theme();
        // Spelling alone is a rough guide, so a near miss by it is forgiven.
        let lost = (most - chance - if all == 0 { 0.05 } else { 0.0 }).max(0.0);
        let mut grade = Grade::of(lost / most, 0.5, 0.85);
        // The player does not know the list, and a letter that is common here is no blunder.
        if odds.by_spelling(letter)
            >= (0.15
                * odds
                    .by_spelling
                    .iter()
                    .map(|&(_, chance)| chance)
                    .fold(0.0, f64::max))
        {
            grade = grade.min(Grade::Weak);
        }
        let why = match (all, grade) {
            (0, Grade::Best) => {
                t!(
                    "Pela escrita, tinha uns {} de chance.",
                    "By spelling, it had about a {} chance.",
                    percent(chance)
                )
            }
            (0, _) => t!(
                "Pela escrita, tinha uns {} de chance, contra {} da letra {best}.",
                "By spelling, it had about a {} chance, against {} for the letter {best}.",
                percent(chance),
                percent(most)
            ),
            (1, Grade::Best) => {
                t!(
                    "Estava na única palavra{of_theme} que cabia.",
                    "It was in the only word{of_theme} that fitted."
                )
            }
            (1, _) => t!(
                "Não estava em {}, a única palavra{of_theme} na minha lista que cabia.",
                "It was not in {}, the only word{of_theme} on my list that fitted.",
                odds.fitting[0].text
            ),
            (_, Grade::Best) => t!(
                "Estava em {own} das {all} palavras{of_theme} que cabiam.",
                "It was in {own} of the {all} words{of_theme} that fitted."
            ),
            _ => t!(
                "Estava em {own} das {all} palavras{of_theme} que cabiam; em {other} havia a letra {best}.",
                "It was in {own} of the {all} words{of_theme} that fitted; {other} had the letter {best}."
            ),
        };
        Price {
            is_estimate: all == 0,
            ..Price::new(grade, Cost::Chance(lost), Move::Letter(best), why)
        }
    }

    pub fn price_word(&self, guess: &Word) -> Price {
        let odds = self.odds();
        let best = Move::Letter(odds.best());
        let all = odds.fitting.len();
        let most = odds.chance(odds.best());
        let slots: Vec<_> = self
            .pattern
            .iter()
            .filter(|slot| slot.is_none_or(|c| c.is_ascii_alphabetic()))
            .collect();
        let fits = |(slot, letter): (&&Option<char>, char)| {
            slot.map_or(!self.tried.contains(&letter), |shown| shown == letter)
        };
        if guess.letters().count() != slots.len() || !slots.iter().zip(guess.letters()).all(fits) {
            return Price::new(
                Grade::Error,
                Cost::Chance(most),
                best,
                t!(
                    "Esse chute não cabia no que já se sabia da palavra.",
                    "That guess did not fit what was known of the word."
                ),
            );
        }
        if odds
            .fitting
            .iter()
            .any(|word| word.letters().eq(guess.letters()))
        {
            let lost = (most - 1.0 / all as f64).max(0.0);
            let why = t!(
                "Palavras{} que cabiam: {all}, e essa era uma.",
                "Words{} that fitted: {all}, and that was one.",
                self.of_theme()
            );
            return Price::new(Grade::of(lost, 0.5, 1.0), Cost::Chance(lost), best, why);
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
}

struct Odds {
    /// None where the word may be off the list.
    fitting: Vec<&'static Word>,
    /// For each letter that is yet to be tried.
    by_spelling: Vec<(char, f64)>,
}

impl Odds {
    fn holding(&self, letter: char) -> usize {
        self.fitting
            .iter()
            .filter(|word| word.letters().any(|c| c == letter))
            .count()
    }

    fn by_spelling(&self, letter: char) -> f64 {
        self.by_spelling
            .iter()
            .find(|(other, _)| *other == letter)
            .map_or(0.0, |&(_, chance)| chance)
    }

    fn chance(&self, letter: char) -> f64 {
        if self.fitting.is_empty() {
            self.by_spelling(letter)
        } else {
            self.holding(letter) as f64 / self.fitting.len() as f64
        }
    }

    fn best(&self) -> char {
        self.by_spelling
            .iter()
            .max_by_key(|&&(letter, chance)| {
                (self.holding(letter), (100.0 * chance).round() as usize)
            })
            .map_or('A', |&(letter, _)| letter)
    }
}
