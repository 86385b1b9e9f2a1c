//! From a game chosen in the menu to a round of it.

use super::choices::{BACK, Choices};
use super::pages::show_help;
use super::questions::{ask_options, confirm};
use crate::cli::Format;
use crate::commands::{review, simulate};
use crate::dealing::{Batch, Secrets, start};
use crate::play::{self, Ending, saved};
use crate::round::Round;
use crate::round::deal::Deal;
use crate::rules::GameEntry;
use crate::rules::options::{Level, Options, PLAYERS};
use crate::session::Session;
use crate::stop::Result;
use crate::terminal;
use crate::text::{Phrase, all_of, t};

const SIMULATED_ROUNDS: usize = 1000;

#[derive(Clone, Copy)]
enum AfterARound {
    PlayAgain,
    Review,
    Compare,
}

fn deal(session: &mut Session, game: &'static GameEntry, options: Options) -> Result<Round> {
    start(Deal::drawn(
        game,
        session.noting_seed(options),
        session.next_seed(),
    ))
}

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
        Some(options) => deal(session, game, options).map(Some),
        None => Ok(None),
    }
}

pub fn play(session: &mut Session, game: &'static GameEntry) -> Result {
    let Some(mut round) = prepare(session, game)? else {
        return Ok(());
    };
    let options = round.save.deal.options.clone();
    if options.stage().is_some() {
        return play::resume(session, round).map(drop);
    }
    loop {
        session.say("")?;
        let ending = if round.is_untouched() {
            play::begin(session, round)?
        } else {
            play::resume(session, round)?
        };
        if matches!(ending, Ending::Left) || !plays_again(session, game, &options)? {
            return Ok(());
        }
        round = deal(session, game, options.clone())?;
    }
}

fn compare(session: &mut Session, game: &'static GameEntry, options: &Options) -> Result {
    let batch = Batch {
        game,
        options: options.clone(),
        secrets: Secrets::Drawn(SIMULATED_ROUNDS),
    };
    let seed = session.next_seed();
    simulate::show(&mut session.ui, &batch, seed)
}

fn plays_again(session: &mut Session, game: &'static GameEntry, options: &Options) -> Result<bool> {
    let strategies = all_of(game.info.strategies.iter().map(|strategy| strategy.name()));
    // A script is asked only what the first release asked it.
    if !terminal::is_attended() || session.ui.is_reader() {
        let question = t!(
            "Comparar {strategies} em mil partidas?",
            "Compare {strategies} in 1000 rounds?"
        );
        if !strategies.is_empty() && confirm(session, &question, false)? == Some(true) {
            compare(session, game, options)?;
        }
        return Ok(false);
    }
    let mut choices = Choices::new();
    if !options.lacks_its_list() {
        choices = choices.with(
            Phrase::new("Jogar de novo", "Play again"),
            AfterARound::PlayAgain,
        );
    }
    choices = choices.with(Phrase::new("Revisar", "Review"), AfterARound::Review);
    if !strategies.is_empty() {
        let note = t!("{strategies}, mil vezes", "{strategies}, 1000 times");
        choices.add(
            Phrase::new("Comparar", "Compare"),
            note,
            AfterARound::Compare,
        );
    }
    let choices = choices.with_way_out(BACK);
    loop {
        match choices.pick(session, &t!("E agora", "What next"))? {
            Some(AfterARound::PlayAgain) => return Ok(true),
            Some(AfterARound::Review) => review::run(session, Some(game), Format::Text)?,
            Some(AfterARound::Compare) => compare(session, game, options)?,
            None => return Ok(false),
        }
    }
}
