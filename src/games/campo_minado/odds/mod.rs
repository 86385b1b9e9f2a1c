//! The exact chance of a mine in each undecided cell, over all layouts that fit the position.
//!
//! Cells that touch the same numbers form a group. The groups are decided one at a time, and the
//! ways so far are merged whenever the half-finished numbers lack the same counts. A pass forwards
//! and one backwards then give every group's odds, with the mines that remain taken into account.

mod budget;
mod groups;
mod layer;

pub use budget::Budget;

use super::field::{Cell, CellMap};
use super::logic::Logic;
use layer::{Layer, Slots, binomials};

/// The chance that a cell holds a mine.
#[derive(Clone, Copy)]
pub struct CellRisk {
    pub cell: Cell,
    pub risk: f64,
}

pub struct Odds {
    /// How many layouts fit. None do in a position that was only supposed.
    pub layouts: f64,
    /// For every undecided cell, in reading order.
    pub risks: Vec<CellRisk>,
}

impl Odds {
    pub fn least_risk(&self) -> f64 {
        self.risks.iter().map(|each| each.risk).fold(1.0, f64::min)
    }

    pub fn safe_cells(&self) -> Vec<Cell> {
        self.risks
            .iter()
            .filter(|each| each.risk == 0.0)
            .map(|each| each.cell)
            .collect()
    }
}

/// The exact odds, unless counting them would overrun the budget.
pub fn count(logic: &Logic, budget: &mut Budget) -> Option<Odds> {
    budget.spend(20 * logic.size.rows * logic.size.columns)?;
    let groups = groups::in_order(logic);
    let mut slots = Slots::new();
    let mut layers = Vec::with_capacity(groups.len() + 1);
    layers.push(Layer::first());
    for (at, group) in groups.iter().enumerate() {
        let step = slots.enter(logic, group)?;
        layers.push(layers[at].then(&step, budget)?);
    }

    // The mines that the groups do not use lie among the far cells, which no number touches.
    let far_cells = logic.undecided - groups.iter().map(|group| group.cells.len()).sum::<usize>();
    let far_choices: Vec<f64> = binomials(far_cells).take(logic.mines_left + 1).collect();
    let last = &layers[groups.len()];
    let mut onward = vec![0.0; last.ways.len()];
    let mut layouts = 0.0;
    let mut far_mines = 0.0;
    for (extra, ways) in last.ways.iter().enumerate() {
        if let Some(mines) = logic.mines_left.checked_sub(last.least + extra)
            && mines <= far_cells
        {
            onward[extra] = far_choices[mines];
            layouts += ways * onward[extra];
            far_mines += ways * onward[extra] * mines as f64;
        }
    }
    if layouts == 0.0 {
        return Some(Odds {
            layouts,
            risks: Vec::new(),
        });
    }

    let mut risk = CellMap::filled(far_mines / layouts / far_cells.max(1) as f64);
    for (at, group) in groups.iter().enumerate().rev() {
        let mines = layers[at + 1].step_back(&layers[at], group.cells.len(), &mut onward);
        for &cell in &group.cells {
            risk[cell] = mines / layouts / group.cells.len() as f64;
        }
    }
    Some(Odds {
        layouts,
        risks: of_undecided_cells(logic, &risk),
    })
}

fn of_undecided_cells(logic: &Logic, risk: &CellMap<f64>) -> Vec<CellRisk> {
    let mut risks = Vec::with_capacity(logic.undecided);
    logic.undecided_cells().for_each(|cell| {
        risks.push(CellRisk {
            cell,
            risk: risk[cell],
        })
    });
    risks
}

/// Rough risks for a position too tangled to count. The count of mines scales all risks until they
/// sum to it, and each number in turn does the same for its neighbours.
pub fn estimate(logic: &Logic) -> Vec<CellRisk> {
    const PASSES: usize = 40;
    let all: Vec<Cell> = logic.undecided_cells().collect();
    let mut risk = CellMap::filled(0.5);
    for _ in 0..PASSES {
        scale_to(&mut risk, all.iter().copied(), logic.mines_left as f64);
        for clue in logic.clues() {
            scale_to(
                &mut risk,
                logic.undecided_around(clue),
                logic.lacks(clue).into(),
            );
        }
    }
    of_undecided_cells(logic, &risk)
}

fn scale_to(risk: &mut CellMap<f64>, cells: impl Iterator<Item = Cell> + Clone, mines: f64) {
    let scale = mines / cells.clone().map(|cell| risk[cell]).sum::<f64>();
    for cell in cells {
        risk[cell] = (risk[cell] * scale).clamp(0.01, 0.99);
    }
}

/// For counting the layouts: about half a screen frame of work.
pub const STEPS_FOR_A_HINT: usize = 4_000_000;
