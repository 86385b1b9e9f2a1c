//! The entries that only show something: help, statistics, the last review and the sounds.

use super::stats_screen;
use crate::commands::{review, sounds, stats};
use crate::round::help;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::Mode;
use crate::terminal::page::Page;
use crate::text::{ear, t};

pub fn stats(session: &mut Session) -> Result {
    if session.ui.mode() == Mode::Rich {
        return stats_screen::show(session);
    }
    stats::show(session, None)?;
    session.pause()
}

pub fn review(session: &mut Session) -> Result {
    review::browse(session, None)?;
    session.finish_pages()
}

pub fn sounds(session: &mut Session) -> Result {
    sounds::run(session)?;
    session.pause()
}

pub fn spell(session: &mut Session) -> Result {
    session.say(&ear::spelt_out(session.last_word.as_deref()))
}

pub fn show_help(session: &mut Session, game: Option<&GameEntry>) -> Result {
    let Some(game) = game else {
        return session.say(&t!(
            "Digite o número ou o nome de uma opção. Para as regras de um jogo, digite ajuda e o nome dele.",
            "Type an option's number or name. For a game's rules, type help and its name."
        ));
    };
    if session.ui.mode() == Mode::Rich {
        return session.ui.read_page(Page::of_paragraphs(
            game.info.name.to_string(),
            &help::screen(game),
        ));
    }
    session.ui.say_all(&help::screen(game))?;
    session.pause()
}
