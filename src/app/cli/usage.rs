//! A command's own description, as help and the man page print it.

use clap::{Arg, Command};

use crate::kit::text::{Medium, joined, t};

pub fn about(command: &Command) -> String {
    command
        .get_about()
        .map(ToString::to_string)
        .unwrap_or_default()
}

pub fn value_name(arg: &Arg) -> String {
    arg.get_value_names()
        .map(|names| joined(names, " "))
        .unwrap_or_default()
}

/// What follows a command's name. A voice gets no brackets around what may be left out.
pub fn operand(command: &Command, medium: Medium) -> String {
    match command.get_positionals().next() {
        Some(arg) if arg.get_help().is_some() || medium == Medium::Heard => {
            format!(" {}", value_name(arg))
        }
        Some(arg) => format!(" [{}]", value_name(arg)),
        None if command.has_subcommands() => t!(" JOGO", " GAME"),
        None => String::new(),
    }
}
