//! The entries that only show something: a game's help, the last review and the last word.

use crate::app::commands::review;
use crate::app::play;
use crate::app::session::Session;
use crate::engine::manual::help;
use crate::kit::rules::GameEntry;
use crate::kit::text::{ear, t};
use crate::system::stop::Result;

pub fn review(session: &mut Session) -> Result {
    review::browse_the_last(session)
}

pub fn spell(session: &mut Session) -> Result {
    session.say(&ear::spelt_out(session.last_word.as_deref()))
}

pub fn show_help(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    let Some(game) = game else {
        return session.say(&t!(
            "Digite o número ou o nome de uma opção. Para as regras de um jogo, digite ajuda e o nome dele.",
            "Type an option's number or name. For a game's rules, type help and its name."
        ));
    };
    session.open(&mut play::sample::HelpPage::new(game, help::screen(game)))
}
