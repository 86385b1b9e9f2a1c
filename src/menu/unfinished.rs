//! The list of unfinished rounds, to resume or to drop.

use super::choices::{BACK, Choices};
use super::rounds;
use crate::commands::resume;
use crate::games;
use crate::play::{self, saved};
use crate::round::Round;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal;
use crate::text::{Phrase, t};

#[derive(Clone, Copy)]
enum Action {
    Resume,
    Drop,
}

fn list_of(rounds: &[Round]) -> Choices<Entry> {
    let mut choices = Choices::new();
    for (place, round) in rounds.iter().enumerate() {
        choices.add(
            round.game().info.name,
            saved::describe(round),
            Entry::Round(place),
        );
    }
    choices
}

#[derive(Clone, Copy)]
enum Entry {
    Round(usize),
    DropOne,
}

/// A person chooses among the rounds. A script gets the latest.
pub fn resume(session: &mut Session) -> Result {
    if terminal::is_attended() {
        unfinished(session)
    } else {
        rounds::resume_latest(session, None)
    }
}

pub fn unfinished(session: &mut Session) -> Result {
    loop {
        let mut rounds: Vec<Round> = saved::unfinished(&mut session.store, games::ALL).collect();
        if rounds.is_empty() {
            return resume::nothing_to_resume(session);
        }
        let mut choices = list_of(&rounds);
        if terminal::is_attended() {
            choices.add(
                Phrase::new("Apagar", "Drop"),
                t!("uma destas partidas", "one of these rounds"),
                Entry::DropOne,
            );
        }
        match choices
            .with_way_out(BACK)
            .pick(session, &t!("Qual partida", "Which round"))?
        {
            None => return Ok(()),
            Some(Entry::Round(place)) if terminal::is_attended() => {
                return rounds::play_on(session, rounds.swap_remove(place));
            }
            Some(Entry::Round(place)) => match ask_what_to_do(session)? {
                Some(Action::Resume) => {
                    return play::resume(session, rounds.swap_remove(place)).map(drop);
                }
                Some(Action::Drop) => drop_round(session, &rounds[place])?,
                None => {}
            },
            Some(Entry::DropOne) => {
                let mut choices = list_of(&rounds).with_way_out(BACK);
                choices.default_to_latest();
                if let Some(Entry::Round(place)) =
                    choices.pick(session, &t!("Apagar qual", "Drop which"))?
                {
                    drop_round(session, &rounds[place])?;
                }
            }
        }
    }
}

fn ask_what_to_do(session: &mut Session) -> Result<Option<Action>> {
    Choices::new()
        .with(Phrase::new("Continuar", "Continue"), Action::Resume)
        .with(Phrase::new("Apagar", "Drop"), Action::Drop)
        .with_way_out(BACK)
        .pick(session, &t!("O que fazer com ela", "What to do with it"))
}

fn drop_round(session: &mut Session, round: &Round) -> Result {
    if session.store.forget_round(&round.save) {
        session.say(&t!("Partida apagada.", "Round dropped."))?;
    }
    Ok(())
}
