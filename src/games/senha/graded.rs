//! Senha's graded puzzles: riddles, graded by the deepest rule that they need.

use super::description::CodePuzzle;
use super::format::{CodeFormat, Digits};
use super::logic::{Clue, CodeLogic, Knowledge, Source};
use super::techniques::{DIFFERENCE, MISPLACED, OUTSIDE, RIGHT_PLACES, SUM, SUPPOSING};
use crate::games::guessing::history::Attempt;
use crate::games::solvers::deduction::{Deducible, Proof, after_rules};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::Difficulty;
use std::ops::RangeInclusive;

struct Level {
    length: usize,
    /// The digits go from 1 to this.
    highest: u8,
    needs: &'static Technique,
    /// How many steps of its proof use that technique.
    times: RangeInclusive<usize>,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { length: 3, highest: 4, needs: &RIGHT_PLACES, times: 1..=9 },
    Level { length: 3, highest: 5, needs: &RIGHT_PLACES, times: 1..=99 },
    Level { length: 3, highest: 6, needs: &OUTSIDE,      times: 1..=9 },
    Level { length: 4, highest: 6, needs: &OUTSIDE,      times: 1..=9 },
    Level { length: 4, highest: 6, needs: &MISPLACED,    times: 1..=9 },
    Level { length: 4, highest: 7, needs: &DIFFERENCE,   times: 1..=1 },
    Level { length: 4, highest: 7, needs: &DIFFERENCE,   times: 2..=9 },
    Level { length: 4, highest: 7, needs: &SUM,          times: 1..=9 },
    Level { length: 4, highest: 7, needs: &SUPPOSING,    times: 1..=1 },
    Level { length: 4, highest: 8, needs: &SUPPOSING,    times: 2..=2 },
];

fn draw_code(dice: &mut Dice, format: CodeFormat) -> Digits {
    let mut digits = Vec::from_iter(format.lowest..=format.highest);
    dice.choose(&mut digits, format.length)
        .iter()
        .fold(Digits::default(), |code, &digit| code.then(digit))
}

/// Clues that leave only the secret, with none to spare.
pub fn draw_clues(
    dice: &mut Dice,
    format: CodeFormat,
    codes: &[Digits],
    secret: Digits,
) -> Option<Vec<Clue>> {
    let fits = |code: &Digits, clue: &Clue| clue.guess.score(code) == clue.answer;
    let mut clues = Vec::new();
    let mut left = codes.to_vec();
    while left.len() > 1 {
        let guess = Some(draw_code(dice, format)).filter(|&guess| guess != secret)?;
        let clue = Attempt {
            guess,
            answer: guess.score(&secret),
        };
        left.retain(|code| fits(code, &clue));
        clues.push(clue);
    }
    for at in (0..clues.len()).rev() {
        let clue = clues.remove(at);
        if codes
            .iter()
            .any(|code| *code != secret && clues.iter().all(|other| fits(code, other)))
        {
            clues.insert(at, clue);
        }
    }
    (2..=6).contains(&clues.len()).then_some(clues)
}

/// How many claims stay in doubt after the rules up to this depth. With none, they solve it.
fn doubts(format: CodeFormat, clues: &[Clue], depth: usize) -> usize {
    let logic = CodeLogic::by_techniques(format, clues, depth);
    let known = after_rules(&logic, &Knowledge::default());
    if logic.is_enough(&known) {
        0
    } else {
        logic.doubts(&known).len()
    }
}

/// How many steps of its proof count, if it needs some of this depth and none deeper.
pub fn deepest_steps(
    format: CodeFormat,
    clues: &[Clue],
    depth: usize,
    counts: impl Fn(Source) -> bool,
) -> Option<usize> {
    if doubts(format, clues, depth - 1) == 0
        || depth < SUPPOSING.depth && doubts(format, clues, depth) > 0
    {
        return None;
    }
    let logic = CodeLogic::by_techniques(format, clues, usize::MAX);
    let proof = Proof::find(&logic, &Knowledge::default());
    proof.deep_steps(&logic, |rule| counts(rule.source))
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> CodePuzzle {
    let level = difficulty.level(&LEVELS);
    let technique = level.needs;
    let format = CodeFormat {
        length: level.length,
        lowest: 1,
        highest: level.highest,
        repeats: false,
    };
    let codes = format.codes();
    let clues = dice.find(|dice| {
        let secret = dice.pick(&codes);
        let clues = draw_clues(dice, format, &codes, secret)?;
        // One clue at a time must leave too much to guess.
        if technique.depth > MISPLACED.depth
            && doubts(format, &clues, MISPLACED.depth) < 5 * format.length
        {
            return None;
        }
        let depth = technique.depth;
        let times = deepest_steps(format, &clues, depth, |used| {
            used.technique().depth == depth
        })?;
        level.times.contains(&times).then_some(clues)
    });
    CodePuzzle { format, clues }
}
