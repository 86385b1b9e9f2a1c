//! A picture that can be drawn on at any row and column.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Ink, Line, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub ink: Ink,
    pub glyph: char,
}

impl Cell {
    pub const BLANK: Self = Self {
        ink: Ink::Plain,
        glyph: ' ',
    };
    /// Fills the second column of a wide character.
    pub const COVERED: char = '\0';
}

/// It grows as it is drawn on.
#[derive(Clone, Default)]
pub struct Canvas {
    rows: Vec<Vec<Cell>>,
}

impl Canvas {
    pub fn of_lines(lines: &[Line]) -> Self {
        let mut canvas = Self::default();
        canvas.stamp(0, 0, lines);
        canvas
    }

    /// A picture made of letters, in one colour.
    pub fn of_letters(rows: &[impl AsRef<str>], role: Role) -> Self {
        let line = |row: &str| Line::new(Ink::Text(role), row);
        Self::of_lines(&Vec::from_iter(rows.iter().map(|row| line(row.as_ref()))))
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn get(&self, row: usize, column: usize) -> Cell {
        let cell = self.rows.get(row).and_then(|cells| cells.get(column));
        cell.copied().unwrap_or(Cell::BLANK)
    }

    pub fn set(&mut self, row: usize, column: usize, ink: Ink, glyph: char) {
        if self.rows.len() <= row {
            self.rows.resize(row + 1, Vec::new());
        }
        if self.rows[row].len() <= column {
            self.rows[row].resize(column + 1, Cell::BLANK);
        }
        self.rows[row][column] = Cell { ink, glyph };
    }

    /// Makes it at least this large, so that it keeps its place as it fills.
    pub fn reserve(&mut self, rows: usize, columns: usize) {
        let row = rows.saturating_sub(1);
        let column = columns.saturating_sub(1);
        let cell = self.get(row, column);
        self.set(row, column, cell.ink, cell.glyph);
    }

    /// Gives the column after the text.
    pub fn put(&mut self, row: usize, mut column: usize, ink: Ink, text: &str) -> usize {
        for character in text.chars() {
            let width = character.width().unwrap_or(0);
            for glyph in [character, Cell::COVERED].into_iter().take(width) {
                self.set(row, column, ink, glyph);
                column += 1;
            }
        }
        column
    }

    /// Puts the text in the middle of the `width` columns from `left`.
    pub fn centre(&mut self, row: usize, left: usize, width: usize, ink: Ink, text: &str) {
        self.put(
            row,
            left + width.saturating_sub(text.width()) / 2,
            ink,
            text,
        );
    }

    pub fn stamp(&mut self, top: usize, left: usize, picture: &[Line]) {
        for (row, line) in (top..).zip(picture) {
            let mut column = left;
            for (ink, text) in &line.0 {
                column = self.put(row, column, *ink, text);
            }
        }
    }

    /// Draws another canvas over this one, which shows through where the other is blank.
    pub fn overlay(&mut self, top: usize, left: usize, other: &Self) {
        for (row, cells) in (top..).zip(&other.rows) {
            for (column, &cell) in (left..).zip(cells) {
                if cell != Cell::BLANK {
                    self.set(row, column, cell.ink, cell.glyph);
                }
            }
        }
    }

    /// Overlays it in the middle of the `width` columns from `left`.
    pub fn overlay_centred(&mut self, top: usize, left: usize, width: usize, other: &Self) {
        self.overlay(top, left + width.saturating_sub(other.width()) / 2, other);
    }

    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for cells in &self.rows {
            let mut line = Line::default();
            for run in cells.chunk_by(|a, b| a.ink == b.ink) {
                let glyphs = run.iter().map(|cell| cell.glyph);
                line.push(
                    run[0].ink,
                    glyphs
                        .filter(|&glyph| glyph != Cell::COVERED)
                        .collect::<String>(),
                );
            }
            lines.push(line);
        }
        lines
    }
}

impl From<Line> for Canvas {
    fn from(line: Line) -> Self {
        Self::of_lines(&[line])
    }
}
