//! Dragão's graded puzzles: counting in groups at first, and then a hand of blows.

use super::hand::recipe::Recipe;
use super::hand::recipe::Sort::{Clear, Finisher, Half, Swap};
use super::remainders::Remainders;
use super::techniques::{
    BACKWARDS, BOTH_ENDS, DEAD_END, GROUPS, HALF_SUM, LONG_DEAD_END, REMAINDER, TWO_REMAINDERS,
};
use crate::kit::dice::Dice;
use crate::kit::rules::description::AnyDescription;
use crate::kit::rules::difficulty::Beats::{Luck, RuleOfThumb};
use crate::kit::rules::difficulty::Difficulty;

/// A puzzle is of any one of its kinds.
enum Level {
    Counting(&'static [Remainders]),
    Hands(&'static [Recipe]),
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level::Counting(&[Remainders { largest_group: 3, blows: 2..=4, needs: &GROUPS }]),
    Level::Counting(&[Remainders { largest_group: 3, blows: 3..=4, needs: &REMAINDER }]),
    Level::Counting(&[
        Remainders { largest_group: 4, blows: 5..=5, needs: &REMAINDER },
        Remainders { largest_group: 4, blows: 5..=6, needs: &TWO_REMAINDERS },
    ]),
    Level::Hands(&[
        Recipe::new(&BACKWARDS,     5, &[Finisher, Half],       Luck),
        Recipe::new(&BACKWARDS,     5, &[Finisher, Swap],       Luck),
    ]),
    Level::Hands(&[
        Recipe::new(&BOTH_ENDS,     5, &[Finisher, Swap],       Luck),
        Recipe::new(&BOTH_ENDS,     6, &[Finisher, Half],       Luck),
        Recipe::new(&HALF_SUM,      5, &[Finisher, Half],       Luck),
    ]),
    Level::Hands(&[
        Recipe::new(&HALF_SUM,      5, &[Finisher, Half],       RuleOfThumb),
        Recipe::new(&DEAD_END,      5, &[Finisher, Half],       RuleOfThumb),
        Recipe::new(&DEAD_END,      5, &[Finisher, Half, Swap], RuleOfThumb),
        Recipe::new(&DEAD_END,      6, &[Finisher, Half, Swap], RuleOfThumb),
    ]),
    Level::Hands(&[
        Recipe::new(&DEAD_END,      6, &[Finisher, Half],       RuleOfThumb),
        Recipe::new(&DEAD_END,      6, &[Finisher, Half, Swap], RuleOfThumb),
    ]),
    Level::Hands(&[
        Recipe::new(&LONG_DEAD_END, 5, &[Finisher, Swap],       RuleOfThumb),
        Recipe::new(&LONG_DEAD_END, 5, &[Finisher, Half, Swap], RuleOfThumb),
        Recipe::new(&LONG_DEAD_END, 6, &[Finisher, Half],       RuleOfThumb),
    ]),
    Level::Hands(&[
        Recipe::new(&LONG_DEAD_END, 5, &[Clear, Clear, Half],   RuleOfThumb),
        Recipe::new(&LONG_DEAD_END, 6, &[Clear, Clear, Half],   RuleOfThumb),
        Recipe::new(&LONG_DEAD_END, 6, &[Finisher, Half, Swap], RuleOfThumb),
    ]),
    Level::Hands(&[
        Recipe::new(&LONG_DEAD_END, 6, &[Clear, Clear, Half],   RuleOfThumb),
        Recipe::new(&LONG_DEAD_END, 6, &[Clear, Clear, Half],   RuleOfThumb),
        Recipe::new(&LONG_DEAD_END, 6, &[Finisher, Half, Swap], RuleOfThumb),
    ]),
];

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> AnyDescription {
    match difficulty.level(&LEVELS) {
        Level::Counting(kinds) => Box::new(kinds[dice.below(kinds.len())].draw(dice)),
        Level::Hands(kinds) => Box::new(dice.pick(kinds).draw(dice)),
    }
}
