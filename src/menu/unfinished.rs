//! The list of unfinished rounds, to resume or to drop.

use super::questions::{BACK, numbered, pick};
use crate::commands::resume;
use crate::games;
use crate::play::{self, saved};
use crate::round::Round;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, t};

pub fn unfinished(session: &mut Session) -> Result {
    loop {
        let mut rounds: Vec<Round> = saved::unfinished(&mut session.store, games::ALL).collect();
        if rounds.is_empty() {
            return resume::nothing_to_resume(session);
        }
        let items = numbered(
            rounds
                .iter()
                .map(|round| (round.game().info.name, saved::describe(round))),
            BACK,
        );
        let round = match pick(session, t!("Qual partida", "Which round"), &items, 0)? {
            Some(at) if at < rounds.len() => rounds.swap_remove(at),
            _ => return Ok(()),
        };
        let actions = [
            Phrase::new("Continuar", "Continue"),
            Phrase::new("Apagar", "Drop"),
        ]
        .map(|action| (action, String::new()));
        match pick(
            session,
            t!("O que fazer com ela", "What to do with it"),
            &numbered(actions.into_iter(), BACK),
            0,
        )? {
            Some(0) => return play::resume(session, round).map(drop),
            Some(1) if session.store.forget_round(&round.save) => {
                session.say(&t!("Partida apagada.", "Round dropped."))?
            }
            _ => {}
        }
    }
}
