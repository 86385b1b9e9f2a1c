//! Adivinhe's course. Each chapter has a kind of puzzle for each of its stages.

use super::kinds::Clues;
use super::kinds::Kind::{self, Halving, Secrets, Stairs, Strikes};
use super::techniques::{
    BOUNDS, EXTREMES, GAP, HALVING, SHARED_SUM, SQUEEZE, STAIRS, STRIKES, THREE_CLUES,
};
use super::three_secrets::recipe::Opening::Any;
use super::three_secrets::recipe::Recipe;
use crate::kit::rules::course::Chapter;

#[rustfmt::skip]
const OF_BOUNDS: [Kind; 3] = [
    Halving(Clues { numbers: 6..=9, clues: 2, left: 1 }),
    Halving(Clues { numbers: 12..=20, clues: 4, left: 1 }),
    Halving(Clues { numbers: 30..=50, clues: 6, left: 1 }),
];

#[rustfmt::skip]
const OF_HALVING: [Kind; 3] = [
    Halving(Clues { numbers: 6..=10, clues: 2, left: 3 }),
    Halving(Clues { numbers: 11..=20, clues: 2, left: 7 }),
    Halving(Clues { numbers: 25..=40, clues: 3, left: 15 }),
];

#[rustfmt::skip]
const OF_STRIKES: [Kind; 4] = [
    Strikes(Clues { numbers: 5..=7, clues: 3, left: 1 }),
    Strikes(Clues { numbers: 9..=12, clues: 4, left: 1 }),
    Strikes(Clues { numbers: 12..=16, clues: 4, left: 3 }),
    Strikes(Clues { numbers: 18..=24, clues: 5, left: 7 }),
];

#[rustfmt::skip]
const OF_EXTREMES: [Kind; 3] = [
    Secrets(Recipe { secrets: 2, clues: 2, needs: &EXTREMES, joint_steps: 0..=0, most_steps: 3, first_found_by: 3, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 3, needs: &EXTREMES, joint_steps: 0..=0, most_steps: 4, first_found_by: 3, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 4, needs: &EXTREMES, joint_steps: 0..=0, most_steps: 6, first_found_by: 4, opening: Any }),
];

#[rustfmt::skip]
const OF_STAIRS: [Kind; 3] = [
    Stairs { attempts: 4..=4, cost: 1..=1 },
    Stairs { attempts: 5..=6, cost: 1..=1 },
    Stairs { attempts: 7..=8, cost: 2..=3 },
];

#[rustfmt::skip]
const OF_THE_SHARED_SUM: [Kind; 4] = [
    Secrets(Recipe { secrets: 3, clues: 3, needs: &SHARED_SUM, joint_steps: 1..=1, most_steps: 4, first_found_by: 2, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 4, needs: &SHARED_SUM, joint_steps: 1..=1, most_steps: 5, first_found_by: 2, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 4, needs: &SHARED_SUM, joint_steps: 1..=2, most_steps: 5, first_found_by: 3, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 4, needs: &SHARED_SUM, joint_steps: 1..=2, most_steps: 6, first_found_by: 4, opening: Any }),
];

#[rustfmt::skip]
const OF_THE_SQUEEZE: [Kind; 4] = [
    Secrets(Recipe { secrets: 2, clues: 3, needs: &SQUEEZE, joint_steps: 1..=1, most_steps: 3, first_found_by: 3, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 3, needs: &SQUEEZE, joint_steps: 1..=1, most_steps: 4, first_found_by: 2, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 4, needs: &SQUEEZE, joint_steps: 1..=1, most_steps: 5, first_found_by: 2, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 4, needs: &SQUEEZE, joint_steps: 2..=3, most_steps: 5, first_found_by: 3, opening: Any }),
];

#[rustfmt::skip]
const OF_THE_GAP: [Kind; 3] = [
    Secrets(Recipe { secrets: 3, clues: 3, needs: &GAP, joint_steps: 1..=1, most_steps: 4, first_found_by: 2, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 1..=2, most_steps: 5, first_found_by: 3, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 4, needs: &GAP, joint_steps: 2..=3, most_steps: 5, first_found_by: 3, opening: Any }),
];

#[rustfmt::skip]
const OF_THREE_CLUES: [Kind; 3] = [
    Secrets(Recipe { secrets: 3, clues: 5, needs: &THREE_CLUES, joint_steps: 2..=3, most_steps: 6, first_found_by: 4, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 5, needs: &THREE_CLUES, joint_steps: 2..=3, most_steps: 7, first_found_by: 4, opening: Any }),
    Secrets(Recipe { secrets: 3, clues: 5, needs: &THREE_CLUES, joint_steps: 3..=4, most_steps: 7, first_found_by: 5, opening: Any }),
];

macro_rules! chapter {
    ($technique:expr, $kinds:expr) => {
        Chapter::of(&$technique, $kinds.len(), |dice, step| {
            $kinds[step].draw(dice)
        })
    };
}

pub const CHAPTERS: &[Chapter] = &[
    chapter!(BOUNDS, OF_BOUNDS),
    chapter!(HALVING, OF_HALVING),
    chapter!(STRIKES, OF_STRIKES),
    chapter!(EXTREMES, OF_EXTREMES),
    chapter!(STAIRS, OF_STAIRS),
    chapter!(SHARED_SUM, OF_THE_SHARED_SUM),
    chapter!(SQUEEZE, OF_THE_SQUEEZE),
    chapter!(GAP, OF_THE_GAP),
    chapter!(THREE_CLUES, OF_THREE_CLUES),
];
