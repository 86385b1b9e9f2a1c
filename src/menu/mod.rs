//! The menu: the home screen or a numbered list, its pages, and what follows a round.

mod after_a_round;
mod entries;
mod game_options;
mod game_page;
mod home;
mod lessons;
mod list;
mod pages;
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
mod trail_map;
mod unfinished;

pub use entries::Choice;
pub use game_page::act;
pub use lessons::lessons;
pub use pages::{review, show_help, spell, stats, stats_as_called};
pub use rounds::{challenge, play_as_called, resume_latest};
pub use settings::{change_settings, switch_language, switch_to_reader};
pub use today::today;
pub use trail::trail;
pub use unfinished::unfinished;

use crate::games;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::Mode;
use game_page::Action;
use list::Heard;
use place::Place;

#[derive(Default)]
pub struct Menu {
    place: Place,
    heard: Heard,
}

impl Menu {
    pub fn choose(&mut self, session: &mut Session) -> Result<Choice> {
        let choice = match session.ui.mode() {
            Mode::Rich => home::choose(session, &mut self.place)?,
            Mode::Plain | Mode::Reader => list::choose(session, &mut self.place, self.heard)?,
        };
        self.heard = match choice {
            Choice::Reader => Heard::Never,
            Choice::Help(None) => Heard::AskedFor,
            _ => Heard::Already,
        };
        match choice {
            Choice::Game(game) => {
                self.place.entry = Some(games::place_of(game));
                self.place.is_in_a_game = true;
            }
            Choice::InGame(game, action) => {
                self.place.last_chosen.insert(games::place_of(game), action);
                // In running text, a round is followed by the whole menu.
                self.place.is_in_a_game = session.ui.mode() == Mode::Rich || action == Action::Help;
            }
            Choice::Help(_) => {}
            _ => self.place.is_in_a_game = false,
        }
        Ok(choice)
    }
}
