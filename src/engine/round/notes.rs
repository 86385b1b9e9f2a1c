//! What a round tells of the player's notes and marks.

use super::Round;
use super::pencil::{NOTE, no_table};
use super::response::Answer;
use crate::kit::pencil::TABLE;
use crate::kit::picture::{Mark, Spot};
use crate::kit::text::{one_of, t, typed};

impl Round {
    /// The notes, and then the marks of each kind.
    pub(super) fn notes_and_marks(&self) -> Vec<String> {
        let markable = self.position().markable();
        let mut lines = Vec::new();
        for (number, note) in (1..).zip(&self.pencil.notes) {
            lines.push(t!("Nota {number}: {note}", "Note {number}: {note}"));
        }
        let marks = self.marks_on_show();
        for mark in Mark::ALL.into_iter().rev() {
            let marked = marks.iter().filter(|(_, own)| **own == mark);
            let spots: Vec<Spot> = marked.map(|(spot, _)| spot.clone()).collect();
            if !spots.is_empty() {
                lines.push(markable.sentence(mark, &spots));
            }
        }
        lines
    }

    pub(super) fn answer_notes(&mut self) -> Answer {
        self.pencil.is_sheet_open = true;
        let mut lines = self.notes_and_marks();
        if lines.is_empty() {
            let markable = self.position().markable();
            let mut sentence = t!("Nenhuma nota nem marca.", "No notes or marks.");
            let words = one_of(markable.marks().into_iter().map(Mark::word));
            if !words.is_empty() {
                sentence += &t!(
                    " Para marcar, digite {words} e {}.",
                    " To mark, type {words} and {}.",
                    markable.wanted()
                );
            }
            lines.push(
                sentence
                    + &t!(
                        " Para anotar, {NOTE} e o texto.",
                        " For a note, type {NOTE} and the text."
                    ),
            );
        }
        Answer::Lines(lines)
    }

    /// The answer to a line that asks for the table, if it does. A sheet of marks serves as one.
    pub(super) fn answer_about_the_table(&mut self, line: &str) -> Option<Answer> {
        let (_, name) = Some(typed::verb_and_rest(line)).filter(|(verb, _)| TABLE.matches(verb))?;
        self.pencil.is_sheet_open = true;
        let has_a_sheet = self
            .position()
            .markable()
            .sheet(&self.pencil.marks)
            .is_some();
        Some(match self.position().table() {
            Some(table) => table
                .tell(name, &self.entries_on_show())
                .map_or_else(Answer::Refused, Answer::Lines),
            None if has_a_sheet => self.answer_notes(),
            None => Answer::Refused(no_table()),
        })
    }

    /// The line that takes a spot on to its next mark, and after the last lifts it.
    pub fn line_for_next_mark(&self, spot: &Spot) -> String {
        let markable = self.position().markable();
        let marks = markable.marks();
        let next = match marks
            .iter()
            .position(|mark| self.pencil.marks.get(spot) == Some(mark))
        {
            Some(at) => marks[(at + 1).min(marks.len() - 1)],
            None => marks[0],
        };
        format!("{} {}", next.word(), markable.spell(spot))
    }

    pub fn has_pins_of_the_players(&self) -> bool {
        self.pencil.marks.values().any(|&mark| mark == Mark::Sure)
    }

    /// The moves that the pins make, once every open place has one.
    pub fn pinned_line(&self) -> Option<String> {
        self.position()
            .markable()
            .pinned_line(&self.marks_on_show())
    }
}
