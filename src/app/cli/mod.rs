//! From arguments to what they ask for, with every value checked.

mod arguments;
mod call;
pub mod errors;
mod flags;
pub mod lesson_line;
pub mod names;
pub mod spec;
pub mod usage;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgMatches, Command};

use crate::app::dealing::Amount;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::options::OptionSpec;
use crate::kit::rules::GameEntry;
use crate::kit::text::{Refusal, one_of, refusal, slug};
use crate::system::settings;
use crate::teaching::game_setup::GameSetup;
use values::{clash, is_given, value, value_or_default};

pub use arguments::Arguments;
pub use call::{
    ArenaCall, Call, ClassCall, Document, ExportCall, Format, GenerateCall, LessonCall, ListCall,
    Output, PlayCall, RankingForm, SheetCall, SimulateCall, TournamentCall,
};

/// The endings of the names of each kind of document.
const CSV: &[&str] = &["csv"];
const HTML: &[&str] = &["html", "htm"];

/// The call and its seed, or the sentence that says what is wrong with it.
pub fn parse(arguments: &Arguments) -> Result<(Call, Option<Seed>), Refusal> {
    arguments.profile()?;
    if arguments.is_empty() {
        return Ok((Call::Menu, None));
    }
    let top = match_arguments(arguments)?;
    for setting in settings::ALL {
        value(&top, setting)?;
    }
    let seed = values::seed(&top)?;
    let call = if is_given(&top, names::VERSION) {
        Call::Version
    } else if is_given(&top, names::HELP) {
        Call::Help(command_names(&top))
    } else if let Some((name, matches)) = top.subcommand() {
        command(name, matches)?
    } else {
        Call::Menu
    };
    Ok((call, seed))
}

fn match_arguments(arguments: &Arguments) -> Result<ArgMatches, Refusal> {
    let match_against = |root: Command| {
        root.no_binary_name(true)
            .try_get_matches_from(arguments.for_clap())
    };
    let named: Vec<&GameEntry> = arguments.words().filter_map(games::named).collect();
    // Building only the games that were named makes the start quicker. An error is worded from
    // the whole tree, which knows what else was possible.
    match_against(spec::root_with(&named))
        .or_else(|_| match_against(spec::root()))
        .map_err(|error| errors::reword(&error, arguments))
}

/// Outermost first.
fn command_names(mut matches: &ArgMatches) -> Vec<String> {
    let mut names = Vec::new();
    while let Some((name, inner)) = matches.subcommand() {
        names.push(name.to_owned());
        matches = inner;
    }
    names
}

fn command(name: &str, matches: &ArgMatches) -> Result<Call, Refusal> {
    if let Some(game) = games::named(name) {
        return play(game, matches);
    }
    let format = values::format(matches);
    Ok(match names::command(name) {
        Some(names::HELP) => help(name, matches)?,
        Some(names::RESUME) => Call::Resume(named_game(matches)?),
        Some(names::STATS) => stats(matches)?,
        Some(names::REVIEW) => review(matches)?,
        Some(names::TRAIL) => Call::Trail(named_game(matches)?),
        Some(names::TODAY) => Call::Today(
            values::text(matches, names::DAILY)
                .filter(|date| !date.is_empty())
                .map(values::date)
                .transpose()?,
        ),
        Some(names::CHALLENGE) => Call::Challenge(named_game(matches)?),
        Some(names::SOUNDS) => Call::Sounds,
        Some(names::JUDGE) => Call::Judge,
        Some(names::SIMULATE) => {
            let (setup, amount) = batch(name, matches, &names::ROUNDS)?;
            Call::Simulate(SimulateCall {
                setup,
                amount,
                format,
            })
        }
        Some(names::GENERATE) => {
            let (setup, amount) = batch(name, matches, &names::QUANTITY)?;
            let with_clues = is_given(matches, names::CLUES);
            Call::Generate(GenerateCall {
                setup,
                amount,
                with_clues,
            })
        }
        Some(names::ARENA) => arena(name, matches)?,
        Some(names::SHEET) => sheet(name, matches)?,
        Some(names::LESSON) => lesson(matches)?,
        Some(names::CLASS) => class(matches)?,
        Some(names::COMPLETE) => completions(matches)?,
        Some(names::MANUAL) => Call::ManPage,
        _ => unreachable!("{name} is declared, so it belongs in GROUPS and here"),
    })
}

