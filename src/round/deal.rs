//! How a round begins: its game, its puzzle and its occasion.

use std::rc::Rc;

use jiff::civil::Date;
use rustc_hash::FxHashSet;

use super::id::Fingerprint;
use super::occasion::Occasion;
use super::setup::Setup;
use crate::dice::Seed;
use crate::options::{Choice, Options};
use crate::rules::difficulty::Difficulty;
use crate::rules::former::Generator;
use crate::rules::puzzle::Puzzle;
use crate::rules::stage::{COURSE, LAST_STAGE};
use crate::rules::{GameEntry, Position};
use crate::text::{Lang, Refusal, refusal};

#[derive(Clone, Debug)]
pub struct Deal {
    pub game: &'static GameEntry,
    pub dealt: Dealt,
    pub occasion: Occasion,
}

/// `lang` is that of a puzzle's own words, which stay if the round is resumed in the other language.
#[derive(Clone, Debug)]
pub enum Dealt {
    /// The secret is in the form that `--segredo` takes. The seed serves the computer's moves.
    Classic {
        options: Options,
        secret: Option<String>,
        seed: Seed,
    },
    /// A twin is another puzzle of the stage's idea and size, whose medal counts for the stage.
    Stage {
        number: usize,
        twin: Option<Seed>,
        lang: Lang,
    },
    Graded {
        generator: Generator,
        difficulty: Difficulty,
        seed: Seed,
        lang: Lang,
    },
}

/// A puzzle's first position, with the rule and the goal of a stage or a graded puzzle.
pub struct Start {
    pub position: Rc<dyn Position>,
    pub puzzle: Option<Puzzle>,
}

impl Deal {
    fn casual(game: &'static GameEntry, dealt: Dealt) -> Self {
        Self {
            game,
            dealt,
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
        }
    }

    pub fn classic(game: &'static GameEntry, options: Options, seed: Seed) -> Self {
        let secret = game.deal(&options, &mut seed.dice());
        Self::casual(
            game,
            Dealt::Classic {
                options,
                secret,
                seed,
            },
        )
    }

    pub fn with_secret(
        game: &'static GameEntry,
        options: Options,
        secret: String,
        seed: Seed,
    ) -> Self {
        let secret = Some(secret);
        Self::casual(
            game,
            Dealt::Classic {
                options,
                secret,
                seed,
            },
        )
        .on(Occasion::OwnSecret)
    }

    pub fn stage(game: &'static GameEntry, number: usize) -> Self {
        Self::casual(
            game,
            Dealt::Stage {
                number,
                twin: None,
                lang: Lang::current(),
            },
        )
    }

    pub fn twin(game: &'static GameEntry, number: usize, seed: Seed) -> Self {
        const DRAWS: usize = 20;
        let lang = Lang::current();
        let looks = |twin| {
            let start = game.stage(number, twin, lang)?.start;
            Some((start.facts(), start.reveal().secret))
        };
        let original = looks(None);
        let mut seeds = (0..DRAWS).map(|draw| seed.branch("twin", draw));
        let twin = seeds
            .find(|&seed| looks(Some(seed)) != original)
            .or(Some(seed));
        Self::casual(game, Dealt::Stage { number, twin, lang })
    }

    pub fn graded(game: &'static GameEntry, difficulty: Difficulty, seed: Seed) -> Self {
        Self::casual(
            game,
            Dealt::Graded {
                generator: Generator::Current,
                difficulty,
                seed,
                lang: Lang::current(),
            },
        )
    }

    /// The same for everyone: it depends on nothing but the game, its options and the date.
    pub fn daily(game: &'static GameEntry, options: Options, date: Date) -> Self {
        let seed = Seed::from_name(&format!("{} {date}", game.id()));
        let deal = if game.hides_something() {
            let secret = match game.list_option() {
                Some(_) => word_of_the_day(game, &options, date),
                None => game.draw(&options, &mut seed.dice()),
            };
            Self::casual(
                game,
                Dealt::Classic {
                    options,
                    secret,
                    seed,
                },
            )
        } else {
            // A game with nothing to draw has one of its later stages.
            Self::stage(game, COURSE + 1 + seed.dice().below(LAST_STAGE - COURSE))
        };
        deal.on(Occasion::Daily(date))
    }

