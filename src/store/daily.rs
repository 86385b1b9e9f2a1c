//! `diarios.txt`: the rounds in which each daily puzzle was tried.

use std::path::Path;

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::Store;
use super::files::{DataFile, Format};
use crate::dice::Seed;
use crate::round::deal::{Deal, Origin};
use crate::round::log::{RoundId, Save};

fn file(folder: &Path) -> DataFile {
    DataFile::new(
        folder,
        "diarios",
        Format {
            kind: "diarios",
            version: 1,
            is_edited: false,
        },
    )
}

fn is_readable(line: &str) -> bool {
    matches!(line.split(' ').collect::<Vec<_>>()[..], [date, _, _, id, ..] if date.parse::<Date>().is_ok() && RoundId::read(id).is_some())
}

/// The secret's hash tells apart a day's levels and languages, and gives nothing away.
fn puzzle(deal: &Deal) -> Option<String> {
    let Origin::Daily(date) = deal.origin else {
        return None;
    };
    Some(format!(
        "{date} {} {:016x} ",
        deal.game.id(),
        Seed::from_name(
            deal.secret
                .as_deref()
                .filter(|_| deal.options.stage().is_none())
                .unwrap_or_default()
        )
        .0
    ))
}

impl Store {
    /// Whether another round has tried this one's daily puzzle, and so may have shown its answer.
    pub fn is_daily_repeated(&mut self, save: &Save) -> bool {
        let Some(puzzle) = puzzle(&save.deal) else {
            return false;
        };
        let lines = self.lines(file, &is_readable);
        let own = save.id.to_string();
        lines
            .lines()
            .filter_map(|line| line.strip_prefix(&puzzle))
            .any(|id| !id.starts_with(&own))
    }

    /// The date of the puzzle that each of these rounds tried.
    pub fn daily_tries(&mut self) -> FxHashMap<RoundId, Date> {
        let lines = self.lines(file, &is_readable);
        let read = |line: &str| {
            Some((
                RoundId::read(line.split(' ').nth(3)?)?,
                line.split(' ').next()?.parse().ok()?,
            ))
        };
        lines.lines().filter_map(read).collect()
    }

    /// Notes that this round tries its daily puzzle, if it has one. Tells whether that is done.
    pub fn note_daily(&mut self, save: &Save) -> bool {
        let Some(puzzle) = puzzle(&save.deal) else {
            return true;
        };
        let note = |store: &mut Self, folder: &Path| {
            let lock = store.lock(folder)?;
            let file = file(folder);
            let line = format!("{puzzle}{}", save.id);
            let is_noted = store
                .mended_lines(&lock, &file, &is_readable)?
                .is_none_or(|lines| lines.contains(&line));
            if is_noted {
                Ok(true)
            } else {
                store.add_line(&lock, &file, &(line + "\n"), &is_readable)
            }
        };
        self.attempt(note).unwrap_or(false)
    }
}
