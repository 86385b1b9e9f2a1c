//! Chooses where to take a risk, when no cell is certain to be safe.

mod coin_tosses;
mod look_ahead;
mod pockets;
#[cfg(test)]
mod tests;

use super::endgame;
use super::field::Cell;
use super::logic::Logic;
use super::odds::{Budget, CellRisk, Odds};
use crate::kit::rules::price::TINY;

/// Above this many layouts, trying every play seldom fits its budget.
const FEW_LAYOUTS: f64 = 5000.0;
const ENDGAME_STEPS: usize = 40_000_000;

pub struct Guess {
    pub chosen: CellRisk,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Every play was tried, to the end of the round.
    Endgame { chance_of_winning: f64 },
    /// Every play was tried in a part of the field that nothing else can tell about.
    Pocket,
    /// No later move can tell this cell from another.
    CoinToss,
    /// It is the best over two or three moves.
    LookAhead,
}

/// The exact answers come first, and the weighing of cells last.
pub fn choose(logic: &Logic, odds: &Odds) -> Option<Guess> {
    let logic = &with_certain_mines(logic, odds);
    let guess = |cell: Cell, reason| {
        let chosen = *odds.risks.iter().find(|each| each.cell == cell)?;
        Some(Guess { chosen, reason })
    };
    if odds.layouts <= FEW_LAYOUTS
        && let Some(best) = endgame::best_cell(logic, &mut Budget(ENDGAME_STEPS))
    {
        let chance_of_winning = best.chance_of_winning;
        return guess(best.cell, Reason::Endgame { chance_of_winning });
    }
    if let Some(best) = pockets::best_cell(logic) {
        return guess(best.cell, Reason::Pocket);
    }
    let (candidates, reason) = match coin_tosses::find(logic) {
        Some(cells) => {
            let mut risks = odds.risks.clone();
            risks.retain(|each| cells.contains(&each.cell));
            (risks, Reason::CoinToss)
        }
        None => (look_ahead::candidates(logic, odds), Reason::LookAhead),
    };
    let chosen = look_ahead::best_of(candidates, logic, odds)?;
    Some(Guess { chosen, reason })
}

/// Counting proves mines that the simple rules miss, and they wall other cells in.
fn with_certain_mines(logic: &Logic, odds: &Odds) -> Logic {
    let mut logic = logic.clone();
    for each in odds.risks.iter().filter(|each| each.risk > 1.0 - TINY) {
        logic.mark_mine(each.cell);
    }
    logic
}
