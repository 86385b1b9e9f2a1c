//! A guess at a hidden number and its answer, as a picture shows them.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::{Line, Role};

pub struct AttemptRow {
    /// By which hints name it.
    pub number: usize,
    pub label: String,
    /// The numbers that were tried.
    pub tried: RangeInclusive<usize>,
    /// The numbers that the answer points to, where they are one stretch.
    pub pointed: Option<RangeInclusive<usize>>,
    pub role: Role,
    pub answer: Line,
    /// Three rows high. Without one, the answer keeps its size.
    pub large_answer: Option<Canvas>,
}
