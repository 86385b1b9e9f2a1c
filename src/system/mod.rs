//! All that touches the machine: the terminal, sound, stored files, the date and other programs.

pub mod date;
pub mod process;
pub mod settings;
pub mod sound;
pub mod stop;
pub mod store;
pub mod terminal;
pub mod user_file;
