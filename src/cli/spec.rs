//! The commands and flags, for clap. Each has its name in the current language, and the other
//! language's as an alias.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::rules::GameEntry;
use crate::rules::options::{OptionKind, OptionSpec, PLAYERS, STAGE};
use crate::text::{Lang, Phrase, capitalised, one_of, slug, t};
use crate::{games, settings};

pub const HELP: Phrase = Phrase::new("ajuda", "help");
pub const JUDGE: Phrase = Phrase::new("juiz", "judge");
pub const SOUNDS: Phrase = Phrase::new("som", "sound");
pub const RESUME: Phrase = Phrase::new("continuar", "continue");
pub const STATS: Phrase = Phrase::new("placar", "stats");
pub const REVIEW: Phrase = Phrase::new("revisão", "review");
pub const TRAIL: Phrase = Phrase::new("trilha", "trail");
pub const SIMULATE: Phrase = Phrase::new("simular", "simulate");
pub const GENERATE: Phrase = Phrase::new("gerar", "generate");
pub const ARENA: Phrase = Phrase::new("arena", "arena");
pub const SHEET: Phrase = Phrase::new("folha", "sheet");
pub const COMPLETE: Phrase = Phrase::new("completar", "completions");
pub const MANUAL: Phrase = Phrase::new("man", "man");

pub const VERSION: Phrase = Phrase::new("versão", "version");
pub const SEED: Phrase = Phrase::new("semente", "seed");
pub const SECRET: Phrase = Phrase::new("segredo", "secret");
pub const DAILY: Phrase = Phrase::new("diário", "daily");
pub const JSON: Phrase = Phrase::new("json", "json");
pub const CSV: Phrase = Phrase::new("csv", "csv");
pub const BOT: &str = "bot";
pub const EVERY: Phrase = Phrase::new("todos", "all");
pub const CLUES: Phrase = Phrase::new("com pistas", "with clues");
pub const STRATEGY: Phrase = Phrase::new("estratégia", "strategy");
pub const TOPIC: &str = "topic";

pub const ROUNDS: OptionSpec = OptionSpec {
    name: Phrase::new("partidas", "rounds"),
    about: Phrase::new("Quantas partidas jogar", "How many rounds to play"),
    kind: OptionKind::Number(1..=1_000_000_000),
    default: Some(1000),
    follows: None,
};
pub const QUANTITY: OptionSpec = OptionSpec {
    name: Phrase::new("quantidade", "count"),
    about: Phrase::new("Quantos gerar", "How many to print"),
    default: Some(1),
    ..ROUNDS
};

pub const PUZZLES: OptionSpec = OptionSpec {
    about: Phrase::new("Quantos desafios", "How many puzzles"),
    kind: OptionKind::Number(1..=200),
    default: Some(6),
    ..QUANTITY
};
pub const TIME: OptionSpec = OptionSpec {
    name: Phrase::new("tempo", "time"),
    about: Phrase::new("Segundos por jogada", "Seconds for a move"),
    kind: OptionKind::Number(1..=3600),
    default: Some(5),
    follows: None,
};
pub const DRILL: OptionSpec = OptionSpec {
    name: Phrase::new("treino", "drill"),
    about: Phrase::new(
        "Percorre a lista sem repetir: toda, ou N palavras",
        "Goes through the list with no repeats: all of it, or N words",
    ),
    default: None,
    ..ROUNDS
};

/// Takes any text, and tells shells what to offer. Values are checked later, in our own words.
#[derive(Clone)]
struct Offering(Vec<String>);

