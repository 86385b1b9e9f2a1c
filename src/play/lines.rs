//! The front end that shows a response line by line.

use super::telling::{Part, Sense, tell};
use crate::round::respond::{Answer, Response, Status};
use crate::rules::Entry;
use crate::session::Session;
use crate::stop::Result;

pub fn show(session: &mut Session, game: &'static Entry, response: &Response) -> Result {
    match (&response.answer, &response.status) {
        (_, Status::Over(_)) => session.ui.close_board(false)?,
        (Answer::Hint(advice), _) => session.ui.point_at(&advice.spots),
        _ => {}
    }
    let sense = if session.ui.is_reader() { Sense::Ear } else { Sense::Eye };
    for part in tell(game, response, sense) {
        match part {
            Part::Sentence(ink, text) => session.ui.say(ink, &text)?,
            Part::Whole(ink, text) => session.ui.say_whole(ink, &text)?,
            Part::Pages(paragraphs) => session.ui.say_pages(&paragraphs)?,
            Part::Picture(picture) => session.ui.draw(&picture)?,
            Part::Board => session.ui.show(&response.view)?,
            Part::Sound(cue) => session.play(&cue)?,
        }
    }
    Ok(())
}
