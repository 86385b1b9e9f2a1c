//! The front end for programs: one object for the opening, and one for each line read.

use std::io::{self, ErrorKind};

use serde_json::Value;

use super::narration::{Audience, Part, narrate};
use crate::round::Round;
use crate::round::respond::{Answer, Response, Status};
use crate::stop::Result;
use crate::text::joined;
use crate::ui;

pub fn object(round: &Round, response: &Response) -> Value {
    let parts = narrate(round.game(), response, Audience::Speech);
    let sentences = parts
        .iter()
        .flat_map(Part::paragraphs)
        .map(|(_, sentence)| sentence)
        .filter(|sentence| !sentence.is_empty());
    round.json(response, &joined(sentences, "\n"))
}

/// It makes no sound and stores nothing.
pub fn play(mut round: Round) -> Result {
    let mut response = round.open();
    loop {
        ui::print(&object(&round, &response))?;
        if matches!(response.answer, Answer::Left) || matches!(response.status, Status::Over(_)) {
            return Ok(());
        }
        match ui::line::next(&mut io::stdin().lock()) {
            Ok(line) => response = round.respond(&line),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(()),
            Err(error) => return Err(error.into()),
        }
    }
}
