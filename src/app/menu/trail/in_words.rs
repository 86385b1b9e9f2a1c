//! The trail with no screen: a question for the chapter, and one for what to do in it.

use super::chapters::{Chapters, Chosen, read_a_stage};
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::app::session::offer::Offer;
use crate::engine::modes::trail::Activity;
use crate::kit::picture::Ink;
use crate::kit::rules::course::Place;
use crate::kit::rules::goal::Medal;
use crate::kit::text::typed::{self, BACK};
use crate::kit::text::{capitalised, runs, t};
use crate::system::stop::Result;

#[derive(Clone, Copy)]
enum FirstAnswer {
    Chapter(Place),
    Stage(usize),
}

fn medals_so_far(chapters: &Chapters) -> String {
    let mut sentences = Vec::new();
    for medal in Medal::ALL {
        let stages = chapters.trail.stages_with(medal);
        if !stages.is_empty() {
            sentences.push(format!(
                "{}: {}.",
                capitalised(medal.name().get()),
                runs(&stages)
            ));
        }
    }
    if sentences.is_empty() {
        return t!("Nenhuma medalha ainda.", "No medals yet.");
    }
    t!(
        "Fases com medalha. {}",
        "Stages with a medal. {}",
        sentences.join(" ")
    )
}

fn ask_for_a_chapter(session: &mut Session, chapters: &Chapters) -> Result<Option<FirstAnswer>> {
    let mut choices = Choices::new();
    for &place in &chapters.places {
        let note = t!(
            "fases {} a {}",
            "stages {} to {}",
            place.first_stage,
            place.last_stage()
        );
        choices.add(place.chapter.name, note, FirstAnswer::Chapter(place));
    }
    choices.default_to(chapters.current());
    let choices = choices.with_way_out(BACK);
    // A number alone is a chapter's, so a stage needs its word.
    let read = |text: &str| match read_a_stage(text) {
        Ok(number) if typed::integer(text).is_err() => Ok(Some(FirstAnswer::Stage(number))),
        _ => choices.read(text),
    };
    let question = t!("Qual capítulo", "Which chapter");
    session.pick(&Offer {
        title: Some(chapters.title()),
        read: Some(&read),
        ..Offer::new(&question, &choices)
    })
}

fn ask_for_an_activity(
    session: &mut Session,
    chapters: &Chapters,
    place: Place,
) -> Result<Option<Activity>> {
    let mut choices = Choices::new();
    for activity in Activity::all_of(place) {
        let (name, note) = chapters.describe(activity);
        choices.add_text(&name, note, activity);
    }
    choices.default_to_value(chapters.trail.next_in(place));
    session.ui.say(Ink::Strong, place.chapter.name.get())?;
    session.say(place.chapter.lesson.get())?;
    choices
        .with_way_out(BACK)
        .pick(session, &t!("E agora", "What next"))
}

pub fn ask(session: &mut Session, chapters: &Chapters) -> Result<Option<Chosen>> {
    session.say(&medals_so_far(chapters))?;
    session.ui.say_all(&chapters.advice())?;
    loop {
        let place = match ask_for_a_chapter(session, chapters)? {
            None => return Ok(None),
            Some(FirstAnswer::Stage(number)) => return Ok(Some(Chosen::Stage(number))),
            Some(FirstAnswer::Chapter(place)) => place,
        };
        if let Some(activity) = ask_for_an_activity(session, chapters, place)? {
            return Ok(Some(Chosen::In(place, activity)));
        }
    }
}
