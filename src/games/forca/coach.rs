//! Forca's coach, which sees only the pattern, the tried letters and the clue.

use super::spelling;
use super::word::{Word, built_in, is_theme, letter_of};
use crate::text::t;

pub struct Visible<'a> {
    /// Found letters in plain capitals, other characters as they are, and `None` where hidden.
    pub pattern: Vec<Option<char>>,
    pub tried: &'a [char],
    pub clue: Option<&'a str>,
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
        word.text.chars().count() == self.pattern.len() && self.pattern.iter().zip(plain(word)).all(slot_fits)
    }

    /// A letter, and why.
    pub fn advise(&self) -> (char, String) {
        let theme = self.clue.filter(|clue| is_theme(clue));
        let of_theme = |word: &&Word| theme.is_none() || word.clue.as_deref() == theme;
        let fitting: Vec<_> = built_in().iter().filter(of_theme).filter(|word| self.fits(word)).collect();
        let holding = |letter| fitting.iter().filter(|word| word.letters().any(|c| c == letter)).count();
        let untried: Vec<char> = ('A'..='Z').filter(|letter| !self.tried.contains(letter)).collect();
        let chances = spelling::chances(&self.pattern, &untried);
        let percent = |letter| (100.0 * chances[spelling::index(letter)]).round() as usize;
        let best = untried.iter().copied().max_by_key(|&letter| (holding(letter), percent(letter))).unwrap_or('A');
        let why = match (fitting.len(), holding(best)) {
            (0, _) => t!(
                "É um chute, pois não conheço palavra que sirva. Pelo jeito como as palavras se escrevem, a letra {best} é a mais provável: estimo uns {}%.",
                "It is a guess, as I know no word that fits. Going by how words are spelt, the letter {best} is the likeliest: I estimate about {}%.",
                percent(best).clamp(1, 99)
            ),
            (1, _) => t!(
                "Só uma palavra que eu conheço combina com o que já se sabe, e ela tem a letra {best}.",
                "Only one word that I know fits what is known so far, and it has the letter {best}."
            ),
            (all, some) if all == some => t!(
                "Conheço {all} palavras que combinam com o que já se sabe, e todas têm a letra {best}.",
                "I know {all} words that fit what is known so far, and they all have the letter {best}."
            ),
            (all, some) => t!(
                "É um chute, mas o melhor: conheço {all} palavras que combinam, e a letra {best} está em {some} delas.",
                "It is a guess, but the best one: I know {all} words that fit, and the letter {best} is in {some} of them."
            ),
        };
        (best, why)
    }
}
