//! How deep the reasoning is that a field needs.

use super::field::{Cell, Layout};
use super::logic::{Logic, NumberRule};
use super::odds::{self, Budget};

/// Far below the coach's own, so that it can repeat any step that was found here.
const COUNTING_STEPS: usize = 60_000;

/// A kind of step, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Pattern {
    OneNumber,
    /// Two numbers share their mines, which frees cells.
    Shared,
    /// One number needs more than its neighbour lets it have.
    Surplus,
    /// Every mine has been found, so the rest is safe.
    Count,
    ManyNumbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Simple,
    Pairs,
    Deep,
}

impl Depth {
    /// The hardest pattern that a field of this depth may need.
    pub fn allows(self) -> Pattern {
        match self {
            Self::Simple => Pattern::OneNumber,
            Self::Pairs => Pattern::Surplus,
            Self::Deep => Pattern::ManyNumbers,
        }
    }
}

impl Pattern {
    pub fn depth(self) -> Depth {
        match self {
            Self::OneNumber => Depth::Simple,
            Self::Shared | Self::Surplus => Depth::Pairs,
            Self::Count | Self::ManyNumbers => Depth::Deep,
        }
    }
}

/// The hardest step of a field, and the cells that were open when it was first needed.
pub struct HardestStep {
    pub pattern: Pattern,
    pub opened: Vec<Cell>,
}

/// What one step of reasoning settles.
struct Step {
    pattern: Pattern,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
}

/// The plainest step that can be made. It tries many numbers at once only if `most` allows that.
fn next_step(logic: &mut Logic, most: Pattern) -> Option<Step> {
    if let Some(deduction) = logic.deduce() {
        let mines: Vec<Cell> = deduction.mines.collect();
        let pattern = match deduction.rule {
            NumberRule::One(_) => Pattern::OneNumber,
            NumberRule::Two { .. } if mines.is_empty() => Pattern::Shared,
            NumberRule::Two { .. } => Pattern::Surplus,
        };
        return Some(Step {
            pattern,
            safe: deduction.safe.collect(),
            mines,
        });
    }
    if logic.mines_left == 0 {
        return Some(Step {
            pattern: Pattern::Count,
            safe: logic.undecided_cells().collect(),
            mines: Vec::new(),
        });
    }
    if most < Pattern::ManyNumbers {
        return None;
    }
    let safe = odds::count(logic, &mut Budget(COUNTING_STEPS))?.safe_cells();
    (!safe.is_empty()).then_some(Step {
        pattern: Pattern::ManyNumbers,
        safe,
        mines: Vec::new(),
    })
}

/// Clears the field, always by the plainest step. Nothing, if steps up to `most` do not do it.
pub fn hardest_step(
    layout: &Layout,
    start: Cell,
    mut logic: Logic,
    most: Pattern,
) -> Option<HardestStep> {
    logic.open(start, 0);
    let mut opened = vec![start];
    let mut hardest = HardestStep {
        pattern: Pattern::OneNumber,
        opened: opened.clone(),
    };
    while logic.mines_left < logic.undecided {
        let step = next_step(&mut logic, most).filter(|step| step.pattern <= most)?;
        if step.pattern > hardest.pattern {
            hardest = HardestStep {
                pattern: step.pattern,
                opened: opened.clone(),
            };
        }
        for cell in step.mines {
            logic.mark_mine(cell);
        }
        for &cell in &step.safe {
            logic.open(cell, layout.number(cell));
        }
        opened.extend(step.safe);
    }
    Some(hardest)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::field::Size;
    use super::super::generate::{Fairness, lay};
    use super::*;
    use crate::kit::dice::Seed;

    const SIZE: Size = Size {
        rows: 8,
        columns: 8,
        mines: 12,
    };

    /// The cells that are the same in every way of giving both numbers their mines.
    fn settled(numbers: [Cell; 2], layout: &Layout, known: &HashSet<Cell>) -> Vec<Cell> {
        let is_near = |cell: &Cell| numbers.iter().any(|number| number.touches(*cell));
        let cells: Vec<Cell> = SIZE
            .cells()
            .filter(|cell| !known.contains(cell))
            .filter(is_near)
            .collect();
        let bits_of = |is_in: &dyn Fn(Cell) -> bool| -> u32 {
            (0..cells.len())
                .map(|at| u32::from(is_in(cells[at])) << at)
                .sum()
        };
        let truth = bits_of(&|cell| layout.has_mine(cell));
        let arounds = numbers.map(|number| bits_of(&|cell| number.touches(cell)));
        let mut varying = 0;
        for way in 0..1u32 << cells.len() {
            if arounds
                .iter()
                .all(|around| (way & around).count_ones() == (truth & around).count_ones())
            {
                varying |= way ^ truth;
            }
        }
        (0..cells.len())
            .filter(|at| varying >> at & 1 == 0)
            .map(|at| cells[at])
            .collect()
    }

    /// `may_pair` tells which numbers may be taken together. A number with itself stands alone.
    fn clears(layout: &Layout, start: Cell, may_pair: fn(Cell, Cell) -> bool) -> bool {
        let mut known = HashSet::from([start]);
        loop {
            let has_work =
                |cell: &Cell| SIZE.neighbours(*cell).any(|other| !known.contains(&other));
            let numbers: Vec<Cell> = known
                .iter()
                .copied()
                .filter(|&cell| !layout.has_mine(cell))
                .filter(has_work)
                .collect();
            let before = known.len();
            for &first in &numbers {
                for &second in numbers.iter().filter(|&&second| may_pair(first, second)) {
                    known.extend(settled([first, second], layout, &known));
                }
            }
            if known.len() == before {
                return SIZE
                    .cells()
                    .all(|cell| known.contains(&cell) || layout.has_mine(cell));
            }
        }
    }

    #[test]
    fn plain_trial_of_one_number_or_two_clears_just_the_fields_that_it_should() {
        let start = Cell::new(4, 4);
        let mut dice = Seed(1).dice();
        for depth in [Depth::Simple, Depth::Pairs, Depth::Deep] {
            for _ in 0..40 {
                let layout = lay(SIZE, start, Fairness::Exactly(depth), &mut dice);
                let by_one_number = clears(&layout, start, |first, second| first == second);
                let by_two = clears(&layout, start, |first, second| first <= second);
                assert_eq!(by_one_number, depth == Depth::Simple, "{layout}");
                assert_eq!(by_two, depth != Depth::Deep, "{layout}");
            }
        }
    }
}
