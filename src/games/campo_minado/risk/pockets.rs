//! Pockets: cells walled in by mines and numbers, with a known count of mines.
//!
//! Nothing opened elsewhere can tell about a pocket, so it is a small endgame of its own.

use crate::games::campo_minado::endgame::{self, BestCell};
use crate::games::campo_minado::field::{Cell, CellMap};
use crate::games::campo_minado::layouts::Layouts;
use crate::games::campo_minado::logic::Logic;
use crate::games::campo_minado::odds::Budget;

const STEPS: usize = 1_000_000;

/// The best cell of the first pocket, with the chance of clearing that pocket.
pub fn best_cell(logic: &Logic) -> Option<BestCell> {
    let mut budget = Budget(STEPS);
    let mut is_seen = CellMap::filled(false);
    for start in logic.undecided_cells() {
        if is_seen[start] {
            continue;
        }
        let cells = region(logic, start, &mut is_seen);
        // A cell that no number touches would leave the count of mines open.
        if cells.iter().all(|&cell| logic.touches_a_clue(cell))
            && let Some(layouts) = Layouts::of_part(logic, cells, &mut budget)
            && have_the_same_count(&layouts)
        {
            return endgame::best_among(logic, &layouts, &mut budget);
        }
    }
    None
}

/// The undecided cells that touching, or sharing a number, leads to. They are in reading order.
fn region(logic: &Logic, start: Cell, is_seen: &mut CellMap<bool>) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut waiting = vec![start];
    while let Some(cell) = waiting.pop() {
        if is_seen[cell] {
            continue;
        }
        is_seen[cell] = true;
        cells.push(cell);
        waiting.extend(logic.undecided_around(cell));
        for clue in logic.clues_around(cell) {
            waiting.extend(logic.undecided_around(clue));
        }
    }
    cells.sort();
    cells
}

fn have_the_same_count(layouts: &Layouts) -> bool {
    layouts
        .mines
        .windows(2)
        .all(|pair| pair[0].count_ones() == pair[1].count_ones())
}
