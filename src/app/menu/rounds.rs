//! A round that was chosen, and those that follow it.

use super::{after_a_round, runs};
use crate::app::cli::{Format, PlayCall};
use crate::app::commands::lesson;
use crate::app::session::Session;
use crate::app::{dealing, play};
use crate::engine::modes::challenge;
use crate::engine::round::Round;
use crate::kit::rules::GameEntry;
use crate::kit::text::{Medium, t};
use crate::system::stop::Result;
use crate::system::store::Wanted;
use crate::system::terminal;

/// A lesson's round that is resumed here still reaches its hand-in.
fn play_one(session: &mut Session, wanted: Wanted) -> Result<Option<Round>> {
    let occasion = match wanted {
        Wanted::Saved(id) => session
            .store
            .journal()
            .saved(id)
            .map(|save| save.deal.occasion),
        _ => None,
    };
    let played = play::round(session, wanted);
    if let Some(occasion) = occasion {
        lesson::update_the_hand_in(session, occasion)?;
    }
    played
}

/// Plays the round, and then as many more as the player wants.
pub fn play_on(session: &mut Session, mut wanted: Wanted) -> Result {
    while let Some(finished) = play_one(session, wanted)?
        && let Some(next) = after_a_round::next_deal(session, &finished)?
    {
        wanted = Wanted::Deal(next);
    }
    Ok(())
}

/// A person goes on where they left this puzzle, and is offered the next. A script gets one round.
pub fn play_as_called(session: &mut Session, call: PlayCall) -> Result {
    let deal = dealing::one_round(call.setup, call.source, session.next_seed(), session)?;
    let deal = session.least_seen(deal);
    if call.format == Format::Json {
        Medium::Read.set();
        return play::json::play(session, dealing::start(deal)?);
    }
    if terminal::is_attended() {
        return session.with_greeting(|session| play_on(session, Wanted::Deal(deal)));
    }
    // A script's moves are for the puzzle's start, but a daily puzzle has only one try.
    let wanted = if deal.occasion.is_appointed() {
        Wanted::Deal(deal)
    } else {
        Wanted::Afresh(deal)
    };
    session.with_greeting(|session| play::round(session, wanted).map(drop))
}

pub fn say_there_is_none_to_resume(session: &mut Session) -> Result {
    session.tell_notices();
    session.say(&t!(
        "Não há partida para continuar.",
        "There is no round to resume."
    ))
}

/// For `jogos continuar`, which gives a script one round.
pub fn resume_latest(session: &mut Session, game: Option<&GameEntry>) -> Result {
    match session
        .store
        .journal()
        .latest_unfinished(game)
        .map(|save| Wanted::Saved(save.id))
    {
        None => say_there_is_none_to_resume(session),
        Some(wanted) if terminal::is_attended() => play_on(session, wanted),
        Some(wanted) => play_one(session, wanted).map(drop),
    }
}

/// Of one game, or of all. A run that was left goes on.
pub fn challenge(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    let seed = session.is_seeded().then(|| session.seed());
    let journal = session.store.journal();
    let left = challenge::left(journal, game, seed).and_then(|run| challenge::next(journal, &run));
    let deal = left.unwrap_or_else(|| runs::begin(session, game));
    play_on(session, Wanted::Deal(deal))
}
