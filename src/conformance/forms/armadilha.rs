//! The graded puzzles of armadilha.
