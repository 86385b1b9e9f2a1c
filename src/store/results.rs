//! `resultados.txt`: one line for each finished round, only ever appended to.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;
use std::time::Duration;

use jiff::civil::{Date, Time};
use rustc_hash::FxHashSet;

use super::Store;
use super::files::{FileContents, are_options, is_name};
use super::line_files::LineFile;
use crate::dice::Seed;
use crate::options::{DIFFICULTY, OptionSpec};
use crate::round::deal::Origin;
use crate::round::log::{ReasonApart, RoundId};
use crate::rules::Speed;
use crate::rules::difficulty::Difficulty;
use crate::rules::stage::Medal;

const FILE: LineFile = LineFile {
    name: "resultados",
    version: 2,
    is_edited: false,
    is_readable: |line| Record::read(line).is_some(),
};

/// Stands for an empty field.
const NONE: &str = "-";

/// One finished round.
pub struct Record<'a> {
    pub date: Date,
    /// The game and its options may be those of a later release.
    pub game: &'a str,
    pub options: &'a str,
    pub won: bool,
    pub count: u32,
    /// Why the round counts apart and sets no record, as names parted by commas.
    pub apart: &'a str,
    /// Of fixed length, so that a line cut short never reads as another.
    pub id: RoundId,
    /// On the clock, in a timed game.
    pub time: Option<Duration>,
    /// The review's grade for the player's choices, from 0 to 100.
    pub precision: Option<u8>,
    pub medal: Option<Medal>,
    /// In a stage whose goal is a decision.
    pub is_decision_right: Option<bool>,
    /// Of a timed round that was won. See [`Speed`].
    pub least_clicks: Option<u16>,
    pub clicks: Option<u32>,
    /// What a repeated puzzle would have earned on a first try.
    pub practice_medal: Option<Medal>,
    // Earlier releases stored none of the rest.
    pub origin: Option<Origin>,
    pub seed: Option<Seed>,
    /// The day of the first move, in a puzzle that has a date.
    pub begun: Option<Date>,
    pub time_of_day: Option<Time>,
    /// In a game whose secrets come from lists.
    pub word: Option<&'a str>,
}

impl<'a> Record<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let mut fields = line
            .split('\t')
            .map(|field| if field == NONE { "" } else { field });
        let mut record = Self {
            date: fields.next()?.parse().ok()?,
            game: fields.next().filter(|game| is_name(game))?,
            options: fields.next().filter(|options| are_options(options))?,
            won: read_result(fields.next()?)?,
            count: fields.next()?.parse().ok()?,
            apart: fields
                .next()
                .filter(|apart| apart.is_empty() || apart.split(',').all(is_name))?,
            id: RoundId::read(fields.next()?)?,
            time: None,
            precision: None,
            medal: None,
            is_decision_right: None,
            least_clicks: None,
            clicks: None,
            practice_medal: None,
            origin: None,
            seed: None,
            begun: None,
            time_of_day: None,
            word: None,
        };
        for field in fields {
            record.read_named_field(field);
        }
        Some(record)
    }

    /// A field of a later release is passed over.
    fn read_named_field(&mut self, field: &'a str) {
        match field.split_once('=') {
            Some(("tempo", ms)) => self.time = ms.parse().ok().map(Duration::from_millis),
            Some(("precisao", precision)) => self.precision = precision.parse().ok(),
            Some(("decisao", word)) => self.is_decision_right = Some(word == "certa"),
            Some(("3bv", count)) => self.least_clicks = count.parse().ok(),
            Some(("cliques", count)) => self.clicks = count.parse().ok(),
            Some(("medalha", name)) => self.medal = Medal::named(name),
            Some(("treino", name)) => self.practice_medal = Medal::named(name),
            Some(("origem", origin)) => self.origin = Origin::read(origin),
            Some(("semente", seed)) => self.seed = seed.parse().ok().map(Seed),
            Some(("inicio", date)) => self.begun = date.parse().ok(),
            Some(("hora", time)) => self.time_of_day = time.parse().ok(),
            Some(("palavra", word)) => self.word = Some(word),
            _ => {}
        }
    }

    /// Earlier releases stored no decision, but gave gold for a right one.
    pub fn is_success(&self) -> bool {
        self.is_decision_right
            .unwrap_or(self.won || self.medal == Some(Medal::Gold))
    }

    /// Whether a puzzle of this date was begun, or finished, on that day.
    pub fn is_of_its_day(&self, date: Date) -> bool {
        self.date == date || self.begun == Some(date)
    }

    pub fn is_repeat(&self) -> bool {
        self.apart.contains(ReasonApart::RepeatedPuzzle.id())
    }

    /// The number that one of its options has. It spares parsing them all.
    pub fn number_of(&self, option: &OptionSpec) -> Option<usize> {
        let mut pairs = self
            .options
            .split(' ')
            .filter_map(|pair| pair.split_once('='));
        pairs
            .find(|(name, _)| *name == option.name.pt)?
            .1
            .parse()
            .ok()
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.number_of(&DIFFICULTY.spec).map(Difficulty::nearest_to)
    }

    pub fn speed(&self) -> Option<Speed> {
        Some(Speed {
            time: self.time?,
            least_clicks: self.least_clicks?.into(),
            clicks: self.clicks? as usize,
        })
    }
}

