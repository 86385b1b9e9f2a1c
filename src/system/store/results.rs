//! `resultados.txt`: one line for each finished round, only ever appended to.

use std::fmt::Display;
use std::time::Duration;

use jiff::civil::Date;

use super::files::{are_options, is_name};
use super::line_file::{LineFile, Parsed};
use super::save::{DESCRIPTION, description_beside};
use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::Setup;
use crate::engine::journal::Entry;
use crate::engine::round::log::ReasonApart;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::goal::Medal;
use crate::kit::rules::puzzle_line::PuzzleLine;
use crate::kit::rules::timing::Figures;
use crate::kit::text::{decode, joined};

pub const RESULTS: LineFile<Entry> = LineFile {
    name: "resultados",
    version: 2,
    is_edited: false,
    parse,
};

const WIN: &str = "vitoria";
const LOSS: &str = "derrota";
/// Stands for an empty field.
const NONE: &str = "-";

fn parse(line: &str) -> Parsed<Entry> {
    let mut fields = line
        .split('\t')
        .map(|field| if field == NONE { "" } else { field });
    let [
        Some(date),
        Some(game),
        Some(options),
        Some(result @ (WIN | LOSS)),
        Some(count),
        Some(apart),
        Some(id),
    ] = std::array::from_fn(|_| fields.next())
    else {
        return Parsed::Damaged;
    };
    let (Ok(date), Ok(count), Some(id)) = (date.parse(), count.parse::<u32>(), Id::read(id)) else {
        return Parsed::Damaged;
    };
    let apart = apart.split_terminator(',');
    if !is_name(game) || !are_options(options) || !apart.clone().all(is_name) {
        return Parsed::Damaged;
    }
    let Some(game) = games::with_id(game) else {
        return Parsed::Unknown;
    };
    let Some(setup) = Setup::read(game, options) else {
        return Parsed::Unknown;
    };
    let line = match &setup {
        Setup::Given(line) => Some(line.clone()),
        _ => None,
    };
    let mut entry = Entry {
        id,
        game,
        setup,
        line,
        occasion: Occasion::Casual,
        seed: None,
        fingerprint: None,
        date,
        time_of_day: None,
        days: Vec::new(),
        won: result == WIN,
        count: count as usize,
        apart: apart.map(ReasonApart::read).collect(),
        medal: None,
        practice_medal: None,
        idea: None,
        precision: None,
        time: None,
        figures: Figures::new(),
        word: None,
    };
    for (name, value) in fields.filter_map(|field| field.split_once('=')) {
        read_named_field(&mut entry, name, value);
    }
    Parsed::Known(entry)
}

fn read_named_field(entry: &mut Entry, name: &str, value: &str) {
    match name {
        "tempo" => entry.time = value.parse().ok().map(Duration::from_millis),
        "precisao" => entry.precision = value.parse::<u8>().ok().map(usize::from),
        "medalha" => entry.medal = Medal::named(value),
        "treino" => entry.practice_medal = Medal::named(value),
        "origem" => entry.occasion = Occasion::read(value).unwrap_or(Occasion::Casual),
        "semente" => entry.seed = value.parse().ok().map(Seed),
        "enigma" => entry.fingerprint = Fingerprint::read(value),
        DESCRIPTION => entry.line = Some(PuzzleLine::new(value.to_owned())),
        "inicio" => entry.days.extend(value.parse::<Date>()),
        "ideia" => entry.idea = Some(value.to_owned()),
        "hora" => entry.time_of_day = value.parse().ok(),
        "palavra" => entry.word = Some(decode::clean(value)),
        _ => entry
            .figures
            .extend(value.parse().map(|figure| (name.to_owned(), figure))),
    }
}

pub fn line(entry: &Entry) -> String {
    let or_none = |text: String| {
        if text.is_empty() {
            NONE.to_owned()
        } else {
            text
        }
    };
    let mut fields = vec![
        entry.date.to_string(),
        entry.game.id(),
        or_none(entry.setup.text(entry.game)),
        if entry.won { WIN } else { LOSS }.to_owned(),
        entry.count.to_string(),
        or_none(joined(entry.apart.iter().map(|reason| reason.id()), ",")),
        entry.id.to_string(),
    ];
    fields.extend(named("tempo", entry.time.map(|time| time.as_millis())));
    fields.extend(named("precisao", entry.precision));
    fields.extend(
        entry
            .figures
            .iter()
            .map(|(name, figure)| format!("{name}={figure}")),
    );
    fields.extend(named("medalha", entry.medal.map(|medal| medal.name().id())));
    fields.extend(named(
        "treino",
        entry.practice_medal.map(|medal| medal.name().id()),
    ));
    fields.extend(named("origem", [entry.occasion]));
    fields.extend(named("semente", entry.seed.map(|seed| seed.0)));
    fields.extend(named("enigma", entry.fingerprint));
    fields.extend(named("inicio", &entry.days));
    fields.extend(named(
        "hora",
        entry.time_of_day.map(|time| time.strftime("%H:%M:%S")),
    ));
    fields.extend(named("palavra", &entry.word));
    fields.extend(named("ideia", &entry.idea));
    let line = description_beside(&entry.setup, entry.line.as_ref());
    fields.extend(named(DESCRIPTION, line));
    fields.join("\t")
}

/// A field for each value.
fn named(name: &str, values: impl IntoIterator<Item: Display>) -> impl Iterator<Item = String> {
    values
        .into_iter()
        .map(move |value| format!("{name}={value}"))
}
