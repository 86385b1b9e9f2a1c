//! A player's results as a spreadsheet: the columns that `placar --csv` writes and `turma` reads.

use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::{DIFFICULTY, STAGE};
use crate::engine::journal::{Entry, Journal};
use crate::engine::round::log::ReasonApart;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::options::OptionSpec;
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::goal::Medal;
use crate::kit::text::decode::{clean, excerpt};
use crate::kit::text::{Phrase, Refusal, joined, refusal};
use crate::system::store::results::RESULTS;
use crate::teaching::document::listing;
use crate::teaching::table_file::{Contents, Row, delimited};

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
    STAGE.name,
    DIFFICULTY.name,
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

fn cells(entry: &Entry, profile: &str) -> [String; COLUMNS.len()] {
    let origin = match entry.occasion {
        Occasion::Daily(date) => format!("{BEFORE_A_DATE}{date}"),
        // The column has no value of its own for a drill.
        Occasion::Drill { .. } => Occasion::Casual.to_string(),
        other => other.to_string(),
    };
    [
        entry.date.to_string(),
        entry.game.info.name.to_string(),
        entry.setup.text(entry.game),
        if entry.won { WIN } else { LOSS }.to_string(),
        entry.count.to_string(),
        joined(entry.apart.iter().map(|reason| reason.id()), ","),
        or_empty(entry.medal.map(|medal| medal.name().id())),
        or_empty(entry.precision),
        or_empty(entry.time.map(|time| time.as_millis())),
        profile.to_owned(),
        or_empty(entry.time_of_day.map(|time| time.strftime("%H:%M:%S"))),
        format!("{BEFORE_AN_ID}{}", entry.id),
        or_empty(entry.setup.stage()),
        or_empty(entry.setup.difficulty()),
        or_empty(entry.seed.map(|seed| seed.0)),
        or_empty(entry.word.as_ref()),
        origin,
    ]
}

/// One row for each of a profile's rounds, of one game or of all.
pub fn csv(journal: &Journal, profile: &str, game: Option<&GameEntry>) -> String {
    let wanted = journal
        .entries()
        .iter()
        .filter(|entry| game.is_none_or(|game| game == entry.game));
    listing::csv(
        &COLUMNS.map(|name| name.to_string()),
        wanted.map(|entry| cells(entry, profile)),
    )
}

/// What a class's report needs of a round.
pub struct PupilsRound {
    pub id: Id,
    /// Empty where its row does not name one.
    pub profile: String,
    pub game: &'static GameEntry,
    pub won: bool,
    pub medal: Option<Medal>,
    pub is_repeat: bool,
    pub stage: Option<usize>,
    pub difficulty: Option<usize>,
    pub word: String,
    pub occasion: Occasion,
}

impl PupilsRound {
    pub fn of(entry: &Entry) -> Self {
        Self {
            id: entry.id,
            profile: String::new(),
            game: entry.game,
            won: entry.won,
            medal: entry.medal,
            is_repeat: entry.is_repeat(),
            stage: entry.setup.stage(),
            difficulty: entry.setup.difficulty().map(Difficulty::get),
            word: entry.word.clone().unwrap_or_default(),
            occasion: entry.occasion,
        }
    }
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

/// For a file with no column of ids. It must give the same ones however it was saved again.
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
        Some(_) => cell(ID).get(BEFORE_AN_ID.len()..).and_then(Id::read),
        None => Some(Id::made_from(&id_if_none.0.to_string())),
    };
    let won = WIN.matches(cell(RESULT));
    if !won && !LOSS.matches(cell(RESULT)) {
        return Err(bad(RESULT));
    }
    let medal = Medal::named(cell(MEDAL));
    if medal.is_none() && !cell(MEDAL).is_empty() {
        return Err(bad(MEDAL));
    }
    let game = games::named(&clean(cell(GAME))).ok_or_else(|| bad(GAME))?;
    // Only where luck has the last word can a loss earn a medal.
    if medal.is_some() && !won && !game.is_of_luck() {
        return Err(refusal!(
            "Uma derrota não tem medalha",
            "A loss has no medal"
        ));
    }
    let occasion = match cell(ORIGIN).trim_start_matches(BEFORE_A_DATE) {
        "" => Occasion::Casual,
        origin => Occasion::read(origin).ok_or_else(|| bad(ORIGIN))?,
    };
    Ok(PupilsRound {
        id: id.ok_or_else(|| bad(ID))?,
        profile: clean(listing::as_it_was(cell(PROFILE))),
        game,
        won,
        medal,
        is_repeat: cell(APART).contains(ReasonApart::RepeatedPuzzle.id()),
        stage: number_of(&STAGE),
        difficulty: number_of(&DIFFICULTY),
        word: clean(listing::as_it_was(cell(WORD))),
        occasion,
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

fn of_text(text: &str) -> Result<PupilsFile, Refusal> {
    of_rows(&delimited::rows(text, delimited::separator(text))?).ok_or_else(no_header)
}

fn no_header() -> Refusal {
    refusal!(
        "não tem as colunas que jogos placar --csv escreve",
        "it lacks the columns that jogos stats --csv writes"
    )
}

/// An export, or the results of a pupil's data folder.
pub fn read(contents: &Contents) -> Result<PupilsFile, Refusal> {
    match contents {
        Contents::Text(text) if text.starts_with("jogos resultados ") => {
            let entries = RESULTS
                .parse_lines(text.split_once('\n').unwrap_or_default().1.to_owned())
                .values;
            Ok(PupilsFile {
                rounds: entries.iter().map(PupilsRound::of).collect(),
                bad_rows: Vec::new(),
            })
        }
        Contents::Text(text) => of_text(text),
        Contents::Sheets(sheets) => sheets
            .iter()
            .find_map(|sheet| of_rows(&sheet.rows))
            .ok_or_else(no_header),
    }
}
