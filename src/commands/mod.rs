//! What the program does besides playing a round.

pub mod arena;
pub mod bot;
pub mod dealing;
pub mod drill;
pub mod export;
pub mod generate;
pub mod judge;
mod list_file;
pub mod manual;
mod meter;
pub mod progress;
pub mod resume;
pub mod review;
pub mod sheet;
pub mod simulate;
pub mod sounds;
pub mod standings;
pub mod stats;
mod tally;
mod workbook;
