//! Any game behind one type, with secrets and moves as text, so that all else is written once.

use std::fmt::Debug;
use std::rc::Rc;

use serde_json::Value;

use super::options::Options;
use super::price::Price;
use super::stage::{STAGE, Stage, StageRequest};
use super::{BestPlay, Event, Game, Help, Hint, Info, Play, Reveal, Turn, View};
use crate::cue::Sound;
use crate::dice::{Dice, Seed};
use crate::picture::scene::{Scene, SceneRequest};
use crate::text::{Lang, Refusal};

type Start = fn(&Options, Option<&str>) -> Result<Rc<dyn Position>, Refusal>;

/// A game's line in the list of games.
#[derive(Debug)]
pub struct GameEntry {
    pub info: Info,
    pub help: fn() -> Help,
    pub sounds: fn() -> Vec<Sound>,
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

pub struct MoveResult {
    /// The move as a save holds it.
    pub mv: String,
    pub position: Rc<dyn Position>,
    pub event: Event,
}

/// See [`Play`] for what each method does.
pub trait Position: Debug {
    fn turn(&self) -> Turn;
    fn play(&self, text: &str) -> Result<MoveResult, Refusal>;
    /// A stored move, as it is typed in the current language.
    fn spell(&self, mv: &str) -> String;
    fn computer(&self, dice: &mut Dice) -> Option<String>;
    fn view(&self) -> View;
    fn scene(&self, request: &SceneRequest) -> Scene;
    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>>;
    fn hint(&self) -> Hint<String>;

    fn price(&self, mv: &str) -> Option<Price>;
    fn count(&self) -> usize;
    fn moves(&self) -> Option<Vec<String>>;
    fn facts(&self) -> Value;
    fn reveal(&self) -> Reveal;
}

impl<G: Play> Position for G {
    fn turn(&self) -> Turn {
        Play::turn(self)
    }

    fn play(&self, text: &str) -> Result<MoveResult, Refusal> {
        let mv = self
            .read(text)
            .map_err(|problem| match Play::turn(self).prompt() {
                Some(prompt) => problem.asking_for(&prompt.wanted),
                None => problem,
            })?;
        let (position, event) = Play::play(self, &mv)?;
        Ok(MoveResult {
            mv: Lang::Pt.speaking(|| mv.to_string()),
            position: Rc::new(position),
            event,
        })
    }

    fn spell(&self, mv: &str) -> String {
        self.read(mv)
            .map_or_else(|_| mv.to_owned(), |mv| mv.to_string())
    }

    fn computer(&self, dice: &mut Dice) -> Option<String> {
        Play::computer(self, dice).map(|mv| mv.to_string())
    }

    fn view(&self) -> View {
        Play::view(self)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Play::scene(self, request)
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        Play::question(self, line)
    }

    fn hint(&self) -> Hint<String> {
        match Play::hint(self) {
            Hint::Play {
                mv,
                why,
                marks,
                nudges,
            } => Hint::Play {
                mv: mv.to_string(),
                why,
                marks,
                nudges,
            },
            Hint::Lost(why) => Hint::Lost(why),
        }
    }

    fn price(&self, mv: &str) -> Option<Price> {
        Play::price(self, &self.read(mv).ok()?)
    }

    fn count(&self) -> usize {
        Play::count(self)
    }

    fn moves(&self) -> Option<Vec<String>> {
        Play::moves(self).map(|moves| moves.iter().map(ToString::to_string).collect())
    }

    fn facts(&self) -> Value {
        Play::facts(self)
    }

    fn reveal(&self) -> Reveal {
        Play::reveal(self)
    }
}
