//! How a round begins: its game, its options and its puzzle.

use std::fmt::{self, Display};

use jiff::civil::Date;

use super::log::RoundId;
use crate::dice::Seed;
use crate::options::{LAST_STAGE, Options};
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::rules::stage::COURSE;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// The program chose the puzzle, or it is a stage.
    Drawn,
    /// The player chose the secret.
    Given,
    /// A game's own daily puzzle.
    Daily(Date),
    /// One of the three puzzles of Hoje.
    Today(Date),
    /// The puzzle of a run of Desafio that comes after so many others.
    Challenge { run: RoundId, index: usize },
}

impl Origin {
    /// Reads what `Display` writes.
    pub fn read(text: &str) -> Option<Self> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["sorteio"] => Self::Drawn,
            ["segredo"] => Self::Given,
            ["hoje", date] => Self::Today(date.parse().ok()?),
            ["desafio", run, index] => Self::Challenge {
                run: RoundId::read(run)?,
                index: index.parse().ok()?,
            },
            _ => Self::Daily(text.parse().ok()?),
        })
    }
}

/// As files hold it.
impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Drawn => f.write_str("sorteio"),
            Self::Given => f.write_str("segredo"),
            Self::Daily(date) => date.fmt(f),
            Self::Today(date) => write!(f, "hoje:{date}"),
            Self::Challenge { run, index } => write!(f, "desafio:{run}:{index}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Deal {
    pub game: &'static GameEntry,
    pub options: Options,
    /// In the form that `--segredo` takes. A stage has none, since its number says it all.
    pub secret: Option<String>,
    /// For a stage, the language of its words. It holds if the round is resumed in the other one.
    pub stage_language: Option<Lang>,
    pub origin: Origin,
    /// For a stage's puzzle, and for the computer's moves that are yet to be made.
    pub seed: Seed,
}

impl Deal {
    /// The stage that the options name, or else a puzzle drawn from the seed.
    pub fn drawn(game: &'static GameEntry, options: Options, seed: Seed) -> Self {
        if let Some(number) = options.stage() {
            return Self::stage(game, number);
        }
        if let Some(difficulty) = options.difficulty() {
            return Self::graded(game, difficulty, seed);
        }
        let secret = game.deal(&options, &mut seed.dice());
        Self {
            game,
            options,
            secret,
            stage_language: None,
            origin: Origin::Drawn,
            seed,
        }
    }

    pub fn stage(game: &'static GameEntry, number: usize) -> Self {
        Self {
            game,
            options: game.stage_options(number),
            secret: None,
            stage_language: Some(Lang::current()),
            origin: Origin::Drawn,
            seed: game.stage_seed(number),
        }
    }

    /// Another puzzle of a stage's idea and size, whose medal counts for that stage.
    pub fn twin(game: &'static GameEntry, number: usize, seed: Seed) -> Self {
        const DRAWS: usize = 20;
        let original = Self::stage(game, number);
        let looks_of = |seed: Seed| {
            let stage = game.stage(&original.options, seed, Lang::current())?;
            Some((stage.start.facts(), stage.start.reveal().secret))
        };
        let seen = looks_of(original.seed);
        let mut seeds = (0..DRAWS).map(|draw| seed.branch("twin", draw));
        Self {
            seed: seeds.find(|&seed| looks_of(seed) != seen).unwrap_or(seed),
            ..original
        }
    }

    pub fn is_twin(&self) -> bool {
        self.options
            .stage()
            .is_some_and(|number| self.seed != self.game.stage_seed(number))
    }

    pub fn graded(game: &'static GameEntry, difficulty: Difficulty, seed: Seed) -> Self {
        Self {
            game,
            options: game.graded_options(difficulty),
            secret: None,
            stage_language: Some(Lang::current()),
            origin: Origin::Drawn,
            seed,
        }
    }

    pub fn given(game: &'static GameEntry, options: Options, secret: String, seed: Seed) -> Self {
        Self {
            game,
            options,
            secret: Some(secret),
            stage_language: None,
            origin: Origin::Given,
            seed,
        }
    }

    /// The same for everyone: it depends on nothing but the game, its options and the date.
    pub fn daily(game: &'static GameEntry, options: Options, date: Date) -> Self {
        let origin = Origin::Daily(date);
        let seed = Seed::from_name(&format!("{} {date}", game.id()));
        // A game with nothing to draw has one of its later stages.
        if !game.hides_something() {
            let number = COURSE + 1 + seed.dice().below(LAST_STAGE - COURSE);
            return Self {
                origin,
                ..Self::stage(game, number)
            };
        }
        let secret = game.draw(&options, &mut seed.dice());
        Self {
            game,
            options,
            secret,
            stage_language: None,
            origin,
            seed,
        }
    }

    /// Whether both are the same puzzle under the same rules.
    pub fn is_like(&self, other: &Self) -> bool {
        self.origin == other.origin
            && self.secret == other.secret
            && (self.seed == other.seed || !self.options.is_staged())
            && self.stage_language == other.stage_language
            && self.options.to_string() == other.options.to_string()
    }
}
