//! Two limits around a stretch of numbers.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::kit::text::t;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Trap {
    #[serde(rename = "de")]
    pub low: usize,
    #[serde(rename = "ate")]
    pub high: usize,
}

/// Where the secret is, as seen from a trap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Inside,
    Outside,
}

impl Trap {
    /// The limits may come in either order.
    pub fn new(first: usize, second: usize) -> Self {
        Self {
            low: first.min(second),
            high: first.max(second),
        }
    }

    pub fn holds(self, number: usize) -> bool {
        (self.low..=self.high).contains(&number)
    }

    pub fn side_of(self, number: usize) -> Side {
        if self.holds(number) {
            Side::Inside
        } else {
            Side::Outside
        }
    }

    pub fn catches(self, side: Side) -> bool {
        self.is_closed() && side == Side::Inside
    }

    /// Only such a trap can win.
    pub fn is_closed(self) -> bool {
        self.low == self.high
    }

    pub fn as_a_clue(&self, side: Side) -> String {
        t!(
            "o meu número está {} da armadilha {}",
            "my number is {} the trap {}",
            side.name(),
            self.words()
        )
    }

    pub fn words(self) -> String {
        let Self { low, high } = self;
        t!("de {low} a {high}", "from {low} to {high}")
    }
}

/// As it is typed, or in its alternate form as it is said.
impl Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.alternate() {
            f.write_str(&self.words())
        } else {
            write!(f, "{} {}", self.low, self.high)
        }
    }
}

impl Side {
    pub fn name(self) -> String {
        match self {
            Self::Inside => t!("dentro", "inside"),
            Self::Outside => t!("fora", "outside"),
        }
    }
}

/// As saves hold the host's answer in a stage.
impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (*self == Self::Inside).fmt(f)
    }
}
