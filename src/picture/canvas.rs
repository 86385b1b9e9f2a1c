//! A picture that can be drawn on at any row and column.

use console::measure_text_width;

use super::{Ink, Line};

/// A picture that can be drawn on anywhere. It grows as needed.
#[derive(Clone, Default)]
pub struct Canvas(Vec<Vec<(Ink, char)>>);

/// Fills the second column of a wide character.
const COVERED: char = '\0';

impl Canvas {
    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn get(&self, row: usize, column: usize) -> (Ink, char) {
        self.0
            .get(row)
            .and_then(|cells| cells.get(column))
            .copied()
            .unwrap_or((Ink::Plain, ' '))
    }

    pub fn set(&mut self, row: usize, column: usize, cell: (Ink, char)) {
        if self.0.len() <= row {
            self.0.resize(row + 1, Vec::new());
        }
        if self.0[row].len() <= column {
            self.0[row].resize(column + 1, (Ink::Plain, ' '));
        }
        self.0[row][column] = cell;
    }

    /// Gives the column after the text.
    pub fn put(&mut self, row: usize, mut column: usize, ink: Ink, text: &str) -> usize {
        for c in text.chars() {
            let width = if c.is_ascii() {
                1
            } else {
                measure_text_width(c.encode_utf8(&mut [0; 4]))
            };
            for c in [c, COVERED].into_iter().take(width) {
                self.set(row, column, (ink, c));
                column += 1;
            }
        }
        column
    }

    pub fn stamp(&mut self, row: usize, column: usize, picture: &[Line]) {
        for (row, line) in (row..).zip(picture) {
            line.0.iter().fold(column, |column, (ink, text)| {
                self.put(row, column, *ink, text)
            });
        }
    }

    /// Makes it exactly this high, and at most this wide.
    pub fn crop(&mut self, height: usize, width: usize) {
        self.0.resize(height, Vec::new());
        self.0.iter_mut().for_each(|cells| cells.truncate(width));
    }

    pub fn lines(&self) -> Vec<Line> {
        let span = |run: &[(Ink, char)]| {
            (
                run[0].0,
                run.iter()
                    .map(|&(_, c)| c)
                    .filter(|&c| c != COVERED)
                    .collect(),
            )
        };
        self.0
            .iter()
            .map(|cells| cells.chunk_by(|a, b| a.0 == b.0).map(span).collect())
            .collect()
    }
}
