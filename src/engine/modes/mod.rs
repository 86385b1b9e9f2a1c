//! The ways to play one round after another. Each reads the journal and gives the next deal; none does I/O.

pub mod challenge;
pub mod drill;
pub mod free_play;
pub mod today;
pub mod trail;
