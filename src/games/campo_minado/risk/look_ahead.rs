//! Weighs a guess by its safety, by that of the moves after it, and by the safe cells that it brings.
//!
//! The weights were tuned by playing classic hard boards; docs/performance.md has the method.

use crate::games::campo_minado::field::Cell;
use crate::games::campo_minado::logic::Logic;
use crate::games::campo_minado::odds::{self, Budget, CellRisk, Odds};
use crate::kit::rules::price::TINY;

const STEPS: usize = 15_000_000;
/// A cell is worth a look if it is at least this share as safe as the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
const FAR_CELLS_TRIED: usize = 6;
/// The chance that opening one safe cell does not spare the next guess.
const STILL_STUCK: f64 = 0.4;
/// What each safe cell is worth beyond that, up to [`MOST_PROGRESS`] of them.
const PROGRESS_BONUS: f64 = 0.01;
const MOST_PROGRESS: usize = 4;
/// The share of its worth that a cell keeps if it tells nothing.
const LAST_RESORT: f64 = 0.01;
/// Guesses that are worth this little less than the best are weighed again, over three moves.
const CLOSE_RACE: f64 = 0.015;
const FINALISTS: usize = 4;
const NEXT_MOVES_TRIED: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    TwoMoves,
    ThreeMoves,
}

struct Weighed {
    guess: CellRisk,
    worth: f64,
}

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

/// Weighs all over two moves, and settles a close race over three.
pub fn best_of(candidates: Vec<CellRisk>, logic: &Logic, odds: &Odds) -> Option<CellRisk> {
    let mut budget = Budget(STEPS);
    let safest = safest_first(candidates);
    let ranked = rank(&safest, logic, odds, Depth::TwoMoves, &mut budget);
    let Some(best) = ranked.first() else {
        return safest.first().copied();
    };
    let finalists: Vec<CellRisk> = ranked
        .iter()
        .take(FINALISTS)
        .filter(|each| each.worth >= best.worth - CLOSE_RACE)
        .map(|each| each.guess)
        .collect();
    if finalists.len() == 1 {
        return Some(best.guess);
    }
    let ranked_deeper = rank(&finalists, logic, odds, Depth::ThreeMoves, &mut budget);
    Some(ranked_deeper.first().unwrap_or(best).guess)
}

fn safest_first(mut guesses: Vec<CellRisk>) -> Vec<CellRisk> {
    guesses.sort_by(|a, b| a.risk.total_cmp(&b.risk));
    guesses
}

/// The best first. It leaves out those that are too risky to beat it, and those that the budget
/// does not reach, so the likeliest should be given first.
fn rank(
    guesses: &[CellRisk],
    logic: &Logic,
    odds: &Odds,
    depth: Depth,
    budget: &mut Budget,
) -> Vec<Weighed> {
    let mut ranked: Vec<Weighed> = Vec::new();
    for &guess in guesses {
        let at_most = (1.0 - guess.risk) * (1.0 + progress(MOST_PROGRESS));
        if ranked.first().is_some_and(|best| at_most < best.worth) {
            continue;
        }
        let Some(worth) = worth_of_guess(logic, odds, guess.cell, depth, budget) else {
            break;
        };
        let place = ranked.partition_point(|each| each.worth + TINY >= worth);
        ranked.insert(place, Weighed { guess, worth });
    }
    ranked
}

/// The mean over the numbers that the cell may show, in which a mine is worth nothing.
fn worth_of_guess(
    logic: &Logic,
    odds: &Odds,
    cell: Cell,
    depth: Depth,
    budget: &mut Budget,
) -> Option<f64> {
    let known_mines = logic.lacks(cell).unsigned_abs();
    let mut total = 0.0;
    let mut numbers = 0;
    for unknown_mines in 0..=logic.undecided_around(cell).count() as u8 {
        let mut supposed = logic.clone();
        supposed.open(cell, known_mines + unknown_mines);
        let next = odds::count(&supposed, budget)?;
        if next.layouts == 0.0 {
            continue;
        }
        let worth = if depth == Depth::ThreeMoves && next.safe_cells().len() <= 1 {
            worth_of_moving_again(&supposed, &next, budget)?
        } else {
            worth_of_position(&next)
        };
        total += next.layouts / odds.layouts * worth;
        numbers += 1;
    }
    // A cell that can show only one number tells nothing, so it is the last resort.
    Some(if numbers > 1 {
        total
    } else {
        total * LAST_RESORT
    })
}

/// Halfway between the position at a glance and its best move. The move alone would count one
/// risk more than is counted in the positions that have several safe cells.
fn worth_of_moving_again(logic: &Logic, odds: &Odds, budget: &mut Budget) -> Option<f64> {
    let at_a_glance = worth_of_position(odds);
    let mut moves = safest_first(candidates(logic, odds));
    moves.truncate(NEXT_MOVES_TRIED);
    let ranked = rank(&moves, logic, odds, Depth::TwoMoves, budget);
    // This fails if the budget cut the ranking short: it cannot then be set beside whole ones.
    budget.spend(1)?;
    Some(match ranked.first() {
        // If even the best move tells nothing, it says nothing of the position.
        Some(best) if best.worth > LAST_RESORT => (at_a_glance + best.worth) / 2.0,
        _ => at_a_glance,
    })
}

/// The chance of surviving the next guess, which each safe cell makes less likely to be needed.
fn worth_of_position(odds: &Odds) -> f64 {
    let safe_cells = odds.safe_cells().len();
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
