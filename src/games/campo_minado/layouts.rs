//! Lists every way to lay mines in a few undecided cells, so that the numbers are met.

use super::field::Cell;
use super::logic::Logic;
use super::odds::Budget;

/// Some of the cells of a [`Layouts`], with one bit for each.
pub type Set = u64;

pub struct Layouts {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Each layout, as the cells that hold its mines.
    pub mines: Vec<Set>,
}

/// So many mines lie among these cells.
struct Constraint {
    cells: Set,
    mines: u32,
}

impl Constraint {
    fn can_be_met(&self, mines: Set, undecided: Set) -> bool {
        let fewest = (self.cells & mines).count_ones();
        let most = (self.cells & (mines | undecided)).count_ones();
        (fewest..=most).contains(&self.mines)
    }
}

impl Layouts {
    /// Of all the undecided cells, with the mines that are left.
    pub fn of_field(logic: &Logic, budget: &mut Budget) -> Option<Self> {
        let layouts = Self::none_yet(logic.undecided_cells().collect())?;
        let mut constraints = layouts.numbers(logic);
        constraints.push(Constraint {
            cells: layouts.all(),
            mines: logic.mines_left as u32,
        });
        layouts.filled(&constraints, budget)
    }

    /// Of cells that share no number with any others, with however many mines their numbers allow.
    pub fn of_part(logic: &Logic, cells: Vec<Cell>, budget: &mut Budget) -> Option<Self> {
        let layouts = Self::none_yet(cells)?;
        let constraints = layouts.numbers(logic);
        layouts.filled(&constraints, budget)
    }

    /// Cells that are not among these are left out.
    pub fn set_of(&self, cells: impl Iterator<Item = Cell>) -> Set {
        cells
            .filter_map(|cell| self.cells.binary_search(&cell).ok())
            .map(|at| 1 << at)
            .sum()
    }

    fn none_yet(cells: Vec<Cell>) -> Option<Self> {
        let fits_a_set = (1..=Set::BITS as usize).contains(&cells.len());
        fits_a_set.then_some(Self {
            cells,
            mines: Vec::new(),
        })
    }

    fn all(&self) -> Set {
        Set::MAX >> (Set::BITS as usize - self.cells.len())
    }

    fn numbers(&self, logic: &Logic) -> Vec<Constraint> {
        logic
            .clues()
            .map(|clue| Constraint {
                cells: self.set_of(logic.undecided_around(clue)),
                mines: logic.lacks(clue) as u32,
            })
            .filter(|constraint| constraint.cells != 0)
            .collect()
    }

    fn filled(mut self, constraints: &[Constraint], budget: &mut Budget) -> Option<Self> {
        let mut waiting = vec![(0, self.all())];
        while let Some((mines, undecided)) = waiting.pop() {
            budget.spend(4 + 4 * constraints.len())?;
            if !constraints
                .iter()
                .all(|constraint| constraint.can_be_met(mines, undecided))
            {
                continue;
            }
            if undecided == 0 {
                self.mines.push(mines);
                continue;
            }
            // The numbers' cells go first, so that a wrong turn fails early.
            let next_cells = constraints
                .iter()
                .map(|constraint| constraint.cells & undecided)
                .find(|&cells| cells != 0)
                .unwrap_or(undecided);
            let cell = 1 << next_cells.trailing_zeros();
            waiting.push((mines, undecided ^ cell));
            waiting.push((mines | cell, undecided ^ cell));
        }
        Some(self)
    }
}
