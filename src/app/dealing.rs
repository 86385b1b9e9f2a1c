//! From what a call asks for to rounds: reading its list, and dealing.

use jiff::civil::Date;

use crate::app::list_questions;
use crate::app::session::Session;
use crate::engine::deal::Deal;
use crate::engine::deal::setup::Setup;
use crate::engine::round::Round;
use crate::kit::dice::Seed;
use crate::kit::text::{Phrase, refusal, t};
use crate::system::date::today;
use crate::system::stop::{Result, Stop};
use crate::teaching::batch::{Batch, Secrets};
use crate::teaching::game_setup::GameSetup;
use crate::teaching::word_list::ListFile;

impl GameSetup {
    /// The same, with the secrets of its list file. A person is asked how to read one that is in doubt.
    pub fn read(self, session: &mut Session) -> Result<Setup> {
        let mut list = self.list.as_ref().map(ListFile::open).transpose()?;
        if let Some(list) = &mut list {
            list_questions::settle(session, list)?;
        }
        Ok(self.with_words(list, &mut |warning| session.ui.warn(warning))?)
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

pub fn batch(call: GameSetup, amount: Amount, session: &mut Session) -> Result<Batch> {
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
    Ok(Batch {
        game,
        setup,
        secrets,
    })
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
