//! Cells that touch the same numbers, and so have the same odds.

use arrayvec::ArrayVec;

use crate::games::campo_minado::field::{Cell, CellMap, NEIGHBOUR_STEPS};
use crate::games::campo_minado::logic::Logic;

pub struct Group {
    pub cells: ArrayVec<Cell, 8>,
    pub clues: ArrayVec<Cell, 8>,
}

/// The groups, in an order that leaves few numbers half-finished at any time.
pub fn in_order(logic: &Logic) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::with_capacity(64);
    let mut is_placed = CellMap::filled(false);
    let mut is_started = CellMap::filled(false);
    let mut half_finished = Vec::new();
    let mut clues = logic.clues();
    loop {
        let next = take_nearest_to_finished(&mut half_finished, logic, &is_placed)
            .or_else(|| clues.find(|&clue| !is_started[clue]));
        let Some(clue) = next else { return groups };
        is_started[clue] = true;
        // A cell can only join a group of this same number.
        let first = groups.len();
        for cell in logic.undecided_around(clue) {
            if is_placed[cell] {
                continue;
            }
            is_placed[cell] = true;
            let around = NEIGHBOUR_STEPS.map(|step| cell.shifted(step));
            let clues: ArrayVec<Cell, 8> = around
                .into_iter()
                .filter(|&clue| logic.is_clue(clue))
                .collect();
            for &other in &clues {
                if !is_started[other] {
                    is_started[other] = true;
                    half_finished.push(other);
                }
            }
            match groups[first..]
                .iter_mut()
                .find(|group| group.clues == clues)
            {
                Some(group) => group.cells.push(cell),
                None => groups.push(Group {
                    cells: ArrayVec::from_iter([cell]),
                    clues,
                }),
            }
        }
    }
}

fn take_nearest_to_finished(
    clues: &mut Vec<Cell>,
    logic: &Logic,
    is_placed: &CellMap<bool>,
) -> Option<Cell> {
    let unplaced = |clue| {
        logic
            .undecided_around(clue)
            .filter(|&cell| !is_placed[cell])
            .count()
    };
    let nearest = (0..clues.len()).min_by_key(|&at| unplaced(clues[at]))?;
    Some(clues.remove(nearest))
}
