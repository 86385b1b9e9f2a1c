//! The menu's entries.

mod questions;
mod rounds;
mod settings;
mod trail;
mod unfinished;

pub use rounds::{daily, play};
pub use settings::{change_settings, switch_to_reader};
pub use trail::{play_as_called, trail};
pub use unfinished::unfinished;

use crate::cli::Format;
use crate::commands::{review, sounds, stats};
use crate::games;
use crate::picture::Ink;
use crate::progress::standings::{self, Summary};
use crate::round::{Keyword, help};
use crate::rules::{GameEntry, Prompt};
use crate::session::Session;
use crate::stop::Result;
use crate::store::Store;
use crate::text::{Phrase, ear, joined, refusal, t};
use crate::ui::{About, Mode, Question};
use questions::{BACK, find, game_entry, list_prompt, numbered};

#[derive(Clone, Copy)]
pub enum Choice {
    Game(&'static GameEntry),
    Resume,
    /// Every unfinished round.
    UnfinishedRounds,
    Review,
    Trail,
    Daily,
    Stats,
    Settings,
    Sounds,
    /// The list again, or a game's help.
    Help(Option<&'static GameEntry>),
    Reader,
    Spell,
    Leave,
}

const OTHERS: [(Choice, Phrase); 8] = [
    (Choice::Resume, Phrase::new("Continuar", "Continue")),
    (Choice::Daily, Phrase::new("Diário", "Daily")),
    (Choice::Stats, Phrase::new("Placar", "Stats")),
    (Choice::Settings, Phrase::new("Ajustes", "Settings")),
    (Choice::Sounds, Phrase::new("Som", "Sound")),
    (Choice::UnfinishedRounds, Phrase::new("Partidas", "Rounds")),
    (Choice::Review, Phrase::new("Revisão", "Review")),
    (Choice::Trail, Phrase::new("Trilha", "Trail")),
];

/// A later game comes after the other entries, which keep their numbers.
fn entries() -> impl Iterator<Item = (Choice, (Phrase, String))> {
    let (originals, later) = games::ALL.split_at(games::ORIGINALS);
    let of_game = |game| (Choice::Game(game), game_entry(game));
    let others = OTHERS.map(|(choice, name)| (choice, (name, String::new())));
    originals
        .iter()
        .map(of_game)
        .chain(others)
        .chain(later.iter().map(of_game))
}

/// What the chosen game is, and how the player has done in it.
struct GameDescriptions {
    /// Its own, since the session is busy asking.
    store: Store,
    records: Option<Vec<Summary>>,
}

impl About for GameDescriptions {
    fn is_ready(&self) -> bool {
        self.records.is_some()
    }

    fn of(&mut self, item: usize) -> String {
        let records = self.records.get_or_insert_with(|| {
            standings::summaries(&standings::of(&self.store.only_reading().results()))
        });
        let Some(Choice::Game(game)) = entries().nth(item).map(|(choice, _)| choice) else {
            return String::new();
        };
        let record = records
            .iter()
            .find(|summary| summary.game.info.name == game.info.name);
        format!(
            "{}\n{}",
            game.info.pitch,
            record.map_or_else(
                || t!("Você ainda não jogou.", "You have not played it yet."),
                Summary::sentence
            )
        )
    }
}

pub fn stats(session: &mut Session) -> Result {
    let summarised = stats::show(session, None)?;
    if session.ui.mode() != Mode::Rich || summarised.is_empty() {
        return session.pause();
    }
    let prompt = Prompt::new(
        t!(
            "Detalhes de qual jogo (Enter volta)",
            "Which game's detail (Enter goes back)"
        ),
        t!("o nome de um jogo", "a game's name"),
    );
    let items = numbered(games::ALL.iter().map(game_entry), BACK);
    let read = |text: &str| {
        if text.is_empty() {
            Ok(None)
        } else {
            find(&items, text).map(|at| games::ALL.get(at))
        }
    };
    while let Some(Some(game)) = session.ask(Question::new(&prompt), read)? {
        stats::show(session, Some(game))?;
    }
    Ok(())
}

#[derive(Default)]
pub struct Menu {
    active: usize,
    heard: Heard,
}

/// By ear the list is long, so it is read once, briefly, and then on request.
#[derive(Clone, Copy, Default, PartialEq)]
enum Heard {
    #[default]
    Never,
    Already,
    AskedFor,
}

impl Menu {
    pub fn choose(&mut self, session: &mut Session) -> Result<Choice> {
        let items = numbered(
            entries().map(|(_, entry)| entry),
            Phrase::new("Sair", "Quit"),
        );
        let choices: Vec<Choice> = entries()
            .map(|(choice, _)| choice)
            .chain([Choice::Leave])
            .collect();
        let mut question = t!(
            "Escolha pelo número ou pelo nome",
            "Choose by number or by name"
        );
        if session.ui.is_reader() && self.heard == Heard::Already {
            question = t!(
                "Menu. Escolha, ou digite ajuda para ouvir a lista",
                "Menu. Choose, or type help to hear the list"
            );
        } else if session.ui.is_brief() && self.heard == Heard::Never {
            session.say(&t!("Jogos de lógica", "Logic games"))?;
            let games = items.iter().filter(|item| !item.note.is_empty());
            session.say(
                &(joined(
                    games.map(|item| format!("{} {}", item.number, item.name)),
                    ", ",
                ) + "."),
            )?;
            session.say(&t!("Para o resto, ajuda.", "For the rest, help."))?;
        } else {
            session.say("")?;
            session
                .ui
                .say(Ink::Bold, &t!("Jogos de lógica", "Logic games"))?;
            session.ui.list(&items)?;
        }
        let read = |text: &str| {
            let (verb, topic) = text.split_once(' ').unwrap_or((text, ""));
            match (Keyword::read(verb) == Some(Keyword::Help), topic) {
                _ if crate::settings::READER
                    .spec
                    .name
                    .matches(text.trim_start_matches('-')) =>
                {
                    Ok((None, Choice::Reader))
                }
                _ if Keyword::read(text) == Some(Keyword::Spell) => Ok((None, Choice::Spell)),
                (false, _) => find(&items, text).map(|at| (Some(at), choices[at])),
                (true, "") => Ok((None, Choice::Help(None))),
                (true, _) => find(&items, topic).and_then(|at| match choices[at] {
                    Choice::Game(game) => Ok((Some(at), Choice::Help(Some(game)))),
                    _ => Err(refusal!("Isso não é um jogo", "That is not a game")),
                }),
            }
        };
        let prompt = list_prompt(question, &items);
        let mut descriptions = GameDescriptions {
            store: Store::open(),
            records: None,
        };
        let question = Question {
            prompt: &prompt,
            items: &items,
            active: self.active,
            about: Some(&mut descriptions),
        };
        let (at, choice) = session
            .ask(question, read)?
            .unwrap_or((None, Choice::Leave));
        self.active = at.unwrap_or(self.active);
        self.heard = match choice {
            Choice::Reader => Heard::Never,
            Choice::Help(None) => Heard::AskedFor,
            _ => Heard::Already,
        };
        Ok(choice)
    }
}

pub fn spell(session: &mut Session) -> Result {
    session.say(&ear::spelt_out(session.last_word.as_deref()))
}

pub fn show_help(session: &mut Session, game: Option<&GameEntry>) -> Result {
    let Some(game) = game else {
        return session.say(&t!(
            "Digite o número ou o nome de uma opção. Para as regras de um jogo, digite ajuda e o nome dele.",
            "Type an option's number or name. For a game's rules, type help and its name."
        ));
    };
    session.ui.say_pages(&help::screen(game))?;
    session.pause()
}

pub fn review(session: &mut Session) -> Result {
    review::run(session, None, Format::Text)?;
    session.pause()
}

pub fn sounds(session: &mut Session) -> Result {
    sounds::run(session)?;
    session.pause()
}
