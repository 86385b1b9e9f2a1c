//! The front end for programs: one object for the opening, and one for each line read.

use std::io;

use super::front_end::{self, Exit, FrontEnd};
use super::narration::{Audience, narrate};
use crate::app::session::Session;
use crate::engine::round::Round;
use crate::engine::round::json::PlayFacts;
use crate::engine::round::response::{Answer, Response};
use crate::kit::rules::{Prompt, to_json_line};
use crate::kit::text::Medium;
use crate::kit::text::typed::TypedLine;
use crate::system::stop::Result;
use crate::system::terminal;

pub fn facts(round: &Round, response: &Response) -> PlayFacts {
    let mut sentences = Vec::new();
    for part in narrate(round, response, Audience::Speech) {
        sentences.extend(part.paragraphs().into_iter().map(|(_, text)| text));
    }
    sentences.retain(|sentence| !sentence.is_empty());
    round.facts(response, sentences.join("\n"))
}

struct Json;

impl FrontEnd for Json {
    fn show(&mut self, _: &mut Session, round: &Round, response: &Response) -> Result {
        terminal::print(&to_json_line(facts(round, response)))
    }

    fn ask(&mut self, _: &mut Session, _: &Round, _: &Prompt) -> Result<TypedLine> {
        Ok(terminal::line::next(&mut io::stdin().lock())?)
    }
}

/// It makes no sound and stores nothing.
pub fn play(session: &mut Session, mut round: Round) -> Result {
    Medium::Read.set();
    if front_end::run(session, &mut round, &mut Json, None)? == Exit::Left {
        Json.show(
            session,
            &round,
            &Response {
                answer: Answer::Left,
                is_repeated: false,
            },
        )?;
    }
    Ok(())
}
