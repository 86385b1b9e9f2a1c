//! The menu: the home screen or a numbered list, its entries, and what follows a round.

mod after_a_round;
mod arrows;
mod calendar;
mod choices;
mod entries;
mod game_menu;
mod home;
mod list;
mod pages;
mod profiles;
mod questions;
mod rounds;
mod series;
mod settings;
mod stats_screen;
mod today;
mod trail;
mod trail_map;
mod unfinished;

use crate::session::Session;
use crate::stop::Result;
use crate::terminal::Mode;
use list::Heard;

pub use entries::Choice;
pub use game_menu::open_game;
pub use pages::{review, show_help, spell, stats, stats_as_called};
pub use rounds::{challenge, play_as_called, resume_latest};
pub use settings::{change_settings, switch_to_reader};
pub use today::today;
pub use trail::trail;
pub use unfinished::unfinished;

#[derive(Default)]
pub struct Menu {
    /// The place of the entry that the home screen's cursor is on.
    active: usize,
    heard: Heard,
}

impl Menu {
    pub fn choose(&mut self, session: &mut Session) -> Result<Choice> {
        let choice = match session.ui.mode() {
            Mode::Rich => home::choose(session, &mut self.active)?,
            Mode::Plain | Mode::Reader => list::choose(session, self.heard)?,
        };
        self.heard = match choice {
            Choice::Reader => Heard::Never,
            Choice::Help(None) => Heard::AskedFor,
            _ => Heard::Already,
        };
        Ok(choice)
    }
}
