//! Making a lesson, or changing one, by questions. Nothing is written until the teacher says so.

use std::path::{Path, PathBuf};

use super::files::{FileQuestion, is_a_table};
use super::line;
use crate::app::cli::lesson_line;
use crate::app::list_questions;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::engine::deal::id::Id;
use crate::engine::journal::tally::ROUNDS;
use crate::kit::picture::Ink;
use crate::kit::rules::Prompt;
use crate::kit::text::decode::shown;
use crate::kit::text::typed::{self, BACK};
use crate::kit::text::{Phrase, all_of, joined, slug, t};
use crate::system::stop::{Result, Stop};
use crate::system::user_file;
use crate::teaching::lesson::Lesson;
use crate::teaching::lesson::draft::{Draft, title_of};
use crate::teaching::word_list::reading::Told;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Add,
    Remove,
    Pupils,
    Title,
    Save,
}

struct Editor {
    draft: Draft,
    /// A new lesson has none until it is saved.
    path: Option<PathBuf>,
    is_changed: bool,
}

fn ask_for_the_title(session: &mut Session) -> Result<String> {
    let prompt = Prompt::new(
        t!("O título da aula", "The lesson's title"),
        t!("um título", "a title"),
    );
    let read = |text: &str| {
        Some(title_of(text))
            .filter(|title| !title.is_empty())
            .ok_or_else(typed::nothing)
    };
    session.ask(&prompt, read)?.ok_or(Stop::Back)
}

/// `Senha (fase 1) a Senha (fase 3): 3 partidas`
fn describe(line: &str) -> String {
    let calls = lesson_line::read(line).unwrap_or_default();
    let (Some(first), Some(last)) = (calls.first(), calls.last()) else {
        return line.to_owned();
    };
    let mut name = first.setup.setup.title(first.setup.game);
    if calls.len() > 1 {
        name = t!("{name} até {}", "{name} up to {}", last.setup.setup.label());
    }
    if let Some(list) = &first.setup.list {
        name = t!(
            "{name}, com a lista {}",
            "{name}, with the list {}",
            shown(&list.path)
        );
    }
    format!(
        "{name}: {}",
        ROUNDS.count(calls.iter().map(|call| call.count).sum())
    )
}

pub fn make(session: &mut Session) -> Result {
    let draft = Draft {
        title: Some(ask_for_the_title(session)?),
        id: Some(Id::random()),
        ..Draft::default()
    };
    Editor {
        draft,
        path: None,
        is_changed: false,
    }
    .run(session)
}

pub fn change(session: &mut Session, lesson: &Lesson) -> Result {
    let path = lesson.files[0].clone();
    let draft = Draft::open(&path).map_err(|problem| problem.as_sentence())?;
    session.say(&t!(
        "Ela continua sendo a mesma aula, e o que os alunos já fizeram continua valendo. Para a semana que vem, crie outra.",
        "It stays the same lesson, and what the pupils have done still counts. For next week, make another."
    ))?;
    Editor {
        draft,
        path: Some(path),
        is_changed: false,
    }
    .run(session)
}

impl Editor {
    fn tasks(&self) -> Choices<Task> {
        let has_items = self.draft.calls().next().is_some();
        let mut tasks = Choices::new();
        tasks.add(
            Phrase::new("Pôr", "Add"),
            t!("mais um jogo", "one more game"),
            Task::Add,
        );
        if has_items {
            tasks.add(
                Phrase::new("Tirar", "Remove"),
                t!("um dos jogos", "one of the games"),
                Task::Remove,
            );
        }
        let pupils = match self.draft.pupils.len() {
            0 => t!(
                "ponha os nomes, para cada um escolher o seu",
                "put their names in, for each to pick their own"
            ),
            count => t!("nomes na aula: {count}", "names in the lesson: {count}"),
        };
        tasks.add(Phrase::new("Alunos", "Pupils"), pupils, Task::Pupils);
        tasks.add(
            Phrase::new("Título", "Title"),
            self.draft.title.clone().unwrap_or_default(),
            Task::Title,
        );
        if has_items {
            tasks.add(
                Phrase::new("Guardar", "Save"),
                t!("escreve o arquivo da aula", "writes the lesson's file"),
                Task::Save,
            );
        }
        tasks.with_way_out(BACK)
    }

