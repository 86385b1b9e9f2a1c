//! How a round begins: its game, its options and its puzzle.

use jiff::civil::Date;

use crate::dice::Seed;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::rules::options::{LAST_STAGE, Options};
use crate::rules::stage::COURSE;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// The program chose the puzzle, or it is a stage.
    Drawn,
    /// The player chose the secret.
    Given,
    Daily(Date),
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
            && self.stage_language == other.stage_language
            && self.options.to_string() == other.options.to_string()
    }
}
