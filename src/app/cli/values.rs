//! Reading the value of one flag from what clap has matched.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use jiff::civil::Date;

use super::call::{Format, Output};
use super::names;
use crate::app::dealing::Source;
use crate::engine::deal::setup::{DIFFICULTY, STAGE, Setup};
use crate::kit::dice::Seed;
use crate::kit::options::OptionSpec;
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::decode::excerpt;
use crate::kit::text::{Phrase, Refusal, one_of, refusal, slug, t, typed};
use crate::teaching::game_setup::GameSetup;
use crate::teaching::word_list::ListFile;
use crate::teaching::word_list::reading::{CLUE, COLUMN, EVERY_COLUMN, HEADER, Told, WordsIn};

pub fn text(matches: &ArgMatches, name: Phrase) -> Option<&str> {
    matches
        .try_get_one::<String>(&name.id())
        .ok()?
        .map(String::as_str)
}

pub fn path(matches: &ArgMatches, name: Phrase) -> Option<PathBuf> {
    matches.try_get_one::<PathBuf>(&name.id()).ok()?.cloned()
}

pub fn is_given(matches: &ArgMatches, name: Phrase) -> bool {
    matches!(matches.try_get_one(&name.id()), Ok(Some(true)))
}

pub fn bad_value(name: Phrase, typed: &str, wanted: &str) -> Refusal {
    refusal!(
        "Valor inválido: --{} espera {wanted}, e recebeu {}.",
        "Invalid value: --{} wants {wanted}, and got {}.",
        slug(name.get()),
        excerpt(typed)
    )
}

pub fn clash(first: Phrase, second: Phrase) -> Refusal {
    refusal!(
        "Escolha só uma opção: --{} ou --{}.",
        "Choose just one option: --{} or --{}.",
        slug(first.get()),
        slug(second.get())
    )
}

pub fn value(matches: &ArgMatches, option: &OptionSpec) -> Result<Option<usize>, Refusal> {
    let Some(typed) = text(matches, option.name) else {
        return Ok(None);
    };
    match option.read(typed) {
        Ok(value) => Ok(Some(value)),
        Err(_) => Err(bad_value(option.name, typed, &option.values())),
    }
}

pub fn value_or_default(matches: &ArgMatches, option: &OptionSpec) -> Result<usize, Refusal> {
    Ok(value(matches, option)?.or(option.default()).unwrap_or(1))
}

pub fn format(matches: &ArgMatches) -> Format {
    if is_given(matches, names::JSON) {
        Format::Json
    } else {
        Format::Text
    }
}

pub fn seed(matches: &ArgMatches) -> Result<Option<Seed>, Refusal> {
    let Some(typed) = text(matches, names::SEED) else {
        return Ok(None);
    };
    match typed.parse() {
        Ok(number) => Ok(Some(Seed(number))),
        Err(_) => {
            let wanted = t!("um número de 0 a {}", "a number from 0 to {}", u64::MAX);
            Err(bad_value(names::SEED, typed, &wanted))
        }
    }
}

pub fn date(typed: &str) -> Result<Date, Refusal> {
    // The library also reads other forms, such as a date with a time.
    if typed.len() == "2026-01-31".len()
        && let Ok(date) = typed.parse()
    {
        return Ok(date);
    }
    let wanted = t!(
        "uma data que exista, no formato AAAA-MM-DD",
        "a date that exists, written YYYY-MM-DD"
    );
    Err(bad_value(names::DAILY, typed, &wanted))
}

pub fn source(matches: &ArgMatches) -> Result<Source, Refusal> {
    match (text(matches, names::SECRET), text(matches, names::DAILY)) {
        (Some(_), Some(_)) => Err(clash(names::SECRET, names::DAILY)),
        (Some(secret), None) => Ok(Source::Given(secret.trim().to_owned())),
        (None, Some("")) => Ok(Source::Daily(None)),
        (None, Some(typed)) => Ok(Source::Daily(Some(date(typed)?))),
        (None, None) => Ok(Source::Drawn),
    }
}

/// The flag that fixes the puzzle, if one was given.
fn puzzle_flag(matches: &ArgMatches) -> Option<Phrase> {
    [names::SECRET, names::DAILY]
        .into_iter()
        .find(|&flag| text(matches, flag).is_some())
}

fn separator(matches: &ArgMatches) -> Result<Option<String>, Refusal> {
    match text(matches, names::SEPARATOR) {
        Some("") => Err(bad_value(
            names::SEPARATOR,
            "\"\"",
            &t!("um ou mais caracteres", "one or more characters"),
        )),
        Some("\\t" | "tab") => Ok(Some("\t".into())),
        typed => Ok(typed.map(str::to_owned)),
    }
}

