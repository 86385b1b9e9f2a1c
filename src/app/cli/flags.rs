//! clap's commands and flags from our own declarations. Each has its name in the current language,
//! and the other language's as an alias.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint};

use super::names;
use crate::kit::options::{OptionKind, OptionSpec};
use crate::kit::text::{Lang, Phrase, slug, t};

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
    let (own, other) = match Lang::current() {
        Lang::Pt => (slug(name.pt), slug(name.en)),
        Lang::En => (slug(name.en), slug(name.pt)),
    };
    let alias = (other != own).then_some(other);
    (own, alias)
}

pub fn command(name: Phrase, about: String) -> Command {
    let (own, other) = spellings(name);
    Command::new(own).aliases(other).about(about)
}

pub fn flag(name: Phrase, about: String) -> Arg {
    let (own, other) = spellings(name);
    Arg::new(name.id())
        .long(own)
        .aliases(other)
        .help(about)
        .hide_possible_values(true)
        .allow_negative_numbers(true)
}

pub fn switch(name: Phrase, about: String) -> Arg {
    flag(name, about)
        .hide_possible_values(false)
        .allow_negative_numbers(false)
        .action(ArgAction::SetTrue)
}

/// A flag whose value may be left out, and so must follow an equals sign.
pub fn optional(flag: Arg, value_name: String, if_missing: &'static str) -> Arg {
    flag.value_name(value_name)
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value(if_missing)
}

pub fn file_flag(name: Phrase, about: String) -> Arg {
    flag(name, about)
        .value_name(t!("ARQUIVO", "FILE"))
        .value_hint(ValueHint::FilePath)
        .value_parser(clap::value_parser!(PathBuf))
}

/// What the option is for, what it accepts, and its default.
fn description(spec: &OptionSpec) -> String {
    let mut description = format!("{}: {}", spec.about, spec.values());
    if let Some(default) = spec.default() {
        description += &t!(" (padrão: {})", " (default: {})", slug(&spec.show(default)));
    }
    description
}

pub fn option_flag(spec: &OptionSpec) -> Arg {
    match spec.kind {
        OptionKind::Number(_) => flag(spec.name, description(spec)).value_name("N"),
        OptionKind::Choice(choices) => {
            let offered = choices.iter().map(|choice| slug(choice.get())).collect();
            flag(spec.name, description(spec))
                .value_name(t!("VALOR", "VALUE"))
                .value_parser(Offering(offered))
        }
        OptionKind::Switch => optional(
            flag(spec.name, spec.about.to_string()),
            t!("nao", "no"),
            "sim",
        ),
        OptionKind::List(_) => file_flag(spec.name, spec.about.to_string()),
    }
}

/// The word that follows a command's name.
pub fn topic(value_name: String, offered: Vec<String>) -> Arg {
    Arg::new(names::TOPIC)
        .value_name(value_name)
        .value_parser(Offering(offered))
        .hide_possible_values(true)
}
