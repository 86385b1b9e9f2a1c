//! The numbers that still touch closed cells, and what each needs.

use super::board::{Board, FLAGS, Face, MINES};
use super::field::{Cell, places};
use crate::kit::picture::Tone;
use crate::kit::rules::{Event, NUMBERS};
use crate::kit::text::{Noun, capitalised, t};

pub struct FrontierNumber {
    pub cell: Cell,
    number: u8,
    flags: usize,
    closed: Vec<Cell>,
}

impl FrontierNumber {
    pub fn at(board: &Board, cell: Cell) -> Option<Self> {
        let Face::Open(number) = board.faces[cell] else {
            return None;
        };
        let closed = board.around(cell, Face::Closed);
        if closed.is_empty() {
            return None;
        }
        Some(Self {
            cell,
            number,
            flags: board.around(cell, Face::Flagged).len(),
            closed,
        })
    }

    /// The easiest to reason from first.
    pub fn all(board: &Board) -> Vec<Self> {
        let mut all: Vec<Self> = board
            .size
            .cells()
            .filter_map(|cell| Self::at(board, cell))
            .collect();
        all.sort_by_key(Self::doubt);
        all
    }

    /// The mines that it has yet to find, unless it has too many flags.
    fn lacking(&self) -> Option<usize> {
        usize::from(self.number).checked_sub(self.flags)
    }

    /// How far it is from settling all its neighbours by itself. At zero, it does.
    pub fn doubt(&self) -> usize {
        let Some(mines) = self.lacking() else {
            return 0;
        };
        let safe_cells = self.closed.len().saturating_sub(mines);
        mines.min(safe_cells)
    }

    /// Its closed neighbours, if by its flags they must all be mines.
    pub fn all_mines(self) -> Option<Vec<Cell>> {
        (self.lacking() == Some(self.closed.len())).then_some(self.closed)
    }

    /// For the spoken cursor: what it needs, and then where it is.
    pub fn words(&self) -> String {
        let needs = match self.lacking() {
            None => t!("Bandeiras demais", "Too many flags"),
            Some(0) => t!("Completo", "Complete"),
            Some(lacking) => t!(
                "{} em {} casas",
                "{} in {} cells",
                MINES.count(lacking),
                self.closed.len()
            ),
        };
        t!("{needs}, na {}", "{needs}, at {}", self.cell)
    }

    /// Where it settles all its neighbours by itself.
    pub fn tone(&self) -> Option<Tone> {
        match self.lacking()? {
            0 => Some(Tone::FOUND),
            lacking => (lacking == self.closed.len()).then_some(Tone::DANGER),
        }
    }

    fn sentence(&self) -> Event {
        let needs = match (self.lacking(), self.flags) {
            (None, _) => t!("tem bandeiras demais", "has too many flags"),
            (Some(0), _) => t!("já está completo", "is complete"),
            (Some(lacking), 0) => t!("precisa de {}", "needs {}", MINES.count(lacking)),
            (Some(lacking), flags) => {
                t!(
                    "tem {} e precisa de mais {lacking}",
                    "has {} and needs {lacking} more",
                    FLAGS.count(flags)
                )
            }
        };
        let among =
            Noun::feminine(["fechada", "fechadas"], ["closed", "closed"]).count(self.closed.len());
        let place = capitalised(&self.cell.words());
        let number = self.number;
        let start = t!(
            "{place}: o {number} {needs}. Toca {among}",
            "{place}: the {number} {needs}. It touches {among}"
        );
        let brief = match self.lacking() {
            Some(lacking @ 1..) => t!(
                "{place}: {} em {among}.",
                "{place}: {} in {among}.",
                MINES.count(lacking)
            ),
            _ => t!(
                "{place}: {needs}, com {among}.",
                "{place}: {needs}, with {among}."
            ),
        };
        Event::said(format!("{start}: {}.", places(&self.closed))).with_brief(brief)
    }
}

/// How many numbers the frontier has, and then each of them.
pub fn list(board: &Board) -> Vec<Event> {
    let numbers = FrontierNumber::all(board);
    let count = match numbers.len() {
        0 => t!(
            "Nenhum número toca casas fechadas.",
            "No number touches closed cells."
        ),
        count => t!(
            "{} na fronteira.",
            "{} on the frontier.",
            NUMBERS.count(count)
        ),
    };
    let mut events = vec![Event::said(count)];
    events.extend(numbers.iter().map(FrontierNumber::sentence));
    events
}
