//! The coach's steps and hints, as a round gives them.

use super::log::Action;
use super::response::{Advice, Answer, Nudge};
use super::{Keyword, Round};
use crate::kit::pencil::{Entries, TABLE};
use crate::kit::picture::Marks;
use crate::kit::rules::{Hint, HintStep, RULE};
use crate::kit::text::{refusal, t};

impl Round {
    /// Asking makes the round count apart.
    fn consult_coach(&mut self) -> Hint<String> {
        if !self.has(&Action::Hint) {
            self.save.log.push(Action::Hint);
        }
        self.position().hint()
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
            .timeline
            .path()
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

    /// The next step that the player's marks do not hold already, and after the last the move itself.
    pub(super) fn give_nudge(&mut self) -> Nudge {
        let hint = self.consult_coach();
        let steps = match hint {
            Hint::Play { .. } => self.position().steps(),
            Hint::Lost(_) => vec![HintStep::direct(t!(
                "Antes de seguir, pergunte-se: daqui ainda dá para chegar ao fim?",
                "Before going on, ask yourself: can the end still be reached from here?"
            ))],
        };
        let technique = steps.last().map_or(&RULE, |step| step.technique);
        let arrived_at = steps.last().and_then(|step| step.mv.clone());
        let mut parts = Vec::new();
        for step in steps {
            let is_known = self.pencil.holds(&step);
            parts.extend(step.in_parts().into_iter().map(|part| (part, is_known)));
        }
        for (step, is_known) in parts.into_iter().skip(self.talk.steps_given.len()) {
            self.talk.steps_given.push(step.clone());
            if !is_known {
                return Nudge { step, mv: None };
            }
        }
        let Advice { mv, why, marks } = self.give_hint();
        let mv = arrived_at.unwrap_or(mv);
        let words = match hint {
            Hint::Play { .. } => t!(
                "A jogada é {}.",
                "The move is {}.",
                self.position().name_move(&mv)
            ),
            Hint::Lost(_) => why,
        };
        Nudge {
            step: HintStep::by(technique, words).pointing_at(marks),
            mv: Some(mv),
        }
    }

    /// The marks that the steps so far prove, and that the player has not set.
    fn marks_to_copy(&self) -> Vec<Action> {
        let markable = self.position().markable();
        let findings: Marks = self
            .talk
            .steps_given
            .iter()
            .flat_map(|step| step.findings.clone())
            .collect();
        let missing = findings
            .into_iter()
            .filter(|finding| !self.pencil.has(finding) && markable.check(finding.1).is_ok());
        let marks =
            missing.map(|(spot, mark)| format!("{} {}", mark.word().pt, markable.spell(&spot)));
        let entries: Entries = self
            .talk
            .steps_given
            .iter()
            .flat_map(|step| step.entries.clone())
            .collect();
        let unwritten = entries
            .into_iter()
            .filter(|(cell, entry)| self.pencil.entries.get(cell) != Some(entry));
        marks
            .chain(unwritten.map(|(cell, entry)| format!("{} {cell} {entry}", TABLE.pt)))
            .map(Action::Mark)
            .collect()
    }

    pub fn has_marks_to_copy(&self) -> bool {
        !self.marks_to_copy().is_empty()
    }

    pub(super) fn copy_steps(&mut self) -> Answer {
        let mut copied = 0;
        for mark in self.marks_to_copy() {
            copied += usize::from(self.act(&mark).is_ok());
        }
        if copied == 0 {
            return Answer::Refused(refusal!(
                "Nada a copiar: essa palavra passa para as marcas o que os passos de ideia provaram.",
                "Nothing to copy: that word marks what the steps of nudge have proved."
            ));
        }
        Answer::Pencilled(t!("Marcas copiadas: {copied}.", "Marks copied: {copied}."))
    }

    /// The step that was just given, whose clues the picture marks.
    pub(super) fn step_on_show(&self) -> Option<&HintStep> {
        match &self.talk.last_answer {
            Some(Answer::Nudge(nudge)) => Some(&nudge.step),
            _ => None,
        }
    }
}
