//! The front end that shows a response line by line, in Plain mode.

use super::front_end::FrontEnd;
use super::introduction::{self, Notes};
use super::narration::{Audience, Part, narrate};
use crate::app::session::offer::Reading;
use crate::app::session::{KeyAids, Session};
use crate::engine::round::Round;
use crate::engine::round::response::Response;
use crate::kit::picture::scene::SceneRequest;
use crate::kit::picture::{Ink, Line};
use crate::kit::rules::Prompt;
use crate::kit::text::t;
use crate::kit::text::typed::TypedLine;
use crate::system::stop::Result;
use crate::system::terminal;

pub struct Lines;

impl FrontEnd for Lines {
    fn introduce(&mut self, session: &mut Session, round: &Round, notes: &Notes) -> Result {
        notes.say(session, &introduction::heading(round))?;
        session.ui.say(Ink::Quiet, &introduction::words_to_type())
    }

    fn remind(&mut self, session: &mut Session, round: &Round) -> Result {
        introduction::say_the_moves(session, round)
    }

    fn show(&mut self, session: &mut Session, round: &Round, response: &Response) -> Result {
        for part in narrate(round, response, Audience::Sight) {
            match part {
                Part::Board => {
                    let request = SceneRequest::for_text(terminal::width());
                    session.ui.draw(&round.picture(&request))?;
                }
                part => put(session, part)?,
            }
        }
        Ok(())
    }

    fn ask(&mut self, session: &mut Session, _: &Round, prompt: &Prompt) -> Result<TypedLine> {
        session.listen(prompt, &mut KeyAids::default())
    }

    fn close(&mut self, session: &mut Session, round: &Round) -> Result {
        call_line(round).map_or(Ok(()), |line| session.ui.say_whole(Ink::Quiet, &line))
    }
}

pub fn put(session: &mut Session, part: Part) -> Result {
    match part {
        Part::Sentence(ink, text) => session.ui.say(ink, &text),
        Part::Whole(ink, text) => session.ui.say_whole(ink, &text),
        Part::Outcome(ink, outcome) => session.ui.say_whole(ink, &outcome.line()),
        Part::Pages(paragraphs) | Part::Rule(paragraphs) => session.ui.say_all(&paragraphs),
        Part::Sections(paragraphs) => session.read(Reading::of_paragraphs(&paragraphs)),
        Part::Illustrated(art, words) => session
            .ui
            .draw(&[art.then(Line::plain(format!(" {words}")))]),
        Part::Sound(cue) => session.play_after_words(&cue),
        Part::Imagined(position) => session.ui.draw(
            &position
                .scene(&SceneRequest::for_text(terminal::width()))
                .lines(),
        ),
        Part::Sketch(sketch) => session
            .ui
            .draw(&sketch.draw(terminal::width(), usize::MAX).lines()),
        Part::Board => Ok(()),
    }
}

pub fn call_line(round: &Round) -> Option<String> {
    let call = round.outcome().and(round.save.deal.call())?;
    Some(t!("Esta partida: {call}", "This round: {call}"))
}
