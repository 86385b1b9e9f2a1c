//! Estrelas' coach.

use std::cell::RefCell;

use super::{RANGE, stars};
use crate::rules::Hint;
use crate::rules::price::Price;
use crate::rules::split::Split;
use crate::solvers::average_case::{AverageCaseSolver, Searchable};
use crate::text::{runs, t};

struct StarAnswers;

impl Searchable for StarAnswers {
    type Secret = usize;
    const BRANCHES: usize = 7;
    const BREAKS_TIES: bool = true;

    fn guesses(_: &[usize]) -> Vec<usize> {
        RANGE.collect()
    }

    fn judge(guess: usize) -> impl Fn(usize) -> usize {
        move |secret| stars(guess, secret)
    }
}

/// What the search finds before any answer, which alone takes it longer than a screen frame.
const OPENING: usize = 50;
const OPENING_TOTAL: usize = 371;
/// A test shows that trying more guesses never finds a better one.
const WIDTH: usize = 40;

thread_local! {
    static SEARCH: RefCell<AverageCaseSolver<StarAnswers>> = RefCell::new(AverageCaseSolver::new(|_| WIDTH));
}

/// The guess, and the attempts that it leads to, summed over the possible numbers.
fn best(possible: &[usize]) -> (usize, usize) {
    if possible.len() == RANGE.count() {
        return (OPENING, OPENING_TOTAL);
    }
    let plan = SEARCH.with_borrow_mut(|search| search.best(possible));
    (plan.guess, plan.total)
}

fn split(possible: &[usize], guess: usize) -> Split {
    let groups = AverageCaseSolver::<StarAnswers>::groups(possible, guess);
    let total = possible.len() + groups.iter().map(|group| best(group).1).sum::<usize>();
    Split {
        guess: guess.to_string(),
        could_hit: possible.contains(&guess),
        groups: groups.iter().map(Vec::len).collect(),
        total: total as f64,
    }
}

pub fn price(possible: &[usize], guess: usize) -> Price {
    let (hint, total) = best(possible);
    let groups = |guess| {
        AverageCaseSolver::<StarAnswers>::groups(possible, guess)
            .iter()
            .map(Vec::len)
            .collect()
    };
    let best = Split {
        guess: hint.to_string(),
        could_hit: possible.contains(&hint),
        groups: groups(hint),
        total: total as f64,
    };
    split(possible, guess).price(&best)
}

/// `last` is the latest guess, with its stars.
pub fn nudges(possible: &[usize], last: Option<(usize, usize)>) -> Vec<String> {
    let stretches = possible.chunk_by(|a, b| a + 1 == *b).count();
    let first = match last {
        None => t!(
            "As estrelas não dizem o lado. Que palpite deixa quase todos os números de um lado só?",
            "Stars do not tell the side. Which guess has nearly all the numbers on one side?"
        ),
        Some((guess, 7)) => t!(
            "O {guess} ficou a 1 de distância. De que lado, pelas outras respostas?",
            "{guess} was 1 away. On which side, by the other answers?"
        ),
        Some((guess, stars)) => {
            let near = 1 << (7 - stars);
            t!(
                "O {guess} ficou a uma distância de {near} a {}. Que números sobram de cada lado dele?",
                "{guess} was {near} to {} away. Which numbers are left on each side of it?",
                2 * near - 1
            )
        }
    };
    let second = match (possible.len(), stretches) {
        (1, _) => t!(
            "Só um número combina com todas as respostas. Confira uma por uma.",
            "Only one number fits all the answers. Check them one by one."
        ),
        (n, 1) => t!(
            "Restam {n} números seguidos. Perto de uma ponta, cada contagem de estrelas aponta um trecho diferente.",
            "{n} numbers in a row are left. Near one end, each count of stars points to a different stretch."
        ),
        (n, _) => t!(
            "Restam {n} números, em {stretches} trechos. Um palpite no meio deles não os distingue: tente dentro de um.",
            "{n} numbers are left, in {stretches} stretches. A guess between them cannot tell them apart: try inside one."
        ),
    };
    vec![first, second]
}

pub fn hint(possible: &[usize], last: Option<(usize, usize)>) -> Hint<usize> {
    let n = possible.len();
    let guess = best(possible).0;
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
    let why = match AverageCaseSolver::<StarAnswers>::groups(possible, guess)
        .first()
        .map(Vec::len)
    {
        None => t!(
            "Só o {guess} combina com todas as estrelas.",
            "Only {guess} fits all the stars."
        ),
        Some(most) => t!(
            "Restam {n} números: {left}. {chance}, e as estrelas dele deixam no máximo {most}.",
            "{n} numbers are left: {left}. {chance}, and its stars will leave at most {most}."
        ),
    };
    Hint::play(guess, why, nudges(possible, last))
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;

    #[test]
    fn the_opening_is_the_one_that_the_search_finds() {
        let plan =
            AverageCaseSolver::<StarAnswers>::new(|_| WIDTH).best(&RANGE.collect::<Vec<_>>());
        assert_eq!((plan.guess, plan.total), (OPENING, OPENING_TOTAL));
    }

    /// If no guess beats the plan in any position that can arise, then by induction all are the best.
    #[test]
    fn no_guess_beats_the_hint_in_any_position() {
        let mut seen = FxHashSet::default();
        let mut waiting = vec![RANGE.collect::<Vec<_>>()];
        while let Some(possible) = waiting.pop() {
            for guess in RANGE {
                assert!(
                    split(&possible, guess).total >= best(&possible).1 as f64,
                    "{guess} in {possible:?}"
                );
                waiting.extend(
                    AverageCaseSolver::<StarAnswers>::groups(&possible, guess)
                        .into_iter()
                        .filter(|group| seen.insert(group.clone())),
                );
            }
        }
    }
}
