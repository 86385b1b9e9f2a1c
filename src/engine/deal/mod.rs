//! How a round begins: its game, what was dealt, and its occasion.

pub mod call;
pub mod id;
pub mod occasion;
pub mod setup;

use std::rc::Rc;

use jiff::civil::Date;
use rustc_hash::FxHashSet;

use crate::engine::deal::id::Fingerprint;
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::Setup;
use crate::kit::dice::Seed;
use crate::kit::options::{Choice, Options};
use crate::kit::rules::description::{AnyDescription, stored_line};
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::puzzle::Puzzle;
use crate::kit::rules::puzzle_line::PuzzleLine;
use crate::kit::rules::stage::{COURSE, LAST_STAGE};
use crate::kit::rules::{GameEntry, Position};
use crate::kit::text::{Lang, Refusal};

#[derive(Clone, Debug)]
pub struct Deal {
    pub game: &'static GameEntry,
    pub dealt: Dealt,
    /// It serves the computer's moves, and names the draw. Nothing is dealt from it again.
    pub seed: Seed,
    pub occasion: Occasion,
}

#[derive(Clone, Debug)]
pub enum Dealt {
    /// The secret is in the form that `--segredo` takes.
    Classic {
        options: Options,
        secret: Option<String>,
    },
    Puzzle {
        line: PuzzleLine,
        source: PuzzleSource,
        age: Age,
    },
}

/// What a puzzle counts as.
#[derive(Clone, Copy, Debug)]
pub enum PuzzleSource {
    /// With a seed other than its own, it is a twin: another puzzle of the stage's idea and size.
    Stage(usize),
    Graded(Difficulty),
    /// Someone gave its line.
    Given,
}

#[derive(Clone, Copy, Debug)]
pub enum Age {
    /// A generator has just drawn it, in this language, so its seed would deal it again.
    Fresh(Lang),
    /// Only its line is sure to.
    Written,
}

/// A round's first position, with its rule and its goal if it is a puzzle.
pub struct Start {
    pub position: Rc<dyn Position>,
    pub puzzle: Option<Puzzle>,
}

impl Deal {
    fn casual(game: &'static GameEntry, dealt: Dealt, seed: Seed) -> Self {
        Self {
            game,
            dealt,
            seed,
            occasion: Occasion::Casual,
        }
    }

    pub fn on(self, occasion: Occasion) -> Self {
        Self { occasion, ..self }
    }

    pub fn drawn(game: &'static GameEntry, setup: Setup, seed: Seed) -> Self {
        match setup {
            Setup::Classic(options) => Self::classic(game, options, seed),
            Setup::Stage(number) => Self::stage(game, number),
            Setup::Graded(difficulty) => Self::graded(game, difficulty, seed),
            Setup::Given(line) => Self::written(game, PuzzleSource::Given, line, seed),
        }
    }

    pub fn classic(game: &'static GameEntry, options: Options, seed: Seed) -> Self {
        let secret = game.deal(&options, &mut seed.dice());
        Self::casual(game, Dealt::Classic { options, secret }, seed)
    }

    pub fn with_secret(
        game: &'static GameEntry,
        options: Options,
        secret: String,
        seed: Seed,
    ) -> Self {
        let secret = Some(secret);
        Self::casual(game, Dealt::Classic { options, secret }, seed).on(Occasion::OwnSecret)
    }

    pub fn written(
        game: &'static GameEntry,
        source: PuzzleSource,
        line: PuzzleLine,
        seed: Seed,
    ) -> Self {
        Self::casual(
            game,
            Dealt::Puzzle {
                line,
                source,
                age: Age::Written,
            },
            seed,
        )
    }

    fn fresh(
        game: &'static GameEntry,
        source: PuzzleSource,
        seed: Seed,
        generate: impl FnOnce() -> Option<AnyDescription> + Send + 'static,
    ) -> Self {
        let lang = Lang::current();
        let line = PuzzleLine::deferred(move || {
            let description = lang.speaking(generate);
            description.as_deref().map(stored_line).unwrap_or_default()
        });
        Self::casual(
            game,
            Dealt::Puzzle {
                line,
                source,
                age: Age::Fresh(lang),
            },
            seed,
        )
    }

    pub fn stage(game: &'static GameEntry, number: usize) -> Self {
        Self::stage_from(game, number, game.stage_seed(number))
    }

    pub fn stage_from(game: &'static GameEntry, number: usize, seed: Seed) -> Self {
        Self::fresh(game, PuzzleSource::Stage(number), seed, move || {
            game.draw_stage(number, seed)
        })
    }

    /// It looks different from the stage, if a few draws find one that does.
    pub fn twin(game: &'static GameEntry, number: usize, seed: Seed) -> Self {
        const DRAWS: usize = 20;
        let looks = |deal: &Self| {
            let start = deal.start().ok()?.position;
            Some((start.facts(), start.reveal().secret))
        };
        let original = looks(&Self::stage(game, number));
        let mut twins =
            (0..DRAWS).map(|draw| Self::stage_from(game, number, seed.branch("twin", draw)));
        twins
            .find(|twin| looks(twin) != original)
            .unwrap_or_else(|| Self::stage_from(game, number, seed))
    }

