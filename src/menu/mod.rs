//! The menu's entries.

mod questions;
mod rounds;
mod settings;
mod unfinished;

use questions::{find, game_entry, list_prompt, numbered};
pub use rounds::{daily, play};
pub use settings::change_settings;
pub use unfinished::unfinished;

use crate::games;
use crate::round::{Keyword, help};
use crate::rules::Entry;
use crate::rules::picture::Ink;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, t};

#[derive(Clone, Copy)]
pub enum Choice {
    Game(&'static Entry),
    Resume,
    /// Every unfinished round.
    Shelf,
    Daily,
    Stats,
    Settings,
    Sounds,
    /// The list again, or a game's help.
    Help(Option<&'static Entry>),
    Leave,
}

const OTHERS: [(Choice, Phrase); 6] = [
    (Choice::Resume, Phrase("Continuar", "Continue")),
    (Choice::Daily, Phrase("Diário", "Daily")),
    (Choice::Stats, Phrase("Placar", "Stats")),
    (Choice::Settings, Phrase("Ajustes", "Settings")),
    (Choice::Sounds, Phrase("Som", "Sound")),
    (Choice::Shelf, Phrase("Partidas", "Rounds")),
];

#[derive(Default)]
pub struct Menu {
    active: usize,
    /// By ear the list is long, so it is read once and then on request.
    was_read: bool,
}

impl Menu {
    pub fn choose(&mut self, session: &mut Session) -> Result<Choice> {
        let others = OTHERS.iter().map(|&(_, name)| (name, String::new()));
        let items = numbered(games::ALL.iter().map(game_entry).chain(others), Phrase("Sair", "Quit"));
        let choices: Vec<Choice> = games::ALL
            .iter()
            .map(Choice::Game)
            .chain(OTHERS.map(|(choice, _)| choice))
            .chain([Choice::Leave])
            .collect();
        let mut question = t!("Escolha pelo número ou pelo nome", "Choose by number or by name");
        if session.ui.is_reader() && self.was_read {
            question =
                t!("Menu. Escolha, ou digite ajuda para ouvir a lista", "Menu. Choose, or type help to hear the list");
        } else {
            session.say("")?;
            session.ui.say(Ink::Bold, &t!("Jogos de lógica", "Logic games"))?;
            session.ui.list(&items)?;
        }
        let read = |text: &str| {
            let (verb, topic) = text.split_once(' ').unwrap_or((text, ""));
            match (Keyword::read(verb) == Some(Keyword::Help), topic) {
                (false, _) => find(&items, text).map(|at| (Some(at), choices[at])),
                (true, "") => Ok((None, Choice::Help(None))),
                (true, _) => {
                    find(&items[..games::ALL.len()], topic).map(|at| (Some(at), Choice::Help(Some(&games::ALL[at]))))
                }
            }
        };
        let (at, choice) =
            session.ask(&list_prompt(question, &items), &items, self.active, read)?.unwrap_or((None, Choice::Leave));
        (self.active, self.was_read) = (at.unwrap_or(self.active), at.is_some());
        Ok(choice)
    }
}

pub fn show_help(session: &mut Session, game: Option<&Entry>) -> Result {
    let Some(game) = game else {
        return session.say(&t!(
            "Digite o número ou o nome de uma opção. Para as regras de um jogo, digite ajuda e o nome dele.",
            "Type an option's number or name. For a game's rules, type help and its name."
        ));
    };
    session.ui.say_pages(&help::screen(game))?;
    session.ui.pause()
}
