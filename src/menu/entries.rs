//! The menu's entries, and what a line typed at the menu asks for.

use super::choices::Choices;
use crate::games;
use crate::round::Keyword;
use crate::rules::GameEntry;
use crate::settings::READER;
use crate::text::{Phrase, Refusal, refusal};

#[derive(Clone, Copy, PartialEq)]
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

/// An entry that is not a game.
struct Other {
    choice: Choice,
    name: Phrase,
    about: Phrase,
}

/// In the order of their numbers, which scripts rely on.
const OTHERS: [Other; 8] = [
    Other {
        choice: Choice::Resume,
        name: Phrase::new("Continuar", "Continue"),
        about: Phrase::new(
            "volte a uma partida pela metade",
            "go back to an unfinished round",
        ),
    },
    Other {
        choice: Choice::Daily,
        name: Phrase::new("Diário", "Daily"),
        about: Phrase::new(
            "o desafio de hoje, igual para todos",
            "today's puzzle, the same for all",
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
        choice: Choice::Settings,
        name: Phrase::new("Ajustes", "Settings"),
        about: Phrase::new(
            "idioma, cores, som e voz",
            "language, colours, sound and voice",
        ),
    },
    Other {
        choice: Choice::Sounds,
        name: Phrase::new("Som", "Sound"),
        about: Phrase::new("toca e explica cada som", "plays and explains each sound"),
    },
    Other {
        choice: Choice::UnfinishedRounds,
        name: Phrase::new("Partidas", "Rounds"),
        about: Phrase::new("todas as partidas pela metade", "all the unfinished rounds"),
    },
    Other {
        choice: Choice::Review,
        name: Phrase::new("Revisão", "Review"),
        about: Phrase::new(
            "a última partida, jogada a jogada",
            "the last round, move by move",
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
];

/// A later game comes after the other entries, which keep their numbers.
pub fn entries() -> Choices<Choice> {
    let (originals, later) = games::ALL.split_at(games::ORIGINALS);
    let mut entries = Choices::new();
    for game in originals {
        entries.add(
            game.info.name,
            game.info.blurb.to_string(),
            Choice::Game(game),
        );
    }
    for other in OTHERS {
        entries.add(other.name, other.about.to_string(), other.choice);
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

impl Choice {
    /// A person finds the other two under Continuar and Ajustes. Their numbers still work.
    pub fn is_listed_for_a_person(self) -> bool {
        !matches!(self, Self::Sounds | Self::UnfinishedRounds)
    }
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
