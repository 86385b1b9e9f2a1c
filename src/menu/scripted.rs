//! What the menu asks a script about a game. It is what the first release asked, in the same order.

use super::pages::show_help;
use super::questions::{ask_options, confirm};
use super::rounds;
use crate::options::{Level, PLAYERS};
use crate::play::{self, Ending, saved};
use crate::round::Round;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::text::t;

/// The round that the player wants of this game, or `None` if they back out.
fn prepare(session: &mut Session, game: &'static GameEntry) -> Result<Option<Round>> {
    let latest = saved::unfinished_of(&mut session.store, game).next();
    if let Some(round) = latest {
        let question = t!(
            "Há uma partida pela metade. Continuar?",
            "There is an unfinished round. Resume it?"
        );
        match confirm(session, &question, true)? {
            None => return Ok(None),
            Some(true) => return Ok(Some(round)),
            Some(false) => {}
        }
    }
    let question = t!(
        "Quer a ajuda de {}?",
        "Want the help for {}?",
        game.info.name
    );
    match confirm(session, &question, false)? {
        None => return Ok(None),
        Some(true) => show_help(session, Some(game))?,
        Some(false) => {}
    }
    match ask_options(session, game, &[PLAYERS.spec.name, Level::NAME])? {
        Some(options) => rounds::deal(session, game, options).map(Some),
        None => Ok(None),
    }
}

pub fn play(session: &mut Session, game: &'static GameEntry) -> Result {
    let Some(round) = prepare(session, game)? else {
        return Ok(());
    };
    let options = round.save.deal.options.clone();
    if options.is_staged() {
        return play::resume(session, round).map(drop);
    }
    session.say("")?;
    if let Ending::Finished { .. } = rounds::begin_or_resume(session, round)? {
        super::after_a_round::offer_comparison(session, game, &options)?;
    }
    Ok(())
}
