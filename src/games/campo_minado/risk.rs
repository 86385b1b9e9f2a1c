//! Chooses where to take a risk, when no cell is certain to be safe.

use super::endgame;
use super::field::Cell;
use super::logic::Logic;
use super::odds::{self, Budget, CellRisk, Odds};
use crate::rules::price::TINY;

/// Above this many layouts, trying every play seldom fits its budget.
const FEW_LAYOUTS: f64 = 400.0;
const ENDGAME_STEPS: usize = 4_000_000;
/// A cell is worth a look if it is at least this share as safe as the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
const FAR_CELLS_TRIED: usize = 6;
/// What it is worth for a guess to lead on to a safe cell, beyond surviving the next step.
const PROGRESS_BONUS: f64 = 0.08;

pub fn choose(logic: &Logic, odds: &Odds, budget: &mut Budget) -> Option<CellRisk> {
    if odds.layouts <= FEW_LAYOUTS
        && let Some(best) = endgame::best_cell(logic, &mut Budget(ENDGAME_STEPS))
    {
        return odds
            .risks
            .iter()
            .copied()
            .find(|each| each.cell == best.cell);
    }
    let candidates = candidates(logic, odds);
    let mut best = candidates.first().copied();
    let mut best_worth = 0.0;
    for candidate in candidates {
        let most_it_can_be_worth = (1.0 - candidate.risk) * (1.0 + PROGRESS_BONUS);
        if most_it_can_be_worth <= best_worth {
            break;
        }
        let Some(worth) = worth(logic, odds, candidate.cell, budget) else {
            break;
        };
        if worth > best_worth + TINY {
            best = Some(candidate);
            best_worth = worth;
        }
    }
    best
}

/// The safest cells first. Those that no number touches are all equally safe, so only the ones
/// most likely to tell something are kept: with few neighbours, or next to the numbers' cells.
fn candidates(logic: &Logic, odds: &Odds) -> Vec<CellRisk> {
    let least_safety = (1.0 - odds.least_risk()) * NEARLY_AS_SAFE;
    let is_far = |cell| {
        !logic
            .size
            .neighbours(cell)
            .any(|neighbour| logic.is_clue(neighbour))
    };
    let safe_enough = odds
        .risks
        .iter()
        .copied()
        .filter(|each| 1.0 - each.risk >= least_safety);
    let (mut far, mut candidates): (Vec<_>, Vec<_>) =
        safe_enough.partition(|each| is_far(each.cell));
    let far_neighbours = |cell| {
        logic
            .undecided_around(cell)
            .filter(|&neighbour| is_far(neighbour))
            .count()
    };
    far.sort_by_cached_key(|each| far_neighbours(each.cell));
    far.truncate(FAR_CELLS_TRIED);
    candidates.extend(far);
    candidates.sort_by(|a, b| a.risk.total_cmp(&b.risk));
    candidates
}

/// The chance of surviving this cell and the safest one after it, over each number it may show.
fn worth(logic: &Logic, odds: &Odds, cell: Cell, budget: &mut Budget) -> Option<f64> {
    let known_mines = logic.lacks(cell).unsigned_abs();
    let mut total = 0.0;
    let mut numbers = 0;
    for unknown_mines in 0..=logic.undecided_around(cell).count() as u8 {
        let mut supposed = logic.clone();
        supposed.open(cell, known_mines + unknown_mines);
        let next = odds::count(&supposed, budget)?;
        let safety = 1.0 - next.least_risk();
        total += next.layouts / odds.layouts
            * if safety == 1.0 {
                1.0 + PROGRESS_BONUS
            } else {
                safety
            };
        numbers += usize::from(next.layouts > 0.0);
    }
    // A cell that can show only one number teaches nothing, so it is the last resort.
    Some(if numbers > 1 { total } else { total / 100.0 })
}
