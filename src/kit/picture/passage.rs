//! A piece of what the program tells, before any mode has shown it.

use std::path::Path;

use super::{Ink, Line};
use crate::kit::text::decode::shown;

#[derive(Clone)]
pub enum Passage {
    /// With no text it is a blank line.
    Paragraph(Ink, String),
    /// A line that scripts read, or that people copy, so it is never wrapped.
    Whole(Ink, String),
    /// A chart or a table, with the sentences that a listener gets in its place.
    Drawing {
        lines: Vec<Line>,
        words: Vec<String>,
    },
}

impl Passage {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Paragraph(Ink::Plain, text.into())
    }

    /// The path has a line of its own, to be copied.
    pub fn place_of_a_file(lead: String, path: &Path) -> Vec<Self> {
        vec![Self::plain(lead), Self::Whole(Ink::Plain, shown(path))]
    }

    pub fn blank() -> Self {
        Self::plain("")
    }

    /// For a drawing that tells nothing beyond the text around it.
    pub fn drawing(lines: Vec<Line>) -> Self {
        Self::Drawing {
            lines,
            words: Vec::new(),
        }
    }

    pub fn paragraphs(paragraphs: &[(Ink, String)]) -> Vec<Self> {
        paragraphs
            .iter()
            .map(|(ink, text)| Self::Paragraph(*ink, text.clone()))
            .collect()
    }

    /// The rows that it takes, if no paragraph wraps.
    pub fn height(&self) -> usize {
        match self {
            Self::Paragraph(..) | Self::Whole(..) => 1,
            Self::Drawing { lines, .. } => lines.len(),
        }
    }
}
