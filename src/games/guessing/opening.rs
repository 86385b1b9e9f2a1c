//! The start of a round against the slippery host, and the puzzle that is made of it.

use super::position::GuessingPuzzle;
use super::{Guessing, Tried};
use crate::games::solvers::worst_case::Unsolved;
use crate::kit::rules::puzzle::{Puzzle, WorksheetQuestion, WorksheetTask};
use crate::kit::rules::{ATTEMPTS, Position, Rule};
use crate::kit::text::{Phrase, Refusal, refusal, t};

/// A longer round is a chore.
const MOST_ATTEMPTS: usize = 20;

/// How a player finds the best first guess.
#[derive(Clone, Copy, PartialEq)]
pub enum Planning {
    ByTechnique,
    BySearch,
}

pub struct Opening<G: Guessing> {
    /// What the clues leave.
    pub possible: G,
    /// The answers that are given for free.
    pub clues: Tried<G>,
}

pub const RIDDLE: Phrase = Phrase::new("A charada", "The riddle");
pub const RUNAWAY_NUMBER: Phrase = Phrase::new("O número que foge", "The runaway number");

/// The slippery host, in a game of numbers.
pub fn no_luck() -> String {
    t!(
        "Sorte não ajuda: eu troco de número sempre que posso, sem mudar o que já respondi.",
        "Luck won't help: I switch numbers whenever I can, without changing any earlier answer."
    )
}

pub fn one_number_fits() -> String {
    t!(
        "Só um número combina com todas as pistas.",
        "Only one number fits all the clues."
    )
}

impl<G: Guessing> Opening<G> {
    pub fn is_a_riddle(&self) -> bool {
        self.possible.left().len() == 1
    }

    pub fn into_puzzle(self, rule: fn(&Self) -> Rule, planning: Planning) -> Result<Puzzle, Refusal>
    where
        GuessingPuzzle<G>: Position,
    {
        let goal = self.possible.attempts_needed();
        if goal > MOST_ATTEMPTS {
            return Err(refusal!(
                "Esse enigma levaria mais de {MOST_ATTEMPTS} tentativas",
                "That puzzle would take over {MOST_ATTEMPTS} attempts"
            ));
        }
        let rule = rule(&self);
        let mut puzzle = Puzzle::within(
            GuessingPuzzle::new(self.possible, self.clues),
            rule,
            goal,
            ATTEMPTS,
        );
        if goal == 1 {
            puzzle.aim = t!("acertar de primeira", "get it right on your first try");
            let question = t!("Qual é o segredo?", "What is the secret?");
            return Ok(puzzle.on_paper(WorksheetTask::Solution, question));
        }
        let attempts = ATTEMPTS.count(goal);
        puzzle.paper = Some(WorksheetQuestion {
            task: WorksheetTask::NextMove,
            words: t!(
                "Qual deve ser o seu primeiro palpite, para vencer com certeza em até {attempts}?",
                "What should your first guess be, to be sure of winning in {attempts} or fewer?"
            ),
            takes_a_search: planning == Planning::BySearch,
        });
        Ok(puzzle)
    }
}

impl From<Unsolved> for Refusal {
    fn from(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::NoSecretFits => no_secret_fits(),
            Unsolved::TooLarge => refusal!(
                "As pistas deixam possibilidades demais para eu achar o melhor jogo",
                "The clues leave too many possibilities for me to find the best play"
            ),
        }
    }
}

pub fn no_secret_fits() -> Refusal {
    refusal!(
        "Esse enigma não tem solução: nenhum segredo combina com todas as pistas",
        "That puzzle has no solution: no secret fits all the clues"
    )
}
