//! A constellation: two or three numbers are hidden, and each clue has the stars of the nearest.

pub mod clues;
pub mod description;
mod draft;
mod facts;
mod logic;
pub mod luck;
mod moves;
mod picture;
mod pins;
mod position;
pub mod shape;
mod steps;
mod words;
