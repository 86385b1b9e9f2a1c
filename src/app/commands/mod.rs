//! One file for each command.

pub mod arena;
pub mod class;
pub mod completions;
pub mod drill;
pub mod export;
pub mod generate;
pub mod help;
pub mod judge;
pub mod lesson;
pub mod man_page;
pub mod marking;
pub mod output;
pub mod review;
pub mod sheet;
pub mod simulate;
pub mod sounds;
pub mod stats;
pub mod tournament;
