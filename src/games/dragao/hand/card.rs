//! A blow of a hand, and what it does to a dragon, forwards and backwards.

use std::fmt::{self, Display};

use crate::games::dragao::blow::{Kind, NOTHING, Parts};
use crate::kit::text::{Refusal, refusal};

/// The most heads, and the most tails. Each count is then one digit on the board.
pub const LIMIT: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Cut {
        cuts: Parts,
        grows: Parts,
    },
    /// Cuts the last so many of a kind, so the dragon must have just that many.
    Clear(Kind, usize),
    Halve(Kind),
    /// Heads and tails change places.
    Swap,
}

/// A blow that is used once, like a playing card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    /// From 0, for blow A.
    pub index: usize,
    pub effect: Effect,
}

/// Why a blow cannot be struck at a dragon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotStrike {
    TooFew(Kind),
    /// It needs just so many.
    NotTheLast(Kind, usize),
    NoHalf(Kind),
    OverTheLimit(Kind),
    FallsEarly,
}

/// Why a blow cannot be the one that left a dragon as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotLeave {
    GrowsMore(Kind),
    NoneRemains(Kind),
    HalfRemains(Kind),
    CutsNothing,
    OverTheLimit(Kind),
}

fn first_kind(holds: impl Fn(Kind) -> bool) -> Option<Kind> {
    Kind::BOTH.into_iter().find(|&kind| holds(kind))
}

fn kind_over_the_limit(parts: Parts) -> Option<Kind> {
    first_kind(|kind| parts.of(kind) > LIMIT)
}

/// The error is the kind that there is too little of.
fn exchange(parts: Parts, taken: Parts, given: Parts) -> Result<Parts, Kind> {
    match first_kind(|kind| parts.of(kind) < taken.of(kind)) {
        Some(kind) => Err(kind),
        None => Ok(Parts {
            heads: parts.heads - taken.heads + given.heads,
            tails: parts.tails - taken.tails + given.tails,
        }),
    }
}

impl Effect {
    pub fn after(self, before: Parts, is_last: bool) -> Result<Parts, CannotStrike> {
        let after = match self {
            Self::Cut { cuts, grows } => {
                exchange(before, cuts, grows).map_err(CannotStrike::TooFew)?
            }
            Self::Clear(kind, count) if before.of(kind) == count => before.with(kind, 0),
            Self::Clear(kind, count) => return Err(CannotStrike::NotTheLast(kind, count)),
            Self::Halve(kind) => match before.of(kind) {
                0 => return Err(CannotStrike::TooFew(kind)),
                count if count % 2 == 1 => return Err(CannotStrike::NoHalf(kind)),
                count => before.with(kind, count / 2),
            },
            Self::Swap => before.swapped(),
        };
        match kind_over_the_limit(after) {
            Some(kind) => Err(CannotStrike::OverTheLimit(kind)),
            None if after == NOTHING && !is_last => Err(CannotStrike::FallsEarly),
            None => Ok(after),
        }
    }

    pub fn before(self, after: Parts) -> Result<Parts, CannotLeave> {
        let before = match self {
            Self::Cut { cuts, grows } => {
                exchange(after, grows, cuts).map_err(CannotLeave::GrowsMore)?
            }
            Self::Clear(kind, count) if after.of(kind) == 0 => after.with(kind, count),
            Self::Clear(kind, _) => return Err(CannotLeave::NoneRemains(kind)),
            Self::Halve(kind) if after.of(kind) == 0 => return Err(CannotLeave::HalfRemains(kind)),
            Self::Halve(kind) => after.with(kind, 2 * after.of(kind)),
            Self::Swap if after == NOTHING => return Err(CannotLeave::CutsNothing),
            Self::Swap => after.swapped(),
        };
        kind_over_the_limit(before).map_or(Ok(before), |kind| Err(CannotLeave::OverTheLimit(kind)))
    }

    /// What it cuts and what grows, unless that depends on the dragon.
    pub fn fixed_counts(self) -> Option<(Parts, Parts)> {
        match self {
            Self::Cut { cuts, grows } => Some((cuts, grows)),
            Self::Clear(kind, count) => Some((NOTHING.with(kind, count), NOTHING)),
            Self::Halve(_) | Self::Swap => None,
        }
    }
}

impl Card {
    pub fn lettered(effects: &[Effect]) -> Vec<Self> {
        let card = |(index, &effect)| Self { index, effect };
        effects.iter().enumerate().map(card).collect()
    }

    pub fn named(cards: &[Self], text: &str) -> Result<Self, Refusal> {
        let named = cards.iter().copied().find(|card| card.is_named(text));
        named.ok_or_else(|| refusal!("Esse golpe não existe", "There is no such blow"))
    }

    /// In capitals, which a voice reads as a letter.
    pub fn name(self) -> char {
        char::from(b'A' + self.index as u8)
    }

    pub fn is_named(self, text: &str) -> bool {
        text.parse()
            .is_ok_and(|letter| self.name().eq_ignore_ascii_case(&letter))
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.alternate() {
            self.name().fmt(f)
        } else {
            self.name().to_ascii_lowercase().fmt(f)
        }
    }
}
