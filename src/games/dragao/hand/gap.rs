//! The moves whose order is still open, between a dragon that is known and one that is wanted.

use super::card::{CannotLeave, CannotStrike, Card, Effect};
use crate::games::dragao::blow::{Kind, NOTHING, Parts};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    First,
    Last,
}

#[derive(Clone, Debug)]
pub struct Gap {
    /// The dragon before the first of these moves.
    pub start: Parts,
    /// The dragon after the last.
    pub finish: Parts,
    /// The number of the first move, from 1.
    pub first_move: usize,
    pub cards: Vec<Card>,
}

/// Why a blow cannot go at an end of a gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Forwards(CannotStrike),
    Backwards(CannotLeave),
    /// It is the only blow left, and it does not lead to the dragon at the other end.
    Misses,
    /// The half would not be the size that the sums give it.
    WrongHalf(Half),
}

/// The other blows cut and grow the same in any order, so the one that halves must cut the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Half {
    pub card: Card,
    pub kind: Kind,
    pub size: usize,
}

impl Gap {
    pub fn new(start: Parts, cards: Vec<Card>) -> Self {
        Self {
            start,
            finish: NOTHING,
            first_move: 1,
            cards,
        }
    }

    pub fn move_at(&self, end: End) -> usize {
        match end {
            End::First => self.first_move,
            End::Last => self.first_move + self.cards.len() - 1,
        }
    }

    pub fn dragon_at(&self, end: End) -> Parts {
        match end {
            End::First => self.start,
            End::Last => self.finish,
        }
    }

    /// The dragon on the inner side of a blow that goes at this end.
    pub fn across(&self, end: End, card: Card) -> Result<Parts, Obstacle> {
        let is_alone = self.cards.len() == 1;
        let (dragon, other_end) = match end {
            End::First => {
                let after = card.effect.after(self.start, is_alone);
                (after.map_err(Obstacle::Forwards)?, self.finish)
            }
            End::Last => {
                let before = card.effect.before(self.finish);
                (before.map_err(Obstacle::Backwards)?, self.start)
            }
        };
        if is_alone && dragon != other_end {
            return Err(Obstacle::Misses);
        }
        Ok(dragon)
    }

    /// What stays open once a blow goes at this end.
    pub fn with(&self, end: End, card: Card) -> Result<Self, Obstacle> {
        let dragon = self.across(end, card)?;
        let mut rest = self.clone();
        rest.cards.retain(|&other| other != card);
        match end {
            End::First => (rest.start, rest.first_move) = (dragon, self.first_move + 1),
            End::Last => rest.finish = dragon,
        }
        Ok(rest)
    }

    pub fn has_a_swap(&self) -> bool {
        self.cards.iter().any(|card| card.effect == Effect::Swap)
    }

    /// Known where just one blow halves. It counts heads and tails together, which a swap leaves alone.
    pub fn half(&self) -> Option<Half> {
        let mut halves = self.cards.iter().filter_map(|&card| match card.effect {
            Effect::Halve(kind) => Some((card, kind)),
            _ => None,
        });
        let (card, kind) = halves.next().filter(|_| halves.next().is_none())?;
        let (mut had, mut gone) = (self.start.total(), self.finish.total());
        for (cuts, grows) in self
            .cards
            .iter()
            .flat_map(|card| card.effect.fixed_counts())
        {
            had += grows.total();
            gone += cuts.total();
        }
        let size = had.checked_sub(gone)?;
        Some(Half { card, kind, size })
    }

    /// Every order that closes the gap, by plain trial.
    pub fn orders(&self) -> Vec<Vec<Card>> {
        if self.cards.is_empty() {
            return Vec::from_iter((self.start == self.finish).then(Vec::new));
        }
        let mut orders = Vec::new();
        for &card in &self.cards {
            for mut order in self.with(End::Last, card).iter().flat_map(Self::orders) {
                order.push(card);
                orders.push(order);
            }
        }
        orders
    }
}
