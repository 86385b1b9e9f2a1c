//! A step's rough work: small drawings, set side by side as far as there is room.

use super::canvas::Canvas;
use super::{Ink, Line};

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// From the top down. Each starts on a row of its own.
    strips: Vec<Vec<Vec<Line>>>,
    /// It has all that its step needs of the board, so the picture may give way to it.
    pub has_the_board: bool,
}

impl Sketch {
    pub fn of(lines: Vec<Line>) -> Self {
        Self::side_by_side(vec![lines])
    }

    /// A drawing is never cut in two.
    pub fn side_by_side(drawings: Vec<Vec<Line>>) -> Self {
        Self {
            strips: vec![drawings],
            has_the_board: false,
        }
    }

    /// Each row has a name and then its cells. The columns are aligned on the right.
    pub fn table(rows: Vec<(String, Vec<(Ink, String)>)>) -> Self {
        let length = |text: &String| text.chars().count();
        let name_width = rows.iter().map(|(name, _)| length(name)).max();

        let names = rows.iter().map(|(name, _)| {
            let name = format!("{name:>0$}", name_width.unwrap_or(0));
            Line::new(Ink::Quiet, name)
        });
        let column = |at: usize| {
            let cells = rows.iter().filter_map(|(_, cells)| cells.get(at));
            let width = cells.map(|(_, cell)| length(cell)).max().unwrap_or(0);
            let cell = |(_, cells): &(String, Vec<(Ink, String)>)| {
                let (ink, text) = cells.get(at).cloned().unwrap_or_default();
                Line::plain(" ".repeat(1 + width - length(&text))).with(ink, text)
            };
            rows.iter().map(cell).collect()
        };
        let columns = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let drawings = [names.collect()].into_iter();
        Self::side_by_side(drawings.chain((0..columns).map(column)).collect())
    }

    pub fn over(mut self, below: Self) -> Self {
        self.strips.extend(below.strips);
        self
    }

    pub fn with_the_board(self) -> Self {
        Self {
            has_the_board: true,
            ..self
        }
    }

    pub fn is_empty(&self) -> bool {
        self.strips.is_empty()
    }

    /// With a blank row between its strips, if so many rows allow it.
    pub fn draw(&self, columns: usize, rows: usize) -> Canvas {
        let strips = Vec::from_iter(self.strips.iter().map(|strip| flowed(strip, columns)));
        let height: usize = strips.iter().map(Canvas::height).sum();
        let gap = usize::from(height + strips.len().saturating_sub(1) <= rows);
        let width = strips.iter().map(Canvas::width).max().unwrap_or(0);
        let mut canvas = Canvas::default();
        let mut top = 0;
        for strip in &strips {
            canvas.overlay_centred(top, 0, width, strip);
            top += strip.height() + gap;
        }
        canvas
    }
}

fn flowed(drawings: &[Vec<Line>], columns: usize) -> Canvas {
    let mut canvas = Canvas::default();
    let (mut top, mut left) = (0, 0);
    for drawing in drawings.iter().map(|lines| Canvas::of_lines(lines)) {
        if left > 0 && left + drawing.width() > columns {
            (top, left) = (canvas.height(), 0);
        }
        canvas.overlay(top, left, &drawing);
        left += drawing.width();
        canvas.reserve(top + drawing.height(), left);
    }
    canvas
}
