//! Senha's rules: what a code may be, and how a guess scores against one.

use std::fmt::{self, Display};

use serde::Serialize;

use super::score::Score;
use crate::kit::pencil::Placements;
use crate::kit::text::{Medium, Phrase, Refusal, joined, refusal, t, typed};

pub const LONGEST: usize = 5;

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
        length: 4,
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

    pub fn read(self, text: &str) -> Result<Digits, Refusal> {
        let pieces = typed::pieces(text);
        let typed = pieces.concat();
        if !typed.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(refusal!("Só valem algarismos", "Only digits count"));
        }
        // `12,34` is more likely a decimal than a code.
        let is_whole_or_spaced = pieces.len() == 1 || pieces.len() == self.length;
        if typed.len() != self.length || !is_whole_or_spaced {
            return Err(refusal!("Isso não é uma senha", "That is not a code"));
        }
        let mut code = Digits::default();
        for digit in typed.bytes().map(|byte| byte - b'0') {
            if !(self.lowest..=self.highest).contains(&digit) {
                return Err(refusal!(
                    "O {digit} não entra nesta senha",
                    "{digit} is not in play"
                ));
            }
            if !self.repeats && code.get().contains(&digit) {
                return Err(refusal!("Há um algarismo repetido", "A digit is repeated"));
            }
            code = code.then(digit);
        }
        Ok(code)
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
            is_each_used_once: !self.repeats,
            in_place: Phrase::new("na posição", "in position"),
        }
    }
}

impl Digits {
    pub fn get(&self) -> &[u8] {
        &self.all[..self.length]
    }

    pub fn then(mut self, digit: u8) -> Self {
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

/// A code as an outcome has it: as it is typed for a script, and digit by digit for a voice.
pub fn name_code(code: &str) -> String {
    match Medium::current() {
        Medium::Read => code.to_owned(),
        Medium::Heard => joined(code.chars(), " "),
    }
}
