//! Adivinhe's graded puzzles: halving, a lie to find, the stairs, and three secrets.

use super::kinds::Clues;
use super::kinds::Kind::{self, Halving, Secrets, Stairs, Strikes};
use super::techniques::{EXTREMES, GAP, SHARED_SUM, SQUEEZE, THREE_CLUES};
use super::three_secrets::recipe::Opening::{Any, InTheMiddle, TwoLettersCancel};
use super::three_secrets::recipe::Recipe;
use crate::kit::dice::Dice;
use crate::kit::rules::description::AnyDescription;
use crate::kit::rules::difficulty::Difficulty;

/// A level's kinds, each with its share of the deals.
type Level = &'static [(usize, Kind)];

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    &[
        (1, Halving(Clues { numbers: 8..=16, clues: 3, left: 3 })),
    ],
    &[
        (1, Halving(Clues { numbers: 11..=20, clues: 2, left: 7 })),
        (1, Strikes(Clues { numbers: 6..=10, clues: 3, left: 1 })),
    ],
    &[
        (1, Strikes(Clues { numbers: 8..=14, clues: 3, left: 3 })),
        (1, Secrets(Recipe { secrets: 3, clues: 3, needs: &EXTREMES, joint_steps: 0..=0, most_steps: 5, first_found_by: 3, opening: Any })),
    ],
    &[
        (2, Strikes(Clues { numbers: 14..=20, clues: 5, left: 1 })),
        (1, Secrets(Recipe { secrets: 3, clues: 4, needs: &EXTREMES, joint_steps: 0..=0, most_steps: 6, first_found_by: 4, opening: Any })),
        (2, Secrets(Recipe { secrets: 3, clues: 3, needs: &SHARED_SUM, joint_steps: 1..=1, most_steps: 4, first_found_by: 2, opening: Any })),
    ],
    &[
        (1, Strikes(Clues { numbers: 21..=30, clues: 5, left: 7 })),
        (1, Stairs { attempts: 5..=7, cost: 1..=2 }),
        (2, Secrets(Recipe { secrets: 3, clues: 4, needs: &SHARED_SUM, joint_steps: 1..=2, most_steps: 5, first_found_by: 2, opening: Any })),
    ],
    &[
        (1, Stairs { attempts: 7..=9, cost: 1..=4 }),
        (2, Secrets(Recipe { secrets: 3, clues: 4, needs: &SQUEEZE, joint_steps: 2..=2, most_steps: 5, first_found_by: 2, opening: Any })),
        (1, Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 2..=3, most_steps: 5, first_found_by: 2, opening: TwoLettersCancel })),
        (1, Secrets(Recipe { secrets: 3, clues: 5, needs: &SQUEEZE, joint_steps: 2..=3, most_steps: 7, first_found_by: 4, opening: InTheMiddle })),
    ],
    &[
        (1, Stairs { attempts: 8..=10, cost: 2..=5 }),
        (2, Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 2..=3, most_steps: 5, first_found_by: 3, opening: TwoLettersCancel })),
        (2, Secrets(Recipe { secrets: 3, clues: 5, needs: &SQUEEZE, joint_steps: 2..=4, most_steps: 7, first_found_by: 4, opening: InTheMiddle })),
    ],
    &[
        (1, Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 2..=3, most_steps: 5, first_found_by: 3, opening: TwoLettersCancel })),
        (1, Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 2..=4, most_steps: 7, first_found_by: 5, opening: InTheMiddle })),
        (1, Secrets(Recipe { secrets: 3, clues: 5, needs: &SQUEEZE, joint_steps: 2..=4, most_steps: 7, first_found_by: 4, opening: InTheMiddle })),
    ],
    &[
        (2, Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 2..=4, most_steps: 6, first_found_by: 3, opening: TwoLettersCancel })),
        (2, Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 2..=4, most_steps: 7, first_found_by: 5, opening: InTheMiddle })),
        (1, Secrets(Recipe { secrets: 3, clues: 5, needs: &THREE_CLUES, joint_steps: 2..=3, most_steps: 6, first_found_by: 4, opening: InTheMiddle })),
    ],
    &[
        (1, Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 3..=4, most_steps: 6, first_found_by: 4, opening: TwoLettersCancel })),
        (1, Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 2..=4, most_steps: 7, first_found_by: 5, opening: InTheMiddle })),
        (1, Secrets(Recipe { secrets: 3, clues: 5, needs: &THREE_CLUES, joint_steps: 2..=4, most_steps: 7, first_found_by: 4, opening: InTheMiddle })),
    ],
];

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> AnyDescription {
    dice.pick_by_share(difficulty.pick(LEVELS)).draw(dice)
}
