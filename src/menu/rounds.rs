//! A round that was started from the menu, and what follows it.

use super::choices::{BACK, Choices};
use super::questions::confirm;
use crate::commands::{review, simulate};
use crate::dealing::{Batch, Secrets, start};
use crate::play::{self, Ending};
use crate::round::Round;
use crate::round::deal::{Deal, Origin};
use crate::rules::GameEntry;
use crate::rules::options::Options;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, all_of, t};

const SIMULATED_ROUNDS: usize = 1000;

#[derive(Clone, Copy)]
enum AfterARound {
    PlayAgain,
    Review,
    Compare,
}

pub fn deal(session: &mut Session, game: &'static GameEntry, options: Options) -> Result<Round> {
    start(Deal::drawn(
        game,
        session.noting_seed(options),
        session.next_seed(),
    ))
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
    // By ear, the menu is quicker than another list.
    if session.ui.is_reader() {
        offer_comparison(session, game, options)?;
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
            Some(AfterARound::Review) => review::browse(session, Some(game))?,
            Some(AfterARound::Compare) => compare(session, game, options)?,
            None => return Ok(false),
        }
    }
}

pub fn begin_or_resume(session: &mut Session, round: Round) -> Result<Ending> {
    if round.is_untouched() {
        play::begin(session, round)
    } else {
        play::resume(session, round)
    }
}

/// Plays the round, and then as many more like it as the player wants.
pub fn play_on(session: &mut Session, mut round: Round) -> Result {
    let game = round.game();
    let options = round.save.deal.options.clone();
    let is_one_of_a_kind = options.stage().is_some() || round.save.deal.origin != Origin::Drawn;
    while let Ending::Finished { .. } = begin_or_resume(session, round)?
        && !is_one_of_a_kind
        && plays_again(session, game, &options)?
    {
        round = deal(session, game, options.clone())?;
    }
    Ok(())
}

/// In a game that has strategies to compare.
pub fn offer_comparison(
    session: &mut Session,
    game: &'static GameEntry,
    options: &Options,
) -> Result {
    let strategies = all_of(game.info.strategies.iter().map(|strategy| strategy.name()));
    let question = t!(
        "Comparar {strategies} em mil partidas?",
        "Compare {strategies} in 1000 rounds?"
    );
    if !strategies.is_empty() && confirm(session, &question, false)? == Some(true) {
        compare(session, game, options)?;
    }
    Ok(())
}
