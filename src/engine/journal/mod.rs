//! All that a player has done, in memory, and what it adds up to. Nothing here reads or writes a file.

mod entry;
pub mod facts;
pub mod ideas;
pub mod levels;
pub mod news;
mod records;
pub mod series;
pub mod standings;
pub mod streak;
pub mod tally;

pub use entry::Entry;
pub use records::{Journal, Record, Try};
