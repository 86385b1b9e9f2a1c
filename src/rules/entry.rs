//! A game behind one type, with its secrets as text, so that all else is written once.

use std::fmt::Debug;
use std::rc::Rc;

use super::options::{Options, STAGE};
use super::stage::{Stage, StageRequest};
use super::{BestPlay, Game, Help, Info, Position, Sounds};
use crate::dice::{Dice, Seed};
use crate::text::{Lang, Refusal};

type Start = fn(&Options, Option<&str>) -> Result<Rc<dyn Position>, Refusal>;

/// A game's line in the list of games.
#[derive(Debug)]
pub struct GameEntry {
    pub info: Info,
    pub help: fn() -> Help,
    pub sounds: fn() -> Sounds,
    pub best_play: fn(&Options, Option<&str>) -> BestPlay,

    pub start: Start,
    secrets: fn(&Options) -> Vec<String>,
    draw: fn(&Options, &mut Dice) -> Option<String>,
    secret_comes_later: fn(&Options) -> bool,
}

impl GameEntry {
    pub const fn of<G: Game>() -> Self {
        Self {
            info: G::INFO,
            help: G::help,
            sounds: G::sounds,
            best_play: |options, secret| {
                G::best_play(options, secret.and_then(|secret| secret.parse().ok()))
            },

            start: |options, secret| {
                (G::INFO.check)(options)?;
                Ok(Rc::new(G::start(
                    options,
                    secret.map(str::parse).transpose()?,
                )?))
            },
            secrets: |options| {
                G::secrets(options)
                    .iter()
                    .map(ToString::to_string)
                    .collect()
            },
            draw: |options, dice| G::draw(options, dice).map(|secret| secret.to_string()),
            secret_comes_later: G::secret_comes_later,
        }
    }

    pub fn id(&self) -> String {
        self.info.name.id()
    }

    /// Its name, with its level and any unusual option.
    pub fn title(&self, options: &Options) -> String {
        let name = self.info.name;
        let label = options.label();
        if label.is_empty() {
            name.to_string()
        } else {
            format!("{name} ({label})")
        }
    }

    /// The stage that these options name, if they name one.
    pub fn stage(&self, options: &Options, lang: Lang) -> Option<Stage> {
        let number = options.stage()?;
        Some(self.info.stages?(&mut StageRequest {
            number,
            dice: self.stage_seed(number).dice(),
            lang,
        }))
    }

    pub fn has_daily(&self) -> bool {
        self.hides_something() || self.info.stages.is_some()
    }

    pub fn stage_seed(&self, number: usize) -> Seed {
        Seed::from_name(&format!("{} fase {number}", self.id()))
    }

    /// Its usual options, but for the stage.
    pub fn stage_options(&self, number: usize) -> Options {
        let mut options = Options::defaults(self.info.options);
        options.set(&STAGE.spec, number);
        options
    }

    pub fn hides_something(&self) -> bool {
        self.info.secret.is_some()
    }

    pub fn secrets(&self, options: &Options) -> Vec<String> {
        options
            .list()
            .map_or_else(|| (self.secrets)(options), <[String]>::to_vec)
    }

    /// A whole puzzle, from the user's own list where there is one.
    pub fn draw(&self, options: &Options, dice: &mut Dice) -> Option<String> {
        match options.list() {
            Some(list) => Some(dice.pick(list)),
            None => (self.draw)(options, dice),
        }
    }

    /// The secret that an ordinary round starts with.
    pub fn deal(&self, options: &Options, dice: &mut Dice) -> Option<String> {
        let later = options.list().is_none() && (self.secret_comes_later)(options);
        if later {
            None
        } else {
            self.draw(options, dice)
        }
    }
}
