//! A game behind one type, with its secrets as text, so that all else is written once.

use std::fmt::Debug;
use std::rc::Rc;

use super::difficulty::Difficulty;
use super::former::Generator;
use super::puzzle::Puzzle;
use super::stage::{COURSE, StageRequest};
use super::walkthrough::{deepest_technique, lessons};
use super::{BestPlay, Game, Help, Info, Position, Sounds};
use crate::dice::{Dice, Seed};
use crate::options::{OptionSpec, Options};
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

impl PartialEq for GameEntry {
    fn eq(&self, other: &Self) -> bool {
        self.info.name == other.info.name
    }
}

impl GameEntry {
    pub const fn of<G: Game>() -> Self {
        Self {
            info: G::INFO,
            help: G::help,
            sounds: G::sounds,
            best_play: best_play::<G>,
            start: start::<G>,
            secrets: secrets::<G>,
            draw: draw::<G>,
            secret_comes_later: G::secret_comes_later,
        }
    }

    pub fn id(&self) -> String {
        self.info.name.id()
    }

    /// With a seed, it is a twin of the stage.
    pub fn stage(&self, number: usize, twin: Option<Seed>, lang: Lang) -> Option<Puzzle> {
        let mut request = StageRequest::new(number, self.stage_seed(number), lang);
        if let Some(seed) = twin {
            request = request.twin(seed);
        }
        let Some(maker) = &self.info.puzzles else {
            return Some(self.info.stages?(&mut request));
        };
        let line = lang.speaking(|| (maker.stage)(&mut request)).line();
        let mut request = StageRequest::new(number, self.stage_seed(number), lang);
        Some(Puzzle {
            idea: (maker.stage_idea)(&mut request),
            ..(maker.read)(&line).ok()?.build().ok()?
        })
    }

    pub fn graded(
        &self,
        generator: Generator,
        difficulty: Difficulty,
        seed: Seed,
        lang: Lang,
    ) -> Option<Puzzle> {
        // Games must not share their draws where they share a seed.
        let seed = seed.branch(&self.id(), difficulty.get());
        if let Some(maker) = &self.info.puzzles {
            let make = match generator {
                Generator::Former => self.info.former_description?,
                Generator::Current => maker.graded,
            };
            let line = lang.speaking(|| make(&mut seed.dice(), difficulty)).line();
            let puzzle = (maker.read)(&line).ok()?.build().ok()?;
            return Some(match deepest_technique(&lessons(&puzzle.start)) {
                Some(technique) => puzzle.turning_on(technique),
                None => puzzle,
            });
        }
        let mut request = StageRequest::new(COURSE + 1, seed, lang);
        let make = match generator {
            Generator::Former => self.info.former,
            Generator::Current => self.info.graded,
        };
        Some(make?(&mut request, difficulty))
    }

    pub fn has_graded_puzzles(&self) -> bool {
        self.info.graded.is_some() || self.info.puzzles.is_some()
    }

    /// Its classic round is luck, where what counts is the strategy that was followed.
    pub fn is_of_luck(&self) -> bool {
        !self.info.strategies.is_empty()
    }

    pub fn has_stages(&self) -> bool {
        self.info.stages.is_some() || self.info.puzzles.is_some()
    }

    pub fn default_options(&self) -> Options {
        Options::defaults(self.info.options)
    }

    /// The option that names a file of secrets, if the game has one.
    pub fn list_option(&self) -> Option<&'static OptionSpec> {
        let mut options = self.info.options.iter().copied();
        options.find(|option| option.is_list())
    }

    pub fn has_daily(&self) -> bool {
        self.hides_something() || self.has_stages()
    }

    pub fn stage_seed(&self, number: usize) -> Seed {
        Seed::from_name(&format!("{} fase {number}", self.id()))
    }

    pub fn hides_something(&self) -> bool {
        self.info.secret.is_some()
    }

    pub fn secrets(&self, options: &Options) -> Vec<String> {
        options
            .list()
            .map_or_else(|| (self.secrets)(options), <[String]>::to_vec)
    }

    /// What a secret of a list is revealed as, which leaves out its clue.
    pub fn word_of(&self, options: &Options, secret: &str) -> Option<String> {
        (self.start)(options, Some(secret)).ok()?.reveal().secret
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

fn best_play<G: Game>(options: &Options, secret: Option<&str>) -> BestPlay {
    G::best_play(options, secret.and_then(|secret| secret.parse().ok()))
}

fn start<G: Game>(options: &Options, secret: Option<&str>) -> Result<Rc<dyn Position>, Refusal> {
    (G::INFO.check)(options)?;
    let secret = secret.map(str::parse).transpose()?;
    Ok(Rc::new(G::start(options, secret)?))
}

fn secrets<G: Game>(options: &Options) -> Vec<String> {
    G::secrets(options)
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn draw<G: Game>(options: &Options, dice: &mut Dice) -> Option<String> {
    G::draw(options, dice).map(|secret| secret.to_string())
}
