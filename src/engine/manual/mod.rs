//! What the program tells of a game when asked: its help, and how to win.

pub mod help;
pub mod strategy;
