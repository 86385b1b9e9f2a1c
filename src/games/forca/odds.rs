//! The chance of each letter, from what the player can see.

use std::collections::{BTreeMap, BTreeSet};

use super::spelling;
use super::word::{self, Word};

/// All that the coach is given.
pub struct Visible<'a> {
    /// Found letters in plain capitals, other characters as they are, and `None` where hidden.
    pub pattern: Vec<Option<char>>,
    pub tried: &'a [char],
    pub wrong_words: &'a [String],
    pub clue: Option<&'a str>,
    /// A stage's words.
    pub pool: Option<&'a [Word]>,
}

pub struct Odds<'a> {
    /// The known words that fit. There are none where the word may be off the list.
    pub fitting: Vec<&'a Word>,
    /// How many of them have each letter.
    holding: BTreeMap<char, usize>,
    /// The chance of each untried letter, going by spelling alone.
    by_spelling: BTreeMap<char, f64>,
}

impl<'a> Visible<'a> {
    /// In the alphabet's order.
    pub fn untried(&self) -> Vec<char> {
        ('A'..='Z')
            .filter(|letter| !self.tried.contains(letter))
            .collect()
    }
    fn fits(&self, word: &Word) -> bool {
        let characters = word.text.chars().map(word::plain);
        word.text.chars().count() == self.pattern.len()
            && self
                .pattern
                .iter()
                .zip(characters)
                .all(|(&slot, c)| self.slot_fits(slot, c))
    }

    /// A guess at the whole word may leave out its spaces and punctuation.
    pub fn fits_letters_of(&self, guess: &Word) -> bool {
        let mut slots = self.pattern.clone();
        slots.retain(|slot| slot.is_none_or(|c| c.is_ascii_alphabetic()));
        guess.letters().count() == slots.len()
            && slots
                .into_iter()
                .zip(guess.letters())
                .all(|(slot, c)| self.slot_fits(slot, c))
    }

    fn slot_fits(&self, slot: Option<char>, c: char) -> bool {
        match slot {
            Some(shown) => shown == c,
            None => c.is_ascii_alphabetic() && !self.tried.contains(&c),
        }
    }

    /// Only a word that came with one of the list's themes is known to be on the list.
    pub fn fitting(&self) -> Vec<&'a Word> {
        let mut words = match (self.pool, self.clue) {
            (Some(pool), _) => pool.iter().collect(),
            (None, Some(clue)) if word::is_theme(clue) => word::of_theme(clue),
            (None, _) => Vec::new(),
        };
        words.retain(|word| {
            self.fits(word) && !self.wrong_words.contains(&word.letters().collect())
        });
        words
    }

    pub fn odds(&self) -> Odds<'a> {
        let fitting = self.fitting();
        if fitting.is_empty() {
            return self.by_spelling();
        }
        let mut holding = BTreeMap::new();
        for word in &fitting {
            for letter in word.letters().collect::<BTreeSet<char>>() {
                *holding.entry(letter).or_default() += 1;
            }
        }
        let untried = self.untried();
        let counts: Vec<_> = untried.iter().map(|letter| holding.get(letter)).collect();
        let most = counts.iter().max();
        let is_tied = counts.iter().filter(|&count| Some(count) == most).count() > 1;
        // Spelling is slow, and only breaks a tie. In a stage it does not even that: the goal rests
        // on the coach's play, which must not change as the spelling model does.
        let by_spelling = if is_tied && self.pool.is_none() {
            self.by_spelling().by_spelling
        } else {
            untried.into_iter().map(|letter| (letter, 0.5)).collect()
        };
        Odds {
            fitting,
            holding,
            by_spelling,
        }
    }

    /// The chance of each untried letter, for someone who knows the language and not our list.
    pub fn by_spelling(&self) -> Odds<'a> {
        let untried = self.untried();
        let chances = spelling::chances(&self.pattern, &untried);
        Odds {
            fitting: Vec::new(),
            holding: BTreeMap::new(),
            by_spelling: untried.into_iter().zip(chances).collect(),
        }
    }
}

impl Odds<'_> {
    /// How many of the words that fit have this letter.
    pub fn holding(&self, letter: char) -> usize {
        self.holding.get(&letter).copied().unwrap_or(0)
    }

    fn by_spelling(&self, letter: char) -> f64 {
        // No spelling is certain, nor impossible.
        self.by_spelling
            .get(&letter)
            .map_or(0.0, |chance| chance.clamp(0.01, 0.99))
    }

    pub fn chance(&self, letter: char) -> f64 {
        if self.fitting.is_empty() {
            self.by_spelling(letter)
        } else {
            self.holding(letter) as f64 / self.fitting.len() as f64
        }
    }

    /// The letter that the most words have, and among those the likeliest by spelling.
    pub fn best(&self) -> char {
        let rank =
            |(&letter, &chance): (&char, &f64)| (self.holding(letter), (chance * 1e6) as usize);
        self.by_spelling
            .iter()
            .max_by_key(|&each| rank(each))
            .map_or('A', |(&letter, _)| letter)
    }
}
