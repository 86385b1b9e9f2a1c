//! The command line as typed, tidied so that names match whatever their case or accents.

use std::ffi::OsString;
use std::iter::Peekable;

use super::names::SEPARATOR;
use super::names::{BOTS, CLASS, HELP, OUTPUT};
use super::names::{DAILY, DRILL, PROFILE, SECRET};
use super::values::bad_value;
use crate::games;
use crate::options::OptionKind;
use crate::rules::GameEntry;
use crate::settings::{self, Choice};
use crate::store::profiles::Profile;
use crate::text::{Refusal, decode, fold, slug};

pub struct Arguments(pub Vec<OsString>);

fn takes_path(flag: &str) -> bool {
    let lists = games::ALL
        .iter()
        .filter_map(GameEntry::list_option)
        .map(|option| option.name);
    lists.chain([OUTPUT, BOTS]).any(|name| name.matches(flag))
}

fn text_of(argument: &OsString) -> String {
    decode::clean(&decode::text(argument.as_encoded_bytes()))
}

/// The name in `name=value`, and the value if there is one.
fn split_flag(flag: &str) -> (&str, Option<&str>) {
    match flag.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (flag, None),
    }
}

/// A flag's value, which may be the next argument. Other flags leave that argument for clap.
fn value_of(
    flag: &str,
    as_typed: &OsString,
    rest: &mut Peekable<impl Iterator<Item = OsString>>,
) -> Option<OsString> {
    let (name, value) = split_flag(flag);
    if takes_path(name) || SEPARATOR.matches(name) {
        // Every byte of these counts, spaces too.
        let (_, path) = split_flag(as_typed.to_str().unwrap_or(flag));
        return path.map(OsString::from).or_else(|| rest.next());
    }
    if let Some(value) = value {
        return Some(value.into());
    }
    let next = if SECRET.matches(name) || PROFILE.matches(name) {
        rest.next()
    } else if DAILY.matches(name) || DRILL.name.matches(name) {
        rest.next_if(|next| {
            next.as_encoded_bytes()
                .first()
                .is_some_and(u8::is_ascii_digit)
        })
    } else {
        None
    };
    Some(text_of(&next?).into())
}

impl Arguments {
    /// Each flag that has a value comes out as `--name=value`, where that matters.
    pub fn tidy(typed: impl Iterator<Item = OsString>) -> Self {
        let mut typed = typed.peekable();
        let mut tidied = Vec::new();
        let mut are_words_paths = false;
        while let Some(argument) = typed.next_if(|argument| argument != "--") {
            let word = text_of(&argument);
            if let Some(flag) = word.strip_prefix("--") {
                let (name, _) = split_flag(flag);
                let mut tidy_flag = OsString::from(format!("--{}", fold(name)));
                if let Some(value) = value_of(flag, &argument, &mut typed) {
                    tidy_flag.push("=");
                    tidy_flag.push(value);
                }
                tidied.push(tidy_flag);
            } else if word.starts_with('-') {
                tidied.push(word.into());
            } else if are_words_paths {
                tidied.push(argument);
            } else {
                are_words_paths = CLASS.matches(&word)
                    && !tidied.iter().any(|earlier| {
                        earlier
                            .to_str()
                            .is_some_and(|earlier| HELP.matches(earlier))
                    });
                tidied.push(slug(&word).into());
            }
        }
        // What follows `--` is another program's call, and stays as it is.
        tidied.extend(typed);
        Self(tidied)
    }

    /// The settings among the flags. They are needed first, to choose how an error is worded.
    pub fn settings(&self) -> Vec<Choice> {
        let own = self.0.iter().take_while(|&argument| argument != "--");
        (0..own.count())
            .filter_map(|at| self.setting_at(at))
            .collect()
    }

    /// The one that the flag names, or else the environment. It is needed first, for its settings.
    pub fn profile(&self) -> Result<Profile, Refusal> {
        let own = self.0.iter().take_while(|&argument| argument != "--");
        let flags =
            own.filter_map(|argument| argument.to_str()?.strip_prefix("--")?.split_once('='));
        let named = flags
            .filter(|(name, _)| PROFILE.matches(name))
            .last()
            .map(|(_, value)| value.to_owned());
        let from_environment = std::env::var_os("JOGOS_PERFIL").filter(|name| !name.is_empty());
        match named.or(from_environment.as_ref().map(text_of)) {
            Some(name) => {
                Profile::read(&name).map_err(|_| bad_value(PROFILE, &name, &Profile::wanted()))
            }
            None => Ok(Profile::Default),
        }
    }

    fn setting_at(&self, at: usize) -> Option<Choice> {
        let (name, value) = split_flag(self.0[at].to_str()?.strip_prefix("--")?);
        let setting = settings::named(name)?;
        let value = match (value, &setting.kind) {
            (Some(value), _) => value,
            (None, OptionKind::Switch) => "sim",
            (None, _) => self.0.get(at + 1)?.to_str()?,
        };
        Some(Choice {
            setting,
            value: setting.read(value).ok()?,
        })
    }
}
