//! With few layouts left, finds the cell that wins in the most of them, by trying every play.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::field::Cell;
use super::logic::Logic;
use super::odds::Budget;

/// Some of the undecided cells, with one bit for each, in reading order.
type Set = u64;

pub struct BestCell {
    pub cell: Cell,
    pub chance_of_winning: f64,
}

/// The best play among some layouts.
#[derive(Clone, Copy, Default)]
struct Best {
    /// In how many of them it wins.
    wins: usize,
    /// The bit of the cell that it opens.
    cell: usize,
}

/// So many mines lie among these cells.
struct Constraint {
    cells: Set,
    mines: u32,
}

struct Endgame<'a> {
    /// Each undecided cell's undecided neighbours.
    near: Vec<Set>,
    known: FxHashMap<Vec<Set>, Best>,
    budget: &'a mut Budget,
}

pub fn best_cell(logic: &Logic, budget: &mut Budget) -> Option<BestCell> {
    let cells: Vec<Cell> = logic.undecided_cells().collect();
    let layouts = layouts(logic, budget)?;
    let mut endgame = Endgame {
        near: cells
            .iter()
            .map(|&cell| around(logic, &cells, cell))
            .collect(),
        known: FxHashMap::default(),
        budget,
    };
    let best = endgame.best(&layouts)?;
    Some(BestCell {
        cell: cells[best.cell],
        chance_of_winning: best.wins as f64 / layouts.len() as f64,
    })
}

fn around(logic: &Logic, cells: &[Cell], cell: Cell) -> Set {
    logic
        .undecided_around(cell)
        .filter_map(|neighbour| cells.binary_search(&neighbour).ok())
        .map(|at| 1 << at)
        .sum()
}

impl Constraint {
    fn can_be_met(&self, mines: Set, undecided: Set) -> bool {
        let fewest = (self.cells & mines).count_ones();
        let most = (self.cells & (mines | undecided)).count_ones();
        (fewest..=most).contains(&self.mines)
    }
}

/// Every layout that fits, as the set of undecided cells that hold mines.
pub fn layouts(logic: &Logic, budget: &mut Budget) -> Option<Vec<Set>> {
    let cells: Vec<Cell> = logic.undecided_cells().collect();
    if !(1..=Set::BITS as usize).contains(&cells.len()) {
        return None;
    }
    let all = Set::MAX >> (Set::BITS as usize - cells.len());
    let mut constraints = Vec::new();
    for clue in logic.clues() {
        constraints.push(Constraint {
            cells: around(logic, &cells, clue),
            mines: logic.lacks(clue) as u32,
        });
    }
    constraints.push(Constraint {
        cells: all,
        mines: logic.mines_left as u32,
    });

    let mut found = Vec::new();
    let mut waiting = vec![(0, all)];
    while let Some((mines, undecided)) = waiting.pop() {
        budget.spend(4 * constraints.len())?;
        if !constraints
            .iter()
            .all(|constraint| constraint.can_be_met(mines, undecided))
        {
            continue;
        }
        // The numbers' cells go first, so that a wrong turn fails early.
        let Some(open) = constraints
            .iter()
            .find(|constraint| constraint.cells & undecided != 0)
        else {
            found.push(mines);
            continue;
        };
        let cell = 1 << (open.cells & undecided).trailing_zeros();
        waiting.push((mines, undecided ^ cell));
        waiting.push((mines | cell, undecided ^ cell));
    }
    Some(found)
}

/// The layouts in which this cell is safe.
fn survived(layouts: &[Set], cell: usize) -> impl Iterator<Item = Set> {
    layouts
        .iter()
        .copied()
        .filter(move |layout| layout >> cell & 1 == 0)
}

impl Endgame<'_> {
    fn best(&mut self, layouts: &[Set]) -> Option<Best> {
        if layouts.len() == 1 {
            return Some(Best { wins: 1, cell: 0 });
        }
        if let Some(&known) = self.known.get(layouts) {
            return Some(known);
        }
        self.budget
            .spend(100 + 3 * layouts.len() * self.near.len())?;

        // No cell wins more often than it is safe, so the safest are tried first.
        let mut upper_bounds: Vec<Best> = (0..self.near.len())
            .map(|cell| Best {
                wins: survived(layouts, cell).count(),
                cell,
            })
            .collect();
        upper_bounds.sort_by_key(|bound| Reverse(bound.wins));
        let mut best = Best::default();
        for Best {
            wins: survivors,
            cell,
        } in upper_bounds
        {
            if survivors <= best.wins {
                break;
            }
            self.budget.spend(50 + 10 * layouts.len())?;
            let outcomes = self.by_number_shown(layouts, cell);
            let tells_nothing = outcomes
                .iter()
                .any(|outcome| outcome.len() == layouts.len());
            if tells_nothing {
                continue;
            }
            let mut wins = survivors;
            for outcome in &outcomes {
                if !outcome.is_empty() && wins > best.wins {
                    wins -= outcome.len() - self.best(outcome)?.wins;
                }
            }
            if wins > best.wins {
                best = Best { wins, cell };
            }
            // A safe cell that tells something is never a mistake.
            if survivors == layouts.len() {
                break;
            }
        }
        self.known.insert(layouts.to_vec(), best);
        Some(best)
    }

    fn by_number_shown(&self, layouts: &[Set], cell: usize) -> [Vec<Set>; 9] {
        let mut outcomes: [Vec<Set>; 9] = Default::default();
        for layout in survived(layouts, cell) {
            outcomes[(layout & self.near[cell]).count_ones() as usize].push(layout);
        }
        outcomes
    }
}
