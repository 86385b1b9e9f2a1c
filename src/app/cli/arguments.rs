//! The command line, read before clap reads it. Names must match whatever their case or accents,
//! and the language and the profile must be known before any error is worded.

use std::ffi::{OsStr, OsString};
use std::iter::Peekable;

use super::names::{
    BOTS, CLASS, DAILY, DRILL, HELP, LESSON, OUTPUT, PROFILE, PUPILS, SECRET, SEPARATOR,
};
use super::values::bad_value;
use crate::games;
use crate::kit::options::{Choice, OptionKind};
use crate::kit::rules::GameEntry;
use crate::kit::text::{Refusal, decode, fold, slug, typed};
use crate::system::settings;
use crate::system::store::profiles::Profile;
use crate::teaching::word_list::reading::COLUMN;

pub struct Arguments(Vec<Argument>);

enum Argument {
    /// Its name is in lower case, with no accents.
    Flag {
        name: String,
        value: Option<OsString>,
    },
    /// A command, a game or a value, spelt as clap knows it.
    Word(String),
    /// A short flag, a path, or a part of another program's call.
    Verbatim(OsString),
}

/// What a flag takes for its value, where that is not left to clap.
enum Takes {
    /// Every byte counts, spaces too.
    Path,
    /// Whatever comes next, with its case and accents.
    Text,
    /// What comes next, unless that is a flag.
    Word,
    /// It may have none, so what comes next is its value only if it starts with a digit.
    OptionalNumber,
    Nothing,
}

impl Takes {
    fn of(flag: &str) -> Self {
        let mut lists = games::ALL.iter().filter_map(GameEntry::list_option);
        if typed::is_any_of(&[OUTPUT, BOTS, SEPARATOR, LESSON, PUPILS], flag)
            || lists.any(|option| option.name.matches(flag))
        {
            Self::Path
        } else if typed::is_any_of(&[SECRET, PROFILE, COLUMN], flag) {
            Self::Text
        } else if typed::is_any_of(&[DAILY, DRILL.name], flag) {
            Self::OptionalNumber
        } else if settings::named(flag)
            .is_some_and(|setting| !matches!(setting.kind, OptionKind::Switch))
        {
            Self::Word
        } else {
            Self::Nothing
        }
    }

    fn accepts(&self, next: &OsStr) -> bool {
        match self {
            Self::Path | Self::Text => true,
            Self::Word => !next.as_encoded_bytes().starts_with(b"--"),
            Self::OptionalNumber => next
                .as_encoded_bytes()
                .first()
                .is_some_and(u8::is_ascii_digit),
            Self::Nothing => false,
        }
    }
}

fn text_of(argument: &OsStr) -> String {
    decode::clean(&decode::text(argument.as_encoded_bytes()))
}

/// `flag` is `name` or `name=value`. In the first form, the value may be the next argument.
fn read_flag(flag: &str, rest: &mut Peekable<impl Iterator<Item = OsString>>) -> Argument {
    let (name, attached) = match flag.split_once('=') {
        Some((name, value)) => (name, Some(OsString::from(value))),
        None => (flag, None),
    };
    let name = fold(&decode::clean(name));
    let takes = Takes::of(&name);
    let value = attached.or_else(|| rest.next_if(|next| takes.accepts(next)));
    let value = match takes {
        Takes::Path => value,
        _ => value.map(|value| text_of(&value).into()),
    };
    Argument::Flag { name, value }
}

impl Arguments {
    pub fn read(typed: impl Iterator<Item = OsString>) -> Self {
        let mut typed = typed.peekable();
        let mut arguments = Self(Vec::new());
        while let Some(argument) = typed.next_if(|argument| argument != "--") {
            let text = decode::text(argument.as_encoded_bytes());
            let argument = match text.strip_prefix("--") {
                Some(flag) => read_flag(flag, &mut typed),
                None if text.starts_with('-') || arguments.is_followed_by_paths() => {
                    Argument::Verbatim(argument)
                }
                None => Argument::Word(slug(&decode::clean(&text))),
            };
            arguments.0.push(argument);
        }
        arguments.0.extend(typed.map(Argument::Verbatim));
        arguments
    }

    fn is_followed_by_paths(&self) -> bool {
        let mut words = self.words().take_while(|word| !HELP.matches(word));
        words.any(|word| typed::is_any_of(&[CLASS, LESSON], word))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|argument| match argument {
            Argument::Word(word) => Some(word.as_str()),
            _ => None,
        })
    }

    pub fn for_clap(&self) -> impl Iterator<Item = OsString> {
        self.0.iter().map(|argument| match argument {
            Argument::Flag { name, value: None } => format!("--{name}").into(),
            Argument::Flag {
                name,
                value: Some(value),
            } => [OsStr::new(&format!("--{name}=")), value]
                .into_iter()
                .collect(),
            Argument::Word(word) => word.into(),
            Argument::Verbatim(argument) => argument.clone(),
        })
    }

    /// The settings among the flags. One with a bad value is left for the full check to refuse.
    pub fn settings(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for argument in &self.0 {
            if let Argument::Flag { name, value } = argument
                && let Some(option) = settings::named(name)
                && let Ok(value) = option.read(&value.as_deref().map_or("sim".into(), text_of))
            {
                choices.push(Choice { option, value });
            }
        }
        choices
    }

    /// The one that the flag names, or else the environment.
    pub fn profile(&self) -> Result<Profile, Refusal> {
        let mut named = std::env::var_os("JOGOS_PERFIL").filter(|name| !name.is_empty());
        for argument in &self.0 {
            if let Argument::Flag {
                name,
                value: Some(value),
            } = argument
                && PROFILE.matches(name)
            {
                named = Some(value.clone());
            }
        }
        let Some(name) = named.as_deref().map(text_of) else {
            return Ok(Profile::Default);
        };
        Profile::read(&name)
            .map_err(|_| bad_value(PROFILE, &name, &Profile::wanted()))?
            .meant()
    }
}
