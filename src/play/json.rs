//! The front end for programs: one object for the opening, and one for each line read.

use std::io::{self, ErrorKind};

use super::narration::{Audience, narrate};
use crate::round::Round;
use crate::round::json::PlayFacts;
use crate::round::response::{Answer, Response, Status};
use crate::rules::to_json_line;
use crate::stop::Result;
use crate::terminal;

pub fn facts(round: &Round, response: &Response) -> PlayFacts {
    let mut sentences = Vec::new();
    for part in narrate(round.game(), response, Audience::Speech) {
        sentences.extend(part.paragraphs().into_iter().map(|(_, text)| text));
    }
    sentences.retain(|sentence| !sentence.is_empty());
    round.facts(response, sentences.join("\n"))
}

/// It makes no sound and stores nothing.
pub fn play(mut round: Round) -> Result {
    let mut response = round.open();
    loop {
        terminal::print(&to_json_line(facts(&round, &response)))?;
        if matches!(response.answer, Answer::Left) || matches!(response.status, Status::Over(_)) {
            return Ok(());
        }
        match terminal::line::next(&mut io::stdin().lock()) {
            Ok(line) => response = round.respond(&line),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(()),
            Err(error) => return Err(error.into()),
        }
    }
}
