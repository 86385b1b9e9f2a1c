//! The entries that only show something: help, statistics, the last review and the sounds.

use super::stats_screen;
use crate::cli::Format;
use crate::commands::{review, stats};
use crate::journal::standings;
use crate::journal::tally::WINS;
use crate::play;
use crate::round::help;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::session::choices::Choices;
use crate::stop::Result;
use crate::terminal::Mode;
use crate::text::typed::BACK;
use crate::text::{ear, t};

pub fn stats(session: &mut Session) -> Result {
    if session.ui.mode() == Mode::Rich {
        return stats_screen::show(session);
    }
    if session.ui.has_spoken_menus() {
        return stats_by_ear(session);
    }
    stats::show(session, None)?;
    session.pause()
}

/// One sentence, an arrow for each game, and Enter for its detail.
fn stats_by_ear(session: &mut Session) -> Result {
    let summaries = standings::summaries(&stats::standings(session, None));
    if summaries.is_empty() {
        return stats::show(session, None);
    }
    if let Some(sentence) = stats::streak(session).sentence() {
        session.say(&sentence)?;
    }
    let mut games = Choices::new();
    for summary in &summaries {
        games.add(summary.game.info.name, summary.sentence(), summary.game);
    }
    let mut games = games.with_way_out(BACK);
    games.default_to_latest();
    let wins = WINS.count(summaries.iter().map(|summary| summary.wins).sum());
    while let Some(game) = games.pick(session, &t!("{wins}. Qual jogo", "{wins}. Which game"))? {
        stats::show(session, Some(game))?;
    }
    Ok(())
}

/// For `jogos placar`.
pub fn stats_as_called(session: &mut Session, game: Option<&GameEntry>, format: Format) -> Result {
    if game.is_none() && format == Format::Text && session.ui.has_spoken_menus() {
        return stats_by_ear(session);
    }
    stats::run(session, game, format)
}

pub fn review(session: &mut Session) -> Result {
    review::browse_the_last(session)?;
    session.finish_pages()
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
    if session.ui.mode() == Mode::Rich {
        return session.show(&mut play::sample::help_page(game, &help::screen(game)));
    }
    session.offer_sections(&help::screen(game))?;
    session.pause()
}
