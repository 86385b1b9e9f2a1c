//! A player's results as a spreadsheet: the columns that `placar --csv` writes and `turma` reads.

use std::path::Path;

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::listing;
use crate::dice::Seed;
use crate::games;
use crate::journal::achievements::origin_of;
use crate::options::{DIFFICULTY, OptionSpec, STAGE};
use crate::round::deal::Origin;
use crate::round::log::{ReasonApart, RoundId};
use crate::rules::GameEntry;
use crate::rules::stage::Medal;
use crate::store::Store;
use crate::store::results::Record;
use crate::table_file::{self, Contents, Row, delimited};
use crate::text::decode::{clean, excerpt};
use crate::text::{Phrase, Refusal, refusal};

const GAME: Phrase = Phrase::new("jogo", "game");
const OPTIONS: Phrase = Phrase::new("opções", "options");
const RESULT: Phrase = Phrase::new("resultado", "result");
const COUNT: Phrase = Phrase::new("contagem", "count");
const APART: Phrase = Phrase::new("à parte", "apart");
const MEDAL: Phrase = Phrase::new("medalha", "medal");
const PROFILE: Phrase = Phrase::new("perfil", "profile");
const ID: Phrase = Phrase::new("id", "id");
const WORD: Phrase = Phrase::new("palavra", "word");
const ORIGIN: Phrase = Phrase::new("origem", "origin");

/// Scripts count on this order, so a new column goes at the end.
const COLUMNS: [Phrase; 17] = [
    Phrase::new("data", "date"),
    GAME,
    OPTIONS,
    RESULT,
    COUNT,
    APART,
    MEDAL,
    Phrase::new("precisão", "precision"),
    Phrase::new("milissegundos", "milliseconds"),
    PROFILE,
    Phrase::new("hora", "time"),
    ID,
    STAGE.spec.name,
    DIFFICULTY.spec.name,
    Phrase::new("semente", "seed"),
    WORD,
    ORIGIN,
];

const WIN: Phrase = Phrase::new("vitória", "win");
const LOSS: Phrase = Phrase::new("derrota", "loss");
// These keep a spreadsheet from taking an id for a number, and an origin for a date.
const BEFORE_AN_ID: &str = "id-";
const BEFORE_A_DATE: &str = "diario:";
/// How far down the header is looked for, as a pupil may have typed a title above it.
const HEADER_WITHIN: usize = 10;

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn cells(
    record: &Record,
    profile: &str,
    daily_tries: &FxHashMap<RoundId, Date>,
) -> [String; COLUMNS.len()] {
    let origin = match origin_of(record, daily_tries) {
        Origin::Daily(date) => format!("{BEFORE_A_DATE}{date}"),
        other => other.to_string(),
    };
    [
        record.date.to_string(),
        games::named(record.game)
            .map_or(record.game, |game| game.info.name.get())
            .to_owned(),
        record.options.to_owned(),
        if record.won { WIN } else { LOSS }.to_string(),
        record.count.to_string(),
        record.apart.to_owned(),
        or_empty(record.medal.map(|medal| medal.name().id())),
        or_empty(record.precision),
        or_empty(record.time.map(|time| time.as_millis())),
        profile.to_owned(),
        or_empty(record.time_of_day),
        format!("{BEFORE_AN_ID}{}", record.id),
        or_empty(record.number_of(&STAGE.spec)),
        or_empty(record.difficulty()),
        or_empty(record.seed.map(|seed| seed.0)),
        or_empty(record.word),
        origin,
    ]
}

/// One row for each of a profile's rounds, of one game or of all.
pub fn csv(store: &mut Store, game: Option<&GameEntry>) -> String {
    let daily_tries = store.daily_tries();
    let results = store.results();
    let wanted = results
        .iter()
        .filter(|record| game.is_none_or(|game| game.id() == record.game));
    let rows = wanted.map(|record| cells(&record, store.profile.name(), &daily_tries));
    listing::csv(&COLUMNS.map(|name| name.to_string()), rows)
}

/// What a class's report needs of a round.
pub struct PupilsRound {
    pub id: RoundId,
    /// Empty in the files of earlier releases.
    pub profile: String,
    pub game: &'static GameEntry,
    pub won: bool,
    pub medal: Option<Medal>,
    pub is_repeat: bool,
    pub stage: Option<usize>,
    pub difficulty: Option<usize>,
    pub word: String,
    pub origin: Origin,
}

/// Where each of `COLUMNS` stands in a file, if it is there.
struct Header([Option<usize>; COLUMNS.len()]);

impl Header {
    fn of(row: &Row) -> Option<Self> {
        let header =
            Self(COLUMNS.map(|name| row.cells.iter().position(|cell| name.matches(&clean(cell)))));
        [GAME, OPTIONS, RESULT, MEDAL]
            .into_iter()
            .all(|name| header.place(name).is_some())
            .then_some(header)
    }

