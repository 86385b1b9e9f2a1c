//! A dragon's heads and tails, and the blows that cut them.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::kit::cue::{Cue, Pan, Timbre};
use crate::kit::text::{Noun, t};

pub const BLOWS: Noun = Noun::masculine(["golpe", "golpes"], ["blow", "blows"]);
pub const HEADS: Noun = Noun::feminine(["cabeça", "cabeças"], ["head", "heads"]);

pub const TAILS: Noun = Noun::feminine(["cauda", "caudas"], ["tail", "tails"]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Kind {
    #[serde(rename = "cabecas")]
    Heads,
    #[serde(rename = "caudas")]
    Tails,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Heads, Self::Tails];

    pub fn noun(self) -> Noun {
        match self {
            Self::Heads => HEADS,
            Self::Tails => TAILS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Parts {
    #[serde(rename = "cabecas")]
    pub heads: usize,
    #[serde(rename = "caudas")]
    pub tails: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Blow {
    #[serde(rename = "golpe")]
    pub letter: char,
    #[serde(rename = "corta")]
    pub cuts: Parts,
    #[serde(rename = "nasce")]
    pub grows: Parts,
}

pub const fn heads(heads: usize) -> Parts {
    Parts { heads, tails: 0 }
}

pub const fn tails(tails: usize) -> Parts {
    Parts { heads: 0, tails }
}

pub const NOTHING: Parts = Parts { heads: 0, tails: 0 };

pub const A: Blow = Blow {
    letter: 'a',
    cuts: heads(1),
    grows: heads(1),
};
pub const B: Blow = Blow {
    letter: 'b',
    cuts: heads(2),
    grows: NOTHING,
};
pub const C: Blow = Blow {
    letter: 'c',
    cuts: tails(1),
    grows: tails(2),
};
pub const D: Blow = Blow {
    letter: 'd',
    cuts: tails(2),
    grows: heads(1),
};
pub const USUAL_BLOWS: [Blow; 4] = [A, B, C, D];

pub fn swap_cue() -> Cue {
    Cue::tune(&[79, 60, 79], 110, 3).in_timbre(Timbre::Wood)
}

impl Blow {
    pub fn is_named(self, letter: char) -> bool {
        self.letter.eq_ignore_ascii_case(&letter)
    }

    /// In capitals, which a voice reads as a letter.
    pub fn name(self) -> char {
        self.letter.to_ascii_uppercase()
    }

    pub fn sentence(self) -> String {
        t!(
            "O golpe {} corta {}, e {}.",
            "Blow {} cuts {}, and {}.",
            self.name(),
            self.cuts.words(),
            self.grows.growing()
        )
    }

    pub fn cue(self) -> Cue {
        if self.cuts.heads > 0 {
            Cue::tune(&[79], 130, 1)
                .in_timbre(Timbre::Reed)
                .at(Pan(-0.6))
        } else {
            Cue::tune(&[60, 55], 130, 2)
                .in_timbre(Timbre::Thud)
                .at(Pan(0.6))
        }
    }
}

impl Display for Blow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.alternate() {
            self.name().fmt(f)
        } else {
            self.letter.fmt(f)
        }
    }
}

impl Parts {
    /// None if there is not enough to cut.
    pub fn after(self, blow: Blow) -> Option<Self> {
        Some(Self {
            heads: self.heads.checked_sub(blow.cuts.heads)? + blow.grows.heads,
            tails: self.tails.checked_sub(blow.cuts.tails)? + blow.grows.tails,
        })
    }

    pub fn total(self) -> usize {
        self.heads + self.tails
    }

    pub fn of(self, kind: Kind) -> usize {
        match kind {
            Kind::Heads => self.heads,
            Kind::Tails => self.tails,
        }
    }

    pub fn with(self, kind: Kind, count: usize) -> Self {
        match kind {
            Kind::Heads => Self {
                heads: count,
                ..self
            },
            Kind::Tails => Self {
                tails: count,
                ..self
            },
        }
    }

    /// Those that there are some of.
    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        Kind::BOTH
            .into_iter()
            .filter(move |&kind| self.of(kind) > 0)
    }

    pub fn swapped(self) -> Self {
        Self {
            heads: self.tails,
            tails: self.heads,
        }
    }

    /// `3 cabeças e 2 caudas`
    pub fn both(self) -> String {
        t!(
            "{} e {}",
            "{} and {}",
            HEADS.count(self.heads),
            TAILS.count(self.tails)
        )
    }

    /// For what a blow cuts or grows. It leaves out a kind that there is none of.
    pub fn words(self) -> String {
        match self {
            Self { heads: 0, tails: 0 } => t!("nada", "nothing"),
            Self { heads, tails: 0 } => HEADS.count(heads),
            Self { heads: 0, tails } => TAILS.count(tails),
            _ => self.both(),
        }
    }

    /// `nascem 2 caudas`
    pub fn growing(self) -> String {
        match self.total() {
            0 => t!("nada nasce", "nothing grows"),
            1 => t!("nasce {}", "{} grows", self.words()),
            _ => t!("nascem {}", "{} grow", self.words()),
        }
    }
}
