//! What a guess at the code was worth: exactly where few codes are left, and otherwise an estimate.

use super::code::Code;
use super::known::{Known, PERFECT_TOTAL};
use super::search::Solver;
use crate::games::guessing::split::Split;
use crate::kit::rules::price::Price;
use crate::kit::text::t;

/// Beyond this many codes, an exact answer seldom comes within the work allowed.
const MOST_FOR_EXACT: usize = 40;

/// About 25 ms.
const WORK: usize = 2500;

/// An estimate forgives this much, in attempts, since groups of one size differ in how hard they are.
const MARGIN: f64 = 0.12;

/// About the attempts that so many codes take, summed. It follows the totals in the opening book.
fn usual_total(codes: usize) -> f64 {
    let n = codes as f64;
    match codes {
        0..=3 => 2.0 * n - 1.0,
        _ => n * (1.25 + 0.445 * n.ln()),
    }
}

/// With an estimate for its total.
fn split(possible: &[Code], guess: Code) -> Split {
    let groups = Solver::group_sizes(possible, guess);
    let later: f64 = groups.iter().map(|&size| usual_total(size)).sum();
    Split {
        guess: guess.to_string(),
        could_hit: possible.binary_search(&guess).is_ok(),
        total: possible.len() as f64 + later,
        groups,
    }
}

/// Attempts, summed over the possible codes.
struct ExactTotals {
    with_guess: usize,
    with_hint: usize,
    least: usize,
}

fn exact_totals(possible: &[Code], guess: Code, hint: Code) -> Option<ExactTotals> {
    if possible.len() > MOST_FOR_EXACT {
        return None;
    }
    let mut solver = Solver::new(|_| usize::MAX);
    solver.allow(WORK);
    let totals = ExactTotals {
        with_guess: solver.total_with(possible, guess),
        with_hint: solver.total_with(possible, hint),
        least: solver.best(possible).total,
    };
    (!solver.is_spent()).then_some(totals)
}

pub fn of(known: &Known, guess: Code) -> Price {
    let possible = known.possible();
    let count = possible.len() as f64;
    let hint = known.best_guess();
    let mut own = split(possible, guess);
    let mut best = split(possible, hint);
    let mut is_estimate = false;
    if known.attempts.is_empty() {
        // Any first guess is as good as another.
        best.total = PERFECT_TOTAL as f64;
        own.total = best.total;
    } else if guess == hint {
        own.total = best.total;
    } else if own.groups == [possible.len()] {
        // A guess that teaches nothing costs one attempt, whatever the code.
        own.total = best.total + count;
    } else if let Some(totals) = exact_totals(possible, guess, hint) {
        own.total = totals.with_guess as f64;
        best.total = totals.with_hint as f64;
        is_estimate = totals.with_hint != totals.least;
    } else {
        own.total -= MARGIN * count;
        is_estimate = true;
    }
    let price = Price {
        is_estimate,
        ..own.price(&best)
    };
    with_proof(price, known, guess)
}

/// Names the answer that had ruled a poor guess out.
fn with_proof(mut price: Price, known: &Known, guess: Code) -> Price {
    if let Some(earlier) = known
        .ruled_out_by(guess)
        .filter(|_| price.cost.value() > 0.3)
    {
        price.why += &t!(
            " Este não bate com a resposta ao palpite {}.",
            " This one does not fit the answer to {}.",
            format!("{earlier:#}")
        );
    }
    price
}

#[cfg(test)]
mod tests {
    use super::super::code::ALL;
    use super::*;
    use crate::kit::dice::Seed;

    #[test]
    fn an_estimate_is_not_above_the_true_cost() {
        let mut dice = Seed(1).dice();
        let mut estimates = 0;
        while estimates < 6 {
            let secret = dice.pick(&ALL);
            let mut known = Known::default();
            while known.possible().len() > 60 {
                let guess = dice.pick(&ALL);
                known = known.with(guess, guess.score(secret));
            }
            let possible = known.possible();
            let guess = dice.pick(known.possible());
            let price = of(&known, guess);
            let mut search = Solver::new(|_| 40);
            let cost = (search.total_with(possible, guess) as f64
                - search.best(possible).total as f64)
                / possible.len() as f64;
            assert!(
                price.cost.value() <= cost.max(0.0) + 1e-9,
                "{price:?} but {cost}"
            );
            estimates += usize::from(price.is_estimate);
        }
    }
}
