//! `jogos ajuda`: the command line explaining itself.

use clap::{Arg, Command};

use crate::app::cli::names::GROUPS;
use crate::app::cli::usage::{about, operand, value_name};
use crate::app::cli::{errors, spec};
use crate::app::session::Session;
use crate::app::session::offer::Reading;
use crate::engine::manual::{help, strategy};
use crate::games;
use crate::kit::picture::{Ink, Line, Passage};
use crate::kit::rules::GameEntry;
use crate::kit::text::{Medium, joined, t, typed, wrap};
use crate::system::settings::{self, Group};
use crate::system::stop::Result;

const NAME_WIDTH: usize = 24;
const ABOUT_WIDTH: usize = 52;

/// A command or a flag, and what it does.
struct Row {
    name: String,
    /// With no short flag and no brackets.
    spoken_name: String,
    about: String,
}

fn flag_row(arg: &Arg) -> Row {
    let long = format!("--{}", arg.get_long().unwrap_or_default());
    let value = value_name(arg);
    let about = arg.get_help().map(ToString::to_string).unwrap_or_default();
    match arg.get_short() {
        Some(short) => Row {
            name: format!("{long}, -{short}"),
            ..Row::new(long, about)
        },
        None if value.chars().all(char::is_lowercase) => Row::new(long, about),
        None if !arg.is_require_equals_set() => Row::new(format!("{long} {value}"), about),
        None => Row {
            name: format!("{long}[={value}]"),
            ..Row::new(t!("{long} igual a {value}", "{long} equals {value}"), about)
        },
    }
}

fn flag_rows(commands: &[&Command]) -> Vec<Row> {
    let arguments = commands.iter().flat_map(|command| command.get_arguments());
    arguments
        .filter(|arg| !arg.is_positional())
        .map(flag_row)
        .collect()
}

fn subcommand_rows(command: &Command, is_wanted: impl Fn(&str) -> bool) -> Vec<Row> {
    command
        .get_subcommands()
        .filter(|inner| is_wanted(inner.get_name()))
        .map(|inner| Row {
            name: format!("{}{}", inner.get_name(), operand(inner, Medium::Read)),
            ..Row::new(
                format!("{}{}", inner.get_name(), operand(inner, Medium::Heard)),
                about(inner),
            )
        })
        .collect()
}

impl Row {
    fn new(name: String, about: String) -> Self {
        Self {
            spoken_name: name.clone(),
            name,
            about,
        }
    }

    fn sentence(&self) -> String {
        format!(
            "{}: {}.",
            self.spoken_name,
            self.about.trim_end_matches('?')
        )
    }

    fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for part in wrap(&self.about, ABOUT_WIDTH) {
            let name = if lines.is_empty() { &self.name } else { "" };
            lines.push(
                Line::new(Ink::Strong, format!("  {name:NAME_WIDTH$} ")).with(Ink::Plain, part),
            );
        }
        lines
    }
}

fn table(title: &str, rows: &[Row]) -> Vec<Passage> {
    if rows.is_empty() {
        return Vec::new();
    }
    vec![
        Passage::blank(),
        Passage::Paragraph(Ink::ACCENT, title.to_owned()),
        drawing(rows),
    ]
}

fn drawing(rows: &[Row]) -> Passage {
    Passage::Drawing {
        lines: rows.iter().flat_map(Row::lines).collect(),
        words: rows.iter().map(Row::sentence).collect(),
    }
}

/// In the groups that the menu's settings have, after those that belong to none.
fn common_flags(root: &Command) -> Vec<Passage> {
    let mut passages = Vec::new();
    let group_of = |arg: &Arg| Group::of(settings::named(arg.get_long()?)?);
    for group in [None].into_iter().chain(Group::ALL.map(Some)) {
        let flags = root.get_arguments().filter(|arg| group_of(arg) == group);
        let title = match group {
            None => t!("Opções", "Options"),
            Some(group) => t!(
                "Opções: {}",
                "Options: {}",
                group.name().get().to_lowercase()
            ),
        };
        passages.extend(table(&title, &Vec::from_iter(flags.map(flag_row))));
    }
    passages
}

fn first_calls() -> [Row; 3] {
    [
        ("jogos".to_owned(), t!("Abre o menu", "Opens the menu")),
        (
            t!("jogos senha", "jogos code"),
            t!("Joga uma partida de Senha", "Plays one round of Code"),
        ),
        (
            t!("jogos --acessivel", "jogos --accessible"),
            t!(
                "Abre o menu, para quem usa leitor de tela",
                "Opens the menu, for a screen reader"
            ),
        ),
    ]
    .map(|(name, about)| Row::new(name, about))
}

pub fn strategy(session: &mut Session, game: &'static GameEntry) -> Result {
    session.read(Reading::of_paragraphs(&strategy::paragraphs(
        game,
        Medium::current() == Medium::Read,
    )))
}

/// `path` has the root, and then the commands that were named.
fn usage(path: &[&Command]) -> String {
    let [_, .., command] = path else {
        return t!(
            "Uso: jogos, sozinho, abre o menu; seguido de um jogo, joga uma partida.",
            "Usage: jogos alone opens the menu; followed by a game, it plays one round."
        );
    };
    let call = joined(path.iter().map(|command| command.get_name()), " ");
    if Medium::current() == Medium::Heard {
        t!(
            "Uso: {call}{}, e as opções.",
            "Usage: {call}{}, and the options.",
            operand(command, Medium::Heard)
        )
    } else {
        t!(
            "Uso: {call}{} [opções]",
            "Usage: {call}{} [options]",
            operand(command, Medium::Read)
        )
    }
}

/// Help for the command with these names.
pub fn run(session: &mut Session, names: &[String]) -> Result {
    let root = spec::root();
    let path = errors::path_of(&root, names);
    let command = path[path.len() - 1];
    let game = games::named(command.get_name()).filter(|_| names.len() == 1);
    let mut whole = vec![
        Passage::Paragraph(Ink::Strong, about(command)),
        Passage::plain(usage(&path)),
    ];
    let games = subcommand_rows(command, |name| games::named(name).is_some());
    whole.extend(table(&t!("Jogos", "Games"), &games));
    for (title, members) in GROUPS {
        let rows = subcommand_rows(command, |name| typed::is_any_of(members, name));
        whole.extend(table(title.get(), &rows));
    }
    let options = t!("Opções", "Options");
    let flags = flag_rows(&path[1..]);
    // The options that work everywhere are listed only at the root.
    if names.is_empty() {
        whole.extend(common_flags(&root));
        whole.extend(table(&t!("Para começar", "To begin"), &first_calls()));
    } else {
        whole.extend(table(&options, &flags));
    }
    whole.push(Passage::blank());
    let Some(game) = game else {
        whole.push(Passage::plain(t!(
            "Help in English: jogos help --language en",
            "Ajuda em português: jogos ajuda --idioma pt"
        )));
        return session.ui.tell_all(whole);
    };
    let mut paragraphs = help::screen(game);
    whole.extend(Passage::paragraphs(&paragraphs));
    paragraphs.push((Ink::ACCENT, options));
    paragraphs.extend(flags.iter().map(|row| (Ink::Plain, row.sentence())));
    session.read(Reading {
        whole,
        ..Reading::of_paragraphs(&paragraphs)
    })
}
