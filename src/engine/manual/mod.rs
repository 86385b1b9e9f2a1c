//! What the program tells of a game when asked: its help, its examples, and how to win.

pub mod example;
pub mod help;
pub mod strategy;
