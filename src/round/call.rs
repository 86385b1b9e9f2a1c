//! The command line that deals a round again.

use std::fmt::Display;

use super::deal::{Deal, Dealt};
use super::occasion::Occasion;
use super::setup::{DIFFICULTY, STAGE};
use crate::options::{Choice, OptionKind};
use crate::rules::former::Generator;
use crate::text::{Lang, Phrase, decode, slug};

pub const SEED: Phrase = Phrase::new("semente", "seed");
pub const SECRET: Phrase = Phrase::new("segredo", "secret");
pub const DAILY: Phrase = Phrase::new("diário", "daily");

/// For PowerShell on Windows, and for a POSIX shell elsewhere.
pub fn in_quotes(word: &str) -> String {
    let word = decode::clean(word);
    if cfg!(windows) {
        // PowerShell takes curly quotes for straight ones.
        format!("'{}'", word.replace(['\'', '‘', '’', '‚', '‛'], "''"))
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}

/// One word for a shell.
pub fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "=/.-".contains(c));
    if is_plain {
        word.to_owned()
    } else {
        in_quotes(word)
    }
}

fn flag(name: Phrase, value: impl Display) -> String {
    format!("--{} {value}", slug(name.get()))
}

fn flag_for(Choice { option, value }: Choice) -> Option<String> {
    match option.kind {
        OptionKind::List(_) => None,
        OptionKind::Switch => Some(format!("--{}", slug(option.name.get()))),
        OptionKind::Number(_) | OptionKind::Choice(_) => {
            Some(flag(option.name, slug(&option.show(value))))
        }
    }
}

impl Deal {
    /// No call deals a twin, a puzzle of 0.1.0, or a word that a second player has typed.
    pub fn call(&self) -> Option<String> {
        let mut words = vec![format!("jogos {}", slug(self.game.info.name.get()))];
        let options = self.options();
        words.extend(options.changed().filter_map(flag_for));
        let has_words = self.game.list_option().is_some();
        let mut lang = Lang::current();
        match (&self.dealt, self.occasion) {
            (_, Occasion::Daily(date)) => words.push(flag(DAILY, date)),
            (
                Dealt::Stage { twin: Some(_), .. }
                | Dealt::Graded {
                    generator: Generator::Former,
                    ..
                },
                _,
            ) => return None,
            (Dealt::Classic { secret: None, .. }, _) if has_words => return None,
            (Dealt::Classic { secret, seed, .. }, occasion) => {
                let is_from_a_list = options.changed().any(|choice| choice.option.is_list());
                if let Some(secret) = secret
                    && (occasion == Occasion::OwnSecret || is_from_a_list)
                {
                    words.push(flag(SECRET, quoted(secret)));
                }
                words.push(flag(SEED, seed.0));
            }
            (
                Dealt::Stage {
                    number, lang: own, ..
                },
                _,
            ) => {
                words.push(flag(STAGE.name, number));
                lang = *own;
            }
            (
                Dealt::Graded {
                    difficulty,
                    seed,
                    lang: own,
                    ..
                },
                _,
            ) => {
                words.extend([flag(DIFFICULTY.name, difficulty), flag(SEED, seed.0)]);
                lang = *own;
            }
        }
        if has_words {
            words.push(flag(Lang::NAME, lang.code()));
        }
        Some(words.join(" "))
    }
}
