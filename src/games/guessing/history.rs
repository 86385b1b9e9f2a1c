//! The attempts of a guessing game. Its positions share them, so that a long round stays cheap.

use std::fmt::{self, Debug};
use std::iter;
use std::rc::Rc;

use crate::kit::text::t;

/// A puzzle gives no more answers than this at its start.
pub const MOST_CLUES: usize = 9;

#[derive(Clone, Copy, Debug)]
pub struct Attempt<Guess, Answer> {
    pub guess: Guess,
    pub answer: Answer,
}

/// A linked list, from the latest attempt back.
pub struct History<Guess, Answer> {
    last: Option<Rc<Link<Guess, Answer>>>,
    count: usize,
}

struct Link<Guess, Answer> {
    attempt: Attempt<Guess, Answer>,
    before: History<Guess, Answer>,
}

/// Each of these guesses in turn, with the answer that it gets.
pub fn answered<Guess: Copy, Answer>(
    guesses: &[Guess],
    answer: impl Fn(&Guess) -> Answer,
) -> Vec<Attempt<Guess, Answer>> {
    let attempt = |guess: &Guess| Attempt {
        guess: *guess,
        answer: answer(guess),
    };
    guesses.iter().map(attempt).collect()
}

impl<Guess, Answer> History<Guess, Answer> {
    /// With one more attempt.
    pub fn with(&self, guess: Guess, answer: Answer) -> Self {
        let link = Link {
            attempt: Attempt { guess, answer },
            before: self.clone(),
        };
        Self {
            last: Some(Rc::new(link)),
            count: self.count + 1,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn last(&self) -> Option<&Attempt<Guess, Answer>> {
        self.latest_first().next()
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &Attempt<Guess, Answer>> {
        let links = iter::successors(self.last.as_deref(), |link| link.before.last.as_deref());
        links.map(|link| &link.attempt)
    }

    /// Each attempt by the number that hints give it.
    pub fn as_clues(&self, say: impl Fn(&Guess, Answer) -> String) -> Vec<String>
    where
        Answer: Copy,
    {
        let clue = |(number, attempt): (usize, &Attempt<Guess, Answer>)| {
            t!(
                "Pista {number}: {}.",
                "Clue {number}: {}.",
                say(&attempt.guess, attempt.answer)
            )
        };
        (1..).zip(self.in_order()).map(clue).collect()
    }

    /// With their numbers, from 1.
    pub fn numbered_latest_first(&self) -> impl Iterator<Item = (usize, &Attempt<Guess, Answer>)> {
        (1..=self.count).rev().zip(self.latest_first())
    }

    pub fn in_order(&self) -> impl Iterator<Item = &Attempt<Guess, Answer>> {
        self.latest_first().collect::<Vec<_>>().into_iter().rev()
    }
}

impl<Guess, Answer> FromIterator<Attempt<Guess, Answer>> for History<Guess, Answer> {
    fn from_iter<I: IntoIterator<Item = Attempt<Guess, Answer>>>(attempts: I) -> Self {
        let mut history = Self::default();
        for Attempt { guess, answer } in attempts {
            history = history.with(guess, answer);
        }
        history
    }
}

impl<Guess, Answer> Default for History<Guess, Answer> {
    fn default() -> Self {
        Self {
            last: None,
            count: 0,
        }
    }
}

impl<Guess, Answer> Clone for History<Guess, Answer> {
    fn clone(&self) -> Self {
        Self {
            last: self.last.clone(),
            count: self.count,
        }
    }
}

/// In a loop, since dropping link by link would overflow the stack on a long history.
impl<Guess, Answer> Drop for History<Guess, Answer> {
    fn drop(&mut self) {
        while let Some(mut link) = self.last.take().and_then(Rc::into_inner) {
            self.last = link.before.last.take();
        }
    }
}

impl<Guess: Debug, Answer: Debug> Debug for History<Guess, Answer> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.in_order()).finish()
    }
}
