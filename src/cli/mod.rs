//! From arguments to what they ask for, with every value checked.

mod arguments;
pub mod errors;
pub mod spec;

pub use arguments::Arguments;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgMatches, Command};
use clap_complete::Shell;
use jiff::civil::Date;

use crate::dice::Seed;
use crate::rules::GameEntry;
use crate::rules::options::{OptionKind, OptionSpec, Options, STAGE};
use crate::text::decode::excerpt;
use crate::text::{Phrase, Refusal, one_of, refusal, slug, t};
use crate::{games, settings};

pub enum Call {
    Menu,
    Play {
        setup: GameSetup,
        puzzle: Puzzle,
        json: bool,
    },
    Resume(Option<&'static GameEntry>),
    Stats {
        game: Option<&'static GameEntry>,
        json: bool,
    },
    Review {
        game: Option<&'static GameEntry>,
        json: bool,
    },
    Trail(Option<&'static GameEntry>),
    Strategy(&'static GameEntry),
    Sounds,
    /// For the command with these names, outermost first.
    Help(Vec<String>),
    Version,
    Judge,
    Simulate {
        setup: GameSetup,
        amount: Amount,
        json: bool,
    },
    Generate {
        setup: GameSetup,
        amount: Amount,
        with_clues: bool,
    },
    Arena {
        setup: GameSetup,
        amount: Amount,
        bot: Vec<OsString>,
        patience: Duration,
        json: bool,
    },
    Sheet {
        setup: GameSetup,
        count: usize,
    },
    Drill {
        setup: GameSetup,
        count: usize,
    },
    Export(Option<&'static GameEntry>),
    Complete(Shell),
    Manual,
}

/// A game as the call sets it up.
pub struct GameSetup {
    pub game: &'static GameEntry,
    pub options: Options,
    /// A file of secrets to draw from.
    pub list: Option<PathBuf>,
}

pub enum Puzzle {
    Drawn,
    Given(String),
    /// Of this date, or of today.
    Daily(Option<Date>),
}

pub enum Amount {
    Count(usize),
    /// `instead` is the flag to use where the secrets cannot be listed.
    Every {
        instead: Phrase,
    },
}

fn text(matches: &ArgMatches, name: Phrase) -> Option<&str> {
    matches
        .try_get_one::<String>(&name.id())
        .ok()?
        .map(String::as_str)
}

fn is_given(matches: &ArgMatches, name: Phrase) -> bool {
    matches!(matches.try_get_one(&name.id()), Ok(Some(true)))
}

fn bad_value(name: Phrase, typed: &str, wanted: &str) -> Refusal {
    refusal!(
        "Valor inválido: --{} espera {wanted}, e recebeu {}.",
        "Invalid value: --{} wants {wanted}, and got {}.",
        slug(name.get()),
        excerpt(typed)
    )
}

fn clash(first: Phrase, second: Phrase) -> Refusal {
    refusal!(
        "Escolha só uma opção: --{} ou --{}.",
        "Choose just one option: --{} or --{}.",
        slug(first.get()),
        slug(second.get())
    )
}

fn value(matches: &ArgMatches, option: &OptionSpec) -> Result<Option<usize>, Refusal> {
    text(matches, option.name)
        .map(|typed| {
            option
                .read(typed)
                .map_err(|_| bad_value(option.name, typed, &option.values()))
        })
        .transpose()
}

fn setup(game: &'static GameEntry, matches: &ArgMatches) -> Result<GameSetup, Refusal> {
    let mut setup = GameSetup {
        game,
        options: game.default_options(),
        list: None,
    };
    for option in game.info.options {
        if let (OptionKind::List(_), Ok(Some(path))) = (
            &option.kind,
            matches.try_get_one::<PathBuf>(&option.name.id()),
        ) {
            if let Some(other) = [spec::SECRET, spec::DAILY]
                .into_iter()
                .find(|&other| text(matches, other).is_some())
            {
                return Err(clash(option.name, other));
            }
            setup.list = Some(path.clone());
        } else if let Some(value) = value(matches, option)? {
            setup.options.set(option, value);
        }
    }
    let is_daily = text(matches, spec::DAILY).is_some();
    let given = [spec::SECRET, spec::DAILY]
        .into_iter()
        .find(|&other| text(matches, other).is_some());
    let other = setup
        .options
        .unusual()
        .or(game.list_option().filter(|_| setup.list.is_some()))
        .map(|option| option.name);
    match (setup.options.stage(), given.or(other)) {
        (Some(_), Some(other)) => Err(clash(STAGE.spec.name, other)),
        // Where a daily puzzle is a stage, it has its own options.
        _ if is_daily && !game.hides_something() => {
            other.map_or(Ok(setup), |other| Err(clash(spec::DAILY, other)))
        }
        _ => Ok(setup),
    }
}

fn puzzle(matches: &ArgMatches) -> Result<Puzzle, Refusal> {
    Ok(
        match (text(matches, spec::SECRET), text(matches, spec::DAILY)) {
            (Some(_), Some(_)) => return Err(clash(spec::SECRET, spec::DAILY)),
            (Some(secret), None) => Puzzle::Given(secret.trim().to_owned()),
            (None, Some("")) => Puzzle::Daily(None),
            (None, Some(date)) => {
                let wanted = t!(
                    "uma data que exista, no formato AAAA-MM-DD",
                    "a date that exists, written YYYY-MM-DD"
                );
                let read = date
                    .parse()
                    .ok()
                    .filter(|_| date.len() == "2026-01-31".len());
                Puzzle::Daily(Some(
                    read.ok_or_else(|| bad_value(spec::DAILY, date, &wanted))?,
                ))
            }
            (None, None) => Puzzle::Drawn,
        },
    )
}

fn missing_game(command: &str) -> Refusal {
    let example = slug(games::ALL[0].info.name.get());
    refusal!(
        "Falta o jogo. Por exemplo: jogos {command} {example}.",
        "The game is missing. For example: jogos {command} {example}."
    )
}

fn batch(
    command: &str,
    matches: &ArgMatches,
    how_many: &OptionSpec,
) -> Result<(GameSetup, Amount), Refusal> {
    let Some((game, matches)) = matches
        .subcommand()
        .and_then(|(name, matches)| Some((games::named(name)?, matches)))
    else {
        return Err(missing_game(command));
    };
    let amount = match (value(matches, how_many)?, is_given(matches, spec::EVERY)) {
        (Some(_), true) => return Err(clash(how_many.name, spec::EVERY)),
        (count, false) => Amount::Count(count.or(how_many.default).unwrap_or(1)),
        (None, true) => Amount::Every {
            instead: how_many.name,
        },
    };
    Ok((setup(game, matches)?, amount))
}

fn arena(name: &str, matches: &ArgMatches) -> Result<Call, Refusal> {
    let (setup, amount) = batch(name, matches, &spec::ROUNDS)?;
    let bot = matches
        .subcommand()
        .and_then(|(_, matches)| matches.get_many::<OsString>(spec::BOT))
        .ok_or_else(|| {
            refusal!(
                "Falta o robô. Por exemplo: jogos arena adivinhe -- python3 robo.py",
                "The bot is missing. For example: jogos arena guess -- python3 bot.py"
            )
        })?;
    let patience = Duration::from_secs(
        value(matches, &spec::TIME)?
            .or(spec::TIME.default)
            .unwrap_or(1) as u64,
    );
    Ok(Call::Arena {
        setup,
        amount,
        bot: bot.cloned().collect(),
        patience,
        json: is_given(matches, spec::JSON),
    })
}

fn play(game: &'static GameEntry, matches: &ArgMatches) -> Result<Call, Refusal> {
    let setup = setup(game, matches)?;
    let json = is_given(matches, spec::JSON);
    match value(matches, &spec::DRILL)? {
        None => Ok(Call::Play {
            setup,
            puzzle: puzzle(matches)?,
            json,
        }),
        Some(_) if json => Err(clash(spec::DRILL.name, spec::JSON)),
        Some(_) if setup.list.is_none() => Err(refusal!(
            "O treino precisa de uma lista: use --palavras.",
            "A drill needs a list: use --words."
        )),
        Some(count) => Ok(Call::Drill { setup, count }),
    }
}

/// The call and its seed, or the sentence that says what is wrong with it.
pub fn parse(arguments: &Arguments) -> Result<(Call, Option<Seed>), Refusal> {
    if arguments.0.is_empty() {
        return Ok((Call::Menu, None));
    }
    let named: Vec<_> = arguments
        .0
        .iter()
        .filter_map(|word| games::named(word.to_str()?))
        .collect();
    let matches = |root: Command| root.no_binary_name(true).try_get_matches_from(&arguments.0);
    // An error is worded from the whole tree, which knows what else was possible.
    let top = matches(spec::root_with(&|game| {
        named.iter().any(|named| named.info.name == game.info.name)
    }))
    .or_else(|_| matches(spec::root()))
    .map_err(|error| errors::reword(&error, arguments))?;
    settings::ALL
        .iter()
        .try_for_each(|option| value(&top, option).map(drop))?;
    let read_seed = |typed: &str| {
        typed.parse().map(Seed).map_err(|_| {
            bad_value(
                spec::SEED,
                typed,
                &t!("um número de 0 a {}", "a number from 0 to {}", u64::MAX),
            )
        })
    };
    let seed = text(&top, spec::SEED).map(read_seed).transpose()?;
    let call = match top.subcommand() {
        _ if is_given(&top, spec::VERSION) => Call::Version,
        _ if is_given(&top, spec::HELP) => Call::Help(
            std::iter::successors(top.subcommand(), |(_, matches)| matches.subcommand())
                .map(|(name, _)| name.to_owned())
                .collect(),
        ),
        Some((name, matches)) => command(name, matches)?,
        None => Call::Menu,
    };
    Ok((call, seed))
}

fn command(name: &str, matches: &ArgMatches) -> Result<Call, Refusal> {
    let topic = matches.try_get_one::<String>(spec::TOPIC).ok().flatten();
    let unknown = |topic: &String| errors::unknown_game(topic, &spec::root());
    let is = |command: Phrase| command.matches(name);
    let json = is_given(matches, spec::JSON);
    let game = || {
        topic
            .map(|topic| games::named(topic).ok_or_else(|| unknown(topic)))
            .transpose()
    };
    Ok(match games::named(name) {
        Some(game) => play(game, matches)?,
        None if is_given(matches, spec::CSV) && json => return Err(clash(spec::CSV, spec::JSON)),
        None if is_given(matches, spec::CSV) => Call::Export(game()?),
        None if is(spec::ARENA) => arena(name, matches)?,
        None if is(spec::SHEET) => {
            let (setup, amount) = batch(name, matches, &spec::PUZZLES)?;
            Call::Sheet {
                setup,
                count: if let Amount::Count(count) = amount {
                    count
                } else {
                    1
                },
            }
        }
        None if is_given(matches, spec::STRATEGY) => {
            Call::Strategy(game()?.ok_or_else(|| missing_game(name))?)
        }
        None if is(spec::HELP) => match topic {
            Some(topic) if errors::subcommand(&spec::root(), topic).is_none() => {
                return Err(unknown(topic));
            }
            _ => Call::Help(topic.into_iter().cloned().collect()),
        },
        None if is(spec::RESUME) => Call::Resume(game()?),
        None if is(spec::STATS) => Call::Stats {
            game: game()?,
            json,
        },
        None if is(spec::REVIEW) => Call::Review {
            game: game()?,
            json,
        },
        None if is(spec::TRAIL) => Call::Trail(game()?),
        None if is(spec::SOUNDS) => Call::Sounds,
        None if is(spec::JUDGE) => Call::Judge,
        None if is(spec::SIMULATE) => {
            let (setup, amount) = batch(name, matches, &spec::ROUNDS)?;
            Call::Simulate {
                setup,
                amount,
                json,
            }
        }
        None if is(spec::GENERATE) => {
            let (setup, amount) = batch(name, matches, &spec::QUANTITY)?;
            Call::Generate {
                setup,
                amount,
                with_clues: is_given(matches, spec::CLUES),
            }
        }
        None if is(spec::COMPLETE) => {
            Call::Complete(topic.and_then(|shell| shell.parse().ok()).ok_or_else(|| {
                refusal!(
                    "Diga qual é o shell: {}.",
                    "Name the shell: {}.",
                    one_of(spec::shells())
                )
            })?)
        }
        None => Call::Manual,
    })
}
