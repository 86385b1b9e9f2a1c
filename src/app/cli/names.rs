//! The names of the commands and flags, in both languages.

use crate::kit::options::{OptionKind, OptionSpec, Usual};
use crate::kit::text::Phrase;

pub use crate::engine::deal::call::{DAILY, SECRET, SEED};
pub use crate::engine::deal::setup::PUZZLE;

pub const HELP: Phrase = Phrase::new("ajuda", "help");
pub const JUDGE: Phrase = Phrase::new("juiz", "judge");
pub const SOUNDS: Phrase = Phrase::new("som", "sound");
pub const RESUME: Phrase = Phrase::new("continuar", "continue");
pub const STATS: Phrase = Phrase::new("placar", "stats");
pub const REVIEW: Phrase = Phrase::new("revisão", "review");
pub const TRAIL: Phrase = Phrase::new("trilha", "trail");
pub const TODAY: Phrase = Phrase::new("hoje", "today");
pub const CHALLENGE: Phrase = Phrase::new("desafio", "challenge");
pub const SIMULATE: Phrase = Phrase::new("simular", "simulate");
pub const GENERATE: Phrase = Phrase::new("gerar", "generate");
pub const ARENA: Phrase = Phrase::new("arena", "arena");
pub const SHEET: Phrase = Phrase::new("folha", "sheet");
pub const CLASS: Phrase = Phrase::new("turma", "class");
pub const LESSON: Phrase = Phrase::new("aula", "lesson");
pub const COMPLETE: Phrase = Phrase::new("completar", "completions");
pub const MANUAL: Phrase = Phrase::new("man", "man");

/// The commands, under headings that say who wants them.
pub const GROUPS: [(Phrase, &[Phrase]); 3] = [
    (
        Phrase::new("Para jogar", "For players"),
        &[HELP, TODAY, CHALLENGE, RESUME, TRAIL, STATS, REVIEW, SOUNDS],
    ),
    (
        Phrase::new("Para ensinar e programar", "For teachers and programmers"),
        &[LESSON, CLASS, SHEET, SIMULATE, GENERATE, ARENA, JUDGE],
    ),
    (
        Phrase::new("Para instalar", "For installing"),
        &[COMPLETE, MANUAL],
    ),
];

/// The command with this name, in either language.
pub fn command(name: &str) -> Option<Phrase> {
    let mut commands = GROUPS
        .iter()
        .flat_map(|(_, commands)| commands.iter().copied());
    commands.find(|command| command.matches(name))
}

pub const VERSION: Phrase = Phrase::new("versão", "version");

pub const PROFILE: Phrase = Phrase::new("perfil", "profile");

pub const JSON: Phrase = Phrase::new("json", "json");
pub const CSV: Phrase = Phrase::new("csv", "csv");
pub const EVERY: Phrase = Phrase::new("todos", "all");
pub const CLUES: Phrase = Phrase::new("com pistas", "with clues");
pub const STRATEGY: Phrase = Phrase::new("estratégia", "strategy");

pub const RETRY: Phrase = Phrase::new("tentar", "retry");
pub const SEPARATOR: Phrase = Phrase::new("separador", "separator");
pub const HTML: Phrase = Phrase::new("html", "html");
pub const OUTPUT: Phrase = Phrase::new("saída", "output");
pub const REPLACE: Phrase = Phrase::new("substituir", "replace");
pub const BOTS: Phrase = Phrase::new("robôs", "bots");
pub const PUPILS: Phrase = Phrase::new("alunos", "pupils");
pub const NO_ANSWERS: Phrase = Phrase::new("sem respostas", "no answers");
pub const FILES: &str = "files";
pub const BOT: &str = "bot";

pub const TOPIC: &str = "topic";

pub const ROUNDS: OptionSpec = OptionSpec {
    name: Phrase::new("partidas", "rounds"),
    about: Phrase::new("Quantas partidas jogar", "How many rounds to play"),
    kind: OptionKind::Number(1..=1_000_000_000),
    usual: Usual::Fixed(1000),
};

pub const QUANTITY: OptionSpec = OptionSpec {
    name: Phrase::new("quantidade", "count"),
    about: Phrase::new("Quantos gerar", "How many to print"),
    usual: Usual::Fixed(1),
    ..ROUNDS
};

pub const PUZZLES: OptionSpec = OptionSpec {
    about: Phrase::new("Quantos enigmas", "How many puzzles"),
    kind: OptionKind::Number(1..=200),
    usual: Usual::Fixed(6),
    ..QUANTITY
};

pub const TIME: OptionSpec = OptionSpec {
    name: Phrase::new("tempo", "time"),
    about: Phrase::new("Segundos por jogada", "Seconds for a move"),
    kind: OptionKind::Number(1..=3600),
    usual: Usual::Fixed(5),
};

pub const DRILL: OptionSpec = OptionSpec {
    name: Phrase::new("treino", "drill"),
    about: Phrase::new(
        "Percorre a lista sem repetir: toda, ou N palavras",
        "Goes through the list with no repeats: all of it, or N words",
    ),
    usual: Usual::Unset,
    ..ROUNDS
};

pub const COPIES: OptionSpec = OptionSpec {
    name: Phrase::new("cópias", "copies"),
    about: Phrase::new(
        "Quantas folhas diferentes, com um só gabarito",
        "How many different sheets, with one key",
    ),
    kind: OptionKind::Number(1..=100),
    usual: Usual::Fixed(1),
};

pub const LESSON_ROUNDS: OptionSpec = OptionSpec {
    usual: Usual::Fixed(1),
    ..PUZZLES
};
