//! Students' programs, which play through a pipe.

pub mod bot;
pub mod bot_list;
pub mod bot_round;
pub mod bout;
mod error_output;
