//! Forca's coach, which sees only the pattern, the tried letters and the clue.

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

    fn untried(&self) -> impl Iterator<Item = char> {
        ('A'..='Z').rev().filter(|letter| !self.tried.contains(letter))
    }

    /// A letter, and why.
    pub fn advise(&self) -> (char, String) {
        let theme = self.clue.filter(|clue| is_theme(clue));
        let of_theme = |word: &&Word| theme.is_none() || word.clue.as_deref() == theme;
        let fitting: Vec<_> = built_in().iter().filter(of_theme).filter(|word| self.fits(word)).collect();
        let holding = |letter| fitting.iter().filter(|word| word.letters().any(|c| c == letter)).count();
        let likelihood = self.likelihoods();
        let best = self.untried().max_by_key(|&letter| (holding(letter), likelihood[index(letter)])).unwrap_or('A');
        let why = match (fitting.len(), holding(best)) {
            (0, _) => t!(
                "É um chute, pois não conheço palavra que sirva. Das letras que faltam tentar, a letra {best} é a mais comum em lugares como estes: cerca de {}% por lugar.",
                "It is a guess, as I know no word that fits. Of the untried letters, the letter {best} is the most common in places like these: about {}% a place.",
                100 * likelihood[index(best)]
                    / self.untried().map(|letter| likelihood[index(letter)]).sum::<u64>().max(1)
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

    /// How well each untried letter suits the hidden places, judging by the neighbours that it has
    /// in the built-in words. Every hidden place shares out the same total.
    fn likelihoods(&self) -> [u64; KINDS] {
        let mut follows = [[1u64; KINDS]; KINDS];
        for word in built_in() {
            let last = plain(word).map(index).fold(EDGE, |before, next| {
                follows[before][next] += 4;
                next
            });
            follows[last][EDGE] += 4;
        }
        let mut totals = [0; KINDS];
        for place in (0..self.pattern.len()).filter(|&place| self.pattern[place].is_none()) {
            // A hidden neighbour is any of the untried letters.
            let kinds = |at: Option<usize>| match at.and_then(|at| self.pattern.get(at)) {
                Some(None) => self.untried().map(index).collect(),
                Some(Some(shown)) => vec![index(*shown)],
                None => vec![EDGE],
            };
            let (before, after) = (kinds(place.checked_sub(1)), kinds(Some(place + 1)));
            let weight = |letter: usize| {
                let into: u64 = before.iter().map(|&kind| follows[kind][letter]).sum();
                let out: u64 = after.iter().map(|&kind| follows[letter][kind]).sum();
                1000 * into * out / follows[letter].iter().sum::<u64>()
            };
            let all: u64 = self.untried().map(index).map(weight).sum();
            for letter in self.untried().map(index) {
                totals[letter] += 1_000_000 * weight(letter) / all.max(1);
            }
        }
        totals
    }
}

/// The 26 letters, and one kind for whatever borders a word.
const KINDS: usize = 27;
const EDGE: usize = 26;

fn index(c: char) -> usize {
    if c.is_ascii_uppercase() { c as usize - 'A' as usize } else { EDGE }
}
