//! The player's marks and notes. They are no moves, and no coach sees them.

use super::Round;
use super::log::Action;
use super::response::Answer;
use crate::picture::{Mark, Marks, Spot};
use crate::rules::Event;
use crate::rules::markable::Markable;
use crate::text::{Phrase, Refusal, one_of, refusal, t, typed};

pub const NOTE: Phrase = Phrase::new("nota", "note");
const LONGEST_NOTE: usize = 200;
const MOST_NOTES: usize = 50;

#[derive(Default)]
pub struct Pencil {
    pub marks: Marks,
    pub notes: Vec<String>,
    /// The player has asked to see the sheet of marks.
    pub is_sheet_open: bool,
}

pub fn word_for(mark: Mark) -> Phrase {
    match mark {
        Mark::Out => Phrase::new("riscar", "cross"),
        Mark::Maybe => Phrase::new("talvez", "maybe"),
        Mark::Sure => Phrase::new("fixar", "pin"),
    }
}

/// The mark that a line starts with, and the rest of it.
fn read_mark(line: &str) -> Option<(Mark, &str)> {
    let (verb, rest) = typed::verb_and_rest(line);
    let mark = Mark::ALL
        .into_iter()
        .find(|&mark| word_for(mark).matches(verb))?;
    Some((mark, rest))
}

/// What a line asks for, if it is a mark or a note.
pub fn read_action(line: &str) -> Option<Action> {
    if let Some((mark, rest)) = read_mark(line) {
        return Some(Action::Mark(format!("{} {rest}", word_for(mark).pt)));
    }
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    NOTE.matches(verb.trim_end_matches(':'))
        .then(|| Action::Note(rest.trim().to_owned()))
}

impl Pencil {
    /// Sets a mark, or lifts it if every spot has it already.
    pub fn mark(&mut self, line: &str, markable: &Markable) -> Result<Event, Refusal> {
        let (mark, rest) = read_mark(line).ok_or_else(typed::not_understood)?;
        if !markable.marks().contains(&mark) {
            return Err(refusal!(
                "Aqui a única marca é talvez: para uma mina, ponha uma bandeira.",
                "The only mark here is maybe: for a mine, set a flag."
            ));
        }
        let wanted = t!("{} e {}", "{} and {}", word_for(mark), markable.wanted());
        let spots = markable
            .read(rest)
            .map_err(|problem| problem.asking_for(&wanted))?;
        if spots.iter().all(|spot| self.marks.get(spot) == Some(&mark)) {
            self.marks.retain(|spot, _| !spots.contains(spot));
            return Ok(Event::said(t!(
                "Sem marca: {}.",
                "No mark: {}.",
                markable.names(&spots)
            )));
        }
        if let (Markable::Placements(_), Mark::Sure, [_, place]) = (markable, mark, &spots[0].0[..])
        {
            // A place holds one thing.
            self.marks
                .retain(|other, &mut own| own != Mark::Sure || other.0.get(1) != Some(place));
        }
        self.marks
            .extend(spots.iter().map(|spot| (spot.clone(), mark)));
        Ok(Event::said(markable.sentence(mark, &spots)))
    }

    /// Keeps a note, or drops the one that says the same.
    pub fn note(&mut self, text: &str) -> Result<Event, Refusal> {
        if let Some(same) = self.notes.iter().position(|note| note == text) {
            self.notes.remove(same);
            return Ok(Event::said(t!("Nota apagada.", "Note dropped.")));
        }
        if text.is_empty() || text.chars().count() > LONGEST_NOTE {
            return Err(refusal!(
                "Nada anotado: digite {NOTE} e um texto de até {LONGEST_NOTE} caracteres.",
                "Nothing noted: type {NOTE} and a text of up to {LONGEST_NOTE} characters."
            ));
        }
        if self.notes.len() == MOST_NOTES {
            return Err(refusal!(
                "Já há {MOST_NOTES} notas: para apagar uma, digite-a de novo.",
                "There are {MOST_NOTES} notes already: to drop one, type it again."
            ));
        }
        self.notes.push(text.to_owned());
        Ok(Event::said(t!(
            "Nota {} guardada.",
            "Note {} kept.",
            self.notes.len()
        )))
    }
}

impl Round {
    /// The notes, and then the marks of each kind.
    pub(super) fn notes_and_marks(&self) -> Vec<String> {
        let markable = self.position.markable();
        let mut lines = Vec::new();
        for (number, note) in (1..).zip(&self.pencil.notes) {
            lines.push(t!("Nota {number}: {note}", "Note {number}: {note}"));
        }
        for mark in Mark::ALL.into_iter().rev() {
            let marked = self.pencil.marks.iter().filter(|(_, own)| **own == mark);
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
            let markable = self.position.markable();
            let words = one_of(markable.marks().iter().map(|&mark| word_for(mark)));
            lines.push(t!("Nenhuma nota nem marca. Para marcar, digite {words} e {}. Para anotar, {NOTE} e o texto.", "No notes or marks. To mark, type {words} and {}. For a note, type {NOTE} and the text.", markable.wanted()));
        }
        Answer::Lines(lines)
    }

    /// The line that takes a spot on to its next mark, and after the last lifts it.
    pub fn line_for_next_mark(&self, spot: &Spot) -> String {
        let markable = self.position.markable();
        let marks = markable.marks();
        let next = match marks
            .iter()
            .position(|mark| self.pencil.marks.get(spot) == Some(mark))
        {
            Some(at) => marks[(at + 1).min(marks.len() - 1)],
            None => marks[0],
        };
        format!("{} {}", word_for(next), markable.spell(spot))
    }

    /// The moves that the pins make, once every open place has one.
    pub fn pinned_line(&self) -> Option<String> {
        match self.position.markable() {
            Markable::Placements(placements) => placements.pinned_line(&self.pencil.marks),
            _ => None,
        }
    }
}
