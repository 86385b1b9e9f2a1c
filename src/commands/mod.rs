//! What the program does besides playing a round.

pub mod arena;
pub mod drill;
pub mod export;
pub mod generate;
pub mod judge;
pub mod manual;
pub mod resume;
pub mod review;
pub mod sheet;
pub mod simulate;
pub mod sounds;
pub mod stats;
