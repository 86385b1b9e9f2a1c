//! The front end that shows a response line by line, in Plain and Reader modes.

use super::narration::{Audience, Part, narrate};
use crate::picture::Line;
use crate::picture::scene::SceneRequest;
use crate::round::Round;
use crate::round::response::Response;
use crate::session::Session;
use crate::stop::Result;

pub fn show(session: &mut Session, round: &Round, response: &Response) -> Result {
    let audience = match (session.ui.is_reader(), session.ui.is_brief()) {
        (false, _) => Audience::Sight,
        (true, false) => Audience::Speech,
        (true, true) => Audience::BriefSpeech,
    };
    for part in narrate(round.game(), response, audience) {
        let picture = &response.view.picture;
        let columns = session.ui.width();
        match part {
            // The table's pictures fit a narrow window.
            Part::Board
                if picture
                    .iter()
                    .map(Line::width)
                    .any(|width| width > columns + 1) =>
            {
                session.ui.draw(
                    &round
                        .shown()
                        .scene(&SceneRequest {
                            columns,
                            rows: 16,
                            ..SceneRequest::default()
                        })
                        .canvas
                        .lines(),
                )?
            }
            Part::Board => session.ui.draw(picture)?,
            part => put(session, part)?,
        }
    }
    Ok(())
}

pub fn put(session: &mut Session, part: Part) -> Result {
    match part {
        Part::Sentence(ink, text) => session.ui.say(ink, &text),
        Part::Whole(ink, text) => session.ui.say_whole(ink, &text),
        Part::Pages(paragraphs) => session.ui.say_pages(&paragraphs),
        Part::Ranking(lines) => session.ui.say_ranking(&lines),
        Part::Illustrated(art, words) => session
            .ui
            .draw(&[art.then(Line::plain(format!(" {words}")))]),
        Part::Sound(cue) => session.play_after_words(&cue),
        Part::Board => Ok(()),
    }
}
