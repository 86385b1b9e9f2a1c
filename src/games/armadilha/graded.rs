//! Armadilha's graded puzzles: roads with holes, to halve and then to cover with a narrow trap.

use std::cmp::Reverse;

use super::possible::PossibleNumbers;
use super::techniques::{FIRST_TRAP, HALVING, SCRAPS, SWEEP};
use super::trap::Trap;
use crate::guessing::{Guessing, Opening, always_wins};
use crate::rules::Technique;
use crate::rules::difficulty::Difficulty;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::StageRequest;

/// So many numbers among so many holes, with none at an end.
fn draw_road(
    request: &mut StageRequest,
    count: usize,
    holes: usize,
    widest: usize,
) -> PossibleNumbers {
    let last = count + holes;
    let mut holes = request
        .dice
        .choose(&mut Vec::from_iter(2..last), holes)
        .to_vec();
    holes.sort_unstable();
    PossibleNumbers {
        range: 1..=last,
        left: (1..=last)
            .filter(|number| !holes.contains(number))
            .collect(),
        widest: widest.min(last),
        holes,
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

fn to_cover(
    request: &mut StageRequest,
    difficulty: Difficulty,
    technique: &Technique,
) -> Option<PossibleNumbers> {
    let attempts = difficulty.pick([0, 0, 4, 5, 6, 5, 6, 7, 6, 7]);
    // The deepest technique is only ever needed on a road that its traps can hardly cover.
    let (widest, count, holes) = if technique == &FIRST_TRAP {
        (
            request.between(4, 5),
            request.between(3 * attempts - 4, 3 * attempts - 1),
            request.between(attempts - 1, attempts + 3),
        )
    } else {
        (
            request.between(3, 6),
            request.between(2 * attempts - 2, 4 * attempts - 8),
            request.between(2, attempts + 3),
        )
    };
    let possible = draw_road(request, count, holes, widest);
    if possible.attempts_needed() != attempts || possible.road().plan()?.technique() != technique {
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
    let beats_the_lazy = difficulty.get() < 6 || !always_wins(&possible, &fullest_trap);
    (beats_the_lazy && always_wins(&possible, &no_deeper)).then_some(possible)
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &HALVING,
        &HALVING,
        &SWEEP,
        &SWEEP,
        &SWEEP,
        &SCRAPS,
        &SCRAPS,
        &SCRAPS,
        &FIRST_TRAP,
        &FIRST_TRAP,
    ]);
    let possible = match difficulty.get() {
        level @ (1 | 2) => {
            let holes = request.between(level, level + 3);
            draw_road(request, 4 * level, holes, usize::MAX)
        }
        _ => request.find(|request| to_cover(request, difficulty, technique)),
    };
    let without_its_holes = PossibleNumbers {
        holes: Vec::new(),
        ..possible.clone()
    };
    let stage = Opening::with_no_clues(possible).into_graded_stage(technique.lesson.to_string());
    stage.by_ear(without_its_holes.rule())
}
