//! A door can be guessed, so harder puzzles go on to ask for its chance.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::kit::rules::Prompt;
use crate::kit::rules::price::TINY;
use crate::kit::text::{Phrase, Refusal, refusal, t, typed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChanceForm {
    Percentage,
    Fraction,
}

/// The answer's fraction, in its lowest terms, has no larger number.
pub const LARGEST_TERM: usize = 40;

/// A door, a percentage or a fraction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Number(usize),
    Fraction { part: usize, whole: usize },
}

/// Its alternate form is the one for a voice.
impl Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Fraction { part, whole } if f.alternate() => {
                f.write_str(&t!("{part} em {whole}", "{part} in {whole}"))
            }
            Self::Fraction { part, whole } => write!(f, "{part}/{whole}"),
        }
    }
}

pub fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

impl Reply {
    pub fn in_lowest_terms(part: usize, whole: usize) -> Self {
        let divisor = common_divisor(part, whole);
        Self::Fraction {
            part: part / divisor,
            whole: whole / divisor,
        }
    }

    /// Taken as a chance.
    pub fn share(self) -> f64 {
        match self {
            Self::Number(percentage) => percentage as f64 / 100.0,
            Self::Fraction { part, whole } => part as f64 / whole as f64,
        }
    }
}

impl ChanceForm {
    /// The numbers to pick from.
    pub fn numbers(self) -> RangeInclusive<usize> {
        match self {
            Self::Percentage => 1..=100,
            Self::Fraction => 1..=LARGEST_TERM,
        }
    }

    /// How far from the true chance an answer may be.
    pub fn tolerance(self) -> f64 {
        match self {
            Self::Percentage => 0.01 + TINY,
            Self::Fraction => TINY,
        }
    }

    pub fn prompt(self, door: usize) -> Prompt {
        match self {
            Self::Percentage => Prompt::new(
                t!(
                    "Chance da porta {door}, por cento",
                    "Chance of door {door}, per cent"
                ),
                typed::a_number(self.numbers()),
            ),
            Self::Fraction => Prompt::new(
                t!(
                    "Chance da porta {door}, como 1 em 20",
                    "Chance of door {door}, such as 1 in 20"
                ),
                t!("uma fração, como 1 em 20", "a fraction, such as 1 in 20"),
            )
            .with_short(t!("Chance", "Chance")),
        }
    }

    pub fn read(self, text: &str) -> Result<Reply, Refusal> {
        if self == Self::Percentage {
            return typed::number(text.trim_end_matches(['%', ' ']), self.numbers())
                .map(Reply::Number);
        }
        let is_a_term = |piece: &&str| !piece.is_empty() && !Phrase::new("em", "in").matches(piece);
        let [part, whole] = text.split(['/', ' ']).filter(is_a_term).collect::<Vec<_>>()[..] else {
            return Err(refusal!("Isso não é uma fração", "That is not a fraction"));
        };
        let whole = typed::number(whole, 1..=9999)?;
        Ok(Reply::Fraction {
            part: typed::number(part, 0..=whole)?,
            whole,
        })
    }
}
