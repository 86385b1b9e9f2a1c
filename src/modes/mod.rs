//! Series of graded puzzles: the three of a day, and the runs of Desafio. What they deal is the
//! same in every release, and tests/pinned/graded.txt pins it.

pub mod challenge;
pub mod today;
