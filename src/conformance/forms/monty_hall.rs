//! The graded puzzles of monty_hall.
