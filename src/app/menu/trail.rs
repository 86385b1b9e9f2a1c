//! `jogos trilha`: the medals so far, and one stage after another.

use super::rounds;
use super::trail_map::TrailMap;
use crate::app::session::Session;
use crate::engine::modes::trail;
use crate::kit::rules::GameEntry;
use crate::system::stop::Result;
use crate::system::store::Wanted;

pub fn trail(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    let mut map = TrailMap::new(session.store.journal(), game);
    session.visit(&mut map, |session, stage| {
        stages_from(session, stage.game, stage.number)
    })
}

/// Plays a stage, and then offers the next.
pub fn stages_from(session: &mut Session, game: &'static GameEntry, number: usize) -> Result {
    let seed = session.next_seed();
    let deal = trail::deal(session.store.journal(), game, number, seed);
    rounds::play_on(session, Wanted::Deal(deal))
}
