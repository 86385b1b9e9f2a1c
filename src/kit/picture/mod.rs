//! Lines of coloured text, which games draw with. Colour never carries a fact alone.

pub mod attempt_row;
pub mod canvas;
pub mod figure;
pub mod guesses;
mod ink;
pub mod lettering;
pub mod mark_sheet;
mod marks;
pub mod number_chart;
mod number_line;
mod passage;
pub mod remaining;
pub mod scene;
pub mod side_by_side;
pub mod sketch;
pub mod sprite;
pub mod target;
pub mod tile;
mod tone;

pub use ink::{Ink, Role};
pub use marks::{Mark, Marks, Spot};
pub use passage::Passage;
pub use tone::Tone;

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

/// A bar of up to `width` columns, for `value` out of `most`. Only zero has no bar.
pub fn bar(value: usize, most: usize, width: usize) -> String {
    "█".repeat((value * width).div_ceil(most.max(1)))
}
