//! The coach's nudges and hints, as a round gives them.

use super::log::Action;
use super::response::Advice;
use super::{Keyword, Round};
use crate::rules::Hint;
use crate::text::t;

impl Round {
    /// Asking makes the round count apart.
    fn consult_coach(&mut self) -> Hint<String> {
        if !self.has(&Action::Hint) {
            self.save.log.push(Action::Hint);
        }
        self.position.hint()
    }

    pub(super) fn give_nudge(&mut self) -> String {
        let nudges = match self.consult_coach() {
            Hint::Play { nudges, .. } => nudges,
            Hint::Lost(why) => vec![
                t!(
                    "Antes de seguir, pergunte-se: daqui ainda dá para chegar ao fim?",
                    "Before going on, ask yourself: can the end still be reached from here?"
                ),
                why,
            ],
        };
        let next = nudges.get(self.nudges_given);
        self.nudges_given += 1;
        match next {
            Some(nudge) => t!("Ideia: {nudge}", "Nudge: {nudge}"),
            None => t!(
                "Ideia: {} Mais que isso, só a jogada: digite dica.",
                "Nudge: {} More than that would be the move: type hint.",
                nudges.last().map_or("", String::as_str)
            ),
        }
    }

    pub(super) fn give_hint(&mut self) -> Advice {
        match self.consult_coach() {
            Hint::Play { mv, why, marks, .. } => Advice { mv, why, marks },
            Hint::Lost(why) => Advice {
                mv: Keyword::Undo.spelt(),
                why: format!("{why} {}", self.way_back()),
                marks: Vec::new(),
            },
        }
    }

    /// Says how many moves must be undone to reach a position that can be won.
    fn way_back(&self) -> String {
        let earlier_lost_positions = self
            .path
            .iter()
            .rev()
            .take_while(|position| matches!(position.hint(), Hint::Lost(_)))
            .count();
        match 1 + earlier_lost_positions {
            1 => t!(
                "O erro foi há 1 jogada: desfaça uma vez.",
                "The mistake was 1 move ago: undo once."
            ),
            n => t!(
                "O erro foi há {n} jogadas: desfaça {n} vezes.",
                "The mistake was {n} moves ago: undo {n} times."
            ),
        }
    }
}
