//! The menu: the home screen or a numbered list, its pages, and what follows a round.

mod after_a_round;
mod day_summary;
mod ending;
mod entries;
mod game_options;
mod game_page;
mod home;
mod lessons;
mod medals;
mod pages;
mod palettes;
mod pasted;
mod place;
mod profiles;
mod questions;
mod rounds;
mod runs;
mod settings;
mod share;
mod stats_screen;
mod today;
mod trail;

mod unfinished;

pub use entries::Choice;
pub use game_page::act;
pub use lessons::lessons;
pub use pages::{review, show_help, spell};
pub use pasted::play_what_was_pasted;
pub use place::Menu;
pub use rounds::{challenge, play_as_called, resume_latest};
pub use settings::{change_settings, switch_language, switch_to_reader};
pub use stats_screen::show as stats;
pub use today::today;
pub use trail::trail;
pub use unfinished::unfinished;

pub use home::choose;
