//! What results add up to: medals, streaks and statistics. Nothing here reads or writes a file.

pub mod achievements;
pub mod facts;
pub mod levels;
pub mod pace;
pub mod runs;
pub mod standings;
pub mod tally;
