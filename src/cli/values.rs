//! Reading the value of one flag from what clap has matched.

use std::path::PathBuf;

use clap::ArgMatches;
use jiff::civil::Date;

use super::call::Format;
use super::names;
use crate::dealing::{GameSetup, Puzzle};
use crate::dice::Seed;
use crate::options::{OptionKind, OptionSpec};
use crate::rules::GameEntry;
use crate::text::decode::excerpt;
use crate::text::{Phrase, Refusal, refusal, slug, t};
use crate::word_list::ListFile;

pub fn text(matches: &ArgMatches, name: Phrase) -> Option<&str> {
    matches
        .try_get_one::<String>(&name.id())
        .ok()?
        .map(String::as_str)
}

pub fn path(matches: &ArgMatches, name: Phrase) -> Option<PathBuf> {
    matches.try_get_one::<PathBuf>(&name.id()).ok()?.cloned()
}

pub fn is_given(matches: &ArgMatches, name: Phrase) -> bool {
    matches!(matches.try_get_one(&name.id()), Ok(Some(true)))
}

pub fn bad_value(name: Phrase, typed: &str, wanted: &str) -> Refusal {
    refusal!(
        "Valor inválido: --{} espera {wanted}, e recebeu {}.",
        "Invalid value: --{} wants {wanted}, and got {}.",
        slug(name.get()),
        excerpt(typed)
    )
}

pub fn clash(first: Phrase, second: Phrase) -> Refusal {
    refusal!(
        "Escolha só uma opção: --{} ou --{}.",
        "Choose just one option: --{} or --{}.",
        slug(first.get()),
        slug(second.get())
    )
}

pub fn value(matches: &ArgMatches, option: &OptionSpec) -> Result<Option<usize>, Refusal> {
    let Some(typed) = text(matches, option.name) else {
        return Ok(None);
    };
    match option.read(typed) {
        Ok(value) => Ok(Some(value)),
        Err(_) => Err(bad_value(option.name, typed, &option.values())),
    }
}

pub fn value_or_default(matches: &ArgMatches, option: &OptionSpec) -> Result<usize, Refusal> {
    Ok(value(matches, option)?.or(option.default).unwrap_or(1))
}

pub fn format(matches: &ArgMatches) -> Format {
    if is_given(matches, names::JSON) {
        Format::Json
    } else {
        Format::Text
    }
}

pub fn seed(matches: &ArgMatches) -> Result<Option<Seed>, Refusal> {
    let Some(typed) = text(matches, names::SEED) else {
        return Ok(None);
    };
    match typed.parse() {
        Ok(number) => Ok(Some(Seed(number))),
        Err(_) => {
            let wanted = t!("um número de 0 a {}", "a number from 0 to {}", u64::MAX);
            Err(bad_value(names::SEED, typed, &wanted))
        }
    }
}

pub fn date(typed: &str) -> Result<Date, Refusal> {
    // The library also reads other forms, such as a date with a time.
    if typed.len() == "2026-01-31".len()
        && let Ok(date) = typed.parse()
    {
        return Ok(date);
    }
    let wanted = t!(
        "uma data que exista, no formato AAAA-MM-DD",
        "a date that exists, written YYYY-MM-DD"
    );
    Err(bad_value(names::DAILY, typed, &wanted))
}

pub fn puzzle(matches: &ArgMatches) -> Result<Puzzle, Refusal> {
    match (text(matches, names::SECRET), text(matches, names::DAILY)) {
        (Some(_), Some(_)) => Err(clash(names::SECRET, names::DAILY)),
        (Some(secret), None) => Ok(Puzzle::Given(secret.trim().to_owned())),
        (None, Some("")) => Ok(Puzzle::Daily(None)),
        (None, Some(typed)) => Ok(Puzzle::Daily(Some(date(typed)?))),
        (None, None) => Ok(Puzzle::Drawn),
    }
}

/// The flag that fixes the puzzle, if one was given.
fn puzzle_flag(matches: &ArgMatches) -> Option<Phrase> {
    [names::SECRET, names::DAILY]
        .into_iter()
        .find(|&flag| text(matches, flag).is_some())
}

fn separator(matches: &ArgMatches) -> Result<Option<String>, Refusal> {
    match text(matches, names::SEPARATOR) {
        Some("") => Err(bad_value(
            names::SEPARATOR,
            "\"\"",
            &t!("um ou mais caracteres", "one or more characters"),
        )),
        Some("\\t" | "tab") => Ok(Some("\t".into())),
        typed => Ok(typed.map(str::to_owned)),
    }
}

pub fn setup(game: &'static GameEntry, matches: &ArgMatches) -> Result<GameSetup, Refusal> {
    let mut setup = GameSetup {
        game,
        options: game.default_options(),
        list: None,
    };
    for option in game.info.options {
        if let OptionKind::List(_) = option.kind
            && let Some(path) = path(matches, option.name)
        {
            if let Some(other) = puzzle_flag(matches) {
                return Err(clash(option.name, other));
            }
            setup.list = Some(ListFile {
                path,
                separator: separator(matches)?,
            });
        } else if let Some(value) = value(matches, option)? {
            setup.options.set(option, value);
        }
    }
    if setup.list.is_none() && text(matches, names::SEPARATOR).is_some() {
        return Err(refusal!(
            "O separador precisa de uma lista: use --palavras.",
            "A separator needs a list: use --words."
        ));
    }
    refuse_options_beside_a_stage(&setup, matches)?;
    Ok(setup)
}

/// A stage has its own options and its own puzzle.
fn refuse_options_beside_a_stage(setup: &GameSetup, matches: &ArgMatches) -> Result<(), Refusal> {
    let list_option = setup.game.list_option().filter(|_| setup.list.is_some());
    let other_option = setup
        .options
        .unusual()
        .or(list_option)
        .map(|option| option.name);
    if let Some(staging) = setup.options.staging()
        && let Some(other) = puzzle_flag(matches).or(other_option)
    {
        return Err(clash(staging.name, other));
    }
    let is_daily_stage = text(matches, names::DAILY).is_some() && !setup.game.hides_something();
    if is_daily_stage && let Some(other) = other_option {
        return Err(clash(names::DAILY, other));
    }
    Ok(())
}
