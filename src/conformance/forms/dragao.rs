//! The graded puzzles of dragao.
