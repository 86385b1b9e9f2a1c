//! Draws dragons whose blows may be repeated, and that counting in groups brings down.

use std::ops::RangeInclusive;

use super::Dragao;
use super::blow::{Blow, NOTHING, Parts, USUAL_BLOWS, heads, tails};
use super::counting::Counting;
use super::description::DragonPuzzle;
use super::techniques::GROUPS;
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;

pub struct Remainders {
    /// The most parts that a blow cuts.
    pub largest_group: usize,
    /// Of the shortest kill.
    pub blows: RangeInclusive<usize>,
    pub needs: &'static Technique,
}

/// The depth of the deepest step, if counting finds every blow.
pub fn depth(start: &Dragao) -> Option<usize> {
    let mut dragon = start.clone();
    let mut depth = 0;
    while dragon.parts != NOTHING {
        let counting = Counting::of(&dragon)?;
        let depths = counting.sums.iter().map(|sum| sum.technique.depth);
        depth = depths.fold(depth.max(GROUPS.depth), usize::max);
        dragon.parts = dragon.after(counting.first_blow)?;
    }
    Some(depth)
}

impl Remainders {
    fn draw_blows(&self, dice: &mut Dice) -> [Blow; 4] {
        let [mut a, mut b, mut c, mut d] = USUAL_BLOWS;
        let largest_group = self.largest_group;
        b.cuts = heads(dice.between(2, largest_group));
        d.cuts = tails(dice.between(2, largest_group));
        d.grows = heads(dice.between(1, largest_group.div_ceil(2)));
        c.grows = tails(dice.between(2, largest_group - 1));
        a.grows = heads(dice.between(1, largest_group - 1));
        [a, b, c, d]
    }

    pub fn draw(&self, dice: &mut Dice) -> DragonPuzzle {
        dice.find(|dice| {
            let blows = self.draw_blows(dice);
            let parts = Parts {
                heads: dice.between(1, 9),
                tails: dice.between(1, 9),
            };
            let puzzle = DragonPuzzle { parts, blows };
            let dragon = puzzle.start();
            let is_wanted = self.blows.contains(&dragon.solver.blows_to_kill(parts)?)
                && depth(&dragon)? == self.needs.depth;
            is_wanted.then_some(puzzle)
        })
    }
}
