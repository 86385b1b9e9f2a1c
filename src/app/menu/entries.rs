//! The menu's entries, and what a line typed at the menu asks for.

use super::game_page::Action;
use super::pasted;
use crate::app::cli::names::REVIEW;
use crate::app::session::choices::Choices;
use crate::engine::round::Keyword;
use crate::games;
use crate::kit::rules::GameEntry;
use crate::kit::text::{Lang, Phrase, Refusal, refusal, t};
use crate::system::settings::READER;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// It opens the game's page.
    Game(&'static GameEntry),
    InGame(&'static GameEntry, Action),
    /// The call of a game, which the menu's place holds.
    Pasted,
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
    explanation: Phrase,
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
        explanation: Phrase::new(
            "São uns dez minutos: fácil na segunda, difícil no sábado. Só a primeira tentativa conta, e no fim você recebe um resumo para compartilhar.",
            "It takes about ten minutes: easy on Monday, hard on Saturday. Only the first try counts, and at the end you get a summary to share.",
        ),
    },
    Other {
        choice: Choice::Challenge,
        name: Phrase::new("Desafio", "Challenge"),
        about: Phrase::new(
            "cada vez mais difícil, até errar três",
            "harder each time, until three misses",
        ),
        explanation: Phrase::new(
            "Enigmas de todos os jogos, a partir da sua dificuldade em cada um. Dá para sair no meio e voltar depois.",
            "Puzzles from all the games, starting near your difficulty in each. You can leave halfway and come back.",
        ),
    },
    Other {
        choice: Choice::Trail,
        name: Phrase::new("Trilha", "Trail"),
        about: Phrase::new(
            "aprenda os truques de cada jogo",
            "learn each game's tricks",
        ),
        explanation: Phrase::new(
            "Cada capítulo ensina um truque: primeiro um exemplo, passo a passo, e depois fases que valem bronze, prata ou ouro.",
            "Each chapter teaches one trick: first an example, step by step, and then stages that earn bronze, silver or gold.",
        ),
    },
    Other {
        choice: Choice::Resume,
        name: Phrase::new("Continuar", "Continue"),
        about: Phrase::new(
            "volte a uma partida pela metade",
            "go back to an unfinished round",
        ),
        explanation: Phrase::new(
            "Toda jogada é guardada. Aqui ficam as partidas que você deixou, para continuar ou desistir.",
            "Every move is saved. Here are the rounds that you left, to go on with or to give up.",
        ),
    },
    Other {
        choice: Choice::Stats,
        name: Phrase::new("Placar", "Stats"),
        about: Phrase::new(
            "suas vitórias e seus recordes",
            "your wins and your records",
        ),
        explanation: Phrase::new(
            "Veja, jogo a jogo, quanto você vence e se as suas escolhas estão melhorando.",
            "See, game by game, how often you win and whether your choices are getting better.",
        ),
    },
    Other {
        choice: Choice::Lessons,
        name: Phrase::new("Aulas", "Lessons"),
        about: Phrase::new(
            "faça, crie ou corrija uma aula",
            "take, make or mark a lesson",
        ),
        explanation: Phrase::new(
            "Quem ensina cria um arquivo de aula. Cada aluno o abre aqui, joga, e entrega outro arquivo, de que saem as notas.",
            "A teacher makes a lesson file. Each pupil opens it here, plays, and hands in another file, from which the marks come.",
        ),
    },
    Other {
        choice: Choice::Settings,
        name: Phrase::new("Ajustes", "Settings"),
        about: Phrase::new(
            "idioma, cores, som, voz e perfis",
            "language, colours, sound, voice and profiles",
        ),
        explanation: Phrase::new(
            "Os ajustes ficam guardados. For English, type english.",
            "Settings are kept for next time. Para português, digite portugues.",
        ),
    },
];

/// For the home screen's pane, beside an entry that is no game.
pub fn explanation(choice: Choice) -> String {
    match OTHERS.iter().find(|other| other.choice == choice) {
        Some(other) => other.explanation.to_string(),
        None => t!(
            "Suas partidas ficam guardadas para a próxima vez.",
            "Your rounds are kept for next time."
        ),
    }
}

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
    if pasted::arguments_in(text).is_some() {
        return of_no_entry(Choice::Pasted);
    }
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
