//! The graded puzzles of 0.2.0.

use std::cmp::Reverse;

use crate::games::armadilha::description::TrapPuzzle;
use crate::games::armadilha::possible::PossibleNumbers;
use crate::games::armadilha::trap::Trap;
use crate::games::guessing::{Guessing, always_wins};
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;
use std::ops::RangeInclusive;

/// In order of depth.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Technique {
    /// The largest trap first.
    Sweep,
    /// The trap that wastes the least.
    Scraps,
    /// The same, after a first trap of any size.
    FirstTrap,
}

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
    needs: Technique,
}

/// The deepest technique is only ever needed on a road that its traps can hardly cover.
#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level::Halving { numbers: 4, holes: 1..=4 },
    Level::Halving { numbers: 8, holes: 2..=5 },
    Level::Covering(Cover { attempts: 4, width: 3..=6, numbers: 6..=8,   holes: 2..=7,  needs: Technique::Sweep }),
    Level::Covering(Cover { attempts: 5, width: 3..=6, numbers: 8..=12,  holes: 2..=8,  needs: Technique::Sweep }),
    Level::Covering(Cover { attempts: 6, width: 3..=6, numbers: 10..=16, holes: 2..=9,  needs: Technique::Sweep }),
    Level::Covering(Cover { attempts: 5, width: 3..=6, numbers: 8..=12,  holes: 2..=8,  needs: Technique::Scraps }),
    Level::Covering(Cover { attempts: 6, width: 3..=6, numbers: 10..=16, holes: 2..=9,  needs: Technique::Scraps }),
    Level::Covering(Cover { attempts: 7, width: 3..=6, numbers: 12..=20, holes: 2..=10, needs: Technique::Scraps }),
    Level::Covering(Cover { attempts: 6, width: 4..=5, numbers: 14..=17, holes: 5..=9,  needs: Technique::FirstTrap }),
    Level::Covering(Cover { attempts: 7, width: 4..=5, numbers: 17..=20, holes: 6..=10, needs: Technique::FirstTrap }),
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

/// The place among `rooms` of the trap that wastes the least on the next numbers.
fn sparing(numbers: &[usize], rooms: &[usize], widest: usize) -> usize {
    let held = |numbers| within_reach(numbers, widest).min(rooms[0]);
    if held(&numbers[1..]) > held(numbers) && rooms.ends_with(&[1]) {
        return rooms.len() - 1;
    }
    let smallest = rooms.iter().rposition(|&room| room >= held(numbers));
    smallest.unwrap_or(0)
}

/// How many of these numbers a trap can span, from the first.
fn within_reach(numbers: &[usize], widest: usize) -> usize {
    let is_near = |number: &&usize| number.abs_diff(numbers[0]) < widest;
    numbers.iter().take_while(is_near).count()
}

/// The largest trap of a cover from the first of these numbers, if it misses none.
fn largest_trap(
    mut missed: &[usize],
    mut rooms: Vec<usize>,
    widest: usize,
    (technique, first_room): (Technique, usize),
) -> Option<Trap> {
    let mut traps = Vec::new();
    while !missed.is_empty() && !rooms.is_empty() {
        let room = rooms.remove(match technique {
            Technique::Sweep => 0,
            Technique::FirstTrap if traps.is_empty() => {
                rooms.iter().position(|&room| room == first_room)?
            }
            _ => sparing(missed, &rooms, widest),
        });
        let held = within_reach(missed, widest).min(room);
        traps.push((Trap::new(missed[0], missed[held - 1]), room));
        missed = &missed[held..];
    }
    let (largest, _) = traps.into_iter().min_by_key(|&(_, room)| Reverse(room))?;
    missed.is_empty().then_some(largest)
}

/// The plainest technique that covers the road, and the trap that it sets first.
fn plan(possible: &PossibleNumbers) -> Option<(Technique, Trap)> {
    let rooms = possible.road().rooms;
    let backwards = Vec::from_iter(possible.left.iter().rev().copied());
    let mut methods = vec![(Technique::Sweep, 0), (Technique::Scraps, 0)];
    methods.extend(rooms.iter().map(|&room| (Technique::FirstTrap, room)));
    methods.dedup();
    methods.into_iter().find_map(|method| {
        let from = |numbers| largest_trap(numbers, rooms.clone(), possible.widest, method);
        Some((method.0, from(&possible.left).or_else(|| from(&backwards))?))
    })
}

fn to_cover(dice: &mut Dice, cover: &Cover) -> Option<TrapPuzzle> {
    let technique = cover.needs;
    let widest = dice.within(&cover.width);
    let count = dice.within(&cover.numbers);
    let holes = dice.within(&cover.holes);
    let puzzle = draw_road(dice, count, holes, widest);
    let possible = puzzle.possible();
    if possible.attempts_needed() != cover.attempts || plan(&possible)?.0 != technique {
        return None;
    }
    let no_deeper = |later: &PossibleNumbers| {
        later.half().or_else(|| {
            let (needs, first_trap) = plan(later)?;
            (needs <= technique).then_some(first_trap)
        })
    };
    let beats_the_lazy = technique == Technique::Sweep || !always_wins(&possible, &fullest_trap);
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
