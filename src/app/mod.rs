//! What a person meets: the command line, the commands, the menu and the play of a round. All of
//! them work through a `Session`, which alone knows how Rich, Plain and Reader mode differ in a menu.

pub mod cli;
pub mod commands;
pub mod dealing;
pub mod list_questions;
pub mod menu;
pub mod play;
pub mod session;
