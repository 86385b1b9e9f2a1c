//! Signs on the doors: a car's sign is true, a goat's is false, and only one placing of the cars fits them all.

mod claim;
mod known;
pub mod logic;
pub mod riddle;
