//! The graded puzzles of 0.2.0.

use std::ops::RangeInclusive;

use crate::games::adivinhe::description::GuessPuzzle;
use crate::games::adivinhe::possible::{PossibleNumbers, Twist};
use crate::games::adivinhe::stages;
use crate::games::adivinhe::worst_case::TooBigRule;
use crate::games::guessing::{Deducing, Guessing, always_wins};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

struct Level {
    /// How many numbers the range has.
    numbers: RangeInclusive<usize>,
    kind: Kind,
}

enum Kind {
    /// So many true clues leave so many numbers.
    Halving { clues: usize, left: usize },
    /// The same, where the clues hold the lie.
    Strikes { clues: usize, left: usize },
    /// A guess that is too big is limited, or counts as several.
    Reach {
        too_bigs: TooBigs,
        cost: RangeInclusive<usize>,
    },
    /// The lie may be yet to come.
    Weights { attempts: RangeInclusive<usize> },
}

#[derive(Clone, Copy)]
enum TooBigs {
    One,
    TwoOrThree,
    Any,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { numbers: 8..=16,  kind: Kind::Halving { clues: 3, left: 3 } },
    Level { numbers: 11..=20, kind: Kind::Halving { clues: 2, left: 7 } },
    Level { numbers: 8..=12,  kind: Kind::Strikes { clues: 3, left: 3 } },
    Level { numbers: 14..=24, kind: Kind::Strikes { clues: 3, left: 7 } },
    Level { numbers: 21..=30, kind: Kind::Strikes { clues: 5, left: 7 } },
    Level { numbers: 10..=70, kind: Kind::Reach { too_bigs: TooBigs::One, cost: 1..=7 } },
    Level { numbers: 10..=80, kind: Kind::Reach { too_bigs: TooBigs::Any, cost: 2..=8 } },
    Level { numbers: 15..=70, kind: Kind::Reach { too_bigs: TooBigs::TwoOrThree, cost: 1..=4 } },
    Level { numbers: 12..=30, kind: Kind::Weights { attempts: 4..=5 } },
    Level { numbers: 16..=32, kind: Kind::Weights { attempts: 6..=7 } },
];

/// With more attempts than this, the table is a chore.
const MOST_ATTEMPTS: usize = 15;

fn draw(dice: &mut Dice, level: &Level, twist: Twist, clues: usize) -> Option<GuessPuzzle> {
    let mut puzzle = GuessPuzzle::with_no_clues(1..=dice.within(&level.numbers), twist);
    for _ in 0..clues {
        let guess = dice.pick(&puzzle.possible()?.numbers());
        stages::add_a_clue(dice, &mut puzzle, guess);
    }
    Some(puzzle)
}

fn beats_the_middle(start: &PossibleNumbers) -> bool {
    !always_wins(start, &|possible: &PossibleNumbers| Some(possible.middle()))
}

/// Whichever of two balanced guesses the player takes, it wins.
fn yields_to_weights(start: &PossibleNumbers) -> bool {
    let last_balanced = |possible: &PossibleNumbers| possible.scales().balanced().pop();
    always_wins(start, &PossibleNumbers::planned_guess) && always_wins(start, &last_balanced)
}

fn try_puzzle(dice: &mut Dice, level: &Level) -> Option<GuessPuzzle> {
    match &level.kind {
        &Kind::Halving { clues, left } => {
            let puzzle = draw(dice, level, Twist::TooBig(TooBigRule::USUAL), clues)?;
            (puzzle.possible()?.numbers().len() == left).then_some(puzzle)
        }
        &Kind::Strikes { clues, left } => {
            let mut puzzle = draw(dice, level, Twist::OneLie, clues)?;
            puzzle.hides_strikes = true;
            let start = puzzle.possible()?;
            (!start.has_a_lie_left() && start.numbers().len() == left).then_some(puzzle)
        }
        Kind::Reach { too_bigs, cost } => {
            let allowed = match too_bigs {
                TooBigs::One => Some(1),
                TooBigs::TwoOrThree => Some(dice.between(2, 3)),
                TooBigs::Any => None,
            };
            let cost = dice.within(cost);
            let puzzle = draw(dice, level, Twist::TooBig(TooBigRule { allowed, cost }), 0)?;
            let start = puzzle.possible()?;
            let is_fair = (cost + 3..=MOST_ATTEMPTS).contains(&start.attempts_needed());
            (is_fair && beats_the_middle(&start)).then_some(puzzle)
        }
        Kind::Weights { attempts } => {
            let clues = dice.between(2, 5);
            let puzzle = draw(dice, level, Twist::OneLie, clues)?;
            let start = puzzle.possible()?;
            let is_fair = start.has_a_lie_left()
                && attempts.contains(&start.attempts_needed())
                && yields_to_weights(&start);
            (is_fair && beats_the_middle(&start)).then_some(puzzle)
        }
    }
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> GuessPuzzle {
    dice.find(|dice| try_puzzle(dice, difficulty.level(&LEVELS)))
}
