//! Checks a stage's goal by trying every guess against every answer, with no solver.

use std::collections::HashMap;

use super::{Consequence, Guessing};

struct BruteForce<'a, G: Guessing> {
    guesses: &'a [G::Guess],
    /// By a position's debug text and the attempts that are left.
    known: HashMap<(String, usize), bool>,
}

impl<G: Guessing> BruteForce<'_, G> {
    fn can_solve(&mut self, possible: &G, attempts: usize) -> bool {
        if attempts == 0 {
            return false;
        }
        let key = (format!("{possible:?}"), attempts);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let works = self
            .guesses
            .iter()
            .any(|guess| self.can_solve_with(possible, guess, attempts));
        self.known.insert(key, works);
        works
    }

    fn can_solve_with(&mut self, possible: &G, guess: &G::Guess, attempts: usize) -> bool {
        possible
            .answers(guess)
            .iter()
            .all(|each| match &each.consequence {
                Consequence::Found => true,
                Consequence::Lost(_) => false,
                Consequence::Onward { next, cost } => {
                    self.can_solve(next, attempts.saturating_sub(*cost))
                }
            })
    }
}

/// Asserts that these guesses solve it in the attempts that it claims, and in no fewer.
pub fn confirm_goal<G: Guessing>(start: &G, guesses: &[G::Guess]) {
    let goal = start.attempts_needed();
    let mut search = BruteForce {
        guesses,
        known: HashMap::new(),
    };
    assert!(
        search.can_solve(start, goal),
        "{start:?} takes more than {goal}"
    );
    assert!(
        !search.can_solve(start, goal - 1),
        "{start:?} takes fewer than {goal}"
    );
}
