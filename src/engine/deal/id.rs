//! Short names of a fixed length, so that one that is cut short never reads as another.

use std::fmt::{self, Display};

use crate::kit::dice::Seed;

fn read_hex(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16)
        .ok()
        .filter(|_| text.len() == 16)
}

/// Names a round, a run of Desafio or a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    /// Random even under a seed, since it tells things apart.
    pub fn random() -> Self {
        Self(Seed::random().branch("id", 0).0)
    }

    /// For something that was stored with no id. The same text always gives the same one.
    pub fn made_from(text: &str) -> Self {
        Self(Seed::from_name(text).0)
    }

    pub fn read(text: &str) -> Option<Self> {
        read_hex(text).map(Self)
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Stands for a puzzle, a word or a list, without giving it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(Seed::from_name(text).0)
    }

    pub fn read(text: &str) -> Option<Self> {
        read_hex(text).map(Self)
    }
}

impl Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