    fn place(&self, name: Phrase) -> Option<usize> {
        self.0[COLUMNS.iter().position(|&column| column == name)?]
    }
}

/// A file's rounds, and what is wrong with each row that is none.
#[derive(Default)]
pub struct PupilsFile {
    pub rounds: Vec<PupilsRound>,
    pub bad_rows: Vec<(usize, Refusal)>,
}

/// Earlier releases wrote no id. The same file must still give the same ones, however it was saved again.
fn name_of_the_file(header: &Header, rows: &[Row]) -> Seed {
    let places = [GAME, OPTIONS, COUNT, MEDAL].map(|name| header.place(name));
    let cells = rows
        .iter()
        .flat_map(|row| places.iter().flatten().map(|&place| row.cell(place)));
    Seed::from_name(&cells.collect::<String>())
}

fn round_of(row: &Row, header: &Header, id_if_none: Seed) -> Result<PupilsRound, Refusal> {
    if let Some(fault) = &row.fault {
        return Err(fault.clone());
    }
    let cell = |name: Phrase| header.place(name).map_or("", |place| row.cell(place));
    let bad = |name: Phrase| {
        refusal!(
            "A coluna {name} tem \"{}\"",
            "The column {name} has \"{}\"",
            excerpt(cell(name))
        )
    };
    let number_of = |option: &OptionSpec| {
        let mut pairs = cell(OPTIONS)
            .split_whitespace()
            .filter_map(|pair| pair.split_once('='));
        option
            .read(
                pairs
                    .find(|(name, _)| name.eq_ignore_ascii_case(option.name.pt))?
                    .1,
            )
            .ok()
    };
    let id = match header.place(ID) {
        Some(_) => cell(ID).get(BEFORE_AN_ID.len()..).and_then(RoundId::read),
        None => RoundId::read(&format!("{:016x}", id_if_none.0)),
    };
    let won = WIN.matches(cell(RESULT));
    if !won && !LOSS.matches(cell(RESULT)) {
        return Err(bad(RESULT));
    }
    let medal = Medal::ALL
        .into_iter()
        .find(|medal| medal.name().matches(cell(MEDAL)));
    if medal.is_none() && !cell(MEDAL).is_empty() {
        return Err(bad(MEDAL));
    }
    let origin = match cell(ORIGIN).trim_start_matches(BEFORE_A_DATE) {
        "" => Origin::Drawn,
        origin => Origin::read(origin).ok_or_else(|| bad(ORIGIN))?,
    };
    Ok(PupilsRound {
        id: id.ok_or_else(|| bad(ID))?,
        profile: clean(listing::as_it_was(cell(PROFILE))),
        game: games::named(&clean(cell(GAME))).ok_or_else(|| bad(GAME))?,
        won,
        medal,
        is_repeat: cell(APART).contains(ReasonApart::RepeatedPuzzle.id()),
        stage: number_of(&STAGE.spec),
        difficulty: number_of(&DIFFICULTY.spec),
        word: clean(listing::as_it_was(cell(WORD))),
        origin,
    })
}

fn of_rows(rows: &[Row]) -> Option<PupilsFile> {
    let mut top = rows.iter().take(HEADER_WITHIN).enumerate();
    let (at, header) = top.find_map(|(at, row)| Some((at, Header::of(row)?)))?;
    let below = &rows[at + 1..];
    let file_name = header
        .place(ID)
        .is_none()
        .then(|| name_of_the_file(&header, below));
    let mut file = PupilsFile::default();
    // Files that were joined repeat their header.
    for (number, row) in below
        .iter()
        .enumerate()
        .filter(|(_, row)| row.cells.get(1..) != rows[at].cells.get(1..))
    {
        match round_of(
            row,
            &header,
            file_name.map_or(Seed(0), |name| name.nth(number)),
        ) {
            Ok(round) => file.rounds.push(round),
            Err(problem) => file.bad_rows.push((row.line, problem)),
        }
    }
    Some(file)
}

pub fn of_text(text: &str) -> Result<PupilsFile, Refusal> {
    of_rows(&delimited::rows(text, delimited::separator(text))?).ok_or_else(no_header)
}

fn no_header() -> Refusal {
    refusal!(
        "não tem as colunas que jogos placar --csv escreve",
        "it lacks the columns that jogos stats --csv writes"
    )
}

pub fn read(path: &Path) -> Result<PupilsFile, Refusal> {
    match table_file::open(path)? {
        Contents::Text(text) => of_text(&text),
        Contents::Sheets(sheets) => sheets
            .iter()
            .find_map(|sheet| of_rows(&sheet.rows))
            .ok_or_else(no_header),
    }
}
