//! The command line as typed, tidied so that names match whatever their case or accents.

use std::ffi::OsString;

use super::spec::{DAILY, DRILL, SECRET};
use crate::rules::options::OptionKind;
use crate::text::{decode, fold, slug};
use crate::{games, settings};

pub struct Arguments(pub Vec<OsString>);

fn takes_path(flag: &str) -> bool {
    games::ALL
        .iter()
        .flat_map(|game| game.info.options)
        .any(|option| matches!(option.kind, OptionKind::List(_)) && option.name.matches(flag))
}

impl Arguments {
    /// Each flag that has a value comes out as `--name=value`, where that matters.
    pub fn tidy(typed: impl Iterator<Item = OsString>) -> Self {
        let text = |arg: &OsString| decode::clean(&decode::lenient(arg.as_encoded_bytes()));
        let mut typed = typed.peekable();
        let mut tidied = Vec::new();
        while let Some(arg) = typed.next() {
            // What follows is another program's call.
            if arg == "--" {
                tidied.extend(std::iter::once(arg).chain(typed));
                break;
            }
            let word = text(&arg);
            let Some(flag) = word.strip_prefix("--") else {
                tidied.push(
                    if word.starts_with('-') {
                        word
                    } else {
                        slug(&word)
                    }
                    .into(),
                );
                continue;
            };
            let (name, value) = flag
                .split_once('=')
                .map_or((flag, None), |(name, value)| (name, Some(value.into())));
            let starts_with_digit = |next: &OsString| {
                next.as_encoded_bytes()
                    .first()
                    .is_some_and(u8::is_ascii_digit)
            };
            let value: Option<OsString> = match value {
                // A path is kept byte for byte.
                Some(_) if takes_path(name) => arg
                    .to_str()
                    .and_then(|arg| arg.split_once('='))
                    .map(|(_, path)| path.into())
                    .or(value),
                None if takes_path(name) => typed.next(),
                None if SECRET.matches(name) => typed.next().map(|secret| text(&secret).into()),
                None if DAILY.matches(name) || DRILL.name.matches(name) => typed
                    .next_if(starts_with_digit)
                    .map(|date| text(&date).into()),
                value => value,
            };
            let mut flag = OsString::from(format!("--{}", fold(name)));
            flag.extend(value.into_iter().flat_map(|value| ["=".into(), value]));
            tidied.push(flag);
        }
        Self(tidied)
    }

    /// The settings among the flags. They are needed first, to choose how an error is worded.
    pub fn settings(&self) -> Vec<(String, String)> {
        let words: Vec<_> = self
            .0
            .iter()
            .take_while(|&arg| arg != "--")
            .map(|arg| arg.to_string_lossy())
            .collect();
        let setting = |at: usize| {
            let flag = words[at].strip_prefix("--")?;
            let (name, value) = flag
                .split_once('=')
                .map_or((flag, None), |(name, value)| (name, Some(value)));
            let option = settings::ALL
                .iter()
                .find(|option| option.name.matches(name))?;
            let value = value.or(if matches!(option.kind, OptionKind::Switch) {
                Some("sim")
            } else {
                words.get(at + 1).map(|next| &**next)
            })?;
            Some((name.to_owned(), value.to_owned()))
        };
        (0..words.len()).filter_map(setting).collect()
    }
}
