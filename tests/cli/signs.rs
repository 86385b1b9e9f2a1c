//! A form of puzzle.
