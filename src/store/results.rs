//! `resultados.txt`: one line for each finished round, only ever appended to.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use jiff::civil::Date;
use rustc_hash::FxHashSet;

use super::Store;
use super::files::{DataFile, FileContents, Format, are_options, is_name};
use crate::round::log::RoundId;

const NONE: &str = "-";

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
    /// `name=value` fields, parted by tabs.
    pub more: &'a str,
}

impl<'a> Record<'a> {
    pub fn field(&self, name: &str) -> Option<&'a str> {
        self.more
            .split('\t')
            .find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    }

    fn read(line: &'a str) -> Option<Self> {
        let mut fields = line.splitn(8, '\t');
        let mut next = || {
            fields
                .next()
                .map(|field| if field == NONE { "" } else { field })
        };
        Some(Self {
            date: next()?.parse().ok()?,
            game: next().filter(|game| is_name(game))?,
            options: next().filter(|options| are_options(options))?,
            won: next().filter(|&result| result == "vitoria" || result == "derrota")? == "vitoria",
            count: next()?.parse().ok()?,
            apart: next().filter(|apart| apart.is_empty() || apart.split(',').all(is_name))?,
            id: RoundId::read(next()?)?,
            more: next().unwrap_or_default(),
        })
    }
}

impl Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            date,
            game,
            count,
            id,
            more,
            ..
        } = self;
        let [options, apart] =
            [self.options, self.apart].map(|field| if field.is_empty() { NONE } else { field });
        let result = if self.won { "vitoria" } else { "derrota" };
        writeln!(
            f,
            "{}",
            format!("{date}\t{game}\t{options}\t{result}\t{count}\t{apart}\t{id}\t{more}")
                .trim_end()
        )
    }
}

fn file(folder: &Path) -> DataFile {
    DataFile::new(
        folder,
        "resultados",
        Format {
            kind: "resultados",
            version: 2,
            is_edited: false,
        },
    )
}

fn is_readable(line: &str) -> bool {
    Record::read(line).is_some()
}

pub(super) fn has_result(folder: &Path, id: RoundId) -> io::Result<bool> {
    Ok(
        matches!(file(folder).read()?, FileContents::Text { body, .. } if body.contains(&id.to_string())),
    )
}

impl Store {
    /// Tells whether it was stored.
    pub fn add_result(&mut self, record: &Record) -> bool {
        let add = |store: &mut Self, folder: &Path| {
            let lock = store.lock(folder)?;
            store.add_line(&lock, &file(folder), &record.to_string(), &is_readable)
        };
        self.attempt(add).unwrap_or(false)
    }

    /// Visits each round once, oldest first. A round has two lines if the program was killed
    /// between storing its result and removing its save.
    pub fn results(&mut self, mut visit: impl FnMut(&Record)) {
        let mut seen_ids = FxHashSet::default();
        for record in self
            .lines(file, &is_readable)
            .lines()
            .filter_map(Record::read)
        {
            if seen_ids.insert(record.id) {
                visit(&record);
            }
        }
    }
}
