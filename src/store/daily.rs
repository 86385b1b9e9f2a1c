//! `diarios.txt`: the rounds in which each daily puzzle was tried.

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::Store;
use super::line_files::LineFile;
use crate::dice::Seed;
use crate::round::deal::{Deal, Origin};
use crate::round::log::{RoundId, Save};

const FILE: LineFile = LineFile {
    name: "diarios",
    version: 1,
    is_edited: false,
    is_readable: |line| DailyTry::read(line).is_some(),
};

/// One line of the file.
struct DailyTry {
    puzzle: DailyPuzzle,
    round: RoundId,
}

#[derive(PartialEq)]
struct DailyPuzzle {
    date: Date,
    game: String,
    /// It tells apart a day's levels and languages, and gives nothing away.
    secret_hash: String,
}

impl DailyTry {
    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let puzzle = DailyPuzzle {
            date: fields.next()?.parse().ok()?,
            game: fields.next()?.to_owned(),
            secret_hash: fields.next()?.to_owned(),
        };
        Some(Self {
            puzzle,
            round: RoundId::read(fields.next()?)?,
        })
    }
}

impl DailyPuzzle {
    fn of(deal: &Deal) -> Option<Self> {
        let Origin::Daily(date) = deal.origin else {
            return None;
        };
        let hash = Seed::from_name(deal.secret.as_deref().unwrap_or_default());
        Some(Self {
            date,
            game: deal.game.id(),
            secret_hash: format!("{:016x}", hash.0),
        })
    }
}

impl Store {
    fn tries(&mut self) -> Vec<DailyTry> {
        self.lines(FILE)
            .lines()
            .filter_map(DailyTry::read)
            .collect()
    }

    /// Whether another round has tried this one's daily puzzle, and so may have shown its answer.
    pub(super) fn is_daily_repeated(&mut self, save: &Save) -> bool {
        let Some(puzzle) = DailyPuzzle::of(&save.deal) else {
            return false;
        };
        self.tries()
            .iter()
            .any(|earlier| earlier.puzzle == puzzle && earlier.round != save.id)
    }

    /// The date of the puzzle that each of these rounds tried.
    pub fn daily_tries(&mut self) -> FxHashMap<RoundId, Date> {
        self.tries()
            .iter()
            .map(|tried| (tried.round, tried.puzzle.date))
            .collect()
    }

    /// Notes that this round tries its daily puzzle, if it has one. Tells whether that is done.
    pub(super) fn note_daily(&mut self, save: &Save) -> bool {
        let Some(DailyPuzzle {
            date,
            game,
            secret_hash,
        }) = DailyPuzzle::of(&save.deal)
        else {
            return true;
        };
        let line = format!("{date} {game} {secret_hash} {}", save.id);
        self.lines(FILE).contains(&line) || self.add_line(FILE, &line)
    }
}
