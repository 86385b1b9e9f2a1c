//! The list of unfinished rounds, to resume or to drop.

use super::choices::{BACK, Choices};
use crate::commands::resume;
use crate::games;
use crate::play::{self, saved};
use crate::round::Round;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, t};

#[derive(Clone, Copy)]
enum Action {
    Resume,
    Drop,
}

pub fn unfinished(session: &mut Session) -> Result {
    let actions = Choices::new()
        .with(Phrase::new("Continuar", "Continue"), Action::Resume)
        .with(Phrase::new("Apagar", "Drop"), Action::Drop)
        .with_way_out(BACK);
    loop {
        let mut rounds: Vec<Round> = saved::unfinished(&mut session.store, games::ALL).collect();
        if rounds.is_empty() {
            return resume::nothing_to_resume(session);
        }
        let mut choices = Choices::new();
        for (place, round) in rounds.iter().enumerate() {
            choices.add(round.game().info.name, saved::describe(round), place);
        }
        let question = t!("Qual partida", "Which round");
        let Some(place) = choices.with_way_out(BACK).pick(session, &question)? else {
            return Ok(());
        };
        let round = rounds.swap_remove(place);
        match actions.pick(session, &t!("O que fazer com ela", "What to do with it"))? {
            Some(Action::Resume) => return play::resume(session, round).map(drop),
            Some(Action::Drop) if session.store.forget_round(&round.save) => {
                session.say(&t!("Partida apagada.", "Round dropped."))?
            }
            Some(Action::Drop) | None => {}
        }
    }
}
