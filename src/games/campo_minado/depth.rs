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
pub struct Crux {
    pub pattern: Pattern,
    pub opened: Vec<Cell>,
}

/// Clears the field, always by the plainest step. Nothing, if steps up to `most` do not do it.
pub fn crux(layout: &Layout, start: Cell, mut logic: Logic, most: Pattern) -> Option<Crux> {
    logic.open(start, 0);
    let (mut opened, mut hardest, mut opened_then) = (vec![start], Pattern::OneNumber, 1);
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
            None if logic.mines_left == 0 => (Pattern::Count, logic.undecided_cells().collect(), Vec::new()),
            None if most < Pattern::ManyNumbers => return None,
            None => {
                let risks = odds::count(&logic, &mut Budget(COUNTING_STEPS))?.risks;
                let safe = risks.into_iter().filter(|&(_, risk)| risk == 0.0).map(|(cell, _)| cell);
                (Pattern::ManyNumbers, safe.collect(), Vec::new())
            }
        };
        if pattern > most || safe.is_empty() && mines.is_empty() {
            return None;
        }
        if pattern > hardest {
            (hardest, opened_then) = (pattern, opened.len());
        }
        mines.into_iter().for_each(|cell| logic.mark_mine(cell));
        safe.iter().for_each(|&cell| logic.open(cell, layout.number(cell)));
        opened.extend(safe);
    }
    opened.truncate(opened_then);
    Some(Crux { pattern: hardest, opened })
}
