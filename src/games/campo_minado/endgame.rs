//! With few layouts left, finds the cell that wins in the most of them, by trying every play.

use rustc_hash::FxHashMap;

use super::field::Cell;
use super::logic::Logic;
use super::odds::Budget;

/// One bit for each undecided cell.
type Set = u64;

struct Endgame<'a> {
    /// Each undecided cell's undecided neighbours.
    near: Vec<Set>,
    known: FxHashMap<Vec<Set>, (usize, usize)>,
    budget: &'a mut Budget,
}

/// The cell, and the chance of winning with it.
pub fn best_play(logic: &Logic, budget: &mut Budget) -> Option<(Cell, f64)> {
    let cells: Vec<Cell> = logic.undecided_cells().collect();
    let mut endgame = Endgame {
        near: Vec::new(),
        known: FxHashMap::default(),
        budget,
    };
    let layouts = layouts(logic, endgame.budget)?;
    endgame.near = cells
        .iter()
        .map(|&cell| around(logic, &cells, cell))
        .collect();
    endgame
        .best(&layouts)
        .map(|(wins, cell)| (cells[cell], wins as f64 / layouts.len() as f64))
}

fn around(logic: &Logic, cells: &[Cell], cell: Cell) -> Set {
    logic
        .undecided_around(cell)
        .filter_map(|neighbour| cells.binary_search(&neighbour).ok())
        .map(|at| 1 << at)
        .sum()
}

/// Every layout that fits, as the set of undecided cells that hold mines.
pub fn layouts(logic: &Logic, budget: &mut Budget) -> Option<Vec<Set>> {
    let cells: Vec<Cell> = logic.undecided_cells().collect();
    let all = Set::MAX.checked_shr(Set::BITS.checked_sub(cells.len() as u32)?)?;
    let clues = logic.size.cells().filter(|&cell| logic.is_clue(cell));
    let mut sums: Vec<_> = clues
        .map(|clue| (around(logic, &cells, clue), logic.lacks(clue) as u32))
        .collect();
    sums.push((all, logic.mines_left as u32));
    let mut found = Vec::new();
    let mut waiting = vec![(0, all)];
    while let Some((mines, undecided)) = waiting.pop() {
        budget.spend(4 * sums.len())?;
        let can_reach = |&(set, sum): &(Set, u32)| {
            (set & mines).count_ones() <= sum && sum <= (set & (mines | undecided)).count_ones()
        };
        if !sums.iter().all(can_reach) {
            continue;
        }
        // The numbers' cells go first, so that a wrong turn fails early.
        match sums
            .iter()
            .map(|(set, _)| set & undecided)
            .find(|&set| set != 0)
        {
            Some(set) => {
                let cell = 1 << set.trailing_zeros();
                waiting.extend([(mines, undecided ^ cell), (mines | cell, undecided ^ cell)]);
            }
            None => found.push(mines),
        }
    }
    Some(found)
}

impl Endgame<'_> {
    /// In how many of these layouts the best play wins, and the cell that it opens.
    fn best(&mut self, layouts: &[Set]) -> Option<(usize, usize)> {
        if layouts.len() == 1 {
            return Some((1, 0));
        }
        if let Some(&known) = self.known.get(layouts) {
            return Some(known);
        }
        self.budget
            .spend(100 + 3 * layouts.len() * self.near.len())?;
        let survivors = |cell: usize| {
            layouts
                .iter()
                .filter(|&layout| layout >> cell & 1 == 0)
                .count()
        };
        let mut cells: Vec<_> = (0..self.near.len())
            .map(|cell| (survivors(cell), cell))
            .collect();
        cells.sort_by_key(|&(survivors, cell)| (std::cmp::Reverse(survivors), cell));
        let mut best = (0, 0);
        for (survivors, cell) in cells {
            if survivors <= best.0 {
                break;
            }
            self.budget.spend(50 + 10 * layouts.len())?;
            let mut outcomes: [Vec<Set>; 9] = Default::default();
            for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
                outcomes[(layout & self.near[cell]).count_ones() as usize].push(layout);
            }
            if outcomes
                .iter()
                .any(|outcome| outcome.len() == layouts.len())
            {
                continue;
            }
            let mut wins = survivors;
            for outcome in outcomes.iter().filter(|outcome| !outcome.is_empty()) {
                if wins > best.0 {
                    wins -= outcome.len() - self.best(outcome)?.0;
                }
            }
            if wins > best.0 {
                best = (wins, cell);
            }
            // A safe cell that tells something is never a mistake.
            if survivors == layouts.len() {
                break;
            }
        }
        self.known.insert(layouts.to_vec(), best);
        Some(best)
    }
}
