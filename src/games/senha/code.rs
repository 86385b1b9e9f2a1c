//! A code of four distinct digits, and how a guess scores against it.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use crate::text::{Refusal, joined, refusal, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code(pub [u8; 4]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub right_place: usize,
    pub wrong_place: usize,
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
    fn new(digits: [u8; 4]) -> Option<Self> {
        (1..4)
            .all(|i| !digits[..i].contains(&digits[i]))
            .then_some(Self(digits))
    }

    /// Scores this guess against any code, as 5 for each right place plus 1 for each wrong one.
    /// The table makes that four look-ups, and the search does little else.
    pub fn scorer(self) -> impl Fn(Self) -> usize {
        let mut points = [[0u8; 16]; 4];
        for (place, points) in points.iter_mut().enumerate() {
            for (from, &digit) in self.0.iter().enumerate() {
                points[usize::from(digit)] = if from == place { 5 } else { 1 };
            }
        }
        move |code| {
            (0..4)
                .map(|place| usize::from(points[place][usize::from(code.0[place] & 15)]))
                .sum()
        }
    }

    pub fn score(self, secret: Self) -> Score {
        let points = self.scorer()(secret);
        Score {
            right_place: points / 5,
            wrong_place: points % 5,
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
        let digits: Option<Vec<u8>> = pieces
            .concat()
            .chars()
            .map(|c| c.to_digit(10).map(|digit| digit as u8))
            .collect();
        let digits = digits.ok_or_else(|| refusal!("Só valem algarismos", "Only digits count"))?;
        // `12,34` is more likely a decimal than a code.
        let digits = digits
            .try_into()
            .ok()
            .filter(|_| pieces.len() == 1 || pieces.len() == 4);
        let digits =
            digits.ok_or_else(|| refusal!("Isso não é uma senha", "That is not a code"))?;
        Self::new(digits).ok_or_else(|| refusal!("Há um algarismo repetido", "A digit is repeated"))
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(self.0, ""))
    }
}
