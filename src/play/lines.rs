//! The front end that shows a response line by line, in Plain mode.

use super::front_end::FrontEnd;
use super::narration::{Audience, Part, narrate};
use crate::picture::scene::SceneRequest;
use crate::picture::{Ink, Line};
use crate::round::Round;
use crate::round::response::Response;
use crate::rules::Prompt;
use crate::session::Session;
use crate::stop::Result;
use crate::text::t;
use crate::text::typed::TypedLine;

pub struct Lines;

impl FrontEnd for Lines {
    fn show(&mut self, session: &mut Session, round: &Round, response: &Response) -> Result {
        for part in narrate(round, response, Audience::Sight) {
            match part {
                Part::Board => {
                    let request = SceneRequest::for_text(session.ui.width());
                    session.ui.draw(&round.picture(&request))?;
                }
                part => put(session, part)?,
            }
        }
        Ok(())
    }

    fn ask(&mut self, session: &mut Session, _: &Round, prompt: &Prompt) -> Result<TypedLine> {
        session.listen(prompt)
    }

    fn close(&mut self, session: &mut Session, round: &Round) -> Result {
        tell_the_call(session, round)
    }
}

pub fn put(session: &mut Session, part: Part) -> Result {
    match part {
        Part::Sentence(ink, text) => session.ui.say(ink, &text),
        Part::Whole(ink, text) => session.ui.say_whole(ink, &text),
        Part::Outcome(ink, outcome) => session.ui.say_outcome(ink, &outcome),
        Part::Rule(sentences) => sentences
            .iter()
            .try_for_each(|sentence| session.say(sentence)),
        Part::Pages(paragraphs) => session.ui.say_all(&paragraphs),
        Part::Sections(paragraphs) => session.offer_sections(&paragraphs),
        Part::Aside(text) => session.ui.say_last(&text),
        Part::Illustrated(art, words) => session
            .ui
            .draw(&[art.then(Line::plain(format!(" {words}")))]),
        Part::Sound(cue) => session.play_after_words(&cue),
        Part::Board => Ok(()),
    }
}

pub fn call_line(round: &Round) -> Option<String> {
    let call = round.outcome().and(round.save.deal.call())?;
    Some(t!("Esta partida: {call}", "This round: {call}"))
}

/// It is never wrapped, so that it can be copied.
pub fn tell_the_call(session: &mut Session, round: &Round) -> Result {
    match call_line(round) {
        // It is long to hear, so the review has it.
        Some(_) if session.ui.has_spoken_menus() => Ok(()),
        Some(line) if session.ui.is_reader() => session.say(&line),
        Some(line) => session.ui.say_whole(Ink::Quiet, &line),
        None => Ok(()),
    }
}
