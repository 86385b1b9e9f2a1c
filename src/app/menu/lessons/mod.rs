//! Aulas: taking a lesson, making or changing one, marking one, and worksheets, with no flags.

mod files;
mod line;
mod making;
mod sheets;

use std::path::Path;

use crate::app::cli::{ClassCall, lesson_line};
use crate::app::commands::{lesson, marking};
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::games;
use crate::kit::picture::Ink;
use crate::kit::text::typed::BACK;
use crate::kit::text::{Phrase, t};
use crate::system::stop::{Result, Stop};
use crate::teaching::lesson::Lesson;
use crate::teaching::lesson::desk::hand_in_at;
use crate::teaching::lesson::draft::Draft;
use crate::teaching::word_list::reading::Told;
use files::{FileQuestion, has_ending, is_a_table, save_new};

#[derive(Clone, Copy)]
enum Task {
    Take,
    Make,
    Mark,
    Change,
    Sheet,
}

fn tasks() -> Choices<Task> {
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
    tasks.add(
        Phrase::new("Mudar", "Change"),
        t!(
            "veja, tire ou ponha itens numa aula",
            "see, remove or add a lesson's items"
        ),
        Task::Change,
    );
    tasks.add(
        Phrase::new("Folha", "Sheet"),
        t!("enigmas para imprimir", "puzzles to print"),
        Task::Sheet,
    );
    tasks.with_way_out(BACK)
}

pub fn lessons(session: &mut Session) -> Result {
    let mut tasks = tasks();
    loop {
        session.ui.begin_form(&t!("Aulas", "Lessons"));
        let Some(task) = tasks.pick_in_a_form(session, &t!("Aulas", "Lessons"))? else {
            return Ok(());
        };
        match carry_out(session, task) {
            Ok(()) => tasks.default_to_latest(),
            Err(Stop::Back) => {}
            // A bad file is no reason to leave the menu.
            Err(Stop::BadCall(problem)) => session.ui.say(Ink::BAD, &problem)?,
            Err(stop) => return Err(stop),
        }
    }
}

fn carry_out(session: &mut Session, task: Task) -> Result {
    let with_a_lesson: fn(&mut Session, &Lesson) -> Result = match task {
        Task::Make => return making::make(session),
        Task::Sheet => return sheets::make(session),
        Task::Take => |session, chosen| lesson::take(session, chosen, None, None),
        Task::Mark => mark,
        Task::Change => making::change,
    };
    let path = FileQuestion::ask_for_one(session, t!("Qual aula", "Which lesson"), &is_a_lesson)?;
    let chosen = Lesson::read(&path, lesson_line::read, &mut |warning| {
        session.ui.warn(warning)
    })?;
    with_a_lesson(session, &chosen)
}

/// Whether a file's first call starts with a game.
fn is_a_lesson(path: &Path) -> bool {
    let is_small_text =
        has_ending(path, &["txt"]) && path.metadata().is_ok_and(|file| file.len() < 1 << 20);
    let Some(Ok(draft)) = is_small_text.then(|| Draft::open(path)) else {
        return false;
    };
    let first_word = draft
        .calls()
        .find_map(|line| line.text.split_whitespace().find(|&word| word != "jogos"));
    first_word.and_then(games::named).is_some()
}

fn mark(session: &mut Session, lesson: &Lesson) -> Result {
    let hand_ins = FileQuestion {
        question: t!("Onde estão as entregas", "Where are the hand-ins"),
        is_wanted: &|path| path.is_dir() || has_ending(path, &["zip"]),
        none: Some(Phrase::new("Nesta pasta", "In this folder")),
    };
    let pupils = FileQuestion {
        question: t!(
            "Pôr as notas em qual lista de alunos",
            "Add the marks to which list of pupils"
        ),
        is_wanted: &|path| is_a_table(path) && !is_a_lesson(path) && hand_in_at(path).is_none(),
        none: Some(Phrase::new("Nenhuma", "None")),
    };
    let call = ClassCall {
        paths: Vec::from_iter(hand_ins.ask(session)?),
        pupils: pupils.ask(session)?,
        told: Told::default(),
        lesson: None,
        document: None,
        output: None,
    };
    let report = marking::report(session, lesson, &call)?;
    let summary = report.summary();
    summary.show(&mut session.ui)?;
    session.pause()?;
    let question = t!(
        "Guardar as notas numa planilha e numa página?",
        "Save the marks as a spreadsheet and as a page?"
    );
    if session.confirm(&question, false)? == Some(true) {
        let stem = t!(
            "notas-{}",
            "marks-{}",
            lesson.files[0]
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
        );
        save_new(session, &stem, "csv", &report.csv())?;
        save_new(session, &stem, "html", &summary.html())?;
    }
    Ok(())
}
