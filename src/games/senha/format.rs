//! The codes of a stage, which may have another length, fewer digits, or digits that repeat.

use std::fmt::{self, Display};

use serde::Serialize;

use super::code::{Code, LENGTH, Score};
use crate::marking::Placements;
use crate::text::{Phrase, joined, t, typed};

const LONGEST: usize = 5;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct CodeFormat {
    #[serde(rename = "tamanho")]
    pub length: usize,
    #[serde(rename = "menor")]
    pub lowest: u8,
    #[serde(rename = "maior")]
    pub highest: u8,
    #[serde(rename = "repete")]
    pub repeats: bool,
}

/// A code of any format.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Digits {
    /// Those past `length` are zero.
    all: [u8; LONGEST],
    length: usize,
}

impl CodeFormat {
    pub const USUAL: Self = Self {
        length: LENGTH,
        lowest: 0,
        highest: 9,
        repeats: false,
    };

    /// In ascending order.
    pub fn codes(self) -> Vec<Digits> {
        let mut codes = vec![Digits::default()];
        for _ in 0..self.length {
            let mut longer = Vec::new();
            for code in codes {
                for digit in self.lowest..=self.highest {
                    if self.repeats || !code.get().contains(&digit) {
                        longer.push(code.then(digit));
                    }
                }
            }
            codes = longer;
        }
        codes
    }

    pub fn read(self, text: &str) -> Option<Digits> {
        let typed = typed::pieces(text).concat();
        let is_typed = |code: &Digits| {
            typed
                .bytes()
                .eq(code.get().iter().map(|digit| b'0' + digit))
        };
        self.codes().into_iter().find(is_typed)
    }

    pub fn in_words(self) -> String {
        let Self {
            length,
            lowest,
            highest,
            repeats,
        } = self;
        if repeats {
            t!(
                "{length} algarismos de {lowest} a {highest}, que podem se repetir",
                "{length} digits from {lowest} to {highest}, which may repeat"
            )
        } else {
            t!(
                "{length} algarismos diferentes, de {lowest} a {highest}",
                "{length} different digits, from {lowest} to {highest}"
            )
        }
    }

    pub fn markable(self) -> Placements {
        Placements {
            things: (self.lowest..=self.highest).map(usize::from).collect(),
            is_open: vec![true; self.length],
            in_place: Phrase::new("na posição", "in position"),
        }
    }
}

impl Digits {
    pub fn get(&self) -> &[u8] {
        &self.all[..self.length]
    }

    fn then(mut self, digit: u8) -> Self {
        self.all[self.length] = digit;
        self.length += 1;
        self
    }

    /// Each digit of the secret answers for one digit of the guess at most.
    pub fn score(&self, secret: &Self) -> Score {
        let mut unmatched = [0u8; 10];
        for &digit in secret.get() {
            unmatched[usize::from(digit)] += 1;
        }
        let mut shared = 0;
        for &digit in self.get() {
            if unmatched[usize::from(digit)] > 0 {
                unmatched[usize::from(digit)] -= 1;
                shared += 1;
            }
        }
        let places = self.get().iter().zip(secret.get());
        let right_place = places.filter(|(own, other)| own == other).count();
        Score {
            right_place,
            wrong_place: shared - right_place,
        }
    }
}

/// Its alternate form has spaces, so that a voice does not read it as a number in the thousands.
impl Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let between = if f.alternate() { " " } else { "" };
        f.write_str(&joined(self.get(), between))
    }
}

impl From<Code> for Digits {
    fn from(code: Code) -> Self {
        code.0.into_iter().fold(Self::default(), Self::then)
    }
}
