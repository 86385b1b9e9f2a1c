//! `jogos aula`: a pupil takes a lesson, item after item, and its hand-in is kept up to date.

mod pupil;
mod resuming;

use std::mem;

use crate::app::cli::{LessonCall, Output, lesson_line};
use crate::app::play;
use crate::app::session::Session;
use crate::engine::deal::occasion::Occasion;
use crate::kit::picture::{Ink, Passage};
use crate::kit::text::t;
use crate::system::stop::{Result, Stop};
use crate::system::store::Store;
use crate::system::store::profiles::Profile;
use crate::system::terminal::Keepsake;
use crate::teaching::lesson::Lesson;
use crate::teaching::lesson::desk::Work;
use crate::teaching::lesson::marks::{self, Marked};

pub fn run(session: &mut Session, call: LessonCall) -> Result {
    let lesson = Lesson::read(&call.file, lesson_line::read, &mut |warning| {
        session.ui.warn(warning)
    })?;
    let pupil = Some(session.store.profile.clone()).filter(|profile| *profile != Profile::Default);
    session.with_greeting(
        |session| match take(session, &lesson, pupil, call.output.as_ref()) {
            Err(Stop::Back) => Ok(()),
            result => result,
        },
    )
}

/// The pupil plays in the profile of their name, under the settings in use.
pub fn take(
    session: &mut Session,
    lesson: &Lesson,
    pupil: Option<Profile>,
    output: Option<&Output>,
) -> Result {
    session.ui.begin_form(&lesson.title);
    session
        .ui
        .say(Ink::Strong, &t!("Aula: {}.", "Lesson: {}.", lesson.title))?;
    let found = resuming::all_work_on(lesson, output);
    let pupil = match pupil {
        Some(pupil) => pupil,
        None => pupil::ask_who(session, lesson, &found)?,
    };
    let usual_store = mem::replace(&mut session.store, Store::open(pupil));
    let result = resuming::own_work(session, lesson, found, output).and_then(|mut work| {
        let result = go_through(session, lesson, &mut work);
        // Once the full screen has gone, the pupil still needs the file's name.
        session
            .ui
            .leave_behind(Keepsake::PlaceOfAFile, where_it_is(&work));
        result
    });
    session.tell_notices();
    session.store = usual_store;
    result
}

fn where_it_is(work: &Work) -> Vec<Passage> {
    let Some(path) = work.files.first() else {
        return Vec::new();
    };
    Passage::place_of_a_file(t!("Entregue este arquivo:", "Hand in this file:"), path)
}

/// For a lesson's round that was played or given up outside its lesson.
pub fn update_the_hand_in(session: &mut Session, occasion: Occasion) -> Result {
    let Some(mut work) = occasion.lesson().and_then(Work::holding) else {
        return Ok(());
    };
    match work.save(&mut session.store) {
        Ok(()) => session.ui.tell_all(where_it_is(&work)),
        Err(problem) => session.ui.say(Ink::BAD, &problem.to_string()),
    }
}

fn go_through(session: &mut Session, lesson: &Lesson, work: &mut Work) -> Result {
    let count = lesson.items.len();
    while let Some(place) = lesson.items.iter().position(|item| !work.is_done(item)) {
        let number = place + 1;
        session.say(&t!(
            "Item {number} de {count}.",
            "Item {number} of {count}."
        ))?;
        let played = play::round(session, work.round_for(&lesson.items[place]));
        if let Ok(Some(round)) = &played {
            work.take_in(round, &mut session.store);
        }
        resuming::save(session, lesson, work)?;
        let round = match played {
            Ok(Some(round)) => round,
            Ok(None) | Err(Stop::EndOfInput) => return stop_for_now(session, work),
            Err(stop) => return Err(stop),
        };
        let done = work.items_done(lesson);
        let news = [t!(
            "Feitos: {done} de {count}. A entrega está em dia.",
            "Done: {done} of {count}. The hand-in is up to date."
        )];
        match play::goes_on_after(session, &round, &news) {
            Ok(false) | Err(Stop::EndOfInput) if done < count => {
                return stop_for_now(session, work);
            }
            Ok(_) | Err(Stop::EndOfInput) => {}
            Err(stop) => return Err(stop),
        }
    }
    let mark = marks::mark(&Marked::of(lesson, &work.hand_in, &Default::default()).outcomes);
    session.ui.say(
        Ink::Strong,
        &t!(
            "Fim da aula. Sua nota: {mark}.",
            "End of the lesson. Your mark: {mark}."
        ),
    )?;
    session.ui.tell_all(where_it_is(work))?;
    session.pause()
}

fn stop_for_now(session: &mut Session, work: &Work) -> Result {
    session.say(&t!(
        "Para continuar, abra a aula de novo e escolha o seu nome. Em outro computador, leve junto a entrega.",
        "To go on, open the lesson again and choose your name. To another computer, bring the hand-in along."
    ))?;
    session.ui.tell_all(where_it_is(work))?;
    session.pause()
}
