//! A round that was started from the menu, and what follows it.

use super::after_a_round;
use crate::cli::{Format, PlayCall};
use crate::commands::{one_round, resume};
use crate::dealing::start;
use crate::options::Options;
use crate::play::{self, Ending, saved};
use crate::round::Round;
use crate::round::deal::Deal;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal;

pub fn deal(session: &mut Session, game: &'static GameEntry, options: Options) -> Result<Round> {
    start(Deal::drawn(game, options, session.next_seed()))
}

pub fn begin_or_resume(session: &mut Session, round: Round) -> Result<Ending> {
    if round.is_untouched() || round.save.log.is_empty() {
        play::begin(session, round)
    } else {
        play::resume(session, round)
    }
}

/// Plays the round, and then as many more as the player wants.
pub fn play_on(session: &mut Session, mut round: Round) -> Result {
    loop {
        let deal = round.save.deal.clone();
        let Ending::Finished { .. } = begin_or_resume(session, round)? else {
            return Ok(());
        };
        match after_a_round::next_round(session, &deal)? {
            Some(next) => round = next,
            None => return Ok(()),
        }
    }
}

/// A person is offered the next puzzle. A script gets one round.
pub fn play_as_called(session: &mut Session, call: PlayCall) -> Result {
    if call.format == Format::Json || !terminal::is_attended() {
        return one_round::run(session, call);
    }
    let round = one_round::deal(session, call)?;
    let deal = &round.save.deal;
    let unfinished = saved::unfinished_of(&mut session.store, deal.game)
        .find(|earlier| deal.options.is_staged() && earlier.save.deal.is_like(deal));
    session.with_greeting(|session| play_on(session, unfinished.unwrap_or(round)))
}

pub fn resume_latest(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    match resume::latest(session, game) {
        None => resume::nothing_to_resume(session),
        Some(round) if terminal::is_attended() => play_on(session, round),
        Some(round) => play::resume(session, round).map(drop),
    }
}
