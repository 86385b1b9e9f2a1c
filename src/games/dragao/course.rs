//! Dragão's course: three chapters of counting in groups, and five of a hand of blows.

use std::ops::RangeInclusive;

use super::hand::recipe::Recipe;
use super::hand::recipe::Sort::{self, Clear, Finisher, Half, Swap};
use super::remainders::Remainders;
use super::techniques::{
    BACKWARDS, BOTH_ENDS, DEAD_END, GROUPS, HALF_SUM, LONG_DEAD_END, REMAINDER, TWO_REMAINDERS,
};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::course::Chapter;
use crate::kit::rules::description::AnyDescription;
use crate::kit::rules::difficulty::Beats::{self, Luck, Nothing, RuleOfThumb};

/// The largest group that a blow cuts, and the length of the shortest kill.
type CountingStage = (usize, RangeInclusive<usize>);
/// How many blows, their sorts, and the lazy play that fails.
type HandStage = (usize, &'static [Sort], Beats);

const GROUPS_STAGES: [CountingStage; 3] = [(3, 2..=2), (3, 3..=3), (4, 4..=5)];
const REMAINDER_STAGES: [CountingStage; 3] = [(3, 3..=3), (4, 4..=4), (5, 5..=6)];
const TWO_REMAINDERS_STAGES: [CountingStage; 3] = [(3, 4..=4), (4, 5..=5), (5, 6..=7)];
const BACKWARDS_STAGES: [HandStage; 5] = [
    (3, &[Finisher], Nothing),
    (4, &[Finisher], Nothing),
    (4, &[Finisher, Half], Nothing),
    (5, &[Finisher, Swap], Luck),
    (6, &[Finisher, Half, Swap], Luck),
];
const BOTH_ENDS_STAGES: [HandStage; 4] = [
    (4, &[Finisher], Nothing),
    (4, &[Finisher, Swap], Nothing),
    (5, &[Finisher, Half], Luck),
    (6, &[Finisher, Swap], Luck),
];
const HALF_SUM_STAGES: [HandStage; 4] = [
    (4, &[Finisher, Half], Nothing),
    (5, &[Finisher, Half], Luck),
    (5, &[Finisher, Half, Swap], Luck),
    (5, &[Finisher, Half], RuleOfThumb),
];
const DEAD_END_STAGES: [HandStage; 4] = [
    (4, &[Finisher, Swap], Nothing),
    (4, &[Clear, Clear], Nothing),
    (5, &[Finisher, Half], RuleOfThumb),
    (6, &[Finisher, Half, Swap], RuleOfThumb),
];
const LONG_DEAD_END_STAGES: [HandStage; 4] = [
    (4, &[Finisher, Swap], Nothing),
    (4, &[Clear, Clear], Nothing),
    (5, &[Finisher, Half, Swap], RuleOfThumb),
    (5, &[Clear, Clear, Half], RuleOfThumb),
];

pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&GROUPS, GROUPS_STAGES.len(), |dice, step| {
        counting(dice, &GROUPS, &GROUPS_STAGES[step])
    }),
    Chapter::of(&REMAINDER, REMAINDER_STAGES.len(), |dice, step| {
        counting(dice, &REMAINDER, &REMAINDER_STAGES[step])
    }),
    Chapter::of(
        &TWO_REMAINDERS,
        TWO_REMAINDERS_STAGES.len(),
        |dice, step| counting(dice, &TWO_REMAINDERS, &TWO_REMAINDERS_STAGES[step]),
    ),
    Chapter::of(&BACKWARDS, BACKWARDS_STAGES.len(), |dice, step| {
        hand(dice, &BACKWARDS, BACKWARDS_STAGES[step])
    }),
    Chapter::of(&BOTH_ENDS, BOTH_ENDS_STAGES.len(), |dice, step| {
        hand(dice, &BOTH_ENDS, BOTH_ENDS_STAGES[step])
    }),
    Chapter::of(&HALF_SUM, HALF_SUM_STAGES.len(), |dice, step| {
        hand(dice, &HALF_SUM, HALF_SUM_STAGES[step])
    }),
    Chapter::of(&DEAD_END, DEAD_END_STAGES.len(), |dice, step| {
        hand(dice, &DEAD_END, DEAD_END_STAGES[step])
    }),
    Chapter::of(&LONG_DEAD_END, LONG_DEAD_END_STAGES.len(), |dice, step| {
        hand(dice, &LONG_DEAD_END, LONG_DEAD_END_STAGES[step])
    }),
];

fn counting(dice: &mut Dice, needs: &'static Technique, stage: &CountingStage) -> AnyDescription {
    let (largest_group, blows) = stage.clone();
    Box::new(
        Remainders {
            largest_group,
            blows,
            needs,
        }
        .draw(dice),
    )
}

fn hand(dice: &mut Dice, needs: &'static Technique, stage: HandStage) -> AnyDescription {
    let (blows, sorts, beats) = stage;
    Box::new(Recipe::new(needs, blows, sorts, beats).draw(dice))
}
