//! Who is taking the lesson. Nobody gets a classmate's work, or starts again, without being asked.

use std::cell::RefCell;

use super::resuming::Found;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::app::session::offer::{Offer, OfferKind};
use crate::kit::rules::Prompt;
use crate::kit::text::{Phrase, Refusal, fold, is_same_name, refusal, t, typed};
use crate::system::stop::{Result, Stop};
use crate::system::store::profiles::Profile;
use crate::teaching::lesson::Lesson;
use crate::teaching::lesson::names::{Likeness, Name};

/// Someone whom the lesson lists, or who has begun it.
struct Known {
    name: String,
    items_done: Option<usize>,
}

#[derive(Clone, Copy)]
enum Reply {
    Known(usize),
    /// A name that was typed in place of a choice.
    Typed,
    SomeoneElse,
}

fn known_pupils(lesson: &Lesson, found: &[Found]) -> Vec<Known> {
    let listed = lesson.pupils.iter().map(|name| (name, None));
    let begun = found.iter().map(|found| {
        (
            &found.work.hand_in.pupil,
            Some(found.work.items_done(lesson)),
        )
    });
    let mut known: Vec<Known> = Vec::new();
    for (name, items_done) in listed
        .chain(begun)
        .filter(|(name, _)| read_name(name).is_ok())
    {
        match known
            .iter_mut()
            .find(|other| is_same_name(&other.name, name))
        {
            Some(other) => other.items_done = other.items_done.max(items_done),
            None => known.push(Known {
                name: name.clone(),
                items_done,
            }),
        }
    }
    known.sort_by_cached_key(|pupil| fold(&pupil.name));
    known
}

fn read_name(text: &str) -> std::result::Result<String, Refusal> {
    match Profile::read(text)? {
        Profile::Named(name) if name.contains(char::is_alphabetic) => Ok(name),
        _ => Err(refusal!("Esse nome não serve", "That name will not do")),
    }
}

fn choices_of<'a>(
    lesson: &Lesson,
    known: impl IntoIterator<Item = (usize, &'a Known)>,
) -> Choices<Reply> {
    let mut choices = Choices::new();
    for (place, pupil) in known {
        let note = pupil.items_done.map(|done| {
            t!(
                "fez {done} de {}",
                "has done {done} of {}",
                lesson.items.len()
            )
        });
        choices.add_text(&pupil.name, note.unwrap_or_default(), Reply::Known(place));
    }
    choices
}

fn ask_for_a_name(session: &mut Session) -> Result<String> {
    let prompt = Prompt::new(
        t!("Seu nome e sobrenome", "Your first and last name"),
        Profile::wanted(),
    );
    session.ask(&prompt, read_name)?.ok_or(Stop::Back)
}

fn pick_or_type(session: &mut Session, lesson: &Lesson, known: &[Known]) -> Result<String> {
    if known.is_empty() {
        return ask_for_a_name(session);
    }
    let mut choices = choices_of(lesson, known.iter().enumerate());
    let someone_else = Phrase::new("Outro nome", "Another name");
    choices = choices.with(someone_else, Reply::SomeoneElse);
    choices.default_to_the_last();
    let name = RefCell::new(String::new());
    let read = |text: &str| {
        if typed::integer(text).is_ok() || someone_else.matches(text) {
            return choices.read(text);
        }
        name.replace(read_name(text)?);
        Ok(Some(Reply::Typed))
    };
    let question = t!("Quem é você", "Who are you");
    let offer = Offer {
        kind: OfferKind::InAForm,
        read: Some(&read),
        ..Offer::new(&question, &choices)
    };
    match session.pick(&offer)?.ok_or(Stop::Back)? {
        Reply::Known(place) => Ok(known[place].name.clone()),
        Reply::Typed => Ok(name.take()),
        Reply::SomeoneElse => ask_for_a_name(session),
    }
}

/// The known name that was meant by one that is nearly it, or else that one itself.
fn settle_a_near_miss(
    session: &mut Session,
    lesson: &Lesson,
    known: &[Known],
    name: String,
) -> Result<String> {
    let own = Name::new(&name);
    let is_near =
        |(_, pupil): &(usize, &Known)| own.likeness_to(&Name::new(&pupil.name)) < Likeness::Unlike;
    let mut choices = choices_of(lesson, known.iter().enumerate().filter(is_near));
    if choices.items().is_empty() {
        return Ok(name);
    }
    choices.add(
        Phrase::new("Não", "No"),
        t!("sou {name}, outra pessoa", "I am {name}, someone else"),
        Reply::SomeoneElse,
    );
    session.say(&t!(
        "Há um nome parecido com {name} nesta aula.",
        "This lesson has a name that is like {name}."
    ))?;
    Ok(
        match choices
            .pick_in_a_form(session, &t!("É você", "Is it you"))?
            .ok_or(Stop::Back)?
        {
            Reply::Known(place) => known[place].name.clone(),
            Reply::Typed | Reply::SomeoneElse => name,
        },
    )
}

pub fn ask_who(session: &mut Session, lesson: &Lesson, found: &[Found]) -> Result<Profile> {
    let known = known_pupils(lesson, found);
    let mut name = pick_or_type(session, lesson, &known)?;
    let mut namesake = None;
    loop {
        let Some(pupil) = known.iter().find(|pupil| is_same_name(&pupil.name, &name)) else {
            // Someone who has just said that they are not a namesake is not asked again.
            if namesake.is_none() {
                name = settle_a_near_miss(session, lesson, &known, name)?;
            }
            break;
        };
        let Some(done) = pupil.items_done else { break };
        let question = t!(
            "{} já começou esta aula, e fez {done} de {}. Foi você?",
            "{} has begun this lesson, and done {done} of {}. Was that you?",
            pupil.name,
            lesson.items.len()
        );
        if session.confirm(&question, true)?.ok_or(Stop::Back)? {
            break;
        }
        namesake = Some(pupil);
        session.say(&t!(
            "Então escreva o seu nome com mais um sobrenome, para as notas não se misturarem.",
            "Then add another of your names, so that the marks stay apart."
        ))?;
        name = ask_for_a_name(session)?;
    }
    let profile = Profile::Named(name);
    Ok(profile.existing().unwrap_or(profile))
}
