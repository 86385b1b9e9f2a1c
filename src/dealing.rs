//! From what a call asks for to rounds: reading its list, and dealing.

use jiff::civil::Date;

use crate::dice::Seed;
use crate::options::{OptionKind, Options};
use crate::round::Round;
use crate::round::deal::{Deal, Origin};
use crate::rules::{BestPlay, GameEntry};
use crate::stop::{Result, Stop};
use crate::terminal::Ui;
use crate::text::{Phrase, Refusal, t};
use crate::word_list;
use crate::word_list::ListFile;

/// Many rounds of one game.
pub struct Batch {
    pub game: &'static GameEntry,
    pub options: Options,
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

/// The call's options, with the secrets of its list file.
fn options(setup: GameSetup, ui: &mut Ui) -> Result<Options> {
    let mut options = setup.options;
    for option in setup.game.info.options {
        if let OptionKind::List(make) = option.kind
            && let Some(file) = &setup.list
        {
            let secrets = word_list::read(file, make, &mut |warning| ui.warn(warning))?;
            options.set_list(option, secrets);
        }
    }
    (setup.game.info.check)(&options).map_err(|problem| problem.as_sentence())?;
    Ok(options)
}

pub fn start(deal: Deal) -> Result<Round> {
    let given_form = match (deal.origin, deal.game.info.secret) {
        (Origin::Given, Some(form)) => Some(form(&deal.options)),
        _ => None,
    };
    Round::new(deal).map_err(|problem| match given_form {
        Some(form) => Stop::BadCall(t!(
            "Segredo inválido. {problem}: use {form}.",
            "Invalid secret. {problem}: use {form}."
        )),
        None => problem.as_sentence().into(),
    })
}

pub fn one_round(setup: GameSetup, puzzle: Puzzle, seed: Seed, ui: &mut Ui) -> Result<Round> {
    let game = setup.game;
    let options = options(setup, ui)?;
    start(match puzzle {
        Puzzle::Drawn => Deal::drawn(game, options, seed),
        Puzzle::Given(secret) => Deal::given(game, options, secret, seed),
        Puzzle::Daily(date) => Deal::daily(game, options, date.unwrap_or_else(today)),
    })
}

impl Batch {
    pub fn new(setup: GameSetup, amount: Amount, ui: &mut Ui) -> Result<Self> {
        let game = setup.game;
        let options = options(setup, ui)?;
        let secrets = match amount {
            Amount::Count(count) => Secrets::Drawn(count),
            Amount::Every { instead } if options.difficulty().is_some() => {
                return Err(too_many(instead));
            }
            Amount::Every { .. } if !game.hides_something() || options.stage().is_some() => {
                Secrets::Drawn(1)
            }
            Amount::Every { instead } => {
                let secrets = game.secrets(&options);
                if secrets.is_empty() {
                    return Err(too_many(instead));
                }
                Secrets::Every(secrets)
            }
        };
        Ok(Self {
            game,
            options,
            secrets,
        })
    }

    pub fn best_play(&self) -> BestPlay {
        if self.options.is_staged()
            && let Ok(round) = Round::new(self.deal(0, Seed(0)))
        {
            return match round.best_play() {
                // Each graded puzzle has a count of its own.
                BestPlay::Least(_) | BestPlay::Aim(_) if self.options.difficulty().is_some() => {
                    BestPlay::Wins(1.0)
                }
                best => best,
            };
        }
        (self.game.best_play)(&self.options, None)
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
        let options = self.options.clone();
        let seed = seed.nth(n);
        match &self.secrets {
            Secrets::Drawn(_) => Deal::drawn(self.game, options, seed),
            Secrets::Every(secrets) => Deal::given(self.game, options, secrets[n].clone(), seed),
        }
    }
}

/// A game as the call sets it up.
pub struct GameSetup {
    pub game: &'static GameEntry,
    pub options: Options,
    /// A file of secrets to draw from.
    pub list: Option<ListFile>,
}

/// Where the puzzle of one round comes from.
pub enum Puzzle {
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
