//! `jogos continuar`: the latest unfinished round.

use crate::games;
use crate::play::{self, saved};
use crate::round::Round;
use crate::rules::Entry;
use crate::session::Session;
use crate::stop::Result;
use crate::store::Store;
use crate::text::t;

/// The unfinished rounds, latest first. Each is only read when it is reached.
pub fn unfinished(store: &mut Store) -> impl Iterator<Item = Round> {
    let mut games: Vec<_> = games::ALL.iter().filter_map(|game| Some((store.round_saved_at(game)?, game))).collect();
    games.sort_by_key(|&(saved_at, _)| std::cmp::Reverse(saved_at));
    games.into_iter().filter_map(|(_, game)| saved::load(store, game))
}

pub fn run(session: &mut Session, game: Option<&'static Entry>) -> Result {
    let round = match game {
        Some(game) => saved::load(&mut session.store, game),
        None => unfinished(&mut session.store).next(),
    };
    session.tell_notices();
    match round {
        Some(round) => play::play(session, round).map(drop),
        None => session.say(&t!("Não há partida para continuar.", "There is no round to resume.")),
    }
}