/// The word that follows a command's name.
fn topic(matches: &ArgMatches) -> Option<&String> {
    matches.try_get_one(names::TOPIC).ok()?
}

fn named_game(matches: &ArgMatches) -> Result<Option<&'static GameEntry>, Refusal> {
    let Some(topic) = topic(matches) else {
        return Ok(None);
    };
    match games::named(topic) {
        Some(game) => Ok(Some(game)),
        None => Err(errors::unknown_game(topic, &spec::root())),
    }
}

fn missing_game(command: &str) -> Refusal {
    let example = slug(games::ALL[0].info.name.get());
    refusal!(
        "Falta o jogo. Por exemplo: jogos {command} {example}.",
        "The game is missing. For example: jogos {command} {example}."
    )
}

fn help(name: &str, matches: &ArgMatches) -> Result<Call, Refusal> {
    if is_given(matches, names::STRATEGY) {
        let game = named_game(matches)?.ok_or_else(|| missing_game(name))?;
        return Ok(Call::Strategy(game));
    }
    let Some(topic) = topic(matches) else {
        return Ok(Call::Help(Vec::new()));
    };
    let root = spec::root();
    match errors::subcommand(&root, topic) {
        Some(_) => Ok(Call::Help(vec![topic.clone()])),
        None => Err(errors::unknown_game(topic, &root)),
    }
}

fn stats(matches: &ArgMatches) -> Result<Call, Refusal> {
    let game = named_game(matches)?;
    let output = values::output(matches, CSV)?;
    let wants_csv = is_given(matches, names::CSV);
    match values::format(matches) {
        format if !wants_csv && output.is_none() => Ok(Call::Stats(game, format)),
        Format::Text => Ok(Call::Export(ExportCall { game, output })),
        Format::Json => Err(clash(
            if wants_csv { names::CSV } else { names::OUTPUT },
            names::JSON,
        )),
    }
}

fn class(matches: &ArgMatches) -> Result<Call, Refusal> {
    let (document, output) = match (
        is_given(matches, names::CSV),
        is_given(matches, names::HTML),
    ) {
        (true, true) => return Err(clash(names::CSV, names::HTML)),
        (true, false) => (Some(Document::Csv), values::output(matches, CSV)?),
        (false, true) => (Some(Document::Html), values::output(matches, HTML)?),
        (false, false) => {
            let output = values::output(matches, &[CSV, HTML].concat())?;
            let by_its_ending = |output: &Output| {
                if HTML.contains(&values::ending_of(&output.path).as_str()) {
                    Document::Html
                } else {
                    Document::Csv
                }
            };
            (output.as_ref().map(by_its_ending), output)
        }
    };
    let (lesson, pupils) = (
        values::path(matches, names::LESSON),
        values::path(matches, names::PUPILS),
    );
    if pupils.is_some() && lesson.is_none() {
        return Err(refusal!(
            "A lista de alunos vale para uma aula: use --aula.",
            "The list of pupils is for a lesson: use --lesson."
        ));
    }
    let paths = matches
        .get_many::<PathBuf>(names::FILES)
        .into_iter()
        .flatten()
        .cloned()
        .collect();
    Ok(Call::Class(ClassCall {
        paths,
        lesson,
        pupils,
        told: values::told(matches)?,
        document,
        output,
    }))
}

fn lesson(matches: &ArgMatches) -> Result<Call, Refusal> {
    let file = matches.get_one::<PathBuf>(names::FILES).cloned();
    let missing = || {
        refusal!(
            "Falta o arquivo. Por exemplo: jogos aula logica.txt",
            "The file is missing. For example: jogos lesson logic.txt"
        )
    };
    Ok(Call::Lesson(LessonCall {
        file: file.ok_or_else(missing)?,
        output: values::output(matches, &["txt"])?,
    }))
}

fn sheet(name: &str, matches: &ArgMatches) -> Result<Call, Refusal> {
    let (setup, _) = batch(name, matches, &names::PUZZLES)?;
    Ok(Call::Sheet(SheetCall {
        puzzles: ListCall {
            setup,
            count: value_or_default(matches, &names::PUZZLES)?,
        },
        copies: value_or_default(matches, &names::COPIES)?,
        has_answers: !is_given(matches, names::NO_ANSWERS),
        output: values::output(matches, HTML)?,
    }))
}