impl TypedValueParser for Offering {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// The name in the current language, and the other one if it differs.
fn spellings(name: Phrase) -> (String, Option<String>) {
    let own = slug(name.get());
    let other = slug(if Lang::current() == Lang::Pt {
        name.en
    } else {
        name.pt
    });
    let other = Some(other).filter(|other| *other != own);
    (own, other)
}

fn command(name: Phrase, about: String) -> Command {
    let (own, other) = spellings(name);
    Command::new(own).aliases(other).about(about)
}

fn flag(name: Phrase, about: String) -> Arg {
    let (own, other) = spellings(name);
    Arg::new(name.id())
        .long(own)
        .aliases(other)
        .help(about)
        .hide_possible_values(true)
        .allow_negative_numbers(true)
}

fn switch(name: Phrase, about: String) -> Arg {
    flag(name, about)
        .hide_possible_values(false)
        .allow_negative_numbers(false)
        .action(ArgAction::SetTrue)
}

/// A flag whose value may be left out, and so must follow an equals sign.
fn optional(flag: Arg, value_name: String, if_missing: &'static str) -> Arg {
    flag.value_name(value_name)
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value(if_missing)
}

fn option_flag(spec: &OptionSpec) -> Arg {
    let about = spec.about;
    let default = spec
        .default
        .map(|default| t!(" (padrão: {})", " (default: {})", slug(&spec.show(default))));
    let described = || {
        flag(
            spec.name,
            format!("{about}: {}{}", spec.values(), default.unwrap_or_default()),
        )
    };
    match spec.kind {
        OptionKind::Number(_) => described().value_name("N"),
        OptionKind::Choice(choices) => {
            described()
                .value_name(t!("VALOR", "VALUE"))
                .value_parser(Offering(
                    choices.iter().map(|choice| slug(choice.get())).collect(),
                ))
        }
        OptionKind::Switch => optional(flag(spec.name, about.to_string()), t!("nao", "no"), "sim"),
        OptionKind::List(_) => flag(spec.name, about.to_string())
            .value_name(t!("ARQUIVO", "FILE"))
            .value_hint(ValueHint::FilePath)
            .value_parser(clap::value_parser!(std::path::PathBuf)),
    }
}

fn topic(value_name: String, offered: Vec<String>) -> Arg {
    Arg::new(TOPIC)
        .value_name(value_name)
        .value_parser(Offering(offered))
        .hide_possible_values(true)
}

fn game_topic() -> Arg {
    topic(
        t!("JOGO", "GAME"),
        games::ALL
            .iter()
            .map(|game| slug(game.info.name.get()))
            .collect(),
    )
}

pub fn shells() -> Vec<String> {
    Shell::value_variants()
        .iter()
        .map(Shell::to_string)
        .collect()
}

/// A game with the options that matter when no person plays it.
fn unattended(game: &GameEntry) -> Command {
    without(game, &[PLAYERS.spec.name])
}

fn without(game: &GameEntry, names: &[Phrase]) -> Command {
    let options = game
        .info
        .options
        .iter()
        .filter(|spec| !names.contains(&spec.name));
    command(game.info.name, capitalised(game.info.blurb.get()))
        .args(options.map(|spec| option_flag(spec)))
}

fn played(game: &GameEntry) -> Command {
    let players = game
        .info
        .options
        .iter()
        .filter(|spec| spec.name == PLAYERS.spec.name)
        .map(|spec| option_flag(spec));
    let secret = game.info.secret.map(|form| {
        let form = form(&game.default_options());
        flag(
            SECRET,
            t!("Fixa o segredo: {form}", "Fixes the secret: {form}"),
        )
        .value_name(t!("SEGREDO", "SECRET"))
        .allow_hyphen_values(true)
    });
    let daily = flag(
        DAILY,
        t!(
            "O desafio de hoje, ou o de outra data",
            "Today's puzzle, or another date's"
        ),
    );
    let daily = game
        .has_daily()
        .then(|| optional(daily, t!("AAAA-MM-DD", "YYYY-MM-DD"), ""));
    let json = switch(
        JSON,
        t!(
            "Joga em JSON, para programas",
            "Plays in JSON, for programs"
        ),
    );
    let drill = game.list_option().map(|_| {
        optional(
            flag(DRILL.name, DRILL.about.to_string()),
            "N".into(),
            "1000000000",
        )
    });
    unattended(game)
        .args(players)
        .args(secret)
        .args(daily)
        .args(drill)
        .arg(json)
}

fn in_arena(game: &GameEntry) -> Command {
    let bot = Arg::new(BOT)
        .value_name(t!("-- COMANDO", "-- COMMAND"))
        .help(t!("O robô", "The bot"));
    unattended(game).arg(
        bot.last(true)
            .num_args(1..)
            .value_parser(clap::value_parser!(std::ffi::OsString)),
    )
}

/// A sheet has stages, or words.
fn on_paper(game: &GameEntry) -> Command {
    let is_idle = |spec: &&&OptionSpec| {
        spec.name != STAGE.spec.name && game.list_option().is_none()
            || spec.name == PLAYERS.spec.name
    };
    without(
        game,
        &game
            .info
            .options
            .iter()
            .filter(is_idle)
            .map(|spec| spec.name)
            .collect::<Vec<_>>(),
    )
}

pub fn root() -> Command {
    root_with(&|_| true)
}

/// With only the games that `is_wanted`. Building them all would slow the start.
pub fn root_with(is_wanted: &dyn Fn(&GameEntry) -> bool) -> Command {
    let games = || games::ALL.iter().filter(|game| is_wanted(game));
    let json = || {
        switch(
            JSON,
            t!(
                "Responde em JSON, para scripts",
                "Answers in JSON, for scripts"
            ),
        )
        .global(true)
    };
    let every = |about| switch(EVERY, about).global(true);
    let with_secret = games().filter(|game| game.hides_something());
    let commands = [
        command(
            HELP,
            t!(
                "Mostra esta ajuda, ou a de um jogo",
                "Shows this help, or a game's"
            ),
        )
        .arg(game_topic())
        .arg(switch(
            STRATEGY,
            t!("Conta como vencer o jogo", "Tells how to win the game"),
        )),
        command(
            RESUME,
            t!(
                "Retoma a última partida inacabada",
                "Resumes the latest unfinished round"
            ),
        )
        .alias("resume")
        .arg(game_topic()),
        command(
            TRAIL,
            t!(
                "Mostra as medalhas e segue para a próxima fase",
                "Shows the medals and goes on to the next stage"
            ),
        )
        .arg(game_topic()),
        command(
            STATS,
            t!("Mostra suas estatísticas", "Shows your statistics"),
        )
        .arg(game_topic())
        .arg(json())
        .arg(switch(
            CSV,
            t!(
                "Uma linha por partida, para planilhas",
                "One row a round, for spreadsheets"
            ),
        )),
        command(
            REVIEW,
            t!(
                "Revê a última partida, jogada a jogada",
                "Reviews the last round, move by move"
            ),
        )
        .arg(game_topic())
        .arg(json()),
        command(
            SOUNDS,
            t!("Toca e explica cada som", "Plays and explains each sound"),
        ),
        command(
            JUDGE,
            t!(
                "Julga palpites do Adivinhe, lidos da entrada",
                "Judges guesses at Guess, read from the input"
            ),
        ),
        command(
            SIMULATE,
            t!(
                "O treinador joga muitas partidas",
                "The coach plays many rounds"
            ),
        )
        .args([
            option_flag(&ROUNDS).global(true),
            every(t!(
                "Uma partida para cada segredo",
                "One round for each secret"
            )),
            json(),
        ])
        .subcommands(games().map(unattended)),
        command(
            GENERATE,
            t!(
                "Imprime segredos, um por linha",
                "Prints secrets, one a line"
            ),
        )
        .args([
            option_flag(&QUANTITY).global(true),
            every(t!("Todos os segredos", "Every secret")),
        ])
        .arg(
            switch(
                CLUES,
                t!(
                    "Inclui a pista de cada palavra",
                    "Includes each word's clue"
                ),
            )
            .global(true),
        )
        .subcommands(with_secret.map(|game| without(game, &[PLAYERS.spec.name, STAGE.spec.name]))),
        command(
            ARENA,
            t!(
                "Um programa seu joga muitas partidas",
                "A program of yours plays many rounds"
            ),
        )
        .args([&ROUNDS, &TIME].map(|spec| option_flag(spec).global(true)))
        .args([
            every(t!(
                "Uma partida para cada segredo",
                "One round for each secret"
            )),
            json(),
        ])
        .subcommands(games().map(in_arena)),
        command(
            SHEET,
            t!(
                "Imprime uma folha de exercícios, em HTML",
                "Prints a worksheet, in HTML"
            ),
        )
        .arg(option_flag(&PUZZLES).global(true))
        .subcommands(games().filter(|game| game.has_stages()).map(on_paper)),
        command(
            COMPLETE,
            t!(
                "Imprime o autocompletar de um shell",
                "Prints a shell's completions"
            ),
        )
        .alias("complete")
        .arg(topic("SHELL".into(), shells()).help(one_of(shells()))),
        command(
            MANUAL,
            t!("Imprime a página de manual", "Prints the man page"),
        ),
    ];
    let shared = [
        flag(
            SEED,
            t!("Repete os mesmos sorteios", "Repeats the same draws"),
        )
        .value_name("N"),
        switch(HELP, t!("Mostra a ajuda", "Shows help")).short('h'),
        switch(VERSION, t!("Mostra a versão", "Shows the version")).short('V'),
    ];
    Command::new("jogos")
        .about(t!(
            "Jogos de lógica para o terminal",
            "Logic games for the terminal"
        ))
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .args_override_self(true)
        .args(
            settings::ALL
                .iter()
                .map(|spec| option_flag(spec))
                .chain(shared)
                .map(|arg| arg.global(true)),
        )
        .subcommands(games().map(played))
        .subcommands(commands)
}
