//! The start of a round against the slippery host, and the puzzle that is made of it.

use super::position::GuessingPuzzle;
use super::{Guessing, Tried};
use crate::games::solvers::worst_case::Unsolved;
use crate::kit::rules::puzzle::{Puzzle, WorksheetQuestion, WorksheetTask};
use crate::kit::rules::{ATTEMPTS, Position};
use crate::kit::text::{Refusal, refusal, t};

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

impl<G: Guessing> Opening<G> {
    fn what_the_host_says(&self) -> String {
        if self.possible.left().len() == 1 {
            t!(
                "É uma charada: só há uma resposta.",
                "It is a riddle: there is only one answer."
            )
        } else if self.clues.count() == 0 {
            t!(
                "Sou escorregadio: só decido o segredo quando não há mais como fugir.",
                "I am slippery: I settle the secret only when there is no way out."
            )
        } else {
            t!(
                "Já há pistas, e só decido o segredo quando não há mais como fugir.",
                "Some clues are given, and I settle the secret only when there is no way out."
            )
        }
    }

    pub fn into_puzzle(self, rule: fn(&G) -> String, planning: Planning) -> Result<Puzzle, Refusal>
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
        let rule = rule(&self.possible);
        let whole_rule = format!("{rule} {}", self.what_the_host_says());
        let start = GuessingPuzzle::new(self.possible, self.clues);
        let mut puzzle = Puzzle::within(start, whole_rule, goal, ATTEMPTS);
        puzzle.rule_on_paper = Some(rule.clone());
        if goal == 1 {
            puzzle.aim = t!("acertar de primeira", "getting it on the first try");
            let question = t!("Qual é o segredo?", "What is the secret?");
            return Ok(puzzle
                .by_ear(t!("{rule} É uma charada.", "{rule} It is a riddle."))
                .on_paper(WorksheetTask::Solution, question));
        }
        let attempts = ATTEMPTS.count(goal);
        puzzle.paper = Some(WorksheetQuestion {
            task: WorksheetTask::NextMove,
            words: t!(
                "Que primeiro palpite garante acertar com até {attempts}?",
                "Which first guess makes sure of a hit within {attempts}?"
            ),
            takes_a_search: planning == Planning::BySearch,
        });
        Ok(puzzle.by_ear(rule))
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
