//! How often a hand falls to a player who does not think ahead.

use super::card::Effect;
use super::gap::End;
use crate::games::dragao::blow::{NOTHING, Parts};
use crate::kit::rules::difficulty::Beats;

/// How much the player likes a blow, given the dragon that it leads to.
type Liking = fn(Effect, Parts) -> isize;

const NO_LIKING: Liking = |_, _| 0;

/// Each comes with its opposite, which would otherwise win wherever it fails.
const LIKINGS: [Liking; 8] = [
    |_, dragon| dragon.total() as isize,
    |_, dragon| -(dragon.total() as isize),
    |effect, _| size_of_the_cut(effect),
    |effect, _| -size_of_the_cut(effect),
    |effect, _| effect.fixed_counts().is_some().into(),
    |effect, _| effect.fixed_counts().is_none().into(),
    |effect, _| (effect == Effect::Swap).into(),
    |effect, _| (effect != Effect::Swap).into(),
];

fn size_of_the_cut(effect: Effect) -> isize {
    effect
        .fixed_counts()
        .map_or(0, |(cuts, _)| cuts.total() as isize)
}

/// The player fills the moves from one end, at random among the fitting blows that they like best.
/// They find the order once in so many tries, or never.
fn tries_to_find(order: &[Effect], start: Parts, end: End, liking: Liking) -> Option<usize> {
    let mut dragon = if end == End::First { start } else { NOTHING };
    let (mut open, mut tries) = (order, 1);
    while open.len() > 1 {
        let across = move |effect: Effect| match end {
            End::First => effect.after(dragon, false).ok(),
            End::Last => effect.before(dragon).ok(),
        };
        let liked = |&effect: &Effect| Some(liking(effect, across(effect)?));
        let (right, rest) = match end {
            End::First => open.split_first()?,
            End::Last => open.split_last()?,
        };
        let best = open.iter().filter_map(liked).max();
        if liked(right) != best {
            return None;
        }
        tries *= open.iter().filter(|effect| liked(effect) == best).count();
        (open, dragon) = (rest, across(*right)?);
    }
    Some(tries)
}

/// For the blows in the order that kills the dragon.
pub fn is_beaten(order: &[Effect], start: Parts, beats: Beats) -> bool {
    let takes = |fewest, end, liking| {
        tries_to_find(order, start, end, liking).is_none_or(|tries| tries >= fewest)
    };
    match beats {
        // Even so, there is some choice to make.
        Beats::Nothing => takes(2, End::First, NO_LIKING),
        Beats::Luck => takes(12, End::First, NO_LIKING),
        Beats::RuleOfThumb => {
            let fails = |liking| takes(4, End::Last, liking) && takes(4, End::First, liking);
            takes(6, End::Last, NO_LIKING)
                && takes(12, End::First, NO_LIKING)
                && LIKINGS.into_iter().all(fails)
        }
    }
}
