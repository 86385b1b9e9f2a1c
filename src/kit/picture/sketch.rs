//! A step's rough work: small drawings, set side by side as far as there is room.

use super::Line;
use super::canvas::Canvas;

/// The blank columns between two drawings.
const GAP: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Sketch(pub Vec<Vec<Line>>);

impl Sketch {
    pub fn of(lines: Vec<Line>) -> Self {
        Self(vec![lines])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn draw(&self, columns: usize) -> Canvas {
        let mut canvas = Canvas::default();
        let (mut top, mut left) = (0, 0);
        for drawing in self.0.iter().map(|lines| Canvas::of_lines(lines)) {
            if left > 0 && left + drawing.width() > columns {
                (top, left) = (canvas.height(), 0);
            }
            canvas.overlay(top, left, &drawing);
            left += drawing.width() + GAP;
        }
        canvas
    }
}
