//! Playing a round: the one loop, and its front ends.

mod between_rounds;
mod by_ear;
mod cursor;
pub mod front_end;
mod introduction;
pub mod json;
mod lines;
mod narration;
mod person;
mod picking;
pub mod practice;
pub mod sample;
mod spoken;
mod table;

pub use between_rounds::goes_on_after;
pub use narration::rule_on_screen;
pub use person::{give_up, round};
pub use table::card::{Card, CardReply};
pub use table::example::show_example;
pub use table::replay::{review_in_full, step_through};
