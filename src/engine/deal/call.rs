//! The command line that deals a round again.

use std::fmt::Display;

use super::occasion::Occasion;
use super::setup::PUZZLE;
use super::{Age, Deal, Dealt};
use crate::kit::options::{Choice, OptionKind};
use crate::kit::text::shell::quoted;
use crate::kit::text::{Lang, Phrase, slug};

pub const SEED: Phrase = Phrase::new("semente", "seed");
pub const SECRET: Phrase = Phrase::new("segredo", "secret");
pub const DAILY: Phrase = Phrase::new("diário", "daily");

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
    /// No call deals a word that a second player has typed.
    pub fn call(&self) -> Option<String> {
        let mut words = vec![format!("jogos {}", slug(self.game.info.name.get()))];
        let options = self.options();
        words.extend(options.changed().filter_map(flag_for));
        let has_words = self.game.list_option().is_some();
        let mut lang = Some(Lang::current());
        match (&self.dealt, self.occasion) {
            (_, Occasion::Daily(date)) => words.push(flag(DAILY, date)),
            (Dealt::Classic { secret: None, .. }, _) if has_words => return None,
            (Dealt::Classic { secret, .. }, occasion) => {
                let is_from_a_list = options.changed().any(|choice| choice.option.is_list());
                if let Some(secret) = secret
                    && (occasion == Occasion::OwnSecret || is_from_a_list)
                {
                    words.push(flag(SECRET, quoted(secret)));
                }
                words.push(flag(SEED, self.seed.0));
            }
            (
                Dealt::Puzzle {
                    age: Age::Fresh(own),
                    ..
                },
                _,
            ) if !self.is_a_twin() => {
                let setup = self.setup();
                words.extend(setup.flag().and_then(flag_for));
                words.extend(setup.difficulty().map(|_| flag(SEED, self.seed.0)));
                lang = Some(*own);
            }
            (Dealt::Puzzle { line, .. }, _) => {
                words.push(flag(
                    PUZZLE,
                    self.game.description(line.text()).ok()?.line(),
                ));
                lang = None;
            }
        }
        words.extend(
            lang.filter(|_| has_words)
                .map(|lang| flag(Lang::NAME, lang.code())),
        );
        Some(words.join(" "))
    }
}
