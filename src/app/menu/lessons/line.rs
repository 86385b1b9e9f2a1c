//! One line of a lesson, made by questions.

use std::path::PathBuf;

use super::files::{FileQuestion, is_a_table};
use crate::app::cli::names::{LESSON_ROUNDS, QUANTITY};
use crate::app::list_questions;
use crate::app::menu::questions::ask_in_range;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::engine::deal::setup::{DIFFICULTY, STAGE};
use crate::games;
use crate::kit::options::{MakeSecret, OptionSpec};
use crate::kit::rules::GameEntry;
use crate::kit::text::typed::BACK;
use crate::kit::text::{Phrase, refusal, slug, t};
use crate::system::stop::{Result, Stop};
use crate::teaching::lesson::draft::{Draft, NumberedLine, WordList};
use crate::teaching::word_list::ListFile;
use crate::teaching::word_list::reading::Told;

/// They are written into the lesson.
const MOST_WORDS: usize = 5000;

#[derive(Clone, Copy)]
pub enum Kind {
    Puzzles,
    Stages,
    Classic,
    OwnWords(&'static OptionSpec, MakeSecret),
}

pub fn number(
    session: &mut Session,
    question: &str,
    option: &OptionSpec,
    default: usize,
) -> Result<usize> {
    ask_in_range(session, question, option, default)?.ok_or(Stop::Back)
}

pub fn pick_a_game(session: &mut Session) -> Result<&'static GameEntry> {
    let mut choices = Choices::new();
    for game in games::ALL {
        choices.add(game.info.name, game.info.blurb.to_string(), game);
    }
    choices
        .with_way_out(BACK)
        .pick_in_a_form(session, &t!("Qual jogo", "Which game"))?
        .ok_or(Stop::Back)
}

/// A worksheet has no classic rounds.
pub fn pick_a_kind(session: &mut Session, game: &GameEntry, classic: Option<Kind>) -> Result<Kind> {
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
    if let Some(classic) = classic {
        kinds.add(
            Phrase::new("Clássico", "Classic"),
            t!("o jogo de sempre", "the usual game"),
            classic,
        );
    }
    if let (Some(option), Some(make)) = (game.list_option(), game.secret_maker()) {
        kinds.add(
            Phrase::new("Minha lista", "My list"),
            t!("as suas palavras", "your own words"),
            Kind::OwnWords(option, make),
        );
    }
    kinds
        .with_way_out(BACK)
        .pick_in_a_form(session, game.info.name.get())?
        .ok_or(Stop::Back)
}

pub fn ask_for_the_difficulty(session: &mut Session) -> Result<usize> {
    number(
        session,
        &t!("Qual dificuldade", "Which difficulty"),
        &DIFFICULTY,
        3,
    )
}

pub fn ask_for_the_first_stage(session: &mut Session) -> Result<usize> {
    number(
        session,
        &t!("A partir de qual fase", "From which stage"),
        &STAGE,
        1,
    )
}

pub fn ask_for_a_list(session: &mut Session) -> Result<ListFile> {
    let path: PathBuf = FileQuestion::ask_for_one(
        session,
        t!("Qual lista de palavras", "Which list of words"),
        &is_a_table,
    )?;
    Ok(ListFile {
        path,
        separator: None,
        told: Told::default(),
    })
}

/// Copies a teacher's list into the lesson, and gives its name there.
fn add_a_list(session: &mut Session, draft: &mut Draft, make: MakeSecret) -> Result<String> {
    let file = ask_for_a_list(session)?;
    let mut list = file.open()?;
    list_questions::settle(session, &mut list)?;
    let secrets = list.secrets(make, &mut |warning| session.ui.warn(warning))?;
    if secrets.len() > MOST_WORDS {
        return Err(refusal!(
            "Uma lista de aula tem até {MOST_WORDS} palavras.",
            "A lesson's list has up to {MOST_WORDS} words."
        )
        .into());
    }
    let stem = file
        .path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(|c: char| !c.is_alphanumeric(), " ");
    let stem = Some(slug(stem.trim()))
        .filter(|stem| !stem.is_empty())
        .unwrap_or_else(|| t!("lista", "list"));
    let mut names = [stem.clone()]
        .into_iter()
        .chain((2..).map(|number| format!("{stem}-{number}")));
    let name = names
        .find(|name| draft.list(name).is_none())
        .unwrap_or_default();
    draft.lists.push(WordList {
        name: name.clone(),
        entries: secrets.into_iter().map(NumberedLine::new).collect(),
    });
    Ok(name)
}

pub fn add_one(session: &mut Session, draft: &mut Draft) -> Result {
    let game = pick_a_game(session)?;
    let how_many = |session: &mut Session| -> Result<String> {
        let count = number(
            session,
            &t!("Quantas partidas", "How many rounds"),
            &LESSON_ROUNDS,
            2,
        )?;
        Ok(format!("--{} {count}", QUANTITY.name))
    };
    let flags = match pick_a_kind(session, game, Some(Kind::Classic))? {
        Kind::Stages => {
            let first = ask_for_the_first_stage(session)?;
            let count = number(
                session,
                &t!("Quantas fases", "How many stages"),
                &LESSON_ROUNDS,
                3,
            )?;
            format!("--{} {first}-{}", STAGE.name, first + count - 1)
        }
        Kind::Puzzles => format!(
            "--{} {} {}",
            DIFFICULTY.name,
            ask_for_the_difficulty(session)?,
            how_many(session)?
        ),
        Kind::Classic => how_many(session)?,
        Kind::OwnWords(option, make) => format!(
            "--{} {} {}",
            option.name,
            add_a_list(session, draft, make)?,
            how_many(session)?
        ),
    };
    draft.lines.push(NumberedLine::new(format!(
        "{} {flags}",
        slug(game.info.name.get())
    )));
    Ok(())
}
