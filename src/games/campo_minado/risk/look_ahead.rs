//! Weighs a guess by its safety, by that of the move after it, and by the safe cells that it brings.
//!
//! The weights were tuned by playing classic hard boards; docs/performance.md has the method.

use crate::games::campo_minado::field::Cell;
use crate::games::campo_minado::logic::Logic;
use crate::games::campo_minado::odds::{self, Budget, CellRisk, Odds};
use crate::rules::price::TINY;

const STEPS: usize = 8_000_000;
/// A cell is worth a look if it is at least this share as safe as the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
const FAR_CELLS_TRIED: usize = 6;
/// The chance that opening one safe cell does not spare the next guess.
const STILL_STUCK: f64 = 0.4;
/// What each safe cell is worth beyond that, up to [`MOST_PROGRESS`] of them.
const PROGRESS_BONUS: f64 = 0.01;
const MOST_PROGRESS: usize = 4;

/// The safest cells. Those that no number touches are all equally safe, so only the ones most
/// likely to tell something are kept: with few neighbours, or next to the numbers' cells.
pub fn candidates(logic: &Logic, odds: &Odds) -> Vec<CellRisk> {
    let least_safety = (1.0 - odds.least_risk()) * NEARLY_AS_SAFE;
    let safe_enough = odds
        .risks
        .iter()
        .copied()
        .filter(|each| 1.0 - each.risk >= least_safety);
    let (mut candidates, mut far): (Vec<_>, Vec<_>) =
        safe_enough.partition(|each| logic.touches_a_clue(each.cell));
    let far_neighbours = |cell| {
        logic
            .undecided_around(cell)
            .filter(|&neighbour| !logic.touches_a_clue(neighbour))
            .count()
    };
    far.sort_by_cached_key(|each| far_neighbours(each.cell));
    far.truncate(FAR_CELLS_TRIED);
    candidates.extend(far);
    candidates
}

/// The safest are weighed first, so that running out of steps still leaves a good one.
pub fn best_of(mut candidates: Vec<CellRisk>, logic: &Logic, odds: &Odds) -> Option<CellRisk> {
    candidates.sort_by(|a, b| a.risk.total_cmp(&b.risk));
    let mut budget = Budget(STEPS);
    let mut best = candidates.first().copied();
    let mut best_worth = 0.0;
    for candidate in candidates {
        if (1.0 - candidate.risk) * (1.0 + progress(MOST_PROGRESS)) <= best_worth {
            break;
        }
        let Some(worth) = worth_of_guess(logic, odds, candidate.cell, &mut budget) else {
            break;
        };
        if worth > best_worth + TINY {
            best = Some(candidate);
            best_worth = worth;
        }
    }
    best
}

/// The mean over the numbers that the cell may show, in which a mine is worth nothing.
fn worth_of_guess(logic: &Logic, odds: &Odds, cell: Cell, budget: &mut Budget) -> Option<f64> {
    let known_mines = logic.lacks(cell).unsigned_abs();
    let mut total = 0.0;
    let mut numbers = 0;
    for unknown_mines in 0..=logic.undecided_around(cell).count() as u8 {
        let mut supposed = logic.clone();
        supposed.open(cell, known_mines + unknown_mines);
        let next = odds::count(&supposed, budget)?;
        if next.layouts > 0.0 {
            total += next.layouts / odds.layouts * worth_of_position(&next);
            numbers += 1;
        }
    }
    // A cell that can show only one number tells nothing, so it is the last resort.
    Some(if numbers > 1 { total } else { total / 100.0 })
}

fn worth_of_position(odds: &Odds) -> f64 {
    let safe_cells = odds.risks.iter().filter(|each| each.risk == 0.0).count();
    let risk_of_next_guess = odds
        .risks
        .iter()
        .map(|each| each.risk)
        .filter(|&risk| risk > 0.0 && risk < 1.0 - TINY)
        .reduce(f64::min)
        .unwrap_or(0.0);
    1.0 - risk_of_next_guess * STILL_STUCK.powi(safe_cells as i32) + progress(safe_cells)
}

fn progress(safe_cells: usize) -> f64 {
    PROGRESS_BONUS * safe_cells.min(MOST_PROGRESS) as f64
}
