//! `resultados.txt`: one line for each finished round, only ever appended to.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::path::Path;

use jiff::civil::Date;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Store;
use super::files::{DataFile, Lock};
use crate::round::log::RoundId;

/// Why a round counts apart and sets no record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Apart {
    Hint,
    Undo,
    GivenSecret,
    RepeatedDaily,
}

const APART: [(Apart, &str); 4] = [
    (Apart::Hint, "dica"),
    (Apart::Undo, "desfazer"),
    (Apart::GivenSecret, "segredo"),
    (Apart::RepeatedDaily, "repetido"),
];
const NONE: &str = "-";

pub struct Record<'a> {
    pub date: Date,
    pub game: &'a str,
    pub options: &'a str,
    pub won: bool,
    pub count: u32,
    pub apart: Vec<Apart>,
    /// Last on the line and of fixed length, so that a line cut short never reads as another.
    pub id: RoundId,
}

impl<'a> Record<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let [date, game, options, result, count, apart, id] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let reason = |word| APART.iter().find(|(_, name)| *name == word).map(|&(reason, _)| reason);
        Some(Self {
            date: date.parse().ok()?,
            game,
            options: if options == NONE { "" } else { options },
            won: ["derrota", "vitoria"].iter().position(|&word| word == result)? == 1,
            count: count.parse().ok()?,
            apart: apart.split(',').filter(|&word| word != NONE).map(reason).collect::<Option<_>>()?,
            id: RoundId::read(id)?,
        })
    }
}

impl Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { date, game, count, id, .. } = self;
        let apart = APART
            .iter()
            .filter(|(reason, _)| self.apart.contains(reason))
            .map(|(_, name)| *name)
            .collect::<Vec<_>>()
            .join(",");
        let [options, apart] = [self.options, &apart].map(|field| if field.is_empty() { NONE } else { field });
        let result = if self.won { "vitoria" } else { "derrota" };
        writeln!(f, "{date}\t{game}\t{options}\t{result}\t{count}\t{apart}\t{id}")
    }
}

fn file(folder: &Path) -> DataFile {
    DataFile::new(folder, "resultados", "resultados")
}

impl Store {
    /// Tells whether it was stored.
    pub fn add_result(&mut self, record: &Record) -> bool {
        let add = |store: &mut Self, folder: &Path| {
            store.add_line(&Lock::take(folder)?, &file(folder), &record.to_string(), &|line| {
                Record::read(line).is_some()
            })
        };
        self.attempt(add).unwrap_or(false)
    }

    /// Visits each round once, oldest first. A round has two lines if the program was killed
    /// between storing its result and removing its save.
    ///
    /// `level` identifies a game with its options, and is asked once for each pair. A line that it
    /// does not know is garbled.
    pub fn results<Level>(
        &mut self,
        level: &dyn Fn(&str, &str) -> Option<Level>,
        mut visit: impl FnMut(&Level, &Record),
    ) {
        let levels = RefCell::new(FxHashMap::<String, Option<Level>>::default());
        let key = |record: &Record| [record.game, record.options].join(" ");
        let is_known = |record: Record| {
            levels.borrow_mut().entry(key(&record)).or_insert_with(|| level(record.game, record.options)).is_some()
        };
        let lines = self.lines(file, &|line| Record::read(line).is_some_and(is_known));
        let (levels, mut seen) = (levels.into_inner(), FxHashSet::default());
        for record in lines.lines().filter_map(Record::read).filter(|record| seen.insert(record.id)) {
            levels.get(&key(&record)).into_iter().flatten().for_each(|level| visit(level, &record));
        }
    }
}
