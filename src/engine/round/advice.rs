//! The coach's steps and hints, as a round gives them.

use super::log::Action;
use super::response::{Advice, Answer, Nudge};
use super::{Keyword, Round};
use crate::kit::pencil::{Entries, TABLE, TableCell};
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::rules::{Hint, HintStep, Position, RULE};
use crate::kit::text::{by_count, refusal, t};
use std::rc::Rc;

impl Round {
    /// Asking costs the medal and the record.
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
        let moves = 1 + earlier_lost_positions;
        by_count!(
            moves,
            [
                "Desfaça a última jogada.",
                "Desfaça as últimas {moves} jogadas."
            ],
            ["Undo your last move.", "Undo your last {moves} moves."]
        )
    }

    /// Whether the step finds something, and all of it is on the board already.
    fn is_known(&self, step: &HintStep) -> bool {
        let given = &self.talk.steps;
        let has_mark = |(spot, mark): &(Spot, Mark)| {
            [&self.pencil.marks, &given.marks]
                .iter()
                .any(|marks| marks.get(spot) == Some(mark))
        };
        let has_entry = |(cell, entry): &(TableCell, usize)| {
            [&self.pencil.entries, &given.entries]
                .iter()
                .any(|entries| entries.get(cell) == Some(entry))
        };
        let finds_something = !step.findings.is_empty() || !step.entries.is_empty();
        finds_something && step.findings.iter().all(has_mark) && step.entries.iter().all(has_entry)
    }

    fn next_new_part(&mut self, steps: &[HintStep]) -> Option<HintStep> {
        let new_steps = steps.iter().filter(|step| !self.is_known(step));
        let part = new_steps
            .flat_map(HintStep::in_parts)
            .find(|part| !self.talk.steps.identities.contains_key(&part.identity))?;
        let given = &mut self.talk.steps;
        given.identities.insert(part.identity, part.is_general);
        given.marks.extend(part.step.findings.iter().cloned());
        given.entries.extend(part.step.entries.iter().copied());
        given.since_the_move += 1;
        Some(part.step)
    }

    /// The next step that says something new, and after the last the move itself.
    pub(super) fn give_nudge(&mut self) -> Nudge {
        let hint = self.consult_coach();
        let steps = match hint {
            Hint::Play { .. } => self.position().steps(),
            Hint::Lost(_) => vec![HintStep::direct(t!(
                "Uma das suas jogadas não foi boa: daqui não dá mais para vencer.",
                "One of your moves went wrong: there is no way to win from here."
            ))],
        };
        let technique = steps.last().map_or(&RULE, |step| step.technique);
        let arrived_at = steps.last().and_then(|step| step.mv.clone());
        if let Some(step) = self.next_new_part(&steps) {
            let moves = step.imagined.moves.clone();
            let before = std::mem::replace(&mut self.talk.steps.imagined_moves, moves);
            return Nudge {
                imagines_the_same: before == step.imagined.moves,
                step,
                number: self.talk.steps.since_the_move,
                mv: None,
            };
        }
        let Advice { mv, why, marks } = self.give_hint();
        let mv = arrived_at.unwrap_or(mv);
        let words = match hint {
            Hint::Play { .. } => so_the_move_is(&mv, &self.position().name_move(&mv)),
            Hint::Lost(_) => why,
        };
        let mut step = HintStep::by(technique, words).pointing_at(marks);
        // The rough work stays in sight while the move is typed.
        if let Some(last) = steps
            .last()
            .filter(|last| !last.imagined.changes_the_board())
        {
            step = step.sketching(last.imagined.sketch.clone());
        }
        Nudge {
            step,
            number: self.talk.steps.since_the_move + 1,
            mv: Some(mv),
            imagines_the_same: false,
        }
    }

    /// The marks that the steps so far prove, and that the player has not set.
    fn marks_to_copy(&self) -> Vec<Action> {
        let markable = self.position().markable();
        let given = &self.talk.steps;
        let missing = given
            .marks
            .clone()
            .into_iter()
            .filter(|finding| !self.pencil.has(finding) && markable.check(finding.1).is_ok());
        let marks =
            missing.map(|(spot, mark)| format!("{} {}", mark.word().pt, markable.spell(&spot)));
        let unwritten = given
            .entries
            .clone()
            .into_iter()
            .filter(|(cell, entry)| self.pencil.entries.get(cell) != Some(entry));
        marks
            .chain(unwritten.map(|(cell, entry)| format!("{} {cell} {entry}", TABLE.pt)))
            .map(Action::Mark)
            .collect()
    }

    pub(super) fn copy_steps(&mut self) -> Answer {
        let mut copied = 0;
        for mark in self.marks_to_copy() {
            copied += usize::from(self.act(&mark).is_ok());
        }
        if copied == 0 {
            return Answer::Refused(refusal!(
                "Nada a copiar: copiar guarda, com as suas marcas, o que os passos já provaram.",
                "Nothing to copy: copy adds what the steps have proved to your own marks."
            ));
        }
        Answer::Pencilled(t!("Marcas copiadas: {copied}.", "Marks copied: {copied}."))
    }

    /// The position that a step speaks of, if that is not the present one.
    pub fn imagined_by(&self, step: &HintStep) -> Option<Rc<dyn Position>> {
        let start = (!step.imagined.moves.is_empty()).then(|| self.shown());
        step.imagined.moves.iter().try_fold(start?, |position, mv| {
            Some(position.play(mv).ok()?.position)
        })
    }

    /// The player's own, over those that the steps have proved.
    pub fn marks_on_show(&self) -> Marks {
        let mut marks = self.talk.steps.marks.clone();
        marks.extend(self.pencil.marks.clone());
        marks
    }

    pub(super) fn entries_on_show(&self) -> Entries {
        let mut entries = self.talk.steps.entries.clone();
        entries.extend(self.pencil.entries.clone());
        entries
    }
}

/// A move of several numbers is not always said in the order in which it is typed.
fn so_the_move_is(typed: &str, name: &str) -> String {
    let said = t!("Então, a jogada é: {name}.", "So the move is: {name}.");
    let is_of_several_numbers = typed.contains(' ') && !typed.contains(char::is_alphabetic);
    match is_of_several_numbers && typed != name {
        true => t!("{said} Digite {typed}.", "{said} Type {typed}."),
        false => said,
    }
}
