//! A game's coach, which works from what the player can see.

use super::price::{Cost, Grade, Price};
use super::{Hint, HintStep, Play};

pub trait Coach: Play {
    fn hint(&self) -> Hint<Self::Move>;

    /// The deductions that lead a person to the hint's move, which they stop short of.
    fn steps(&self) -> Vec<HintStep> {
        let (Hint::Play { why, .. } | Hint::Lost(why)) = self.hint();
        vec![HintStep::direct(why)]
    }

    /// What a legal move is worth beside the hint. Half a move, or the giving of a secret, has no
    /// price. By default, any move but the hint's is taken for a good one.
    fn price(&self, mv: &Self::Move) -> Option<Price> {
        let Hint::Play {
            mv: hinted, why, ..
        } = self.hint()
        else {
            return Some(Price::in_dead_end());
        };
        if hinted.to_string() == mv.to_string() {
            return Some(Price::best(Cost::Moves(0), why));
        }
        Some(Price {
            is_estimate: true,
            ..Price::new(Grade::Good, Cost::Moves(0), hinted, why)
        })
    }
}
