//! `jogos continuar`: the latest unfinished round.

use crate::games;
use crate::play::saved;
use crate::round::Round;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::text::t;

pub fn nothing_to_resume(session: &mut Session) -> Result {
    session.say(&t!(
        "Não há partida para continuar.",
        "There is no round to resume."
    ))
}

pub fn latest(session: &mut Session, game: Option<&'static GameEntry>) -> Option<Round> {
    let round = saved::unfinished(
        &mut session.store,
        game.map_or(games::ALL, std::slice::from_ref),
    )
    .next();
    session.tell_notices();
    round
}
