//! The command line explaining itself: help, the man page and shell completions.

use std::io::{self, Write};

use clap::{Arg, ArgAction, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::{errors, spec};
use crate::games;
use crate::picture::{Ink, Line};
use crate::round::help;
use crate::rules::GameEntry;
use crate::stop::Result;
use crate::text::{Phrase, joined, t};
use crate::ui::Ui;

/// The width of the column of names.
const NAMES: usize = 24;

/// The commands, by who wants them.
const GROUPS: [(Phrase, &[Phrase]); 3] = [
    (
        Phrase::new("Para jogar", "For players"),
        &[
            spec::HELP,
            spec::RESUME,
            spec::TRAIL,
            spec::STATS,
            spec::REVIEW,
            spec::SOUNDS,
        ],
    ),
    (
        Phrase::new("Para ensinar e programar", "For teachers and programmers"),
        &[
            spec::SIMULATE,
            spec::GENERATE,
            spec::SHEET,
            spec::ARENA,
            spec::JUDGE,
        ],
    ),
    (
        Phrase::new("Para instalar", "For installing"),
        &[spec::COMPLETE, spec::MANUAL],
    ),
];

fn about(command: &Command) -> String {
    command
        .get_about()
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn value_name(arg: &Arg) -> String {
    arg.get_value_names()
        .map(|names| joined(names, " "))
        .unwrap_or_default()
}

/// What follows a command's name.
fn operand(command: &Command) -> String {
    match command.get_positionals().next() {
        Some(arg) if arg.get_help().is_some() => format!(" {}", value_name(arg)),
        Some(arg) => format!(" [{}]", value_name(arg)),
        None if command.has_subcommands() => t!(" JOGO", " GAME"),
        None => String::new(),
    }
}

fn flag_row(arg: &Arg) -> (String, String) {
    let long = arg.get_long().unwrap_or_default();
    let value = value_name(arg);
    let name = match (arg.get_short(), arg.is_require_equals_set()) {
        (Some(short), _) => format!("--{long}, -{short}"),
        (None, true) if value.chars().all(char::is_lowercase) => format!("--{long}"),
        (None, true) => format!("--{long}[={value}]"),
        (None, false) => format!("--{long} {value}"),
    };
    (
        name.trim_end().to_owned(),
        arg.get_help().map(ToString::to_string).unwrap_or_default(),
    )
}

fn table(ui: &mut Ui, title: String, rows: Vec<(String, String)>) -> Result {
    if rows.is_empty() {
        return Ok(());
    }
    ui.say(Ink::Plain, "")?;
    ui.say(Ink::Blue, &title)?;
    for (name, about) in rows {
        if ui.is_reader() {
            let name = name
                .split(',')
                .next()
                .unwrap_or_default()
                .replace("[=", &t!(" igual a ", " equals "))
                .replace(['[', ']'], "");
            ui.say(
                Ink::Plain,
                &format!("{name}: {}.", about.trim_end_matches('?')),
            )?;
            continue;
        }
        let names = std::iter::once(name).chain(std::iter::repeat(String::new()));
        let lines = names
            .zip(textwrap::wrap(&about, 76 - NAMES))
            .map(|(name, about)| {
                Line::new(Ink::Bold, format!("  {name:NAMES$} ")).with(Ink::Plain, about)
            });
        ui.draw(&lines.collect::<Vec<_>>())?;
    }
    Ok(())
}

pub fn strategy(ui: &mut Ui, game: &GameEntry) -> Result {
    help::strategy(game)
        .iter()
        .try_for_each(|(ink, text)| ui.say(*ink, text))
}

/// Help for the command with these names.
pub fn help(ui: &mut Ui, names: &[String]) -> Result {
    let root = spec::root();
    let mut path = vec![&root];
    for name in names {
        path.extend(errors::subcommand(path[path.len() - 1], name));
    }
    let command = path[path.len() - 1];
    let call = joined(path.iter().map(|command| command.get_name()), " ");
    let flags = |commands: &[&Command]| {
        commands
            .iter()
            .flat_map(|command| command.get_arguments())
            .filter(|arg| !arg.is_positional())
            .map(flag_row)
            .collect()
    };
    let usage = match (names.is_empty(), ui.is_reader()) {
        (true, _) => t!(
            "Uso: jogos, sozinho, abre o menu; seguido de um jogo, joga uma partida.",
            "Usage: jogos alone opens the menu; followed by a game, it plays one round."
        ),
        (false, true) => t!(
            "Uso: {call}{}, e as opções.",
            "Usage: {call}{}, and the options.",
            operand(command).replace(['[', ']'], "")
        ),
        (false, false) => t!(
            "Uso: {call}{} [opções]",
            "Usage: {call}{} [options]",
            operand(command)
        ),
    };
    ui.say(Ink::Bold, &about(command))?;
    ui.say(Ink::Plain, &usage)?;
    let rows = |belongs: &dyn Fn(&str) -> bool| {
        let chosen = command
            .get_subcommands()
            .filter(|sub| belongs(sub.get_name()));
        chosen
            .map(|sub| (format!("{}{}", sub.get_name(), operand(sub)), about(sub)))
            .collect()
    };
    table(
        ui,
        t!("Jogos", "Games"),
        rows(&|name| games::named(name).is_some()),
    )?;
    for (title, members) in GROUPS {
        table(
            ui,
            title.to_string(),
            rows(&|name| members.iter().any(|member| member.matches(name))),
        )?;
    }
    table(
        ui,
        t!("Opções", "Options"),
        flags(if names.is_empty() { &path } else { &path[1..] }),
    )?;
    ui.say(Ink::Plain, "")?;
    match games::named(command.get_name()).filter(|_| names.len() == 1) {
        Some(game) => help::screen(game)
            .iter()
            .try_for_each(|(ink, text)| ui.say(*ink, text)),
        None => ui.say(
            Ink::Plain,
            &t!(
                "Help in English: jogos help --language en",
                "Ajuda em português: jogos ajuda --idioma pt"
            ),
        ),
    }
}

/// A shell would take the word after `--acessivel` for its value, which can only follow an equals sign.
fn with_plain_switches(command: Command) -> Command {
    let plain = |arg: Arg| match arg.is_require_equals_set() {
        true => arg
            .hide_possible_values(false)
            .allow_negative_numbers(false)
            .require_equals(false)
            .num_args(0)
            .value_name(None)
            .default_missing_value(None)
            .action(ArgAction::SetTrue),
        false => arg,
    };
    command.mut_args(plain).mut_subcommands(with_plain_switches)
}

pub fn completions(shell: Shell) -> Result {
    // Into memory first: clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut with_plain_switches(spec::root()),
        "jogos",
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a subsection for each game and command.
pub fn man_page() -> Result {
    let render = |command: &Command,
                  section: fn(&Man, &mut dyn Write) -> io::Result<()>|
     -> io::Result<String> {
        let mut roff = Vec::new();
        section(
            &Man::new(command.clone().disable_help_flag(true)),
            &mut roff,
        )?;
        // Its headings are always in English, so ours take their place.
        Ok(String::from_utf8_lossy(&roff)
            .split_inclusive('\n')
            .filter(|line| {
                ![".SH", ".ie", ".el"]
                    .iter()
                    .any(|start| line.starts_with(start))
            })
            .collect())
    };
    let root = spec::root();
    let mut page =
        String::from(".\\\" -*- coding: utf-8 -*-\n.ie \\n(.g .ds Aq \\(aq\n.el .ds Aq '\n")
            + &render(&root, Man::render_title)?;
    page += &t!(
        ".SH NOME\n{}",
        ".SH NAME\n{}",
        render(&root, Man::render_name_section)?
    );
    page += &t!(
        ".SH SINOPSE\n\\fBjogos\\fR [\\fIJOGO\\fR | \\fICOMANDO\\fR] [\\fIopções\\fR]\n.PP\nSem argumentos, abre o menu.\n.SH OPÇÕES\n{}.SH JOGOS E COMANDOS\n",
        ".SH SYNOPSIS\n\\fBjogos\\fR [\\fIGAME\\fR | \\fICOMMAND\\fR] [\\fIoptions\\fR]\n.PP\nWith no arguments, it opens the menu.\n.SH OPTIONS\n{}.SH GAMES AND COMMANDS\n",
        render(&root, Man::render_options_section)?
    );
    for command in root.get_subcommands() {
        let rules = games::named(command.get_name())
            .map(|game| (game.help)())
            .map(|help| format!("{} {}", help.rules, help.typing));
        page += &format!(
            ".SS \"jogos {}{}\"\n{}\n",
            command.get_name(),
            operand(command),
            rules.unwrap_or_else(|| about(command) + ".")
        );
        page += &render(command, Man::render_options_section)?;
    }
    page += &t!(
        ".SH AMBIENTE\n.TP\n.B JOGOS_DADOS\nA pasta das partidas, do placar e dos ajustes.\n.TP\n.B ACCESSIBLE\nCom qualquer valor, liga o modo acessível.\n.TP\n.B NO_COLOR\nDesliga as cores.\n.SH STATUS DE SAÍDA\n0 ao terminar; 1 em falha do sistema; 2 em chamada ou arquivo inválido; 130 após Ctrl\\-C.\n",
        ".SH ENVIRONMENT\n.TP\n.B JOGOS_DADOS\nThe folder for rounds, statistics and settings.\n.TP\n.B ACCESSIBLE\nWith any value, turns Reader mode on.\n.TP\n.B NO_COLOR\nTurns colour off.\n.SH EXIT STATUS\n0 on a normal end; 1 on a system failure; 2 on a bad call or file; 130 after Ctrl\\-C.\n"
    );
    Ok(io::stdout().write_all(page.as_bytes())?)
}