/// What the flags say of a list's columns, which they count from 1.
pub fn told(matches: &ArgMatches) -> Result<Told, Refusal> {
    const LAST: usize = 50;
    let column = |name: Phrase, typed: &str, first: usize| {
        typed::number(typed, first..=LAST)
            .map_err(|_| bad_value(name, typed, &typed::a_number(first..=LAST)))
    };
    let words = match text(matches, COLUMN) {
        Some(typed) if EVERY_COLUMN.matches(typed) => Some(WordsIn::EveryCell),
        Some(typed) => Some(WordsIn::Column(column(COLUMN, typed, 1)? - 1)),
        None => None,
    };
    let clue = text(matches, CLUE)
        .map(|typed| column(CLUE, typed, 0))
        .transpose()?;
    let has_header = text(matches, HEADER).map(|typed| {
        typed::yes_or_no(typed)
            .ok_or_else(|| bad_value(HEADER, typed, &t!("sim ou não", "yes or no")))
    });
    Ok(Told {
        words,
        clue: clue.map(|clue| clue.checked_sub(1)),
        has_header: has_header.transpose()?,
    })
}

/// The file of `--saida`, unless its name promises another kind than one of these.
pub fn output(matches: &ArgMatches, kinds: &[&str]) -> Result<Option<Output>, Refusal> {
    const KNOWN: &str =
        "csv doc docx htm html jpeg jpg json md ods odt pdf png rtf svg tsv xls xlsx xml zip";
    let file = path(matches, names::OUTPUT);
    let ending = file.as_deref().map(ending_of).unwrap_or_default();
    if KNOWN.split(' ').any(|known| known == ending) && !kinds.contains(&ending.as_str()) {
        let kinds = one_of(
            kinds
                .iter()
                .filter(|&&kind| kind != "htm")
                .map(|kind| format!(".{kind}")),
        );
        return Err(refusal!(
            "Não escrevo .{ending} aqui: termine o nome com {kinds}.",
            "I do not write .{ending} here: end the name with {kinds}."
        ));
    }
    let may_replace = is_given(matches, names::REPLACE);
    Ok(file.map(|path| Output { path, may_replace }))
}

pub fn ending_of(file: &Path) -> String {
    file.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn list_file(game: &GameEntry, matches: &ArgMatches) -> Result<Option<ListFile>, Refusal> {
    let Some(option) = game.list_option() else {
        return Ok(None);
    };
    let (separator, told) = (separator(matches)?, told(matches)?);
    match (path(matches, option.name), puzzle_flag(matches)) {
        (Some(_), Some(other)) => Err(clash(option.name, other)),
        (Some(path), None) => Ok(Some(ListFile {
            path,
            separator,
            told,
        })),
        (None, _) if separator.is_some() => Err(refusal!(
            "O separador precisa de uma lista: use --palavras.",
            "A separator needs a list: use --words."
        )),
        (None, _) if told != Told::default() => Err(refusal!(
            "As colunas e o cabeçalho são de uma lista: use --palavras.",
            "Columns and a header belong to a list: use --words."
        )),
        (None, _) => Ok(None),
    }
}

fn given_puzzle(game: &GameEntry, typed: &str) -> Result<Setup, Refusal> {
    let name = slug(game.info.name.get());
    game.checked_line(typed).map(Setup::Given).map_err(|problem| {
        refusal!(
            "Enigma inválido. {problem}. Veja um exemplo com: jogos gerar {name} --dificuldade 3",
            "Invalid puzzle. {problem}. See an example with: jogos generate {name} --difficulty 3"
        )
    })
}

/// With the flag that asks for it.
fn asked_puzzle(
    game: &GameEntry,
    matches: &ArgMatches,
) -> Result<Option<(Phrase, Setup)>, Refusal> {
    let mut asked = Vec::new();
    if let Some(number) = value(matches, &STAGE)? {
        asked.push((STAGE.name, Setup::Stage(number)));
    }
    if let Some(level) = value(matches, &DIFFICULTY)? {
        asked.push((
            DIFFICULTY.name,
            Setup::Graded(Difficulty::nearest_to(level)),
        ));
    }
    if let Some(typed) = text(matches, names::PUZZLE) {
        asked.push((names::PUZZLE, given_puzzle(game, typed)?));
    }
    match asked[..] {
        [(first, _), (second, _), ..] => Err(clash(first, second)),
        _ => Ok(asked.pop()),
    }
}

pub fn setup(game: &'static GameEntry, matches: &ArgMatches) -> Result<GameSetup, Refusal> {
    let mut options = game.default_options();
    for option in game.info.options.iter().filter(|option| !option.is_list()) {
        if let Some(value) = value(matches, option)? {
            options.set(option, value);
        }
    }
    let list = list_file(game, matches)?;
    let changed = options.changed().next().map(|choice| choice.option);
    let own_option = changed
        .or(game.list_option().filter(|_| list.is_some()))
        .map(|option| option.name);
    let setup = match asked_puzzle(game, matches)? {
        // A puzzle has its own options and its own secret.
        Some((flag, setup)) => match puzzle_flag(matches).or(own_option) {
            Some(other) => return Err(clash(flag, other)),
            None => setup,
        },
        None => Setup::Classic(options),
    };
    let is_daily_stage = text(matches, names::DAILY).is_some() && !game.hides_something();
    if is_daily_stage && let Some(other) = own_option {
        return Err(clash(names::DAILY, other));
    }
    Ok(GameSetup { game, setup, list })
}
