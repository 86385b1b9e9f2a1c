//! What a sign says.

use super::known::{Known, Prize};

/// Two doors, the lower first.
pub type Pair = [usize; 2];

pub fn pair_of(one: usize, other: usize) -> Pair {
    [one.min(other), one.max(other)]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Has(usize, Prize),
    BothHave(Pair, Prize),
    /// They hide the same thing, or with `false`, different things.
    Match(Pair, bool),
}

impl Claim {
    pub fn doors(&self) -> &[usize] {
        match self {
            Self::Has(door, _) => std::slice::from_ref(door),
            Self::BothHave(pair, _) | Self::Match(pair, _) => pair,
        }
    }

    /// Whether it is true, once enough is known to tell.
    pub fn truth(self, known: Known) -> Option<bool> {
        match self {
            Self::Has(door, prize) => Some(known.get(door)? == prize),
            Self::Match([one, other], alike) => {
                Some((known.get(one)? == known.get(other)?) == alike)
            }
            Self::BothHave(pair, prize) => match pair.map(|door| known.get(door)) {
                prizes if prizes.contains(&Some(prize.other())) => Some(false),
                prizes if prizes.contains(&None) => None,
                _ => Some(true),
            },
        }
    }

    /// What it comes down to, where its truth hangs on a single door: that this door has this prize.
    pub fn about_one_door(self, known: Known) -> Option<(usize, Prize)> {
        let mut open = self
            .doors()
            .iter()
            .filter(|&&door| known.get(door).is_none());
        let door = *open.next()?;
        if open.next().is_some() || self.truth(known).is_some() {
            return None;
        }
        let is_true_of_a_car = self.truth(known.with(door, Prize::Car))?;
        Some((door, Prize::Car.or_the_other(is_true_of_a_car)))
    }

    /// Of its own door, a sign may say only what proves something at once.
    pub fn may_hang_on(self, door: usize) -> bool {
        !self.doors().contains(&door)
            || matches!(self, Self::Match(..) | Self::BothHave(_, Prize::Goat))
    }
}
