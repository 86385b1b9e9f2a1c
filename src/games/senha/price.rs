//! What a guess at the code was worth: exactly where few codes are left, and otherwise an estimate.

use super::coach::Clues;
use super::code::Code;
use crate::rules::price::Price;
use crate::rules::split::Split;
use crate::solvers::average_case::AverageCaseSolver;
use crate::text::t;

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

fn split(possible: &[Code], guess: Code, total: impl FnOnce(&[usize]) -> f64) -> Split {
    let groups: Vec<usize> = AverageCaseSolver::<Clues>::groups(possible, guess)
        .iter()
        .map(Vec::len)
        .collect();
    Split {
        guess: guess.to_string(),
        could_hit: possible
            .binary_search_by_key(&guess.0, |code| code.0)
            .is_ok(),
        total: total(&groups),
        groups,
    }
}

/// The totals of the guess, of the hint and of the very best guess.
fn exact_totals(possible: &[Code], guess: Code, hint: Code) -> Option<[usize; 3]> {
    let mut search = AverageCaseSolver::<Clues>::new(|_| usize::MAX);
    search.allow(if possible.len() <= MOST_FOR_EXACT {
        WORK
    } else {
        return None;
    });
    let totals = [
        search.total_with(possible, guess),
        search.total_with(possible, hint),
        search.best(possible).total,
    ];
    (!search.is_spent()).then_some(totals)
}

pub fn of(clues: &Clues, guess: Code) -> Price {
    let possible = clues.possible();
    let hint = clues.best_guess();
    let n = possible.len() as f64;
    let estimate = |groups: &[usize]| n + groups.iter().map(|&size| usual_total(size)).sum::<f64>();
    let mut own = split(possible, guess, estimate);
    let mut best = split(possible, hint, estimate);
    if clues.is_first_guess() {
        let opening = 26_274.0;
        own.total = opening;
        best.total = opening;
        return own.price(&best);
    }
    // These two are known without a search: the hint costs nothing, and a guess that teaches nothing, 1.
    if guess == hint || own.groups == [possible.len()] {
        own.total = best.total + if guess == hint { 0.0 } else { n };
        return with_proof(own.price(&best), clues, guess);
    }
    let is_exact = match exact_totals(possible, guess, hint) {
        Some([of_guess, of_hint, least]) => {
            own.total = of_guess as f64;
            best.total = of_hint as f64;
            of_hint == least
        }
        None => {
            own.total -= MARGIN * n;
            false
        }
    };
    with_proof(
        Price {
            is_estimate: !is_exact,
            ..own.price(&best)
        },
        clues,
        guess,
    )
}

/// Names the answer that had ruled a poor guess out.
fn with_proof(mut price: Price, clues: &Clues, guess: Code) -> Price {
    if let Some(earlier) = clues
        .ruled_out_by(guess)
        .filter(|_| price.cost.value() > 0.3)
    {
        price.why += &t!(
            " Este não combina com a resposta a {}.",
            " This one does not fit the answer to {}.",
            earlier.spelt()
        );
    }
    price
}

#[cfg(test)]
mod tests {
    use super::super::code::ALL;
    use super::*;
    use crate::dice::Seed;

    #[test]
    fn an_estimate_is_not_above_the_true_cost() {
        let mut dice = Seed(1).dice();
        let mut estimates = 0;
        while estimates < 6 {
            let secret = dice.pick(&ALL);
            let mut clues = Clues::default();
            while clues.possible().len() > 60 {
                let guess = dice.pick(&ALL);
                clues = clues.with(guess, guess.scorer()(secret));
            }
            let possible = clues.possible();
            let guess = dice.pick(clues.possible());
            let price = of(&clues, guess);
            let mut search = AverageCaseSolver::<Clues>::new(|_| 40);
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
