//! The tree of commands and flags, for clap.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, Command, ValueEnum};
use clap_complete::Shell;

use super::flags::{command, file_flag, flag, option_flag, optional, switch, topic};
use super::names;
use crate::engine::deal::setup::{DIFFICULTY, STAGE};
use crate::games;
use crate::kit::options::{OptionSpec, PLAYERS};
use crate::kit::rules::GameEntry;
use crate::kit::text::{capitalised, one_of, slug, t};
use crate::system::settings;
use crate::teaching::word_list::reading;

pub fn root() -> Command {
    root_with(&games::ALL.iter().collect::<Vec<_>>())
}

/// The tree with only these games in it.
pub fn root_with(games: &[&GameEntry]) -> Command {
    let mut flags: Vec<Arg> = settings::ALL.iter().copied().map(option_flag).collect();
    flags.extend([
        flag(
            names::PROFILE,
            t!(
                "Usa os ajustes, as partidas e as medalhas de um perfil",
                "Uses a profile's settings, rounds and medals"
            ),
        )
        .value_name(t!("NOME", "NAME")),
        flag(
            names::SEED,
            t!("Repete os mesmos sorteios", "Repeats the same draws"),
        )
        .value_name("N"),
        switch(names::HELP, t!("Mostra a ajuda", "Shows help")).short('h'),
        switch(names::VERSION, t!("Mostra a versão", "Shows the version")).short('V'),
    ]);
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
        .args(flags.into_iter().map(|flag| flag.global(true)))
        .subcommands(games.iter().copied().map(played))
        .subcommands(for_players())
        .subcommands([
            lesson(),
            class(),
            sheet(games),
            simulate(games),
            generate(games),
            arena(games),
            judge(),
        ])
        .subcommands(for_installing())
}

pub fn shells() -> Vec<String> {
    Shell::value_variants()
        .iter()
        .map(Shell::to_string)
        .collect()
}

fn game_topic() -> Arg {
    let names = games::ALL.iter().map(|game| slug(game.info.name.get()));
    topic(t!("JOGO", "GAME"), names.collect())
}

fn json_switch() -> Arg {
    switch(
        names::JSON,
        t!(
            "Responde em JSON, para scripts",
            "Answers in JSON, for scripts"
        ),
    )
    .global(true)
}

fn output_flags() -> [Arg; 2] {
    [
        file_flag(names::OUTPUT, t!("Escreve num arquivo", "Writes to a file")).global(true),
        switch(
            names::REPLACE,
            t!(
                "Substitui esse arquivo, se ele já existe",
                "Replaces that file, if it exists"
            ),
        )
        .global(true),
    ]
}

fn every_secret_switch() -> Arg {
    switch(
        names::EVERY,
        t!("Uma partida para cada segredo", "One round for each secret"),
    )
    .global(true)
}

fn header_flag() -> Arg {
    optional(
        flag(
            reading::HEADER,
            t!(
                "A lista começa com um cabeçalho",
                "The list starts with a header"
            ),
        ),
        t!("nao", "no"),
        "sim",
    )
}

/// A game as a command, with the options that `is_wanted`.
fn game_with(game: &GameEntry, is_wanted: impl Fn(&OptionSpec) -> bool) -> Command {
    let options = game
        .info
        .options
        .iter()
        .copied()
        .filter(|option| is_wanted(option));
    let separator = flag(
        names::SEPARATOR,
        t!(
            "O que separa a palavra da pista, na sua lista",
            "What parts a word from its clue, in your list"
        ),
    );
    let of_a_list = [
        separator
            .value_name(t!("TEXTO", "TEXT"))
            .allow_hyphen_values(true),
        flag(
            reading::COLUMN,
            t!(
                "A coluna das palavras na sua lista, ou todas",
                "The column of words in your list, or all"
            ),
        )
        .value_name("N"),
        flag(
            reading::CLUE,
            t!(
                "A coluna das pistas, ou 0 para nenhuma",
                "The column of clues, or 0 for none"
            ),
        )
        .value_name("N"),
        header_flag(),
    ];
    command(game.info.name, capitalised(game.info.blurb.get()))
        .args(options.map(option_flag))
        .args(
            of_a_list
                .into_iter()
                .filter(|_| game.list_option().is_some()),
        )
}

/// What one line of a lesson may be.
pub fn lesson_line(game: &GameEntry) -> Command {
    let secret = game
        .info
        .secret
        .map(|_| flag(names::SECRET, String::new()).allow_hyphen_values(true));
    let call = unattended(game)
        .arg(option_flag(&names::LESSON_ROUNDS))
        .arg(flag(names::SEED, String::new()))
        .args(secret);
    Command::new("jogos")
        .no_binary_name(true)
        .disable_help_flag(true)
        .subcommand(call)
}

fn lesson() -> Command {
    let file = Arg::new(names::FILES)
        .value_name(t!("ARQUIVO", "FILE"))
        .help(t!("A aula", "The lesson"))
        .value_hint(clap::ValueHint::FilePath)
        .value_parser(clap::value_parser!(PathBuf));
    command(
        names::LESSON,
        t!(
            "Faz a aula de um arquivo, e escreve a entrega",
            "Takes the lesson in a file, and writes the hand-in"
        ),
    )
    .arg(file)
    .args(output_flags())
}

