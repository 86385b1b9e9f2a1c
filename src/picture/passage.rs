//! A piece of what the program tells, before any mode has shown it.

use super::{Ink, Line};

#[derive(Clone)]
pub enum Passage {
    Paragraph(Ink, String),
    /// A line of a chart, which is not wrapped.
    Drawing(Line),
}
