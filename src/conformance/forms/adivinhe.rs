//! The graded puzzles of adivinhe.
