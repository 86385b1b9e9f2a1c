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
    Today,
    Challenge,
    Daily,
    Stats,
    Settings,
    Profiles,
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
const OTHERS: [Other; 11] = [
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
            "a partida do dia de cada jogo",
            "each game's round of the day",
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
        choice: Choice::Profiles,
        name: Phrase::new("Perfil", "Profile"),
        about: Phrase::new(
            "cada pessoa com as suas medalhas",
            "each person with their own medals",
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

/// The entries that are not games, with what is opened most often first. A person finds the rest
/// under Continuar, Ajustes and each game, and their numbers still work.
const ORDER: [Choice; 7] = [
    Choice::Today,
    Choice::Challenge,
    Choice::Trail,
    Choice::Resume,
    Choice::Review,
    Choice::Stats,
    Choice::Settings,
];

/// The games, the other entries, and the way out.
pub fn places_for_a_person(entries: &Choices<Choice>, has_profiles: bool) -> Vec<usize> {
    // Until there are two, they are found under Ajustes.
    let profiles = has_profiles.then_some(Choice::Profiles);
    let choices = games::ALL
        .iter()
        .map(Choice::Game)
        .chain(ORDER)
        .chain(profiles)
        .map(Some)
        .chain([None]);
    choices
        .filter_map(|choice| {
            (0..entries.items().len()).find(|&place| entries.value_at(place) == choice)
        })
        .collect()
}
