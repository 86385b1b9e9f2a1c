//! A code of the usual game, packed for the search.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use super::format::{CodeFormat, Digits};
use super::score::Score;
use crate::kit::text::Refusal;

pub const LENGTH: usize = CodeFormat::USUAL.length;
/// More than all the wrong places together are worth.
const RIGHT_PLACE_POINTS: usize = LENGTH + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(pub [u8; LENGTH]);

impl Score {
    /// The two counts as one number, which is what the search compares.
    pub fn points(self) -> usize {
        self.right_place * RIGHT_PLACE_POINTS + self.wrong_place
    }
}

/// In ascending order.
pub static ALL: LazyLock<Vec<Code>> = LazyLock::new(|| {
    let digits = |n: u16| [1000, 100, 10, 1].map(|unit| (n / unit % 10) as u8);
    (0..10_000).filter_map(|n| Code::new(digits(n))).collect()
});

impl Code {
    pub fn score(self, secret: Self) -> Score {
        Digits::from(self).score(&secret.into())
    }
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
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let digits = CodeFormat::USUAL.read(text)?;
        Ok(Self(std::array::from_fn(|place| digits.get()[place])))
    }
}

impl From<Code> for Digits {
    fn from(code: Code) -> Self {
        code.0.into_iter().fold(Self::default(), Self::then)
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&Digits::from(*self), f)
    }
}
