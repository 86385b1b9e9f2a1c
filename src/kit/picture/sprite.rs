//! Solid shapes, drawn in square pixels. A character cell holds two, one over the other.

use super::canvas::Canvas;
use super::{Ink, Role};

#[derive(Clone)]
pub struct Sprite {
    rows: Vec<Vec<Option<Ink>>>,
}

impl Sprite {
    /// From rows of symbols. Those that are not in `inks` are left blank.
    pub fn new(rows: &[impl AsRef<str>], inks: &[(char, Ink)]) -> Self {
        let ink_of = |symbol: char| {
            inks.iter()
                .find(|(own, _)| *own == symbol)
                .map(|(_, ink)| *ink)
        };
        Self {
            rows: rows
                .iter()
                .map(|row| row.as_ref().chars().map(ink_of).collect())
                .collect(),
        }
    }

    /// In one colour, wherever there is a `#`.
    pub fn solid(rows: &[impl AsRef<str>], role: Role) -> Self {
        Self::new(rows, &[('#', Ink::Shape(role))])
    }

    pub fn mirrored(mut self) -> Self {
        for row in &mut self.rows {
            row.reverse();
        }
        self
    }

    fn pixel(&self, row: usize, column: usize) -> Option<Ink> {
        *self.rows.get(row)?.get(column)?
    }

    /// With each pixel `scale` times as wide and as high. A cell has one ink, so at scale 1 a
    /// pixel takes the ink of the one above it in its cell.
    pub fn draw(&self, scale: usize) -> Canvas {
        let height = (self.rows.len() * scale).div_ceil(2);
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0) * scale;
        let mut canvas = Canvas::default();
        canvas.reserve(height, width);
        for row in 0..height {
            for column in 0..width {
                let upper = self.pixel(2 * row / scale, column / scale);
                let lower = self.pixel((2 * row + 1) / scale, column / scale);
                match (upper, lower) {
                    (Some(ink), Some(_)) => canvas.set(row, column, ink, '█'),
                    (Some(ink), None) => canvas.set(row, column, ink, '▀'),
                    (None, Some(ink)) => canvas.set(row, column, ink, '▄'),
                    (None, None) => {}
                }
            }
        }
        canvas
    }
}
