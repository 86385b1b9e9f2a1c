//! The numbers that still touch closed cells, and what each needs.

use super::board::{Board, FLAGS, Face, MINES};
use super::describe::places;
use super::field::Cell;
use crate::rules::{Event, NUMBERS};
use crate::text::{capitalised, joined, t};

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
        let work = Self {
            cell,
            number,
            flags: board.around(cell, Face::Flagged).len(),
            closed: board.around(cell, Face::Closed),
        };
        (!work.closed.is_empty()).then_some(work)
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

    fn lacking(&self) -> Option<usize> {
        usize::from(self.number).checked_sub(self.flags)
    }

    /// Zero where the number alone settles all its neighbours.
    pub fn doubt(&self) -> usize {
        self.lacking().map_or(0, |lacking| {
            lacking.min(self.closed.len().saturating_sub(lacking))
        })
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
                "{} em {}",
                "{} in {}",
                MINES.count(lacking),
                self.closed.len()
            ),
        };
        format!("{needs}, {} {}", self.cell.row(), self.cell.column())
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
        let among = t!(
            "{} fechada{}",
            "{} closed{:.0}",
            self.closed.len(),
            if self.closed.len() == 1 { "" } else { "s" }
        );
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

pub fn frontier(board: &Board) -> Vec<Event> {
    let all = FrontierNumber::all(board);
    let count = match all.len() {
        0 => t!(
            "Nenhum número toca casas fechadas.",
            "No number touches closed cells."
        ),
        n => t!("{} na fronteira.", "{} on the frontier.", NUMBERS.count(n)),
    };
    [Event::said(count)]
        .into_iter()
        .chain(all.iter().map(FrontierNumber::sentence))
        .collect()
}

/// The neighbours that matter, by their row and column alone.
pub fn nearby(board: &Board, cell: Cell) -> String {
    let list = |name: String, face| {
        let cells = board.around(cell, face);
        (!cells.is_empty()).then(|| format!("{name}: {}.", joined(cells, "; ")))
    };
    let lists = [
        list(t!("Fechadas", "Closed"), Face::Closed),
        list(t!("Bandeiras", "Flags"), Face::Flagged),
    ];
    match joined(lists.into_iter().flatten(), " ") {
        lists if lists.is_empty() => t!("Tudo aberto ao redor.", "All is open around it."),
        lists => lists,
    }
}
