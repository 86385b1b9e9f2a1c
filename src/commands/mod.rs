//! What the program does besides playing a round.

pub mod generate;
pub mod judge;
pub mod list_file;
pub mod manual;
pub mod resume;
pub mod simulate;
pub mod sounds;
pub mod stats;
mod tally;
