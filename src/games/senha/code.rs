//! A code of four distinct digits, and how a guess scores against it.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Serialize;

use crate::text::{Refusal, joined, refusal, typed};

pub const LENGTH: usize = 4;
/// More than all the wrong places together are worth.
const RIGHT_PLACE_POINTS: usize = LENGTH + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(pub [u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Score {
    #[serde(rename = "certos")]
    pub right_place: usize,
    #[serde(rename = "trocados")]
    pub wrong_place: usize,
}

impl Score {
    /// The two counts as one number, which is what the search compares.
    pub fn points(self) -> usize {
        self.right_place * RIGHT_PLACE_POINTS + self.wrong_place
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.right_place, self.wrong_place)
    }
}

/// In ascending order.
pub static ALL: LazyLock<Vec<Code>> = LazyLock::new(|| {
    let digits = |n: u16| [1000, 100, 10, 1].map(|unit| (n / unit % 10) as u8);
    (0..10_000).filter_map(|n| Code::new(digits(n))).collect()
});

impl Code {
    fn new(digits: [u8; LENGTH]) -> Option<Self> {
        (1..LENGTH)
            .all(|i| !digits[..i].contains(&digits[i]))
            .then_some(Self(digits))
    }

    /// Gives the [`Score::points`] of this guess against any code. The table makes that four
    /// look-ups, and the search does little else.
    pub fn scorer(self) -> impl Fn(Self) -> usize {
        // A row of 16 and the mask below spare a bounds check.
        let mut points = [[0u8; 16]; LENGTH];
        for (place, points) in points.iter_mut().enumerate() {
            for digit in self.0 {
                points[usize::from(digit)] = 1;
            }
            points[usize::from(self.0[place])] = RIGHT_PLACE_POINTS as u8;
        }
        move |code| {
            (0..LENGTH)
                .map(|place| usize::from(points[place][usize::from(code.0[place] & 15)]))
                .sum()
        }
    }

    pub fn score(self, secret: Self) -> Score {
        let points = self.scorer()(secret);
        Score {
            right_place: points / RIGHT_PLACE_POINTS,
            wrong_place: points % RIGHT_PLACE_POINTS,
        }
    }

    /// Digit by digit, so that a voice does not read it as a number in the thousands.
    pub fn spelt(self) -> String {
        joined(self.0, " ")
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let pieces = typed::pieces(text);
        let mut digits = Vec::new();
        for c in pieces.concat().chars() {
            let Some(digit) = c.to_digit(10) else {
                return Err(refusal!("Só valem algarismos", "Only digits count"));
            };
            digits.push(digit as u8);
        }
        // `12,34` is more likely a decimal than a code.
        let is_whole_or_spaced = pieces.len() == 1 || pieces.len() == LENGTH;
        match digits.try_into() {
            Ok(digits) if is_whole_or_spaced => Self::new(digits)
                .ok_or_else(|| refusal!("Há um algarismo repetido", "A digit is repeated")),
            _ => Err(refusal!("Isso não é uma senha", "That is not a code")),
        }
    }
}

/// Its alternate form is [`Code::spelt`].
impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let between = if f.alternate() { " " } else { "" };
        f.write_str(&joined(self.0, between))
    }
}
