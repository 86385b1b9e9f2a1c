//! The graded puzzles of estrelas.