    pub fn graded(game: &'static GameEntry, difficulty: Difficulty, seed: Seed) -> Self {
        Self::fresh(game, PuzzleSource::Graded(difficulty), seed, move || {
            game.draw_graded(difficulty, seed)
        })
    }

    /// The same for everyone: it depends on nothing but the game, its options and the date.
    pub fn daily(game: &'static GameEntry, options: Options, date: Date) -> Self {
        let seed = Seed::from_name(&format!("{} {date}", game.id()));
        let deal = if game.hides_something() {
            let secret = match game.list_option() {
                Some(_) => word_of_the_day(game, &options, date),
                None => game.draw(&options, &mut seed.dice()),
            };
            Self::casual(game, Dealt::Classic { options, secret }, seed)
        } else {
            // A game with nothing to draw has one of its later stages.
            Self::stage(game, COURSE + 1 + seed.dice().below(LAST_STAGE - COURSE))
        };
        deal.on(Occasion::Daily(date))
    }

    pub fn setup(&self) -> Setup {
        match &self.dealt {
            Dealt::Classic { options, .. } => Setup::Classic(options.clone()),
            Dealt::Puzzle { source, line, .. } => match *source {
                PuzzleSource::Stage(number) => Setup::Stage(number),
                PuzzleSource::Graded(difficulty) => Setup::Graded(difficulty),
                PuzzleSource::Given => Setup::Given(line.clone()),
            },
        }
    }

    /// A puzzle has the game's usual ones.
    pub fn options(&self) -> Options {
        self.setup().options(self.game)
    }

    pub fn line(&self) -> Option<&PuzzleLine> {
        match &self.dealt {
            Dealt::Puzzle { line, .. } => Some(line),
            Dealt::Classic { .. } => None,
        }
    }

    pub fn secret(&self) -> Option<&str> {
        match &self.dealt {
            Dealt::Classic { secret, .. } => secret.as_deref(),
            Dealt::Puzzle { .. } => None,
        }
    }

    pub fn is_a_twin(&self) -> bool {
        self.setup()
            .stage()
            .is_some_and(|number| self.seed != self.game.stage_seed(number))
    }

    /// The number of a stage of the trail. One that serves as a daily puzzle has none.
    pub fn trail_stage(&self) -> Option<usize> {
        self.setup()
            .stage()
            .filter(|_| self.occasion == Occasion::Casual)
    }

    /// The number of a stage that serves as a daily puzzle is left out.
    pub fn label(&self) -> String {
        match (self.setup(), self.occasion) {
            (Setup::Stage(_), Occasion::Daily(_)) => String::new(),
            (setup, _) => setup.label(),
        }
    }

    pub fn title(&self) -> String {
        if self.label().is_empty() {
            self.game.info.name.to_string()
        } else {
            self.setup().title(self.game)
        }
    }

    /// Names how a puzzle was asked for, where only the first try counts. Two draws that happen
    /// to give one puzzle have two names, so chance never costs a medal.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let Occasion::Daily(date) = self.occasion else {
            return fingerprint_of(self.game, &self.setup(), self.seed);
        };
        // A day has one puzzle for each secret, whatever the other options are.
        let secret = Fingerprint::of(self.secret().unwrap_or_default());
        Some(Fingerprint::of(&format!(
            "{date} {} {secret}",
            self.game.id()
        )))
    }

    pub fn start(&self) -> Result<Start, Refusal> {
        Ok(match &self.dealt {
            Dealt::Classic { options, secret } => Start {
                position: (self.game.start)(options, secret.as_deref())?,
                puzzle: None,
            },
            Dealt::Puzzle { line, .. } => {
                let puzzle = self.game.build(line.text())?;
                Start {
                    position: puzzle.start.clone(),
                    puzzle: Some(puzzle),
                }
            }
        })
    }
}

impl Setup {
    /// A classic game has none.
    pub fn source(&self) -> Option<PuzzleSource> {
        match self {
            Self::Classic(_) => None,
            Self::Stage(number) => Some(PuzzleSource::Stage(*number)),
            Self::Graded(difficulty) => Some(PuzzleSource::Graded(*difficulty)),
            Self::Given(_) => Some(PuzzleSource::Given),
        }
    }
}

pub fn fingerprint_of(game: &GameEntry, setup: &Setup, seed: Seed) -> Option<Fingerprint> {
    let name = match setup {
        Setup::Given(line) => line.text().to_owned(),
        _ => {
            let Choice { option, value } = setup.flag()?;
            format!("{}={value} {}", option.name.id(), seed.0)
        }
    };
    Some(Fingerprint::of(&format!("{} {name}", game.id())))
}

/// The days go through the list in one shuffled order.
fn word_of_the_day(game: &GameEntry, options: &Options, date: Date) -> Option<String> {
    let mut secrets = game.secrets(options);
    let mut words = FxHashSet::default();
    secrets.retain(|secret| words.insert(game.word_of(options, secret)));
    Seed::from_name(&game.id()).dice().shuffle(&mut secrets);
    let days = date.duration_since(Date::MIN).as_hours() as usize / 24;
    Some(secrets.swap_remove(days.checked_rem(secrets.len())?))
}