fn is_players(option: &OptionSpec) -> bool {
    option.name == PLAYERS.spec.name
}

/// The flags that ask for a stage or a graded puzzle.
fn generator_flags(game: &GameEntry) -> Vec<Arg> {
    if game.has_puzzles() {
        vec![option_flag(&STAGE), option_flag(&DIFFICULTY)]
    } else {
        Vec::new()
    }
}

/// The same, and the one that gives a puzzle's line.
fn puzzle_flags(game: &GameEntry) -> Vec<Arg> {
    let given = flag(
        names::PUZZLE,
        t!(
            "Joga o enigma desta linha, como as que jogos gerar imprime",
            "Plays the puzzle of this line, such as jogos generate prints"
        ),
    );
    let mut flags = generator_flags(game);
    flags.extend(
        game.has_puzzles()
            .then(|| given.value_name(t!("LINHA", "LINE"))),
    );
    flags
}

/// A game with the options that matter when no person plays it.
fn unattended(game: &GameEntry) -> Command {
    game_with(game, |option| !is_players(option)).args(puzzle_flags(game))
}

fn played(game: &GameEntry) -> Command {
    let mut command = unattended(game);
    if let Some(players) = game.info.options.iter().find(|option| is_players(option)) {
        command = command.arg(option_flag(players));
    }
    if let Some(form) = game.info.secret {
        let form = form(&game.default_options());
        let secret = flag(
            names::SECRET,
            t!("Fixa o segredo: {form}", "Fixes the secret: {form}"),
        );
        command = command.arg(
            secret
                .value_name(t!("SEGREDO", "SECRET"))
                .allow_hyphen_values(true),
        );
    }
    if game.has_daily() {
        command = command.arg(date_flag());
    }
    if game.list_option().is_some() {
        let drill = flag(names::DRILL.name, names::DRILL.about.to_string());
        // With no number, more words than any list has.
        command = command.arg(optional(drill, "N".into(), "1000000000"));
    }
    command.arg(switch(
        names::JSON,
        t!(
            "Joga em JSON, para programas",
            "Plays in JSON, for programs"
        ),
    ))
}

fn stats_command() -> Command {
    command(
        names::STATS,
        t!("Mostra suas estatísticas", "Shows your statistics"),
    )
    .arg(game_topic())
    .arg(json_switch())
    .arg(switch(
        names::CSV,
        t!(
            "Uma linha por partida, para planilhas",
            "One row a round, for spreadsheets"
        ),
    ))
    .args(output_flags())
}

fn review_command() -> Command {
    command(
        names::REVIEW,
        t!(
            "Revê a última partida, jogada a jogada",
            "Reviews the last round, move by move"
        ),
    )
    .arg(switch(
        names::RETRY,
        t!(
            "Tenta de novo a jogada que mais pesou",
            "Tries the move that mattered most again"
        ),
    ))
    .arg(game_topic())
    .arg(json_switch())
}

fn for_players() -> [Command; 8] {
    [
        command(
            names::TODAY,
            t!("Os três enigmas do dia", "The day's three puzzles"),
        )
        .arg(date_flag()),
        command(
            names::CHALLENGE,
            t!(
                "Enigmas cada vez mais difíceis, até errar três",
                "Ever harder puzzles, until three are missed"
            ),
        )
        .arg(game_topic()),
        command(
            names::HELP,
            t!(
                "Mostra esta ajuda, ou a de um jogo",
                "Shows this help, or a game's"
            ),
        )
        .arg(game_topic())
        .arg(switch(
            names::STRATEGY,
            t!("Conta como vencer o jogo", "Tells how to win the game"),
        )),
        command(
            names::RESUME,
            t!(
                "Retoma a última partida inacabada",
                "Resumes the latest unfinished round"
            ),
        )
        .alias("resume")
        .arg(game_topic()),
        command(
            names::TRAIL,
            t!(
                "Mostra as medalhas e segue para a próxima fase",
                "Shows the medals and goes on to the next stage"
            ),
        )
        .arg(game_topic()),
        stats_command(),
        review_command(),
        command(
            names::SOUNDS,
            t!("Toca e explica cada som", "Plays and explains each sound"),
        ),
    ]
}

fn judge() -> Command {
    command(
        names::JUDGE,
        t!(
            "Julga palpites do Adivinhe, lidos da entrada",
            "Judges guesses at Guess, read from the input"
        ),
    )
}

fn simulate(games: &[&GameEntry]) -> Command {
    command(
        names::SIMULATE,
        t!(
            "O treinador joga muitas partidas",
            "The coach plays many rounds"
        ),
    )
    .arg(option_flag(&names::ROUNDS).global(true))
    .args([every_secret_switch(), json_switch()])
    .subcommands(games.iter().copied().map(unattended))
}

