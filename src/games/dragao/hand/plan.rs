//! The order that the player has drafted, and the dragons that follow from it at both ends.

use super::Hand;
use super::card::Card;
use crate::games::dragao::blow::{NOTHING, Parts};

pub struct Plan {
    /// For each move, the blow that was struck or is pinned there.
    pub order: Vec<Option<Card>>,
    /// Before each move, and after the last, as far as they are known.
    pub dragons: Vec<Option<Parts>>,
}

impl Plan {
    pub fn new(hand: &Hand, order: Vec<Option<Card>>) -> Self {
        let mut dragons = Vec::from_iter(hand.struck.iter().map(|&(_, met)| Some(met)));
        dragons.push(Some(hand.parts));
        for (at, card) in order.iter().enumerate().skip(hand.struck.len()) {
            let after = |(card, dragon): (Card, Parts)| {
                card.effect.after(dragon, at + 1 == order.len()).ok()
            };
            dragons.push(card.zip(dragons[at]).and_then(after));
        }
        dragons[order.len()].get_or_insert(NOTHING);
        for (at, card) in order.iter().enumerate().rev() {
            let before = |(card, dragon): (Card, Parts)| card.effect.before(dragon).ok();
            dragons[at] = dragons[at].or(card.zip(dragons[at + 1]).and_then(before));
        }
        Self { order, dragons }
    }

    /// Whether the blow of this move, from 0, disagrees with a dragon beside it.
    pub fn misfits(&self, at: usize) -> bool {
        let Some(card) = self.order[at] else {
            return false;
        };
        let is_last = at + 1 == self.order.len();
        match (self.dragons[at], self.dragons[at + 1]) {
            (None, None) => false,
            (Some(before), Some(after)) => {
                card.effect.after(before, is_last) != Ok(after) || is_last && after != NOTHING
            }
            _ => true,
        }
    }

    /// The move, from 0, that the next blow is drafted for. Whoever starts at the end goes on backwards.
    pub fn next_open(&self) -> Option<usize> {
        match self.order.last()? {
            Some(_) => self.order.iter().rposition(Option::is_none),
            None => self.order.iter().position(Option::is_none),
        }
    }
}
