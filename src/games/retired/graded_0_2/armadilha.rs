//! The graded puzzles of 0.2.0.

use std::cmp::Reverse;

use crate::games::armadilha::description::TrapPuzzle;
use crate::games::armadilha::possible::PossibleNumbers;
use crate::games::armadilha::techniques::{FIRST_TRAP, SCRAPS, SWEEP};
use crate::games::armadilha::trap::Trap;
use crate::games::guessing::{Guessing, always_wins};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::Difficulty;
use std::ops::RangeInclusive;

enum Level {
    /// A trap of any width.
    Halving {
        numbers: usize,
        holes: RangeInclusive<usize>,
    },
    Covering(Cover),
}

/// A road that a narrow trap covers in so many attempts.
struct Cover {
    attempts: usize,
    width: RangeInclusive<usize>,
    numbers: RangeInclusive<usize>,
    holes: RangeInclusive<usize>,
    needs: &'static Technique,
}

/// The deepest technique is only ever needed on a road that its traps can hardly cover.
#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level::Halving { numbers: 4, holes: 1..=4 },
    Level::Halving { numbers: 8, holes: 2..=5 },
    Level::Covering(Cover { attempts: 4, width: 3..=6, numbers: 6..=8,   holes: 2..=7,  needs: &SWEEP }),
    Level::Covering(Cover { attempts: 5, width: 3..=6, numbers: 8..=12,  holes: 2..=8,  needs: &SWEEP }),
    Level::Covering(Cover { attempts: 6, width: 3..=6, numbers: 10..=16, holes: 2..=9,  needs: &SWEEP }),
    Level::Covering(Cover { attempts: 5, width: 3..=6, numbers: 8..=12,  holes: 2..=8,  needs: &SCRAPS }),
    Level::Covering(Cover { attempts: 6, width: 3..=6, numbers: 10..=16, holes: 2..=9,  needs: &SCRAPS }),
    Level::Covering(Cover { attempts: 7, width: 3..=6, numbers: 12..=20, holes: 2..=10, needs: &SCRAPS }),
    Level::Covering(Cover { attempts: 6, width: 4..=5, numbers: 14..=17, holes: 5..=9,  needs: &FIRST_TRAP }),
    Level::Covering(Cover { attempts: 7, width: 4..=5, numbers: 17..=20, holes: 6..=10, needs: &FIRST_TRAP }),
];

/// So many numbers among so many holes, with none at an end.
fn draw_road(dice: &mut Dice, count: usize, holes: usize, widest: usize) -> TrapPuzzle {
    let last = count + holes;
    let mut holes = dice.choose(&mut Vec::from_iter(2..last), holes).to_vec();
    holes.sort_unstable();
    TrapPuzzle {
        range: 1..=last,
        widest: widest.min(last),
        holes,
        clues: Vec::new(),
    }
}

/// The leftmost of the traps that hold the most that they may.
fn fullest_trap(possible: &PossibleNumbers) -> Option<Trap> {
    let room = 1 << possible.attempts_needed().saturating_sub(2);
    let held = |trap: &Trap| {
        possible
            .left
            .iter()
            .filter(|&&number| trap.holds(number))
            .count()
    };
    possible
        .traps_between(&possible.left)
        .into_iter()
        .filter(|trap| held(trap) <= room)
        .min_by_key(|trap| Reverse(held(trap)))
}

fn to_cover(dice: &mut Dice, cover: &Cover) -> Option<TrapPuzzle> {
    let technique = cover.needs;
    let widest = dice.within(&cover.width);
    let count = dice.within(&cover.numbers);
    let holes = dice.within(&cover.holes);
    let puzzle = draw_road(dice, count, holes, widest);
    let possible = puzzle.possible();
    if possible.attempts_needed() != cover.attempts
        || possible.road().plan()?.technique() != technique
    {
        return None;
    }
    let no_deeper = |later: &PossibleNumbers| {
        later.half().or_else(|| {
            later
                .road()
                .plan()
                .filter(|plan| plan.technique().depth <= technique.depth)
                .map(|plan| plan.first_trap())
        })
    };
    let beats_the_lazy = technique == &SWEEP || !always_wins(&possible, &fullest_trap);
    (beats_the_lazy && always_wins(&possible, &no_deeper)).then_some(puzzle)
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> TrapPuzzle {
    match difficulty.level(&LEVELS) {
        Level::Halving { numbers, holes } => {
            let holes = dice.within(holes);
            draw_road(dice, *numbers, holes, usize::MAX)
        }
        Level::Covering(cover) => dice.find(|dice| to_cover(dice, cover)),
    }
}