fn generate(games: &[&GameEntry]) -> Command {
    let offered = games
        .iter()
        .filter(|game| game.hides_something() || game.has_puzzles());
    let is_wanted = |option: &OptionSpec| !is_players(option);
    command(
        names::GENERATE,
        t!(
            "Imprime segredos ou enigmas, um por linha",
            "Prints secrets or puzzles, one a line"
        ),
    )
    .arg(option_flag(&names::QUANTITY).global(true))
    .arg(switch(names::EVERY, t!("Todos os segredos", "Every secret")).global(true))
    .arg(
        switch(
            names::CLUES,
            t!(
                "Inclui a pista de cada palavra",
                "Includes each word's clue"
            ),
        )
        .global(true),
    )
    .subcommands(offered.map(|game| game_with(game, is_wanted).args(generator_flags(game))))
}

fn arena(games: &[&GameEntry]) -> Command {
    let bot = Arg::new(names::BOT)
        .value_name(t!("-- COMANDO", "-- COMMAND"))
        .help(t!("O robô", "The bot"))
        .last(true)
        .num_args(1..)
        .value_parser(clap::value_parser!(OsString));
    command(
        names::ARENA,
        t!(
            "Um programa seu joga muitas partidas",
            "A program of yours plays many rounds"
        ),
    )
    .arg(option_flag(&names::ROUNDS).global(true))
    .arg(option_flag(&names::TIME).global(true))
    .arg(
        file_flag(
            names::BOTS,
            t!(
                "Um torneio entre os robôs do arquivo, com nome;comando em cada linha",
                "A tournament of the file's bots, with name;command on each line"
            ),
        )
        .global(true),
    )
    .arg(
        switch(
            names::CSV,
            t!(
                "O torneio, para planilhas",
                "The tournament, for spreadsheets"
            ),
        )
        .global(true),
    )
    .args(output_flags())
    .args([every_secret_switch(), json_switch()])
    .subcommands(games.iter().map(|game| unattended(game).arg(bot.clone())))
}

fn class() -> Command {
    let files = Arg::new(names::FILES)
        .value_name(t!("ARQUIVO", "FILE"))
        .help(t!(
            "Os arquivos dos alunos, ou a pasta deles; sem isso, os perfis daqui",
            "The pupils' files, or their folder; with none, this computer's profiles"
        ))
        .num_args(0..)
        .value_hint(clap::ValueHint::AnyPath)
        .value_parser(clap::value_parser!(PathBuf));
    command(
        names::CLASS,
        t!(
            "Põe os resultados dos alunos lado a lado",
            "Puts pupils' results side by side"
        ),
    )
    .arg(files)
    .arg(file_flag(
        names::LESSON,
        t!("Dá as notas desta aula", "Marks this lesson"),
    ))
    .arg(file_flag(
        names::PUPILS,
        t!(
            "A sua lista de alunos, a que junto as notas",
            "Your list of pupils, to which the marks are added"
        ),
    ))
    .arg(
        flag(
            reading::COLUMN,
            t!(
                "A coluna dos nomes nessa lista, ou todas",
                "The column of names in that list, or all"
            ),
        )
        .value_name("N"),
    )
    .arg(header_flag())
    .arg(switch(
        names::CSV,
        t!(
            "Uma linha por aluno, para planilhas",
            "One row a pupil, for spreadsheets"
        ),
    ))
    .arg(switch(
        names::HTML,
        t!("Uma página para imprimir", "A page to print"),
    ))
    .args(output_flags())
}

/// A sheet holds stages, which have no other option, or else words.
fn on_paper(game: &GameEntry) -> Command {
    if game.list_option().is_some() {
        unattended(game)
    } else {
        game_with(game, |_| false).args(puzzle_flags(game))
    }
}

fn sheet(games: &[&GameEntry]) -> Command {
    let with_stages = games.iter().copied().filter(|game| game.has_puzzles());
    command(
        names::SHEET,
        t!(
            "Imprime uma folha de exercícios, em HTML",
            "Prints a worksheet, in HTML"
        ),
    )
    .arg(option_flag(&names::PUZZLES).global(true))
    .arg(option_flag(&names::COPIES).global(true))
    .arg(
        switch(
            names::NO_ANSWERS,
            t!("Deixa as respostas de fora", "Leaves the answers out"),
        )
        .global(true),
    )
    .args(output_flags())
    .subcommands(with_stages.map(on_paper))
}

fn for_installing() -> [Command; 2] {
    [
        command(
            names::COMPLETE,
            t!(
                "Imprime o autocompletar de um shell",
                "Prints a shell's completions"
            ),
        )
        .alias("complete")
        .arg(topic("SHELL".into(), shells()).help(one_of(shells()))),
        command(
            names::MANUAL,
            t!("Imprime a página de manual", "Prints the man page"),
        ),
    ]
}

fn date_flag() -> Arg {
    let daily = flag(
        names::DAILY,
        t!(
            "O de hoje, ou o de outra data",
            "Today's, or another date's"
        ),
    );
    optional(daily, t!("AAAA-MM-DD", "YYYY-MM-DD"), "")
}
