//! A board of cells, drawn whole or through a window, with or without a cursor.

use std::ops::RangeInclusive;

use super::picture::{Ink, Line};
use crate::text::Phrase;

/// Counted from 1, as players type it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub columns: usize,
    /// Row by row.
    pub cells: Vec<(Ink, char)>,
    pub status: String,
    /// The cell of the latest move.
    pub focus: Option<Spot>,
    pub keys: &'static [GridKey],
    /// The words that a typed line may start with.
    pub words: &'static [Phrase],
}

/// A key that stands for typing `verb` before the cursor's row and column.
#[derive(Debug, PartialEq)]
pub struct GridKey {
    pub key: char,
    pub verb: &'static str,
    pub label: Phrase,
}

pub struct Window {
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

impl Grid {
    /// The columns that the row numbers and the frame take.
    pub const MARGIN: usize = 6;

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// Wide boards get narrow cells, to fit 80 columns.
    pub fn cell_width(&self) -> usize {
        if self.columns > 22 { 2 } else { 3 }
    }

    pub fn whole(&self) -> Window {
        Window { rows: 1..=self.rows(), columns: 1..=self.columns }
    }

    /// Narrow cells have their column numbers written downwards, on two lines.
    pub fn header(&self, window: &Window) -> Vec<Line> {
        let line = |label: fn(usize) -> String| {
            let labels = window.columns.clone().map(label);
            Line::new(Ink::Dim, format!("    {}", labels.collect::<String>()))
        };
        if self.cell_width() == 3 {
            return vec![line(|column| format!("{column:>2} "))];
        }
        vec![
            line(|column| if column < 10 { "  ".into() } else { format!(" {}", column / 10) }),
            line(|column| format!(" {}", column % 10)),
        ]
    }

    pub fn draw(&self, window: &Window, cursor: Option<Spot>, marked: &[Spot]) -> Vec<Line> {
        let rows = window.rows.clone().map(|row| self.draw_row(row, window, cursor, marked));
        self.header(window).into_iter().chain(rows).collect()
    }

    fn draw_row(&self, row: usize, window: &Window, cursor: Option<Spot>, marked: &[Spot]) -> Line {
        let (first, last) = (*window.columns.start(), *window.columns.end());
        // The frame turns into arrows on each side where the board goes on.
        let frame = |goes_on: bool, arrow: char| match row {
            _ if row == *window.rows.start() && row > 1 => '↑',
            _ if row == *window.rows.end() && row < self.rows() => '↓',
            _ if goes_on => arrow,
            _ => '│',
        };
        let has_cursor = |column| cursor == Some(Spot { row, column });
        let is_marked = |column| marked.contains(&Spot { row, column });
        let closing = |column| if has_cursor(column) { "]" } else { " " };
        let mut line = Line::new(Ink::Dim, format!("{row:>2} {}", frame(first > 1, '←')));
        for column in first..=last {
            let (ink, glyph) = self.cells[(row - 1) * self.columns + column - 1];
            let (ink, opening) = match (has_cursor(column), is_marked(column)) {
                (true, _) => (Ink::Inverse, "["),
                (_, true) => (Ink::Yellow, "›"),
                _ if self.cell_width() == 2 => (ink, closing(column - 1)),
                _ => (ink, " "),
            };
            line.push(Ink::Plain, opening);
            line.push(ink, glyph);
            if self.cell_width() == 3 || column == last {
                line.push(Ink::Plain, closing(column));
            }
        }
        line.with(Ink::Dim, frame(last < self.columns, '→'))
    }
}
