//! Lines of coloured text, which games draw with. Colour never carries a fact alone.

pub mod canvas;
mod ink;
pub mod number_line;
pub mod scene;
pub mod target;

pub use ink::{Ink, Role};

use console::measure_text_width;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Line(pub Vec<(Ink, String)>);

impl Line {
    pub fn new(ink: Ink, text: impl Into<String>) -> Self {
        Self::default().with(ink, text)
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(Ink::Plain, text)
    }

    pub fn with(mut self, ink: Ink, text: impl Into<String>) -> Self {
        self.push(ink, text);
        self
    }

    pub fn push(&mut self, ink: Ink, text: impl Into<String>) {
        self.0.push((ink, text.into()));
    }

    pub fn then(mut self, next: Self) -> Self {
        self.0.extend(next.0);
        self
    }

    pub fn width(&self) -> usize {
        self.0
            .iter()
            .map(|(_, text)| measure_text_width(text))
            .sum()
    }

    /// Its text, without the colours.
    pub fn text(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }
}

impl FromIterator<(Ink, String)> for Line {
    fn from_iter<I: IntoIterator<Item = (Ink, String)>>(spans: I) -> Self {
        Self(spans.into_iter().collect())
    }
}

/// Pictures side by side, aligned at the top, with `gap` spaces between them.
pub fn beside(pictures: impl IntoIterator<Item = Vec<Line>>, gap: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut left = 0;
    for picture in pictures {
        let width = picture.iter().map(Line::width).max().unwrap_or(0);
        lines.resize(lines.len().max(picture.len()), Line::default());
        for (line, piece) in lines.iter_mut().zip(picture) {
            line.push(Ink::Plain, " ".repeat(left - line.width()));
            line.0.extend(piece.0);
        }
        left += width + gap;
    }
    lines
}

/// The numbers from 1 to `most` on a line, with a stretch of them picked out.
pub fn stretch_line(low: usize, high: usize, most: usize, ink: Ink) -> Line {
    // Long numbers take the room.
    let steps = if most < 1000 { 50 } else { 40 };
    let first = (low - 1) * steps / most;
    let last = (high * steps).div_ceil(most) - 1;
    Line::new(Ink::Quiet, format!("1 {}", "·".repeat(first)))
        .with(ink, "█".repeat(last - first + 1))
        .with(
            Ink::Quiet,
            format!("{} {most}", "·".repeat(steps - 1 - last)),
        )
}

/// A bar of up to `width` columns, for `value` out of `most`. Only zero has no bar.
pub fn bar(value: usize, most: usize, width: usize) -> String {
    "█".repeat((value * width).div_ceil(most.max(1)))
}
