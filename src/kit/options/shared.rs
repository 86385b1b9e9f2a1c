//! The options that several games have.

use super::spec::{OptionKind, OptionValue, TypedOption};
use crate::kit::text::Phrase;

pub const PLAYERS: TypedOption<usize> = TypedOption::number(
    Phrase::new("jogadores", "players"),
    Phrase::new("Quantas pessoas jogam", "How many people play"),
    1..=2,
    1,
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const NAME: Phrase = Phrase::new("nível", "level");

    pub const fn option(about: Phrase, default: Self) -> TypedOption<Self> {
        const NAMES: &[Phrase] = &[
            Phrase::new("fácil", "easy"),
            Phrase::new("médio", "medium"),
            Phrase::new("difícil", "hard"),
        ];
        TypedOption::new(
            Self::NAME,
            about,
            OptionKind::Choice(NAMES),
            Some(default as usize),
        )
    }
}

impl OptionValue for Level {
    fn of(number: Option<usize>) -> Option<Self> {
        [Self::Easy, Self::Medium, Self::Hard].get(number?).copied()
    }
}