    pub fn setup(&self) -> Setup {
        match &self.dealt {
            Dealt::Classic { options, .. } => Setup::Classic(options.clone()),
            Dealt::Stage { number, .. } => Setup::Stage(*number),
            Dealt::Graded { difficulty, .. } => Setup::Graded(*difficulty),
        }
    }

    /// A stage and a graded puzzle have the game's usual ones.
    pub fn options(&self) -> Options {
        self.setup().options(self.game)
    }

    pub fn seed(&self) -> Seed {
        match self.dealt {
            Dealt::Classic { seed, .. } | Dealt::Graded { seed, .. } => seed,
            Dealt::Stage { number, twin, .. } => twin.unwrap_or(self.game.stage_seed(number)),
        }
    }

    /// That of a stage's or a graded puzzle's own words.
    pub fn lang(&self) -> Option<Lang> {
        match self.dealt {
            Dealt::Stage { lang, .. } | Dealt::Graded { lang, .. } => Some(lang),
            Dealt::Classic { .. } => None,
        }
    }

    pub fn secret(&self) -> Option<&str> {
        match &self.dealt {
            Dealt::Classic { secret, .. } => secret.as_deref(),
            Dealt::Stage { .. } | Dealt::Graded { .. } => None,
        }
    }

    /// The number of a stage of the trail. One that serves as a daily puzzle has none.
    pub fn trail_stage(&self) -> Option<usize> {
        self.setup()
            .stage()
            .filter(|_| self.occasion == Occasion::Casual)
    }

    /// The number of a stage that serves as a daily puzzle is left out.
    pub fn label(&self) -> String {
        match (&self.dealt, self.occasion) {
            (Dealt::Stage { .. }, Occasion::Daily(_)) => String::new(),
            _ => self.setup().label(),
        }
    }

    pub fn title(&self) -> String {
        if self.label().is_empty() {
            self.game.info.name.to_string()
        } else {
            self.setup().title(self.game)
        }
    }

    /// Names a puzzle of which only the first try counts. The language is no part of the name.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let Occasion::Daily(date) = self.occasion else {
            let fingerprint = fingerprint_of(self.game, &self.setup(), self.seed())?;
            return Some(match self.dealt {
                Dealt::Graded {
                    generator: Generator::Current,
                    ..
                } => Fingerprint::of(&format!("{fingerprint} 2")),
                _ => fingerprint,
            });
        };
        // A day has one puzzle for each secret, whatever the other options are.
        let secret = Fingerprint::of(self.secret().unwrap_or_default());
        Some(Fingerprint::of(&format!(
            "{date} {} {secret}",
            self.game.id()
        )))
    }

    pub fn start(&self) -> Result<Start, Refusal> {
        let stage = match self.dealt {
            Dealt::Classic { ref options, .. } => {
                let position = (self.game.start)(options, self.secret())?;
                return Ok(Start {
                    position,
                    puzzle: None,
                });
            }
            Dealt::Stage { number, twin, lang } => self.game.stage(number, twin, lang),
            Dealt::Graded {
                generator,
                difficulty,
                seed,
                lang,
            } => self.game.graded(generator, difficulty, seed, lang),
        };
        let stage = stage
            .ok_or_else(|| refusal!("Este jogo não tem enigmas", "This game has no puzzles"))?;
        Ok(Start {
            position: stage.start.clone(),
            puzzle: Some(stage),
        })
    }
}

/// Of a stage, or of a puzzle of the former generator.
pub fn fingerprint_of(game: &GameEntry, setup: &Setup, seed: Seed) -> Option<Fingerprint> {
    let Choice { option, value } = setup.flag()?;
    let name = format!("{} {}={value} {}", game.id(), option.name.id(), seed.0);
    Some(Fingerprint::of(&name))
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
