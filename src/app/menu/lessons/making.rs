//! Making a lesson by questions.

use std::path::Path;

use super::files::{ask_for_a_path, new_file};
use crate::app::cli::lesson_line;
use crate::app::cli::names::{LESSON_ROUNDS, QUANTITY};
use crate::app::menu::questions::ask_in_range;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::engine::deal::setup::{DIFFICULTY, STAGE};
use crate::games;
use crate::kit::options::OptionSpec;
use crate::kit::rules::{GameEntry, Prompt};
use crate::kit::text::decode::shown;
use crate::kit::text::{Phrase, slug, t, typed};
use crate::system::stop::{Result, Stop};
use crate::teaching::lesson::Lesson;
use crate::teaching::word_list::ListFile;
use crate::teaching::word_list::reading::Told;

#[derive(Clone, Copy)]
enum Kind {
    Puzzles,
    Stages,
    Classic,
    OwnWords(&'static OptionSpec),
}

fn number(
    session: &mut Session,
    question: &str,
    option: &OptionSpec,
    default: usize,
) -> Result<usize> {
    ask_in_range(session, question, option, default)?.ok_or(Stop::Back)
}

/// The flags of a list, with whatever the teacher had to say of its columns.
fn own_words(session: &mut Session, option: &OptionSpec) -> Result<String> {
    let path = ask_for_a_path(
        session,
        t!(
            "O arquivo da lista (Enter volta)",
            "The list's file (Enter goes back)"
        ),
    )?
    .ok_or(Stop::Back)?;
    let file = ListFile {
        path,
        separator: None,
        told: Told::default(),
    };
    let mut list = file.open()?;
    crate::app::list_questions::settle(session, &mut list)?;
    session.ui.begin_form(&t!("Aulas", "Lessons"));
    let here = std::env::current_dir().unwrap_or_default();
    let path: &Path = file.path.strip_prefix(here).unwrap_or(&file.path);
    Ok(format!(
        "--{} \"{}\" {}",
        option.name,
        path.display(),
        list.told.as_flags()
    )
    .trim_end()
    .to_owned())
}

fn kinds_of(game: &GameEntry) -> Choices<Kind> {
    let mut kinds = Choices::new();
    kinds.add(
        Phrase::new("Enigmas", "Puzzles"),
        t!("de uma dificuldade", "of one difficulty"),
        Kind::Puzzles,
    );
    kinds.add(
        Phrase::new("Fases", "Stages"),
        t!("um trecho da trilha", "a stretch of the trail"),
        Kind::Stages,
    );
    kinds.add(
        Phrase::new("Clássico", "Classic"),
        t!("o jogo de sempre", "the usual game"),
        Kind::Classic,
    );
    if let Some(option) = game.list_option() {
        kinds.add(
            Phrase::new("Minha lista", "My list"),
            t!("as suas palavras", "your own words"),
            Kind::OwnWords(option),
        );
    }
    kinds
}

/// One line of the lesson.
fn line_for(session: &mut Session, game: &GameEntry) -> Result<String> {
    let name = slug(game.info.name.get());
    let flags = match kinds_of(game)
        .pick_in_a_form(session, game.info.name.get())?
        .ok_or(Stop::Back)?
    {
        Kind::Stages => {
            let first = number(
                session,
                &t!("A partir de qual fase", "From which stage"),
                &STAGE,
                1,
            )?;
            let last = first
                + number(
                    session,
                    &t!("Quantas fases", "How many stages"),
                    &LESSON_ROUNDS,
                    3,
                )?
                - 1;
            return Ok(format!("{name} --{} {first}-{last}", STAGE.name));
        }
        Kind::Puzzles => format!(
            " --{} {}",
            DIFFICULTY.name,
            number(
                session,
                &t!("Qual dificuldade", "Which difficulty"),
                &DIFFICULTY,
                3
            )?
        ),
        Kind::Classic => String::new(),
        Kind::OwnWords(option) => format!(" {}", own_words(session, option)?),
    };
    Ok(format!(
        "{name}{flags} --{} {}",
        QUANTITY.name,
        number(
            session,
            &t!("Quantas partidas", "How many rounds"),
            &LESSON_ROUNDS,
            2
        )?
    ))
}

/// The file is written again after each line, so that leaving loses nothing.
pub fn make(session: &mut Session) -> Result {
    let prompt = Prompt::new(
        t!("O título da aula", "The lesson's title"),
        t!("um título", "a title"),
    );
    let read = |text: &str| {
        if text.is_empty() {
            Err(typed::nothing())
        } else {
            Ok(text.to_owned())
        }
    };
    let title = session.ask(&prompt, read)?.ok_or(Stop::Back)?;
    let words = slug(&title.replace(|c: char| !c.is_alphanumeric(), " "));
    let path = new_file(&t!("aula-{words:.40}", "lesson-{words:.40}"), "txt");
    let mut text = format!("# {title}\n");
    let mut choices = Choices::new();
    for game in games::ALL {
        choices.add(game.info.name, String::new(), game);
    }
    let mut choices = choices.with_way_out(Phrase::new("Pronto", "Done"));
    while let Some(game) =
        choices.pick_in_a_form(session, &t!("Pôr qual jogo", "Add which game"))?
    {
        match add(session, game, &text, &path) {
            Ok(longer) => text = longer,
            Err(Stop::Back) => {}
            Err(Stop::BadCall(problem)) => session.say(&problem)?,
            Err(stop) => return Err(stop),
        }
        choices.default_to_latest();
    }
    if path.exists() {
        session.say(&t!(
            "Dê este arquivo aos alunos, junto com as listas que ele usa: {}",
            "Give this file to your pupils, with any list that it uses: {}",
            shown(&path)
        ))?;
    }
    Ok(())
}

/// Gives the lesson's text with one more line, once that is known to work.
fn add(session: &mut Session, game: &GameEntry, text: &str, path: &Path) -> Result<String> {
    let longer = format!("{text}{}\n", line_for(session, game)?);
    let lesson = Lesson::of_text(&longer, path, lesson_line::read, &mut |warning| {
        session.ui.warn(warning)
    })?;
    crate::system::user_file::write(path, &longer)?;
    session.say(&t!(
        "Itens na aula: {}.",
        "Items in the lesson: {}.",
        lesson.items.len()
    ))?;
    Ok(longer)
}
