//! The puzzles of the guessing games: riddles, and the slippery host. He keeps every answer true,
//! but settles the secret as late as he can, and always gives the answer that costs the most
//! attempts. So no luck is left in a round.

#[cfg(test)]
pub mod brute_force;
pub mod cases;
mod coach;
pub mod history;
pub mod narrowing;
mod opening;
mod position;
pub mod split;
pub mod worst_answer;

pub use opening::{
    Opening, Planning, RIDDLE, RUNAWAY_NUMBER, no_luck, no_secret_fits, one_number_fits,
};
pub use position::{GuessingPuzzle, attempts_used};
pub use worst_answer::always_wins;

use std::fmt::{Debug, Display};

use crate::games::guessing::history::History;
use crate::games::solvers::worst_case::{Branch, WorstCaseSolver};
use crate::kit::rules::{Event, HintStep, Prompt};
use crate::kit::text::Refusal;

/// More attempts than any round needs. It stands for a loss.
const NEVER: usize = 10_000;

/// What the host needs of a game: the secrets that the answers so far leave possible, and how
/// each guess would part them.
pub trait Guessing: Clone + Debug + 'static {
    /// Its alternate form, `{:#}`, is the one for a voice.
    type Guess: Clone + Debug + Display;
    type Answer: Copy + Debug + Display;
    fn prompt(&self) -> Prompt;

    fn read(&self, text: &str) -> Result<Self::Guess, Refusal>;

    fn legal_guesses(&self) -> Vec<Self::Guess>;

    /// Guesses among which a best one is sure to be, the likeliest first.
    fn promising_guesses(&self) -> Vec<Self::Guess>;

    /// Each answer that could be true.
    fn answers(&self, guess: &Self::Guess) -> Vec<PossibleAnswer<Self>>;

    /// The attempts that the best play needs at worst.
    fn attempts_needed(&self) -> usize;

    /// The secrets that are still possible.
    fn left(&self) -> Vec<String>;

    fn event(&self, answer: Self::Answer) -> Event;

    /// The secret that this guess has found, as `left` gives it.
    fn secret_found_by(guess: &Self::Guess) -> String {
        guess.to_string()
    }

    /// A secret as a sentence has it.
    fn name_secret(secret: &str) -> String {
        secret.to_owned()
    }
}

/// How a person reasons about a game's answers.
pub trait Deducing: Guessing {
    /// The steps from the answers so far to what they leave.
    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep>;

    /// The guess that the game's techniques arrive at, which in a puzzle may not be a best one.
    fn planned_guess(&self) -> Option<Self::Guess> {
        None
    }

    /// The steps to that guess.
    fn planning(&self) -> Vec<HintStep> {
        Vec::new()
    }
}

pub type Tried<G> = History<<G as Guessing>::Guess, <G as Guessing>::Answer>;

pub struct PossibleAnswer<G: Guessing> {
    pub answer: G::Answer,
    pub consequence: Consequence<G>,
}

/// What an answer leads to.
pub enum Consequence<G> {
    Found,
    /// The round is lost, for this reason.
    Lost(String),
    Onward {
        next: G,
        /// How many attempts the guess counts as.
        cost: usize,
    },
}

impl<G: Guessing> Consequence<G> {
    /// With the guess that led to it.
    fn attempts_needed(&self) -> usize {
        match self {
            Self::Found => 1,
            Self::Lost(_) => NEVER,
            Self::Onward { next, cost } => cost + next.attempts_needed(),
        }
    }

    fn secrets_left(&self) -> usize {
        match self {
            Self::Onward { next, .. } => next.left().len(),
            Self::Found | Self::Lost(_) => 0,
        }
    }
}

/// The answers of a game that uses the worst-case solver. `narrowed` makes the game's own position
/// out of what an answer leaves.
pub fn from_branches<G: Guessing, T>(
    branches: Vec<Branch<G::Answer, T>>,
    narrowed: impl Fn(WorstCaseSolver<T>) -> G,
) -> Vec<PossibleAnswer<G>> {
    let mut answers = Vec::new();
    for Branch { answer, rest } in branches {
        let consequence = match rest {
            Some(solver) => Consequence::Onward {
                next: narrowed(solver),
                cost: 1,
            },
            None => Consequence::Found,
        };
        answers.push(PossibleAnswer {
            answer,
            consequence,
        });
    }
    answers
}
