//! Signs on the doors: a car's sign is true, a goat's is false, and only one placing of the cars fits them all.

mod claim;
mod coach;
pub mod description;
pub mod draw;
mod known;
pub mod logic;
mod marks;
mod picture;
mod position;
pub mod riddle;
mod rule;
mod show;
mod steps;
mod words;