    fn run(mut self, session: &mut Session) -> Result {
        loop {
            session
                .ui
                .begin_form(&self.draft.title.clone().unwrap_or_default());
            let lines = self.draft.calls().map(|line| describe(&line.text));
            match joined(lines, "; ") {
                none if none.is_empty() => session.say(&t!(
                    "A aula ainda não tem jogos.",
                    "The lesson has no games yet."
                ))?,
                lines => session.say(&format!("{lines}."))?,
            }
            let result = match self
                .tasks()
                .pick_in_a_form(session, &t!("E agora", "What next"))?
            {
                Some(Task::Save) => return self.save(session),
                Some(task) => self.apply(session, task),
                None if !self.is_changed => return Err(Stop::Back),
                None => {
                    if session.confirm(&t!("Sair sem guardar?", "Leave without saving?"), true)?
                        != Some(false)
                    {
                        return Err(Stop::Back);
                    }
                    Ok(())
                }
            };
            match result {
                Ok(()) | Err(Stop::Back) => {}
                Err(Stop::BadCall(problem)) => session.ui.say(Ink::BAD, &problem)?,
                Err(stop) => return Err(stop),
            }
        }
    }

    /// The draft changes only once the change is known to work.
    fn apply(&mut self, session: &mut Session, task: Task) -> Result {
        let mut draft = self.draft.clone();
        match task {
            Task::Add => line::add_one(session, &mut draft)?,
            Task::Remove => remove_a_line(session, &mut draft)?,
            Task::Pupils => draft.pupils = ask_for_the_pupils(session)?,
            Task::Title => draft.title = Some(ask_for_the_title(session)?),
            Task::Save => {}
        }
        if draft.calls().next().is_some() {
            let as_written = Draft::of_text(&draft.text());
            Lesson::of(&as_written, &self.file(), lesson_line::read, &mut |_| {})?;
        }
        self.draft = draft;
        self.is_changed = true;
        Ok(())
    }

    fn file(&self) -> PathBuf {
        self.path.clone().unwrap_or_else(|| {
            let title = self.draft.title.clone().unwrap_or_default();
            let words = slug(title.replace(|c: char| !c.is_alphanumeric(), " ").trim());
            user_file::unused_name(
                Path::new("."),
                &t!("aula-{words:.40}", "lesson-{words:.40}"),
                "txt",
            )
        })
    }

    fn save(&self, session: &mut Session) -> Result {
        let path = user_file::absolute(&self.file());
        user_file::write(&path, &self.draft.text())?;
        let lead = t!(
            "Dê este arquivo aos alunos:",
            "Give this file to your pupils:"
        );
        session.ui.say_where(lead, &path)
    }
}

fn remove_a_line(session: &mut Session, draft: &mut Draft) -> Result {
    let mut choices = Choices::new();
    for (place, line) in draft
        .lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.is_a_comment())
    {
        choices.add_text(&describe(&line.text), String::new(), place);
    }
    let mut choices = choices.with_way_out(BACK);
    choices.default_to_the_last();
    let place = choices
        .pick_in_a_form(session, &t!("Tirar qual", "Remove which"))?
        .ok_or(Stop::Back)?;
    draft.lines.remove(place);
    let calls = draft
        .calls()
        .flat_map(|line| lesson_line::read(&line.text).unwrap_or_default());
    let used: Vec<PathBuf> = calls
        .filter_map(|call| Some(call.setup.list?.path))
        .collect();
    draft
        .lists
        .retain(|list| used.contains(&PathBuf::from(&list.name)));
    Ok(())
}

/// Only their names go into the lesson, since every pupil gets it.
fn ask_for_the_pupils(session: &mut Session) -> Result<Vec<String>> {
    let question = FileQuestion {
        question: t!("Qual lista de alunos", "Which list of pupils"),
        is_wanted: &is_a_table,
        none: Some(Phrase::new("Nenhuma", "None")),
    };
    let Some(path) = question.ask(session)? else {
        return Ok(Vec::new());
    };
    let roll = list_questions::roll(session, &path, Told::default(), &[])?;
    let pupils = roll
        .pupils
        .into_iter()
        .filter(|pupil| pupil.is_like_the_rest);
    let names: Vec<String> = pupils.map(|pupil| pupil.name).collect();
    session.say(&t!(
        "Pus só os nomes, a começar por {}.",
        "I put in only the names, starting with {}.",
        all_of(names.iter().take(3))
    ))?;
    Ok(names)
}
