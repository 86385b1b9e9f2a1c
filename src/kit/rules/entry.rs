//! A game behind one type, with its secrets as text, so that all else is written once.

use std::fmt::Debug;
use std::rc::Rc;

use super::course::{Course, Place};
use super::description::{AnyDescription, stored_line};
use super::difficulty::Difficulty;
use super::puzzle::Puzzle;
use super::puzzle_line::PuzzleLine;
use super::stage::StageRequest;
use super::{BestPlay, Game, Help, Info, Position, Rule, Sounds};
use crate::kit::dice::{Dice, Seed};
use crate::kit::options::{MakeSecret, OptionKind, OptionSpec, Options};
use crate::kit::text::{Refusal, refusal};

type Start = fn(&Options, Option<&str>) -> Result<Rc<dyn Position>, Refusal>;

/// A game's line in the list of games.
#[derive(Clone, Debug)]
pub struct GameEntry {
    pub info: Info,
    pub help: fn() -> Help,
    pub rule: fn(&Options) -> Rule,
    pub sounds: fn() -> Sounds,
    pub spoken_keys: fn() -> Vec<String>,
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
            rule: G::rule,
            sounds: G::sounds,
            spoken_keys: G::spoken_keys,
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

    pub fn has_puzzles(&self) -> bool {
        self.info.puzzles.is_some()
    }

    fn stage_request(&self, number: usize, seed: Seed) -> StageRequest {
        let own = self.stage_seed(number);
        let request = StageRequest::new(number, own);
        if seed == own {
            request
        } else {
            request.twin(seed)
        }
    }

    /// With any seed but the stage's own, it is a twin of the stage.
    pub fn draw_stage(&self, number: usize, seed: Seed) -> Option<AnyDescription> {
        let course = self.course()?;
        match course.place_of_stage(number) {
            Some(_) if seed == self.stage_seed(number) => {
                self.description(course.stage(number)?).ok()
            }
            Some(place) => {
                let dice = &mut seed.branch(&self.id(), number).dice();
                Some((place.chapter.draw)(dice, number - place.first_stage))
            }
            None => self.generate_stage(number, seed),
        }
    }

    pub fn course(&self) -> Option<Course> {
        Some(self.info.puzzles?.course)
    }

    /// There are none in a game with no puzzles.
    pub fn chapters(&self) -> Vec<Place> {
        self.course().map(Course::places).unwrap_or_default()
    }

    /// A stage after the course. For a lower number, it is the one that 0.2.0 had there.
    pub fn generate_stage(&self, number: usize, seed: Seed) -> Option<AnyDescription> {
        Some((self.info.puzzles.as_ref()?.stage)(
            &mut self.stage_request(number, seed),
        ))
    }

    pub fn stage_idea(&self, number: usize) -> Option<String> {
        let mut request = self.stage_request(number, self.stage_seed(number));
        Some((self.info.puzzles.as_ref()?.stage_idea)(&mut request))
    }

    /// Games must not share their draws where they share a seed.
    pub fn dice_for(&self, difficulty: Difficulty, seed: Seed) -> Dice {
        seed.branch(&self.id(), difficulty.get()).dice()
    }

    pub fn draw_graded(&self, difficulty: Difficulty, seed: Seed) -> Option<AnyDescription> {
        Some((self.info.puzzles.as_ref()?.graded)(
            &mut self.dice_for(difficulty, seed),
            difficulty,
        ))
    }

    pub fn description(&self, line: &str) -> Result<AnyDescription, Refusal> {
        match &self.info.puzzles {
            Some(maker) => (maker.read)(line),
            None => Err(refusal!(
                "Este jogo não tem enigmas",
                "This game has no puzzles"
            )),
        }
    }

    pub fn build(&self, line: &str) -> Result<Puzzle, Refusal> {
        self.description(line)?.build()
    }

    /// A line as a person gave it, once it is known to make a puzzle.
    pub fn checked_line(&self, typed: &str) -> Result<PuzzleLine, Refusal> {
        let line = stored_line(&*self.description(typed)?);
        self.build(&line)?;
        Ok(PuzzleLine::new(line))
    }

    /// Its classic round is luck, where what counts is the strategy that was followed.
    pub fn is_of_luck(&self) -> bool {
        !self.info.strategies.is_empty()
    }

    pub fn default_options(&self) -> Options {
        Options::defaults(self.info.options)
    }

    /// The option that names a file of secrets, if the game has one.
    pub fn list_option(&self) -> Option<&'static OptionSpec> {
        let mut options = self.info.options.iter().copied();
        options.find(|option| option.is_list())
    }

    /// What turns a word of such a file, and its clue, into a secret.
    pub fn secret_maker(&self) -> Option<MakeSecret> {
        match self.list_option()?.kind {
            OptionKind::List(make) => Some(make),
            _ => None,
        }
    }

    pub fn has_daily(&self) -> bool {
        self.hides_something() || self.has_puzzles()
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
