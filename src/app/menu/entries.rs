//! The menu's entries, and what a line typed at the menu asks for.

use super::game_page::Action;
use crate::app::cli::names::REVIEW;
use crate::app::session::choices::Choices;
use crate::engine::round::Keyword;
use crate::games;
use crate::kit::rules::GameEntry;
use crate::kit::text::{Lang, Phrase, Refusal, refusal};
use crate::system::settings::READER;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// It opens the game's page.
    Game(&'static GameEntry),
    InGame(&'static GameEntry, Action),
    Language(Lang),
    Resume,
    Review,
    Trail,
    Today,
    Challenge,
    Stats,
    Lessons,
    Settings,
    /// The list again, or a game's help.
    Help(Option<&'static GameEntry>),
    Reader,
    Spell,
    Leave,
}

/// An entry that is not a game.
struct Other {
    choice: Choice,
    name: Phrase,
    about: Phrase,
}

/// They are numbered after the games.
const OTHERS: [Other; 7] = [
    Other {
        choice: Choice::Today,
        name: Phrase::new("Hoje", "Today"),
        about: Phrase::new(
            "os três enigmas do dia, para todos",
            "the day's three puzzles, for everyone",
        ),
    },
    Other {
        choice: Choice::Challenge,
        name: Phrase::new("Desafio", "Challenge"),
        about: Phrase::new(
            "cada vez mais difícil, até errar três",
            "harder each time, until three misses",
        ),
    },
    Other {
        choice: Choice::Trail,
        name: Phrase::new("Trilha", "Trail"),
        about: Phrase::new(
            "fases com regras novas, e medalhas",
            "stages with new rules, and medals",
        ),
    },
    Other {
        choice: Choice::Resume,
        name: Phrase::new("Continuar", "Continue"),
        about: Phrase::new(
            "volte a uma partida pela metade",
            "go back to an unfinished round",
        ),
    },
    Other {
        choice: Choice::Stats,
        name: Phrase::new("Placar", "Stats"),
        about: Phrase::new(
            "suas vitórias e seus recordes",
            "your wins and your records",
        ),
    },
    Other {
        choice: Choice::Lessons,
        name: Phrase::new("Aulas", "Lessons"),
        about: Phrase::new(
            "faça, crie ou corrija uma aula",
            "take, make or mark a lesson",
        ),
    },
    Other {
        choice: Choice::Settings,
        name: Phrase::new("Ajustes", "Settings"),
        about: Phrase::new(
            "idioma, cores, som, voz e perfis",
            "language, colours, sound, voice and profiles",
        ),
    },
];

pub fn entries() -> Choices<Choice> {
    let mut entries = Choices::new();
    for game in games::ALL {
        entries.add(
            game.info.name,
            game.info.blurb.to_string(),
            Choice::Game(game),
        );
    }
    for other in OTHERS {
        entries.add(other.name, other.about.to_string(), other.choice);
    }
    entries.with_way_out(Phrase::new("Sair", "Quit"))
}

/// What a typed line asks for.
pub struct Typed {
    pub choice: Choice,
    /// The place of the entry that it names, if it names one.
    pub place: Option<usize>,
}

pub fn read(entries: &Choices<Choice>, text: &str) -> std::result::Result<Typed, Refusal> {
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
    for (name, lang) in [
        (Phrase::new("português", "portuguese"), Lang::Pt),
        (Phrase::new("inglês", "english"), Lang::En),
    ] {
        if name.matches(text) {
            return of_no_entry(Choice::Language(lang));
        }
    }
    if REVIEW.matches(text) {
        return of_no_entry(Choice::Review);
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
