//! The one loop of a round, and what it asks of a front end.

use super::introduction::Notes;
use crate::app::session::Session;
use crate::engine::round::Round;
use crate::engine::round::rematch::Rematch;
use crate::engine::round::response::{Answer, Response};
use crate::kit::rules::Prompt;
use crate::kit::text::typed::TypedLine;
use crate::system::stop::{Result, Stop};
use crate::system::store::OpenRound;

/// A way to show a round and to get its lines. It decides nothing about the round.
pub trait FrontEnd {
    /// Comes before the opening of a person's round. `notes` tell where the round stands.
    fn introduce(&mut self, _session: &mut Session, _round: &Round, _notes: &Notes) -> Result {
        Ok(())
    }

    /// Tells the moves so far, of a round that goes on from the middle.
    fn remind(&mut self, _session: &mut Session, _round: &Round) -> Result {
        Ok(())
    }

    fn show(&mut self, session: &mut Session, round: &Round, response: &Response) -> Result;

    fn ask(&mut self, session: &mut Session, round: &Round, prompt: &Prompt) -> Result<TypedLine>;

    /// Comes last, however the round was left.
    fn close(&mut self, _session: &mut Session, _round: &Round) -> Result {
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Finished,
    Left,
    Rematch(Rematch),
}

/// With `open`, each step is stored before it is shown.
pub fn run(
    session: &mut Session,
    round: &mut Round,
    front_end: &mut dyn FrontEnd,
    mut open: Option<&mut OpenRound>,
) -> Result<Exit> {
    let mut response = round.open();
    loop {
        if let Some(open) = &mut open {
            session.store.keep(open, round);
        }
        match response.answer {
            Answer::Left => return Ok(Exit::Left),
            Answer::Rematch(rematch) => return Ok(Exit::Rematch(rematch)),
            _ => front_end.show(session, round, &response)?,
        }
        let Some(prompt) = round.turn().prompt() else {
            return Ok(Exit::Finished);
        };
        response = match front_end.ask(session, round, &prompt) {
            Err(Stop::Back) => return Ok(Exit::Left),
            line => round.respond(&line?),
        };
    }
}
