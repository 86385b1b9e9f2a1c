//! Draws hands that turn on a technique, by undoing blows from a fallen dragon.

use super::card::{Card, Effect};
use super::description::HandPuzzle;
use super::gap::Gap;
use super::lazy_play;
use super::logic::{Deduction, proof};
use crate::games::dragao::blow::{Kind, NOTHING, Parts};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::Beats;

/// Beyond one for each move, so that the whole proof stays short.
const MOST_SUPPOSED_LOOKS: usize = 4;
/// Of one blow, before the hand is thrown away.
const MOST_DRAWS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    /// Something grows after it.
    Regrowing,
    /// Nothing grows after it.
    Finisher,
    /// A finisher that cuts the last of a kind. Two plain ones could nearly always change places.
    Clear,
    Half,
    Swap,
}

#[derive(Clone, Copy)]
pub struct Recipe {
    blows: usize,
    /// The sort of the last blow, and then of the others that do not regrow.
    sorts: &'static [Sort],
    /// The deepest technique of its proof.
    needs: &'static Technique,
    beats: Beats,
}

impl Sort {
    /// Every blow that clears does so to the same kind.
    fn draw(self, dice: &mut Dice, cleared: Kind) -> Effect {
        let kind = dice.pick(&Kind::BOTH);
        match self {
            Self::Regrowing => Effect::Cut {
                cuts: match dice.below(5) {
                    0 => Parts { heads: 1, tails: 1 }.with(kind, dice.between(1, 2)),
                    _ => NOTHING.with(kind, dice.between(1, 5)),
                },
                grows: NOTHING.with(dice.pick(&Kind::BOTH), dice.between(1, 5)),
            },
            Self::Finisher => Effect::Cut {
                cuts: NOTHING.with(kind, dice.between(1, 5)),
                grows: NOTHING,
            },
            Self::Clear => Effect::Clear(cleared, dice.between(2, 5)),
            Self::Half => Effect::Halve(kind),
            Self::Swap => Effect::Swap,
        }
    }
}

impl Recipe {
    pub const fn new(
        needs: &'static Technique,
        blows: usize,
        sorts: &'static [Sort],
        beats: Beats,
    ) -> Self {
        Self {
            blows,
            sorts,
            needs,
            beats,
        }
    }

    /// Blows in an order that kills a dragon, and that dragon. No two are alike, and each changes it.
    fn walk_back(&self, dice: &mut Dice) -> Option<(Vec<Effect>, Parts)> {
        let mut sorts = self.sorts.to_vec();
        sorts.resize(self.blows, Sort::Regrowing);
        dice.shuffle(&mut sorts[1..]);
        // Most hands that are kept would have the half or the swap second, which a player could learn.
        if matches!(sorts[self.blows - 2], Sort::Half | Sort::Swap) && dice.below(6) > 0 {
            return None;
        }
        let cleared = dice.pick(&Kind::BOTH);
        let (mut order, mut dragon) = (Vec::with_capacity(self.blows), NOTHING);
        for sort in sorts {
            let (effect, before) = (0..MOST_DRAWS).find_map(|_| {
                let effect = sort.draw(dice, cleared);
                let before = effect.before(dragon).ok()?;
                (before != dragon && !order.contains(&effect)).then_some((effect, before))
            })?;
            order.insert(0, effect);
            dragon = before;
        }
        (dragon.heads > 0 && dragon.tails > 0).then_some((order, dragon))
    }

    fn is_wanted(&self, proof: &[Deduction]) -> bool {
        // Between two blows, trying both orders is easier than any technique.
        let turns_on_the_idea = |deduction: &Deduction| {
            deduction.technique() == self.needs && deduction.look.gap.cards.len() > 2
        };
        let is_no_deeper = |deduction: &Deduction| deduction.technique().depth <= self.needs.depth;
        proof.iter().flat_map(Deduction::looks).count() <= self.blows + MOST_SUPPOSED_LOOKS
            && proof.iter().any(turns_on_the_idea)
            && proof.iter().all(is_no_deeper)
    }

    /// Heads and tails are drawn alike, and the letters are given last, so neither tells anything.
    pub fn draw(&self, dice: &mut Dice) -> HandPuzzle {
        dice.find(|dice| {
            let (mut effects, parts) = self.walk_back(dice)?;
            let is_good = lazy_play::is_beaten(&effects, parts, self.beats)
                && self.is_wanted(&proof(&Gap::new(parts, Card::lettered(&effects)))?);
            is_good.then(|| {
                dice.shuffle(&mut effects);
                HandPuzzle { parts, effects }
            })
        })
    }
}
