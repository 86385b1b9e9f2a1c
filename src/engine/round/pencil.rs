//! The player's marks and notes. They are no moves.

use super::log::Action;
use crate::kit::pencil::{Entries, TABLE, WorkTable};
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::rules::{Event, Position};
use crate::kit::text::{Phrase, Refusal, joined, refusal, t, typed};

pub const NOTE: Phrase = Phrase::new("nota", "note");
const LONGEST_NOTE: usize = 200;
const MOST_NOTES: usize = 50;

#[derive(Default)]
pub struct Pencil {
    pub marks: Marks,
    /// What the player has written in the game's table.
    pub entries: Entries,
    pub notes: Vec<String>,
    /// The player has asked to see the sheet of marks.
    pub is_sheet_open: bool,
    /// How it stood before each change, the latest last.
    earlier: Vec<Earlier>,
}

struct Earlier {
    marks: Marks,
    entries: Entries,
    /// How many moves could be undone at the time.
    moves: usize,
}

/// The mark that a line starts with, and the rest of it.
fn read_mark(line: &str) -> Option<(Mark, &str)> {
    let (verb, rest) = typed::verb_and_rest(line);
    let mark = Mark::ALL
        .into_iter()
        .find(|&mark| mark.word().matches(verb))?;
    Some((mark, rest))
}

/// What a line asks for, if it is a mark or a note.
pub fn read_action(line: &str) -> Option<Action> {
    if let Some((mark, rest)) = read_mark(line) {
        return Some(Action::Mark(format!("{} {rest}", mark.word().pt)));
    }
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    if TABLE.matches(verb) && typed::pieces(rest).len() > 1 {
        return Some(Action::Mark(format!("{} {rest}", TABLE.pt)));
    }
    NOTE.matches(verb.trim_end_matches(':'))
        .then(|| Action::Note(rest.trim().to_owned()))
}

pub fn no_table() -> Refusal {
    refusal!(
        "Aqui não há tabela de números: use riscar, fixar ou nota.",
        "There is no table of numbers here: use cross, pin or note."
    )
}

impl Pencil {
    /// Makes a change that can be taken back, after so many moves.
    pub fn change(
        &mut self,
        moves: usize,
        make: impl FnOnce(&mut Self) -> Result<Event, Refusal>,
    ) -> Result<Event, Refusal> {
        let before = Earlier {
            marks: self.marks.clone(),
            entries: self.entries.clone(),
            moves,
        };
        let event = make(self)?;
        self.earlier.push(before);
        Ok(event)
    }

    /// How many moves came before the last change, if there was one.
    pub fn moves_before_the_last_change(&self) -> Option<usize> {
        Some(self.earlier.last()?.moves)
    }

    pub fn undo(&mut self) -> Result<Event, Refusal> {
        let Some(Earlier { marks, entries, .. }) = self.earlier.pop() else {
            return Err(refusal!(
                "Não há marca para desfazer.",
                "There is no mark to undo."
            ));
        };
        (self.marks, self.entries) = (marks, entries);
        Ok(Event::said(t!(
            "As marcas voltaram a ser como eram.",
            "The marks are back as they were."
        )))
    }
    /// Sets a mark, or lifts it if every spot has it already.
    pub fn mark(&mut self, line: &str, position: &dyn Position) -> Result<Event, Refusal> {
        if let Some(rest) = line.strip_prefix(TABLE.pt) {
            return self.write(rest, position.table());
        }
        let markable = position.markable();
        let (mark, rest) = read_mark(line).ok_or_else(typed::not_understood)?;
        markable.check(mark)?;
        let wanted = t!("{} e {}", "{} and {}", mark.word(), markable.wanted());
        let spots = match &typed::pieces(rest)[..] {
            [] => Err(refusal!(
                "Faltou dizer o que marcar",
                "You did not say what to mark"
            )),
            pieces => markable.read(pieces),
        };
        let spots = spots.map_err(|problem| problem.asking_for(&wanted))?;
        if spots.iter().all(|spot| self.marks.get(spot) == Some(&mark)) {
            self.marks.retain(|spot, _| !spots.contains(spot));
            return Ok(Event::said(t!(
                "Sem marca: {}.",
                "No mark: {}.",
                markable.names(&spots)
            )));
        }
        if mark == Mark::Sure {
            self.marks.retain(|other, &mut own| {
                own != Mark::Sure || !markable.are_rivals(&spots[0], other)
            });
        }
        self.marks
            .extend(spots.iter().map(|spot| (spot.clone(), mark)));
        Ok(Event::said(markable.sentence(mark, &spots)))
    }

    fn write(&mut self, text: &str, table: Option<WorkTable>) -> Result<Event, Refusal> {
        let table = table.ok_or_else(no_table)?;
        let entries = table.read(text)?;
        let written = joined(
            entries
                .iter()
                .map(|(cell, entry)| t!("{cell} vale {entry}", "{cell} is {entry}")),
            "; ",
        );
        self.entries.extend(entries);
        Ok(Event::said(t!(
            "Anotado: {written}.",
            "Written: {written}."
        )))
    }

    pub fn clear_marks(&mut self) -> Result<Event, Refusal> {
        if self.marks.is_empty() && self.entries.is_empty() {
            return Err(refusal!(
                "Não há marcas para tirar.",
                "There are no marks to lift."
            ));
        }
        self.marks.clear();
        self.entries.clear();
        Ok(Event::said(t!(
            "Tirei todas as marcas.",
            "All marks are lifted."
        )))
    }

    pub fn has(&self, (spot, mark): &(Spot, Mark)) -> bool {
        self.marks.get(spot) == Some(mark)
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
