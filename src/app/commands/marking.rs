//! `jogos turma --aula`: the marks of a lesson, from the files that were handed in. Where it is not
//! plain whose a file is, a teacher at a terminal is asked.

use std::path::{Path, PathBuf};

use super::output::{self, Destination};
use crate::app::cli::{ClassCall, Document, lesson_line};
use crate::app::list_questions;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::kit::text::decode::shown;
use crate::kit::text::{Phrase, refusal, t};
use crate::system::stop::Result;
use crate::system::terminal::{self, Ui};
use crate::system::user_file;
use crate::teaching::inbox::{self, Received};
use crate::teaching::lesson::Lesson;
use crate::teaching::lesson::hand_in::{self, HandIn};
use crate::teaching::lesson::kinship::Kinship;
use crate::teaching::lesson::names::Name;
use crate::teaching::lesson::register::{self, Pile, Seat};
use crate::teaching::lesson::report::Report;
use crate::teaching::lesson::roll::Roll;
use crate::teaching::table_file::Contents;

/// `others` are files that may lie among them.
fn hand_ins(paths: &[PathBuf], others: &[PathBuf], ui: &mut Ui) -> Vec<(PathBuf, HandIn)> {
    let read = |contents: &Contents| match contents {
        Contents::Text(text) if hand_in::is_one(text) => Some(HandIn::read(text)),
        _ if inbox::is_the_programs_own(contents) => None,
        _ => Some(Err(refusal!(
            "não é a entrega de uma aula",
            "it is not the hand-in of a lesson"
        ))),
    };
    let mut files = Vec::new();
    for Received { path, contents } in inbox::read_all(paths, read) {
        match contents {
            Ok(hand_in) => files.push((path, hand_in)),
            Err(_) if others.iter().any(|other| user_file::is_same(other, &path)) => {}
            Err(problem) => ui.warn(&inbox::left_out(&path, &problem)),
        }
    }
    files
}

/// One answer serves all the piles of one version of a lesson.
fn ask_about_other_lessons(session: &mut Session, piles: &mut [Pile]) -> Result {
    for at in 0..piles.len() {
        let pile = &piles[at];
        if pile.kinship != Kinship::Doubtful {
            continue;
        }
        let question = t!(
            "{} foi feita numa aula chamada \"{}\", que só tem alguns itens desta. É esta mesma aula, antes de você mudá-la?",
            "{} was done in a lesson called \"{}\", which has only some of this one's items. Is it this same lesson, before you changed it?",
            shown(&pile.path),
            pile.hand_in.title
        );
        let versions = pile.hand_in.versions.clone();
        let Some(is_this_one) = session.confirm(&question, false)? else {
            return Ok(());
        };
        for pile in piles
            .iter_mut()
            .filter(|pile| pile.kinship == Kinship::Doubtful && pile.hand_in.versions == versions)
        {
            pile.kinship = if is_this_one {
                Kinship::Edited
            } else {
                Kinship::Other
            };
        }
    }
    Ok(())
}

fn leave_other_lessons_out(piles: &mut Vec<Pile>, ui: &mut Ui) {
    for pile in piles.extract_if(.., |pile| pile.kinship == Kinship::Other) {
        let problem = refusal!(
            "é de outra aula, {}",
            "it is of another lesson, {}",
            pile.hand_in.title
        );
        ui.warn(&inbox::left_out(&pile.path, &problem));
    }
    let edited = piles
        .iter()
        .filter(|pile| pile.kinship == Kinship::Edited)
        .count();
    if edited > 0 {
        ui.warn(&t!(
            "Entregas feitas antes de a aula mudar de título ou de itens: {edited}. Contei os itens que ela ainda tem.",
            "Hand-ins that were done before the lesson's title or items changed: {edited}. I counted the items that it still has."
        ));
    }
}

/// The likely pupils come first, and then those with no hand-in. Enter lists it apart.
fn ask_whose(session: &mut Session, piles: &mut [Pile], roll: &Roll) -> Result {
    for at in 0..piles.len() {
        let Seat::InDoubt(likely) = piles[at].seat.clone() else {
            continue;
        };
        let has_one = |place: usize| piles.iter().any(|pile| pile.seat == Seat::Taken(place));
        let absent = (0..roll.pupils.len()).filter(|&place| {
            !likely.contains(&place) && !has_one(place) && roll.pupils[place].is_like_the_rest
        });
        let mut choices = Choices::new();
        for place in likely.iter().copied().chain(absent) {
            let note = if has_one(place) {
                t!(
                    "já tem uma entrega; junto as duas",
                    "has a hand-in already; I merge the two"
                )
            } else {
                String::new()
            };
            choices.add_text(&roll.pupils[place].name, note, place);
        }
        if choices.items().is_empty() || piles[at].kinship == Kinship::Doubtful {
            continue;
        }
        let mut choices = choices.with_way_out(Phrase::new("Listar à parte", "List it apart"));
        choices.default_to_latest();
        let pile = &mut piles[at];
        session.say(&t!(
            "{} traz o nome {}.",
            "{} has the name {}.",
            shown(&pile.path),
            pile.hand_in.pupil
        ))?;
        if let Some(place) = choices.pick_in_a_form(session, &t!("De quem é", "Whose is it"))? {
            pile.seat = Seat::Taken(place);
        }
    }
    Ok(())
}

pub fn report<'a>(
    session: &mut Session,
    lesson: &'a Lesson,
    call: &ClassCall,
) -> Result<Report<'a>> {
    let inputs: Vec<PathBuf> = lesson.files.iter().chain(&call.pupils).cloned().collect();
    let here = [PathBuf::from(".")];
    let paths = if call.paths.is_empty() {
        &here
    } else {
        &call.paths[..]
    };
    let others = Vec::from_iter(
        inputs
            .iter()
            .cloned()
            .chain(call.output.iter().map(|output| output.path.clone())),
    );
    let files = hand_ins(paths, &others, &mut session.ui);
    for input in inputs.iter().chain(files.iter().map(|(path, _)| path)) {
        output::refuse_to_replace(input, call.output.as_ref())?;
    }
    let mut piles = register::piles(lesson, files);
    if terminal::is_attended() {
        ask_about_other_lessons(session, &mut piles)?;
    }
    leave_other_lessons_out(&mut piles, &mut session.ui);
    if piles.is_empty() {
        return Err(refusal!(
            "Não achei nenhuma entrega desta aula.",
            "I found no hand-in of this lesson."
        )
        .into());
    }
    let names: Vec<Name> = piles.iter().map(Pile::name).collect();
    let roll = match &call.pupils {
        Some(path) => Some(list_questions::roll(session, path, call.told, &names)?),
        None => (!lesson.pupils.is_empty()).then(|| Roll::of_names(&lesson.pupils)),
    };
    let roll = match roll {
        Some(roll) => {
            register::seat_by_the_roll(&mut piles, &roll);
            roll
        }
        None => register::seat_by_name(&mut piles),
    };
    if terminal::is_attended() {
        ask_whose(session, &mut piles, &roll)?;
    }
    Ok(Report::new(lesson, roll, piles))
}

pub fn run(session: &mut Session, lesson: &Path, call: &ClassCall) -> Result {
    let lesson = Lesson::read(lesson, lesson_line::read, &mut |warning| {
        session.ui.warn(warning)
    })?;
    let report = report(session, &lesson, call)?;
    let text = match call.document {
        None => return report.summary().show(&mut session.ui),
        Some(Document::Csv) => report.csv(),
        Some(Document::Html) => report.summary().html(),
    };
    Destination::of(session, call.output.as_ref())?.write(&text)
}
