//! Searches that several games share. They know no game: each is given a way to judge a guess.

pub mod average_case;
pub mod clues;
pub mod deduction;
pub mod worst_case;
