//! The options that several games have.

use super::{OptionKind, OptionValue, TypedOption};
use crate::rules::difficulty::Difficulty;
use crate::text::Phrase;

pub const PLAYERS: TypedOption<usize> = TypedOption::number(
    Phrase::new("jogadores", "players"),
    Phrase::new("Quantas pessoas jogam", "How many people play"),
    1..=2,
    1,
);

pub const LAST_STAGE: usize = 1_000_000_000;

pub const STAGE: TypedOption<Option<usize>> = TypedOption::new(
    Phrase::new("fase", "stage"),
    Phrase::new(
        "Joga uma fase, com regra e meta próprias",
        "Plays a stage, with its own rule and goal",
    ),
    OptionKind::Number(1..=LAST_STAGE),
    None,
);

pub const DIFFICULTY: TypedOption<Option<Difficulty>> = TypedOption::new(
    Phrase::new("dificuldade", "difficulty"),
    Phrase::new(
        "Joga um enigma novo, com regra e meta próprias",
        "Plays a fresh puzzle, with its own rule and goal",
    ),
    OptionKind::Number(1..=10),
    None,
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
