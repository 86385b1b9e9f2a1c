//! Three secrets: a riddle whose clues compare sums of hidden numbers.

mod coach;
mod combination;
mod comparison;
pub mod description;
mod facts;
mod limits;
mod logic;
mod marks;
mod picture;
mod position;
pub mod recipe;
pub mod riddle;
mod show;
mod sketches;
mod steps;
mod trial;
mod words;
