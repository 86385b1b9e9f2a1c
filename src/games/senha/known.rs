//! What the answers have shown, which is all that the coach is given.

use std::cell::OnceCell;
use std::fmt::{self, Debug};
use std::rc::Rc;

use super::book;
use super::code::{ALL, Code};
use super::score::Score;
use super::search::Solver;
use crate::games::guessing::history::Attempt;

/// Looking ahead from more codes than this would not feel instant.
const MOST_SEARCHED: usize = 30;
/// How many guesses that search tries in each position.
const WIDTH: usize = 3;

#[derive(Clone, Default)]
pub struct Known {
    /// Only the attempts that ruled something out.
    pub attempts: Vec<Attempt<Code, Score>>,
    /// In ascending order. It is empty until the first answer, when it stands for all codes.
    possible: Rc<[Code]>,
    /// Shared by the positions that know the same, so that it is searched for once.
    best: Rc<OnceCell<Code>>,
}

impl Debug for Known {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.attempts.fmt(f)
    }
}

impl Known {
    pub fn possible(&self) -> &[Code] {
        if self.attempts.is_empty() {
            &ALL
        } else {
            &self.possible
        }
    }

    pub fn with(&self, guess: Code, score: Score) -> Self {
        let points_of = guess.scorer();
        let possible: Vec<Code> = self
            .possible()
            .iter()
            .copied()
            .filter(|&code| points_of(code) == score.points())
            .collect();
        if possible.len() == self.possible().len() {
            return self.clone();
        }
        let mut attempts = self.attempts.clone();
        attempts.push(Attempt {
            guess,
            answer: score,
        });
        Self {
            attempts,
            possible: possible.into(),
            best: Rc::default(),
        }
    }

    /// An earlier guess whose answer `code` does not fit.
    pub fn ruled_out_by(&self, code: Code) -> Option<Code> {
        let clash = self
            .attempts
            .iter()
            .find(|attempt| attempt.guess.score(code) != attempt.answer)?;
        Some(clash.guess)
    }

    pub fn best_guess(&self) -> Code {
        *self
            .best
            .get_or_init(|| book::look_up(&self.attempts).unwrap_or_else(|| self.search()))
    }

    fn search(&self) -> Code {
        let possible = self.possible();
        if possible.len() > MOST_SEARCHED {
            Solver::most_even(possible)
        } else {
            Solver::new(|_| WIDTH).best(possible).guess
        }
    }
}

/// The attempts of perfect play, summed over all 5040 codes.
pub const PERFECT_TOTAL: usize = 26_274;

#[cfg(test)]
mod tests {
    use super::*;

    /// Adds the attempt on which each possible code is found, starting with `guess` as the next.
    fn follow(known: &Known, guess: Code, attempt: usize, found_on: &mut Vec<usize>) {
        if known.possible().contains(&guess) {
            found_on.push(attempt);
        }
        for group in Solver::groups(known.possible(), guess) {
            let next = known.with(guess, guess.score(group[0]));
            follow(&next, next.best_guess(), attempt + 1, found_on);
        }
    }

    #[test]
    fn the_book_is_perfect_after_any_first_guess() {
        for first in ["0123", "9051"] {
            let mut found_on = Vec::new();
            follow(&Known::default(), first.parse().unwrap(), 1, &mut found_on);
            assert_eq!(found_on.iter().sum::<usize>(), 26_274);
            assert_eq!(found_on.iter().max(), Some(&7));
        }
    }
}
