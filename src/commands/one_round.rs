//! `jogos JOGO`: one round, for a person or for a program.

use crate::cli::{Format, PlayCall};
use crate::round::Round;
use crate::session::Session;
use crate::stop::Result;
use crate::{dealing, play};

pub fn run(session: &mut Session, call: PlayCall) -> Result {
    let format = call.format;
    let round = deal(session, call)?;
    match format {
        Format::Json => play::json::play(round),
        Format::Text => session.with_greeting(|session| play::begin(session, round).map(drop)),
    }
}

pub fn deal(session: &mut Session, call: PlayCall) -> Result<Round> {
    dealing::one_round(
        call.setup,
        call.puzzle,
        session.next_seed(),
        &mut session.ui,
    )
}