fn read_result(field: &str) -> Option<bool> {
    match field {
        "vitoria" => Some(true),
        "derrota" => Some(false),
        _ => None,
    }
}

fn or_none(field: &str) -> &str {
    if field.is_empty() { NONE } else { field }
}

impl Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let result = if self.won { "vitoria" } else { "derrota" };
        write!(f, "{}\t{}\t{}", self.date, self.game, or_none(self.options))?;
        write!(f, "\t{result}\t{}", self.count)?;
        write!(f, "\t{}\t{}", or_none(self.apart), self.id)?;
        let named = [
            ("tempo", self.time.map(|time| time.as_millis().to_string())),
            (
                "precisao",
                self.precision.map(|precision| precision.to_string()),
            ),
            ("3bv", self.least_clicks.map(|count| count.to_string())),
            ("cliques", self.clicks.map(|count| count.to_string())),
            (
                "decisao",
                self.is_decision_right
                    .map(|is_right| if is_right { "certa" } else { "errada" }.to_owned()),
            ),
            ("medalha", self.medal.map(|medal| medal.name().id())),
            ("treino", self.practice_medal.map(|medal| medal.name().id())),
            ("origem", self.origin.map(|origin| origin.to_string())),
            ("semente", self.seed.map(|seed| seed.0.to_string())),
            ("inicio", self.begun.map(|date| date.to_string())),
            (
                "hora",
                self.time_of_day
                    .map(|time| time.strftime("%H:%M:%S").to_string()),
            ),
            ("palavra", self.word.map(str::to_owned)),
        ];
        for (name, value) in named {
            if let Some(value) = value {
                write!(f, "\t{name}={value}")?;
            }
        }
        Ok(())
    }
}

/// Every finished round. The records borrow from the file's text, since there may be millions.
pub struct Results(String);

impl Results {
    /// Each round once, oldest first. A round has two lines if the program was killed between
    /// storing its result and removing its save.
    pub fn iter(&self) -> impl Iterator<Item = Record<'_>> {
        let mut seen = FxHashSet::default();
        self.0
            .lines()
            .filter_map(Record::read)
            .filter(move |record| seen.insert(record.id))
    }
}

pub(super) fn has_result(folder: &Path, id: RoundId) -> io::Result<bool> {
    Ok(match FILE.in_folder(folder).read()? {
        FileContents::Text { body, .. } => body.contains(&id.to_string()),
        FileContents::Nothing | FileContents::Newer => false,
    })
}

impl Store {
    /// Tells whether it was stored.
    pub fn add_result(&mut self, record: &Record) -> bool {
        self.add_line(FILE, &record.to_string())
    }

    pub fn results(&mut self) -> Results {
        Results(self.lines(FILE))
    }
}
