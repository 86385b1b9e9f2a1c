//! What the player sees of a minefield. It is all that the coach is given.

use super::field::{Cell, CellMap, Layout, Size};
use crate::kit::text::Noun;

pub const MINES: Noun = Noun::feminine(["mina", "minas"], ["mine", "mines"]);
pub const FLAGS: Noun = Noun::feminine(["bandeira", "bandeiras"], ["flag", "flags"]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Closed,
    Flagged,
    Open(u8),
    // The rest are only seen once the round is over.
    Mine,
    Exploded,
    WrongFlag,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub size: Size,
    pub faces: CellMap<Face>,
    pub opened: usize,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            faces: CellMap::filled(Face::Closed),
            opened: 0,
        }
    }

    pub fn safe_left(&self) -> usize {
        self.size.safe_cells() - self.opened
    }

    pub fn flags(&self) -> usize {
        self.size
            .cells()
            .filter(|&cell| self.faces[cell] == Face::Flagged)
            .count()
    }

    pub fn around(&self, cell: Cell, face: Face) -> Vec<Cell> {
        self.size
            .neighbours(cell)
            .filter(|&neighbour| self.faces[neighbour] == face)
            .collect()
    }

    /// Opens these safe cells and the neighbours of every zero, but never a flagged cell.
    /// Returns all that it opened.
    pub fn flood(&mut self, layout: &Layout, mut waiting: Vec<Cell>) -> Vec<Cell> {
        let mut opened = Vec::new();
        while let Some(cell) = waiting.pop() {
            if self.faces[cell] == Face::Closed {
                self.faces[cell] = Face::Open(layout.number(cell));
                opened.push(cell);
                if layout.number(cell) == 0 {
                    waiting.extend(self.size.neighbours(cell));
                }
            }
        }
        self.opened += opened.len();
        opened
    }

    pub fn show_mines(&mut self, layout: &Layout) {
        for cell in self.size.cells() {
            self.faces[cell] = match (self.faces[cell], layout.has_mine(cell)) {
                (Face::Closed, true) => Face::Mine,
                (Face::Flagged, false) => Face::WrongFlag,
                (face, _) => face,
            };
        }
    }

    /// One for each flood, and one for each other safe cell: the layout's 3BV.
    pub fn least_clicks(layout: &Layout) -> usize {
        let mut safe: Vec<Cell> = layout
            .size
            .cells()
            .filter(|&cell| !layout.has_mine(cell))
            .collect();
        safe.sort_by_key(|&cell| layout.number(cell));
        let mut board = Self::new(layout.size);
        safe.into_iter()
            .filter(|&cell| !board.flood(layout, vec![cell]).is_empty())
            .count()
    }
}
