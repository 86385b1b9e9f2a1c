//! `jogos turma --aula`: the marks of a lesson, from the files that were handed in.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::output;
use crate::app::cli::{ClassCall, Document, lesson_line};
use crate::kit::text::decode::{excerpt, shown};
use crate::kit::text::{Lang, fold, is_same_name, refusal, t};
use crate::system::stop::Result;
use crate::system::terminal::Ui;
use crate::teaching::inbox::{self, Received};
use crate::teaching::lesson::hand_in::{self, HandIn};
use crate::teaching::lesson::marks::Marked;
use crate::teaching::lesson::report::Report;
use crate::teaching::lesson::{Lesson, roll};
use crate::teaching::table_file::Contents;

/// Of two copies of one pupil's file, only the later is kept. `others` are files that may lie among them.
fn hand_ins(
    lesson: &Lesson,
    paths: &[PathBuf],
    others: &[PathBuf],
    ui: &mut Ui,
) -> Vec<(PathBuf, HandIn)> {
    let read = |contents: &Contents| match contents {
        Contents::Text(text) if hand_in::is_one(text) => Some(HandIn::read(text)),
        _ if inbox::is_the_programs_own(contents) => None,
        _ => Some(Err(refusal!(
            "não é a entrega de uma aula",
            "it is not the hand-in of a lesson"
        ))),
    };
    let mut kept: Vec<(PathBuf, HandIn)> = Vec::new();
    for Received { path, contents } in inbox::read_all(paths, read) {
        let contents = contents.and_then(|hand_in| {
            if hand_in.lesson == lesson.title {
                Ok(hand_in)
            } else {
                Err(refusal!(
                    "é de outra aula, {}",
                    "it is of another lesson, {}",
                    excerpt(&hand_in.lesson)
                ))
            }
        });
        match contents {
            Ok(new) => {
                let is_within = |one: &HandIn, other: &HandIn| {
                    is_same_name(&one.pupil, &other.pupil) && other.holds(one)
                };
                if !kept.iter().any(|(_, old)| is_within(&new, old)) {
                    kept.retain(|(_, old)| !is_within(old, &new));
                    kept.push((path, new));
                }
            }
            Err(_)
                if others
                    .iter()
                    .any(|other| crate::system::user_file::is_same(other, &path)) => {}
            Err(problem) => ui.warn(&inbox::left_out(&path, &problem)),
        }
    }
    kept
}

pub fn report<'a>(ui: &mut Ui, lesson: &'a Lesson, call: &ClassCall) -> Result<Report<'a>> {
    let roll = call.pupils.as_deref().map(roll::read).transpose()?;
    let inputs: Vec<PathBuf> = lesson.files.iter().chain(&call.pupils).cloned().collect();
    let paths = if call.paths.is_empty() {
        vec![PathBuf::from(".")]
    } else {
        call.paths.clone()
    };
    let files = hand_ins(
        lesson,
        &paths,
        &[
            &inputs,
            &Vec::from_iter(call.output.iter().map(|output| output.path.clone()))[..],
        ]
        .concat(),
        ui,
    );
    for input in inputs.iter().chain(files.iter().map(|(path, _)| path)) {
        output::refuse_to_replace(input, call.output.as_ref())?;
    }
    if files.is_empty() {
        return Err(refusal!(
            "Não achei nenhuma entrega desta aula.",
            "I found no hand-in of this lesson."
        )
        .into());
    }
    let lang = Lang::current();
    let mark = |(path, hand_in): &(PathBuf, HandIn)| {
        lang.set();
        let mut marked = Marked::of(lesson, hand_in);
        if files
            .iter()
            .filter(|(_, other)| is_same_name(&other.pupil, &hand_in.pupil))
            .count()
            > 1
        {
            marked.remarks.push(t!(
                "nome repetido, em {}",
                "a name that comes twice, in {}",
                shown(path)
            ));
        }
        marked
    };
    let mut pupils: Vec<Marked> = files.par_iter().map(mark).collect();
    if let Some(roll) = roll {
        roll::call(&mut pupils, roll);
    }
    pupils.sort_by_cached_key(|pupil| fold(&pupil.name));
    Ok(Report { lesson, pupils })
}

pub fn run(session: &mut crate::app::session::Session, lesson: &Path, call: &ClassCall) -> Result {
    let ui = &mut session.ui;
    let lesson = Lesson::read(lesson, lesson_line::read, &mut |warning| ui.warn(warning))?;
    let report = report(ui, &lesson, call)?;
    match call.document {
        None => report.summary().show(ui),
        Some(Document::Csv) => {
            output::Destination::of(session, call.output.as_ref())?.write(&report.csv())
        }
        Some(Document::Html) => {
            output::Destination::of(session, call.output.as_ref())?.write(&report.summary().html())
        }
    }
}
