//! Checks each shortcut against a plain search of every play, on small fields.

use std::collections::BTreeMap;

use super::super::field::{Layout, Size};
use super::super::layouts::{Layouts, Set};
use super::super::odds;
use super::*;
use crate::kit::dice::Seed;

/// The positions of small random fields in which the first guess is due, with few layouts left.
fn stuck_positions() -> impl Iterator<Item = Logic> {
    let size = Size {
        rows: 4,
        columns: 6,
        mines: 7,
    };
    (0..3000).filter_map(move |seed| {
        let mut cells: Vec<Cell> = size.cells().collect();
        let (mines, safe) = Seed(seed)
            .dice()
            .choose(&mut cells, size.mines + 8)
            .split_at(size.mines);
        let layout = Layout::new(size, mines, None);
        let mut logic = Logic::new(size);
        for &cell in safe {
            logic.open(cell, layout.number(cell));
        }
        logic.follow(&layout);
        let odds = odds::count(&logic, &mut Budget(usize::MAX))?;
        let is_stuck = odds.safe_cells().is_empty() && (2.0..=16.0).contains(&odds.layouts);
        is_stuck.then(|| with_certain_mines(&logic, &odds))
    })
}

/// The layouts won by opening this cell and then playing perfectly, with no bound and no shortcut.
fn wins_by_opening(cell: usize, layouts: &[Set], near: &[Set]) -> usize {
    let mut by_number: BTreeMap<u32, Vec<Set>> = BTreeMap::new();
    for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
        let number = (layout & near[cell]).count_ones();
        by_number.entry(number).or_default().push(layout);
    }
    // Opening a safe cell that changes nothing would go on for ever.
    if by_number.values().any(|rest| rest.len() == layouts.len()) {
        return 0;
    }
    by_number.values().map(|rest| most_wins(rest, near)).sum()
}

fn most_wins(layouts: &[Set], near: &[Set]) -> usize {
    (0..near.len())
        .map(|cell| wins_by_opening(cell, layouts, near))
        .fold(1, usize::max)
}

/// Asserts that no first cell wins more often than this one, and gives its chance.
fn assert_is_best(logic: &Logic, cell: Cell) -> f64 {
    let layouts = Layouts::of_field(logic, &mut Budget(usize::MAX)).unwrap();
    let neighbours = |&cell| layouts.set_of(logic.undecided_around(cell));
    let near: Vec<Set> = layouts.cells.iter().map(neighbours).collect();
    let bit = layouts.cells.binary_search(&cell).unwrap();
    let wins = wins_by_opening(bit, &layouts.mines, &near);
    assert_eq!(wins, most_wins(&layouts.mines, &near));
    wins as f64 / layouts.mines.len() as f64
}

#[test]
fn the_endgame_finds_a_best_cell_and_its_chance() {
    let mut checked = 0;
    for logic in stuck_positions() {
        let best = endgame::best_cell(&logic, &mut Budget(usize::MAX)).unwrap();
        assert_eq!(best.chance_of_winning, assert_is_best(&logic, best.cell));
        checked += 1;
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn solving_a_pocket_first_is_never_a_mistake() {
    let mut checked = 0;
    for logic in stuck_positions() {
        if let Some(best) = pockets::best_cell(&logic) {
            assert_is_best(&logic, best.cell);
            checked += 1;
        }
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn taking_a_coin_toss_first_is_never_a_mistake() {
    let mut checked = 0;
    for logic in stuck_positions() {
        for cell in coin_tosses::find(&logic).unwrap_or_default() {
            assert_is_best(&logic, cell);
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}
