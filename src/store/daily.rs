//! `diarios.txt`: which round was the first try at each daily puzzle.

use std::path::Path;

use jiff::civil::Date;

use super::Store;
use super::files::{DataFile, Lock};
use crate::dice::Seed;
use crate::round::log::{Deal, RoundId};

fn file(folder: &Path) -> DataFile {
    DataFile::new(folder, "diarios", "diarios")
}

fn is_readable(line: &str) -> bool {
    matches!(line.split(' ').collect::<Vec<_>>()[..], [date, _, _, id] if date.parse::<Date>().is_ok() && RoundId::read(id).is_some())
}

/// The secret's hash tells apart a day's levels and languages, and gives nothing away.
fn puzzle(deal: &Deal, date: Date) -> String {
    format!("{date} {} {:016x} ", deal.game.id(), Seed::from_name(deal.secret.as_deref().unwrap_or_default()).0)
}

impl Store {
    pub fn has_tried_daily(&mut self, deal: &Deal, date: Date) -> bool {
        self.lines(file, &is_readable).contains(&puzzle(deal, date))
    }

    /// Claims the puzzle for this round. Tells whether no other round had.
    pub fn claim_daily(&mut self, deal: &Deal, date: Date, id: RoundId) -> bool {
        let claim = |store: &mut Self, folder: &Path| {
            let (lock, file, puzzle) = (Lock::take(folder)?, file(folder), puzzle(deal, date));
            let lines = store.mended_lines(&lock, &file, &is_readable)?.unwrap_or_default();
            match lines.lines().find_map(|line| line.strip_prefix(&puzzle)) {
                Some(first) => Ok(RoundId::read(first) == Some(id)),
                None => store.add_line(&lock, &file, &format!("{puzzle}{id}\n"), &is_readable).map(|_| true),
            }
        };
        self.attempt(claim).unwrap_or(true)
    }
}
