//! The menu's entries.

mod choices;
mod daily;
mod pages;
mod questions;
mod rounds;
mod settings;
mod trail;
mod unfinished;

use crate::games;
use crate::picture::Ink;
use crate::round::Keyword;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::settings::READER;
use crate::stop::Result;
use crate::terminal::Item;
use crate::text::{Phrase, Refusal, joined, refusal, t};
use choices::Choices;

pub use daily::daily;
pub use pages::{review, show_help, sounds, spell, stats};
pub use rounds::play;
pub use settings::{change_settings, switch_to_reader};
pub use trail::{play_as_called, trail};
pub use unfinished::unfinished;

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
fn entries() -> Choices<Choice> {
    let (originals, later) = games::ALL.split_at(games::ORIGINALS);
    let mut entries = Choices::new();
    for game in originals {
        entries.add(
            game.info.name,
            game.info.blurb.to_string(),
            Choice::Game(game),
        );
    }
    for (choice, name) in OTHERS {
        entries.add(name, String::new(), choice);
    }
    for game in later {
        entries.add(
            game.info.name,
            game.info.blurb.to_string(),
            Choice::Game(game),
        );
    }
    entries.with_way_out(Phrase::new("Sair", "Quit"))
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

/// What a typed line asks for.
struct Typed {
    choice: Choice,
    /// The place of the entry that it names, if it names one.
    place: Option<usize>,
}

fn read(entries: &Choices<Choice>, text: &str) -> std::result::Result<Typed, Refusal> {
    let of_no_entry = |choice| {
        Ok(Typed {
            choice,
            place: None,
        })
    };
    if READER.spec.name.matches(text.trim_start_matches('-')) {
        return of_no_entry(Choice::Reader);
    }
    if Keyword::read(text) == Some(Keyword::Spell) {
        return of_no_entry(Choice::Spell);
    }
    let (verb, topic) = text.split_once(' ').unwrap_or((text, ""));
    if Keyword::read(verb) != Some(Keyword::Help) {
        let place = entries.find(text)?;
        let choice = entries.value_at(place).unwrap_or(Choice::Leave);
        return Ok(Typed {
            choice,
            place: Some(place),
        });
    }
    if topic.is_empty() {
        return of_no_entry(Choice::Help(None));
    }
    let place = entries.find(topic)?;
    match entries.value_at(place) {
        Some(Choice::Game(game)) => Ok(Typed {
            choice: Choice::Help(Some(game)),
            place: Some(place),
        }),
        _ => Err(refusal!("Isso não é um jogo", "That is not a game")),
    }
}

impl Menu {
    /// Gives the question to ask after the list.
    fn list(&self, session: &mut Session, items: &[Item]) -> Result<String> {
        let title = t!("Jogos de lógica", "Logic games");
        if session.ui.is_reader() && self.heard == Heard::Already {
            return Ok(t!(
                "Menu. Escolha, ou digite ajuda para ouvir a lista",
                "Menu. Choose, or type help to hear the list"
            ));
        }
        if session.ui.is_brief() && self.heard == Heard::Never {
            let games = items.iter().filter(|item| !item.note.is_empty());
            let games = joined(
                games.map(|item| format!("{} {}", item.number, item.name)),
                ", ",
            );
            session.say(&title)?;
            session.say(&format!("{games}."))?;
            session.say(&t!("Para o resto, ajuda.", "For the rest, help."))?;
        } else {
            session.say("")?;
            session.ui.say(Ink::Strong, &title)?;
            session.ui.list(items)?;
        }
        Ok(t!(
            "Escolha pelo número ou pelo nome",
            "Choose by number or by name"
        ))
    }

    pub fn choose(&mut self, session: &mut Session) -> Result<Choice> {
        let entries = entries();
        let prompt = entries.prompt(self.list(session, entries.items())?);

        let Some(typed) = session.ask(&prompt, |text| read(&entries, text))? else {
            return Ok(Choice::Leave);
        };
        self.active = typed.place.unwrap_or(self.active);
        self.heard = match typed.choice {
            Choice::Reader => Heard::Never,
            Choice::Help(None) => Heard::AskedFor,
            _ => Heard::Already,
        };
        Ok(typed.choice)
    }
}
