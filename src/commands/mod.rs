//! What the program does besides playing a round.

pub mod dealing;
pub mod generate;
pub mod judge;
mod list_file;
pub mod manual;
pub mod progress;
pub mod resume;
pub mod review;
pub mod simulate;
pub mod sounds;
pub mod standings;
pub mod stats;
mod tally;
