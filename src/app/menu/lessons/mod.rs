//! Aulas: taking a lesson, making one, and marking one, with no flags.

mod files;
mod making;

use std::path::{Path, PathBuf};

use crate::app::cli::{ClassCall, lesson_line};
use crate::app::commands::{lesson, marking};
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::games;
use crate::kit::picture::Ink;
use crate::kit::text::decode::shown;
use crate::kit::text::typed::BACK;
use crate::kit::text::{Phrase, t};
use crate::system::stop::{Result, Stop};
use crate::teaching::lesson::Lesson;
use crate::teaching::table_file::{self, Contents};
use files::{ask_for_a_path, new_file};

#[derive(Clone, Copy)]
enum Task {
    Take,
    Make,
    Mark,
}

pub fn lessons(session: &mut Session) -> Result {
    let mut tasks = Choices::new();
    tasks.add(
        Phrase::new("Fazer", "Take"),
        t!(
            "abra a aula que você recebeu",
            "open the lesson that you were given"
        ),
        Task::Take,
    );
    tasks.add(
        Phrase::new("Criar", "Make"),
        t!("monte uma aula para a turma", "set a lesson for the class"),
        Task::Make,
    );
    tasks.add(
        Phrase::new("Corrigir", "Mark"),
        t!(
            "dê as notas de uma pasta de entregas",
            "mark a folder of hand-ins"
        ),
        Task::Mark,
    );
    let mut tasks = tasks.with_way_out(BACK);
    loop {
        session.ui.begin_form(&t!("Aulas", "Lessons"));
        let result = match tasks.pick_in_a_form(session, &t!("Aulas", "Lessons"))? {
            Some(Task::Take) => take(session),
            Some(Task::Make) => making::make(session),
            Some(Task::Mark) => mark(session),
            None => return Ok(()),
        };
        match result {
            Ok(()) => tasks.default_to_latest(),
            Err(Stop::Back) => {}
            // A bad file is no reason to leave the menu.
            Err(Stop::BadCall(problem)) => session.ui.say(Ink::BAD, &problem)?,
            Err(stop) => return Err(stop),
        }
    }
}

/// Whether a file's first line that is no title starts with a game.
fn is_a_lesson(path: &Path) -> bool {
    let is_small_text = path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
        && path
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() < 100_000);
    let Some(Ok(Contents::Text(text))) = is_small_text.then(|| table_file::open(path)) else {
        return false;
    };
    let mut calls = text
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'));
    let first_word = calls.find_map(|line| line.split_whitespace().find(|&word| word != "jogos"));
    first_word.and_then(games::named).is_some()
}

/// One of the current folder's, or one whose path is typed.
fn choose_a_lesson(session: &mut Session) -> Result<Lesson> {
    let entries = Path::new(".").read_dir().into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries
        .map(|entry| PathBuf::from(entry.file_name()))
        .filter(|path| is_a_lesson(path))
        .collect();
    files.sort();
    let mut choices = Choices::new();
    for (place, file) in files.iter().enumerate() {
        choices.add_text(&shown(file), String::new(), Some(place));
    }
    let choices = choices
        .with(Phrase::new("Outro arquivo", "Another file"), None)
        .with_way_out(BACK);
    let place = if files.is_empty() {
        None
    } else {
        choices
            .pick_in_a_form(session, &t!("Qual aula", "Which lesson"))?
            .ok_or(Stop::Back)?
    };
    let path = match place {
        Some(place) => files.swap_remove(place),
        None => ask_for_a_path(
            session,
            t!(
                "O arquivo da aula (Enter volta)",
                "The lesson's file (Enter goes back)"
            ),
        )?
        .ok_or(Stop::Back)?,
    };
    Ok(Lesson::read(&path, lesson_line::read, &mut |warning| {
        session.ui.warn(warning)
    })?)
}

fn take(session: &mut Session) -> Result {
    let lesson = choose_a_lesson(session)?;
    lesson::take(session, &lesson, None, None)
}

fn mark(session: &mut Session) -> Result {
    let lesson = choose_a_lesson(session)?;
    let folder = ask_for_a_path(
        session,
        t!(
            "A pasta ou o zip das entregas (Enter é esta pasta)",
            "The folder or the zip of hand-ins (Enter is this folder)"
        ),
    )?;
    let pupils = ask_for_a_path(
        session,
        t!(
            "A lista de alunos, para ver quem faltou (Enter pula)",
            "The list of pupils, to see who is absent (Enter skips)"
        ),
    )?;
    let call = ClassCall {
        paths: Vec::from_iter(folder),
        lesson: None,
        pupils,
        document: None,
        output: None,
    };
    let report = marking::report(&mut session.ui, &lesson, &call)?;
    let summary = report.summary();
    summary.show(&mut session.ui)?;
    session.pause()?;
    if session.confirm(
        &t!(
            "Guardar as notas numa planilha e numa página?",
            "Save the marks as a spreadsheet and as a page?"
        ),
        false,
    )? == Some(true)
    {
        let stem = t!(
            "notas-{}",
            "marks-{}",
            lesson.files[0]
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
        );
        for (ending, text) in [("csv", report.csv()), ("html", summary.html())] {
            let path = new_file(&stem, ending);
            crate::system::user_file::write(&path, &text)?;
            session.say(&t!("Guardei {}", "I saved {}", shown(&path)))?;
        }
    }
    Ok(())
}
