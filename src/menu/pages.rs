//! The entries that only show something: help, statistics, the last review and the sounds.

use super::choices::{BACK, Choices};
use crate::cli::Format;
use crate::commands::{review, sounds, stats};
use crate::games;
use crate::round::help;
use crate::rules::{GameEntry, Prompt};
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::Mode;
use crate::terminal::page::Page;
use crate::text::{ear, t};

pub fn stats(session: &mut Session) -> Result {
    let summarised = stats::show(session, None)?;
    if session.ui.mode() != Mode::Rich || summarised.is_empty() {
        return session.pause();
    }
    let prompt = Prompt::new(
        t!(
            "Detalhes de qual jogo (Enter volta)",
            "Which game's detail (Enter goes back)"
        ),
        t!("o nome de um jogo", "a game's name"),
    );
    let mut choices = Choices::new();
    for game in games::ALL {
        choices.add(game.info.name, String::new(), game);
    }
    let choices = choices.with_way_out(BACK);
    let read = |text: &str| match text {
        "" => Ok(None),
        _ => choices.find(text).map(|place| choices.value_at(place)),
    };
    while let Some(game) = session.ask(&prompt, read)?.flatten() {
        stats::show(session, Some(game))?;
    }
    Ok(())
}

pub fn review(session: &mut Session) -> Result {
    review::run(session, None, Format::Text)?;
    session.pause()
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
