//! From what a call asks for to rounds: reading its list, and dealing.

use std::time::Duration;

use jiff::civil::Date;

use crate::dice::Seed;
use crate::options::{OptionKind, Options};
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::setup::Setup;
use crate::rules::{BestPlay, GameEntry};
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::text::{Phrase, Refusal, refusal, t};
use crate::word_list::{ListFile, OpenList};

/// Many rounds of one game.
pub struct Batch {
    pub game: &'static GameEntry,
    pub setup: Setup,
    pub secrets: Secrets,
}

pub enum Secrets {
    Drawn(usize),
    Every(Vec<String>),
}

/// By the user's own clock and time zone.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub fn time_to_midnight() -> Duration {
    jiff::ZonedDateTime::now()
        .time()
        .duration_until(jiff::civil::Time::MAX)
        .unsigned_abs()
        + Duration::from_millis(1)
}

impl GameSetup {
    /// The same, with the secrets of its list file. A person is asked how to read one that is in doubt.
    pub fn read(self, session: &mut Session) -> Result<Setup> {
        let mut list = self.list.as_ref().map(ListFile::open).transpose()?;
        if let Some(list) = &mut list {
            list.settle(session)?;
        }
        Ok(self.with_words(list, &mut |warning| session.ui.warn(warning))?)
    }

    /// It is known to make a puzzle.
    pub fn with_words(
        &self,
        list: Option<OpenList>,
        warn: &mut dyn FnMut(&str),
    ) -> std::result::Result<Setup, Refusal> {
        let Setup::Classic(mut options) = self.setup.clone() else {
            return Ok(self.setup.clone());
        };
        if let (Some(list), Some(option)) = (list, self.game.list_option())
            && let OptionKind::List(make) = option.kind
        {
            options.set_list(option, list.secrets(make, warn)?);
        }
        (self.game.info.check)(&options).map_err(|problem| problem.as_sentence())?;
        Ok(Setup::Classic(options))
    }
}

pub fn start(deal: Deal) -> Result<Round> {
    Round::new(deal).map_err(|problem| problem.as_sentence().into())
}

pub fn one_round(
    call: GameSetup,
    source: Source,
    seed: Seed,
    session: &mut Session,
) -> Result<Deal> {
    let game = call.game;
    let setup = call.read(session)?;
    let options = setup.options(game);
    match source {
        Source::Drawn => Ok(Deal::drawn(game, setup, seed)),
        Source::Daily(date) => Ok(Deal::daily(game, options, date.unwrap_or_else(today))),
        Source::Given(secret) => {
            let form = game
                .info
                .secret
                .map(|form| form(&options))
                .unwrap_or_default();
            let deal = Deal::with_secret(game, options, secret, seed);
            deal.start().map_err(|problem| {
                refusal!(
                    "Segredo inválido. {problem}: use {form}.",
                    "Invalid secret. {problem}: use {form}."
                )
            })?;
            Ok(deal)
        }
    }
}

impl Batch {
    pub fn new(call: GameSetup, amount: Amount, session: &mut Session) -> Result<Self> {
        let game = call.game;
        let setup = call.read(session)?;
        let secrets = match (amount, &setup) {
            (Amount::Count(count), _) => Secrets::Drawn(count),
            (Amount::Every { instead }, Setup::Graded(_)) => return Err(too_many(instead)),
            (Amount::Every { instead }, Setup::Classic(options)) if game.hides_something() => {
                let secrets = game.secrets(options);
                if secrets.is_empty() {
                    return Err(too_many(instead));
                }
                Secrets::Every(secrets)
            }
            (Amount::Every { .. }, _) => Secrets::Drawn(1),
        };
        Ok(Self {
            game,
            setup,
            secrets,
        })
    }

    pub fn options(&self) -> Options {
        self.setup.options(self.game)
    }

    pub fn best_play(&self) -> BestPlay {
        if !self.setup.is_classic()
            && let Ok(round) = Round::new(self.deal(0, Seed(0)))
        {
            return match round.best_play() {
                BestPlay::Wins(..1.0) if self.setup.difficulty().is_some() => BestPlay::Luck,
                // Each graded puzzle has a count of its own.
                BestPlay::Least(_) | BestPlay::Aim(_) if self.setup.difficulty().is_some() => {
                    BestPlay::Wins(1.0)
                }
                best => best,
            };
        }
        (self.game.best_play)(&self.options(), None)
    }

    pub fn rounds(&self) -> usize {
        match &self.secrets {
            Secrets::Drawn(count) => *count,
            Secrets::Every(secrets) => secrets.len(),
        }
    }

    /// Each round has a seed of its own, so it does not depend on the others or on their order.
    pub fn round(&self, n: usize, seed: Seed) -> std::result::Result<Round, Refusal> {
        let mut round = Round::new(self.deal(n, seed))?;
        round.redraw_luck(seed.nth(n));
        Ok(round)
    }

    fn deal(&self, n: usize, seed: Seed) -> Deal {
        let seed = seed.nth(n);
        match &self.secrets {
            Secrets::Drawn(_) => Deal::drawn(self.game, self.setup.clone(), seed),
            Secrets::Every(secrets) => {
                Deal::with_secret(self.game, self.options(), secrets[n].clone(), seed)
            }
        }
    }
}

/// A game as the call sets it up.
pub struct GameSetup {
    pub game: &'static GameEntry,
    pub setup: Setup,
    /// A file of secrets to draw from.
    pub list: Option<ListFile>,
}

/// Where the puzzle of one round comes from.
pub enum Source {
    Drawn,
    Given(String),
    /// Of this date, or of today.
    Daily(Option<Date>),
}

/// How many rounds a batch has.
pub enum Amount {
    Count(usize),
    /// `instead` is the flag to use where the secrets cannot be listed.
    Every {
        instead: Phrase,
    },
}

fn too_many(instead: Phrase) -> Stop {
    Stop::BadCall(t!(
        "São segredos demais para listar: use --{instead}.",
        "There are too many secrets to list: use --{instead}."
    ))
}
