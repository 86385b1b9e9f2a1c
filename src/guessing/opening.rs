//! The start of a round against the slippery host, and the stage that is made of it.

use super::history::History;
use super::position::GuessingStage;
use super::{Guessing, Tried};
use crate::rules::ATTEMPTS;
use crate::rules::puzzle::{Puzzle, WorksheetTask};
use crate::text::t;

pub struct Opening<G: Guessing> {
    /// What the clues leave.
    pub possible: G,
    /// The answers that are given for free.
    pub clues: Tried<G>,
}

impl<G: Guessing> Opening<G> {
    pub fn with_no_clues(possible: G) -> Self {
        Self {
            possible,
            clues: History::default(),
        }
    }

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

    pub fn into_stage(self, idea: String) -> Puzzle {
        let rule = self.possible.rule();
        let whole_rule = format!("{rule} {}", self.what_the_host_says());
        let goal = self.possible.attempts_needed();
        let start = GuessingStage::new(self.possible, self.clues);
        let mut stage = Puzzle::within(start, whole_rule, idea, goal, ATTEMPTS);
        stage.rule_on_paper = Some(rule.clone());
        if goal > 1 {
            return stage.by_ear(rule);
        }
        stage.aim = t!("acertar de primeira", "getting it on the first try");
        stage
            .by_ear(t!("{rule} É uma charada.", "{rule} It is a riddle."))
            .on_paper(
                WorksheetTask::Solution,
                t!("Qual é o segredo?", "What is the secret?"),
            )
    }

    /// The same, where even a puzzle of many attempts can be set on paper.
    pub fn into_graded_stage(self, idea: String) -> Puzzle {
        let attempts = ATTEMPTS.count(self.possible.attempts_needed());
        let stage = self.into_stage(idea);
        if stage.paper.is_some() {
            return stage;
        }
        let question = t!(
            "Que primeiro palpite garante acertar com até {attempts}?",
            "Which first guess makes sure of a hit within {attempts}?"
        );
        stage.on_paper(WorksheetTask::NextMove, question)
    }
}
