//! Estrelas' coach, which plays for the fewest attempts on average.

use std::cell::RefCell;

use super::sky::{RANGE, Sky};
use super::techniques;
use crate::games::guessing::cases;
use crate::games::guessing::history::History;
use crate::games::guessing::split::Split;
use crate::games::solvers::average_case::{AverageCaseSolver, Searchable};
use crate::kit::rules::price::Price;
use crate::kit::rules::{Hint, HintStep};
use crate::kit::text::{runs, t};

/// The game as the solver sees it.
struct StarAnswers;

type Solver = AverageCaseSolver<StarAnswers>;

impl Searchable for StarAnswers {
    type Secret = usize;
    const BRANCHES: usize = 7;
    const BREAKS_TIES: bool = true;

    fn guesses(_: &[usize]) -> Vec<usize> {
        RANGE.collect()
    }

    fn judge(guess: usize) -> impl Fn(usize) -> usize {
        move |secret| Sky::USUAL.stars(guess, secret)
    }
}

/// What the search finds before any answer, which alone takes it longer than a screen frame.
const OPENING: usize = 50;

const OPENING_TOTAL: usize = 371;

/// A test shows that trying more guesses never finds a better one.
const WIDTH: usize = 40;

thread_local! {
static SOLVER: RefCell<Solver> = RefCell::new(Solver::new(|_| WIDTH));
}

fn is_opening(possible: &[usize]) -> bool {
    possible.len() == RANGE.count()
}

fn best_guess(possible: &[usize]) -> usize {
    if is_opening(possible) {
        OPENING
    } else {
        SOLVER.with_borrow_mut(|solver| solver.best(possible).guess)
    }
}

/// The attempts of the best play, summed over the possible numbers.
fn best_total(possible: &[usize]) -> usize {
    if is_opening(possible) {
        OPENING_TOTAL
    } else {
        SOLVER.with_borrow_mut(|solver| solver.best(possible).total)
    }
}

/// The same, if `guess` is tried first.
fn total_with(possible: &[usize], guess: usize) -> usize {
    let groups = Solver::groups(possible, guess);
    possible.len() + groups.iter().map(|group| best_total(group)).sum::<usize>()
}

pub fn price(possible: &[usize], guess: usize) -> Price {
    let split = |guess: usize, total: usize| Split {
        guess: guess.to_string(),
        could_hit: possible.contains(&guess),
        groups: Solver::group_sizes(possible, guess),
        total: total as f64,
    };
    let best = split(best_guess(possible), best_total(possible));
    split(guess, total_with(possible, guess)).price(&best)
}

pub fn hint(possible: &[usize]) -> Hint<usize> {
    let n = possible.len();
    let guess = best_guess(possible);
    let left = runs(possible);
    let chance = if possible.contains(&guess) {
        t!(
            "O {guess} tem 1 chance em {n}",
            "{guess} has 1 chance in {n}"
        )
    } else {
        t!(
            "O {guess} não é um deles, mas os separa bem",
            "{guess} is not one of them, but it tells them apart well"
        )
    };
    let why = match Solver::group_sizes(possible, guess).first() {
        None => t!(
            "Só o {guess} combina com todas as estrelas.",
            "Only {guess} fits all the stars."
        ),
        Some(most) => t!(
            "Restam {n} números: {left}. {chance}, e as estrelas dele deixam no máximo {most}.",
            "{n} numbers are left: {left}. {chance}, and its stars will leave at most {most}."
        ),
    };
    Hint::play(guess, why)
}

pub fn steps(possible: &[usize], tried: &History<usize, usize>) -> Vec<HintStep> {
    let mut steps = Sky::USUAL.narrowing(tried);
    if is_opening(possible) {
        steps.push(HintStep::by(
            &techniques::BANDS,
            t!(
                "As estrelas dizem a distância, mas não o lado. Um palpite perto de uma ponta tira essa dúvida, pois quase todos os números ficam do mesmo lado dele.",
                "Stars tell you the distance, but not which way. A guess near one end settles that, since nearly all the numbers are on the same side of it."
            ),
        ));
    }
    if possible.len() > 1 {
        steps.push(cases::step(
            possible.len(),
            &best_guess(possible).to_string(),
            Solver::group_sizes(possible, best_guess(possible)),
        ));
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use rustc_hash::FxHashSet;

    #[test]
    fn the_opening_is_the_one_that_the_search_finds() {
        let best = Solver::new(|_| WIDTH).best(&RANGE.collect::<Vec<_>>());
        assert_eq!((best.guess, best.total), (OPENING, OPENING_TOTAL));
    }

    /// If no guess beats the hint in any position that can arise, then by induction all are the best.
    #[test]
    fn no_guess_beats_the_hint_in_any_position() {
        let mut seen = FxHashSet::default();
        let mut waiting = vec![RANGE.collect::<Vec<_>>()];
        while let Some(possible) = waiting.pop() {
            for guess in RANGE {
                assert!(
                    total_with(&possible, guess) >= best_total(&possible),
                    "{guess} in {possible:?}"
                );
                let groups = Solver::groups(&possible, guess).into_iter();
                waiting.extend(groups.filter(|group| seen.insert(group.clone())));
            }
        }
    }
}
