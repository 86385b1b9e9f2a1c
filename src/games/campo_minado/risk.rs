//! Chooses where to take a risk, when no cell is certain to be safe.

use super::endgame;
use super::field::Cell;
use super::logic::Logic;
use super::odds::{self, Budget, Odds};

/// Above this many layouts, trying every play seldom fits its budget.
const FEW_LAYOUTS: f64 = 400.0;
const ENDGAME_STEPS: usize = 4_000_000;
/// A cell is worth a look if it is at least this share as safe as the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
const FAR_CELLS_TRIED: usize = 6;
/// What it is worth for a guess to lead on to a safe cell, beyond surviving the next step.
const PROGRESS_BONUS: f64 = 0.08;

pub fn choose(logic: &Logic, odds: &Odds, budget: &mut Budget) -> Option<(Cell, f64)> {
    let exact = (odds.layouts <= FEW_LAYOUTS)
        .then(|| endgame::best_play(logic, &mut Budget(ENDGAME_STEPS)))
        .flatten();
    if let Some((cell, _)) = exact {
        return odds.risks.iter().copied().find(|&(other, _)| other == cell);
    }
    let candidates = candidates(logic, odds);
    let mut best = candidates.first().copied();
    let mut best_worth = 0.0;
    for (cell, risk) in candidates {
        if (1.0 - risk) * (1.0 + PROGRESS_BONUS) <= best_worth {
            break;
        }
        match worth(logic, odds, cell, budget) {
            Some(worth) if worth > best_worth + 1e-9 => {
                (best, best_worth) = (Some((cell, risk)), worth)
            }
            Some(_) => {}
            None => break,
        }
    }
    best
}

/// The safest cells first. Those that no number touches are all equally safe, so only the ones
/// most likely to tell something are kept: with few neighbours, or next to the numbers' cells.
fn candidates(logic: &Logic, odds: &Odds) -> Vec<(Cell, f64)> {
    let least_safety = (1.0 - odds.least_risk()) * NEARLY_AS_SAFE;
    let is_near = |cell| {
        logic
            .size
            .neighbours(cell)
            .any(|neighbour| logic.is_clue(neighbour))
    };
    let safe_enough = odds
        .risks
        .iter()
        .copied()
        .filter(|&(_, risk)| 1.0 - risk >= least_safety);
    let (mut near, mut far): (Vec<_>, Vec<_>) = safe_enough.partition(|&(cell, _)| is_near(cell));
    far.sort_by_cached_key(|&(cell, _)| {
        logic
            .undecided_around(cell)
            .filter(|&neighbour| !is_near(neighbour))
            .count()
    });
    near.extend(far.into_iter().take(FAR_CELLS_TRIED));
    near.sort_by(|a, b| a.1.total_cmp(&b.1));
    near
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
