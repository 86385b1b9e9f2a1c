//! A game's options, with a seed and a difficulty, as a form.

use super::questions::{ask_option, describe_value};
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::engine::deal::Deal;
use crate::engine::deal::call::SEED;
use crate::engine::deal::setup::{DIFFICULTY, Setup};
use crate::kit::dice::Seed;
use crate::kit::options::{OptionSpec, Options};
use crate::kit::picture::Ink;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::{GameEntry, Prompt};
use crate::kit::text::typed::{self, BACK};
use crate::kit::text::{Phrase, t};
use crate::system::stop::Result;

#[derive(Clone, Copy)]
enum OptionsItem {
    Option(&'static OptionSpec),
    Difficulty,
    Seed,
    Play,
}

struct Form {
    options: Options,
    /// With one, it deals a puzzle, which has options of its own.
    difficulty: Option<Difficulty>,
    seed: Option<Seed>,
}

impl Form {
    fn entries(&self, game: &GameEntry) -> Choices<OptionsItem> {
        let mut entries = Choices::new();
        // A file can only be named on the command line.
        for &option in game.info.options.iter().filter(|option| !option.is_list()) {
            entries.add(
                option.name,
                describe_value(option, self.options.number(option)),
                OptionsItem::Option(option),
            );
        }
        if game.has_puzzles() {
            let note = self.difficulty.map_or(
                t!("nenhuma: o jogo clássico", "none: the classic game"),
                |difficulty| difficulty.to_string(),
            );
            entries.add(DIFFICULTY.name, note, OptionsItem::Difficulty);
        }
        let note = self.seed.map_or(
            t!(
                "nova (repete a partida de alguém)",
                "a new one (repeats someone's round)"
            ),
            |seed| seed.0.to_string(),
        );
        entries.add(SEED, note, OptionsItem::Seed);
        entries.add(
            Phrase::new("Jogar", "Play"),
            t!("com estas opções", "with these options"),
            OptionsItem::Play,
        );
        entries.default_to_latest();
        entries.with_way_out(BACK)
    }
}

fn ask_seed(session: &mut Session) -> Result<Option<Seed>> {
    let prompt = Prompt::new(
        t!("Semente", "Seed"),
        t!(
            "o número que vem depois de semente",
            "the number that follows seed"
        ),
    );
    session.ask(&prompt, |text| {
        text.parse().map(Seed).map_err(|_| typed::not_understood())
    })
}

/// It gives `None` if the player goes back.
pub fn choose(session: &mut Session, game: &'static GameEntry) -> Result<Option<Deal>> {
    let mut form = Form {
        options: game.default_options(),
        difficulty: None,
        seed: None,
    };
    session.ui.begin_form(game.info.name.get());
    while let Some(entry) = form
        .entries(game)
        .pick_in_a_form(session, &t!("Opções", "Options"))?
    {
        match entry {
            OptionsItem::Option(option) => {
                if let Some(value) = ask_option(session, option, form.options.number(option))? {
                    form.options.set(option, value);
                    form.difficulty = None;
                }
            }
            OptionsItem::Difficulty => {
                if let Some(value) =
                    ask_option(session, &DIFFICULTY, form.difficulty.map(Difficulty::get))?
                {
                    form.difficulty = Some(Difficulty::nearest_to(value));
                    form.options = game.default_options();
                }
            }
            OptionsItem::Seed => form.seed = ask_seed(session)?.or(form.seed),
            OptionsItem::Play => match (game.info.check)(&form.options) {
                Ok(()) => {
                    let setup = form
                        .difficulty
                        .map_or(Setup::Classic(form.options), Setup::Graded);
                    return Ok(Some(match form.seed {
                        Some(seed) => Deal::drawn(game, setup, seed),
                        None => session.next_deal(game, setup),
                    }));
                }
                Err(problem) => session
                    .ui
                    .say(Ink::BAD, &problem.as_sentence().to_string())?,
            },
        }
    }
    Ok(None)
}
