//! Senha's graded puzzles: riddles, graded by the deepest rule that they need.

use super::format::{CodeFormat, Digits};
use super::logic::{CodeLogic, Knowledge};
use super::possible::PossibleCodes;
use super::score::Score;
use super::techniques::{DIFFERENCE, MISPLACED, OUTSIDE, RIGHT_PLACES, SUM, SUPPOSING};
use crate::dice::Dice;
use crate::guessing::Opening;
use crate::guessing::history::Attempt;
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;
use crate::solvers::deduction::{Deducible, Proof, after_rules};
use crate::solvers::worst_case::WorstCaseSolver;

type Clue = Attempt<Digits, Score>;

fn draw_code(dice: &mut Dice, format: CodeFormat) -> Digits {
    let mut digits = Vec::from_iter(format.lowest..=format.highest);
    dice.choose(&mut digits, format.length)
        .iter()
        .fold(Digits::default(), |code, &digit| code.then(digit))
}

/// Clues that leave only the secret, with none to spare.
fn draw_clues(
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

/// How many steps of this depth its proof has, if it needs some and none deeper.
fn deepest_steps(format: CodeFormat, clues: &[Clue], depth: usize) -> Option<usize> {
    if doubts(format, clues, depth - 1) == 0
        || depth < SUPPOSING.depth && doubts(format, clues, depth) > 0
    {
        return None;
    }
    let logic = CodeLogic::by_techniques(format, clues, usize::MAX);
    let proof = Proof::find(&logic, &Knowledge::default());
    proof.deep_steps(&logic, |rule| rule.source.technique().depth == depth)
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &RIGHT_PLACES,
        &RIGHT_PLACES,
        &OUTSIDE,
        &OUTSIDE,
        &MISPLACED,
        &DIFFERENCE,
        &DIFFERENCE,
        &SUM,
        &SUPPOSING,
        &SUPPOSING,
    ]);
    let [fewest, most] = difficulty.pick([
        [1, 9],
        [1, 99],
        [1, 9],
        [1, 9],
        [1, 9],
        [1, 1],
        [2, 9],
        [1, 9],
        [1, 1],
        [2, 2],
    ]);
    let format = CodeFormat {
        length: difficulty.pick([3, 3, 3, 4, 4, 4, 4, 4, 4, 4]),
        lowest: 1,
        highest: difficulty.pick([4, 5, 6, 6, 6, 7, 7, 7, 7, 8]),
        repeats: false,
    };
    let codes = format.codes();
    let (secret, clues) = request.find(|request| {
        let secret = request.dice.pick(&codes);
        let clues = draw_clues(&mut request.dice, format, &codes, secret)?;
        // One clue at a time must leave too much to guess.
        if technique.depth > MISPLACED.depth
            && doubts(format, &clues, MISPLACED.depth) < 5 * format.length
        {
            return None;
        }
        (fewest..=most)
            .contains(&deepest_steps(format, &clues, technique.depth)?)
            .then_some((secret, clues))
    });
    let clues = clues.into_iter().collect();
    let solver = WorstCaseSolver::new(vec![secret], vec![secret], Digits::score);
    Opening {
        possible: PossibleCodes { format, solver },
        clues,
    }
    .into_stage(technique.lesson.to_string())
}
