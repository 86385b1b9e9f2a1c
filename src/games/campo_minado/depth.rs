//! How deep the reasoning is that a field needs.

use super::field::{Cell, Layout};
use super::logic::{Logic, Rule};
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Simple,
    Pairs,
    Deep,
}

impl Depth {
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

/// Clears the field, always by the plainest step. Nothing, if steps up to `most` do not do it.
pub fn hardest_step(
    layout: &Layout,
    start: Cell,
    mut logic: Logic,
    most: Pattern,
) -> Option<HardestStep> {
    logic.open(start, 0);
    let mut opened = vec![start];
    let mut hardest = Pattern::OneNumber;
    let mut opened_then = 1;
    while logic.mines_left < logic.undecided {
        let (pattern, safe, mines): (_, Vec<Cell>, Vec<Cell>) = match logic.deduce() {
            Some(step) => {
                let pattern = match step.rule {
                    Rule::One(_) => Pattern::OneNumber,
                    Rule::Two { .. } if step.mines.count() == 0 => Pattern::Shared,
                    Rule::Two { .. } => Pattern::Surplus,
                };
                (pattern, step.safe.collect(), step.mines.collect())
            }
            None if logic.mines_left == 0 => (
                Pattern::Count,
                logic.undecided_cells().collect(),
                Vec::new(),
            ),
            None if most < Pattern::ManyNumbers => return None,
            None => {
                let risks = odds::count(&logic, &mut Budget(COUNTING_STEPS))?.risks;
                let safe = risks
                    .into_iter()
                    .filter(|&(_, risk)| risk == 0.0)
                    .map(|(cell, _)| cell);
                (Pattern::ManyNumbers, safe.collect(), Vec::new())
            }
        };
        if pattern > most || safe.is_empty() && mines.is_empty() {
            return None;
        }
        if pattern > hardest {
            hardest = pattern;
            opened_then = opened.len();
        }
        mines.into_iter().for_each(|cell| logic.mark_mine(cell));
        safe.iter()
            .for_each(|&cell| logic.open(cell, layout.number(cell)));
        opened.extend(safe);
    }
    opened.truncate(opened_then);
    Some(HardestStep {
        pattern: hardest,
        opened,
    })
}

#[test]
fn plain_trial_of_one_number_or_two_clears_just_the_fields_that_it_should() {
    use std::collections::HashSet;

    use super::field::Size;
    use super::generate::{Fairness, lay};

    const SIZE: Size = Size {
        rows: 8,
        columns: 8,
        mines: 12,
    };

    /// The cells that are the same in every way of giving both numbers their mines.
    fn settled(numbers: [Cell; 2], layout: &Layout, known: &HashSet<Cell>) -> Vec<Cell> {
        let is_near = |cell: &Cell| {
            !known.contains(cell) && numbers.iter().any(|number| number.touches(*cell))
        };
        let cells: Vec<Cell> = SIZE.cells().filter(is_near).collect();
        let bits_of = |is_in: &dyn Fn(Cell) -> bool| {
            (0..cells.len())
                .map(|at| u32::from(is_in(cells[at])) << at)
                .sum()
        };
        let truth: u32 = bits_of(&|cell| layout.has_mine(cell));
        let arounds: [u32; 2] = numbers.map(|number| bits_of(&|cell| number.touches(cell)));
        let fits = |way: &u32| {
            arounds
                .iter()
                .all(|around| (way & around).count_ones() == (truth & around).count_ones())
        };
        let varying = (0..1 << cells.len())
            .filter(fits)
            .fold(0, |varying, way| varying | way ^ truth);
        (0..cells.len())
            .filter(|at| varying >> at & 1 == 0)
            .map(|at| cells[at])
            .collect()
    }

    fn clears(layout: &Layout, start: Cell, with_pairs: bool) -> bool {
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
            let singles = numbers.iter().map(|&number| [number; 2]);
            let pairs = numbers
                .iter()
                .flat_map(|&a| numbers.iter().map(move |&b| [a, b]))
                .filter(|_| with_pairs);
            match singles
                .chain(pairs)
                .map(|pair| settled(pair, layout, &known))
                .find(|cells| !cells.is_empty())
            {
                Some(cells) => known.extend(cells),
                None => {
                    return SIZE
                        .cells()
                        .all(|cell| known.contains(&cell) || layout.has_mine(cell));
                }
            }
        }
    }

    let start = Cell::new(4, 4);
    let mut dice = crate::dice::Seed(1).dice();
    for (depth, expected) in [
        (Depth::Simple, [true, true]),
        (Depth::Pairs, [false, true]),
        (Depth::Deep, [false, false]),
    ] {
        for _ in 0..40 {
            let layout = lay(SIZE, start, Fairness::Exactly(depth), &mut dice);
            assert_eq!(
                [false, true].map(|with_pairs| clears(&layout, start, with_pairs)),
                expected,
                "{depth:?} {layout}"
            );
        }
    }
}