fn completions(matches: &ArgMatches) -> Result<Call, Refusal> {
    match topic(matches).map(|shell| shell.parse()) {
        Some(Ok(shell)) => Ok(Call::Completions(shell)),
        _ => Err(refusal!(
            "Diga qual é o shell: {}.",
            "Name the shell: {}.",
            one_of(spec::shells())
        )),
    }
}

/// The game that follows a command such as `simular`, and how many of its rounds are wanted.
fn batch(
    command: &str,
    matches: &ArgMatches,
    how_many: &OptionSpec,
) -> Result<(GameSetup, Amount), Refusal> {
    let (name, matches) = matches.subcommand().ok_or_else(|| missing_game(command))?;
    let game = games::named(name).ok_or_else(|| missing_game(command))?;
    let amount = if !is_given(matches, names::EVERY) {
        Amount::Count(value_or_default(matches, how_many)?)
    } else if value(matches, how_many)?.is_none() {
        Amount::Every {
            instead: how_many.name,
        }
    } else {
        return Err(clash(how_many.name, names::EVERY));
    };
    Ok((values::setup(game, matches)?, amount))
}

fn arena(name: &str, matches: &ArgMatches) -> Result<Call, Refusal> {
    let (setup, amount) = batch(name, matches, &names::ROUNDS)?;
    let bot = matches
        .subcommand()
        .and_then(|(_, matches)| matches.get_many::<OsString>(names::BOT));
    let time_for_a_move = Duration::from_secs(value_or_default(matches, &names::TIME)? as u64);
    let format = values::format(matches);
    let output = values::output(matches, CSV)?;
    let wants_csv = is_given(matches, names::CSV);
    match (bot, values::path(matches, names::BOTS)) {
        (Some(_), Some(_)) => Err(refusal!(
            "Escolha só um: --robos, ou um comando depois de --.",
            "Choose just one: --bots, or a command after --."
        )),
        (Some(_), None) if wants_csv || output.is_some() => Err(refusal!(
            "Só um torneio tem --csv e --saida: use --robos.",
            "Only a tournament has --csv and --output: use --bots."
        )),
        (Some(bot), None) => Ok(Call::Arena(ArenaCall {
            setup,
            amount,
            bot: bot.cloned().collect(),
            time_for_a_move,
            format,
        })),
        (None, Some(bots)) => {
            let form = match format {
                Format::Json if wants_csv => return Err(clash(names::CSV, names::JSON)),
                Format::Json => RankingForm::Json,
                Format::Text if wants_csv || output.is_some() => RankingForm::Csv,
                Format::Text => RankingForm::Table,
            };
            Ok(Call::Tournament(TournamentCall {
                setup,
                amount,
                bots,
                time_for_a_move,
                form,
                output,
            }))
        }
        (None, None) => Err(refusal!(
            "Falta o robô. Por exemplo: jogos arena adivinhe -- python3 robo.py",
            "The bot is missing. For example: jogos arena guess -- python3 bot.py"
        )),
    }
}

fn play(game: &'static GameEntry, matches: &ArgMatches) -> Result<Call, Refusal> {
    let setup = values::setup(game, matches)?;
    let format = values::format(matches);
    match value(matches, &names::DRILL)? {
        None => {
            let source = values::source(matches)?;
            Ok(Call::Play(PlayCall {
                setup,
                source,
                format,
            }))
        }
        Some(_) if format == Format::Json => Err(clash(names::DRILL.name, names::JSON)),
        Some(_) if setup.list.is_none() => Err(refusal!(
            "O treino precisa de uma lista: use --palavras.",
            "A drill needs a list: use --words."
        )),
        Some(count) => Ok(Call::Drill(ListCall { setup, count })),
    }
}

fn review(matches: &ArgMatches) -> Result<Call, Refusal> {
    match values::format(matches) {
        format if !is_given(matches, names::RETRY) => {
            Ok(Call::Review(named_game(matches)?, format))
        }
        Format::Text => Ok(Call::Retry(named_game(matches)?)),
        Format::Json => Err(clash(names::RETRY, names::JSON)),
    }
}
