//! The days in a row on which a daily puzzle was played.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Journal;
use crate::kit::text::t;

#[derive(Clone, Copy, Default)]
pub struct Streak {
    /// A day that is not over yet does not break it.
    pub current: usize,
    pub best: usize,
}

/// Whatever the puzzle's own date was, so that neither midnight nor playing ahead costs a day.
fn days_played(journal: &Journal) -> BTreeSet<Date> {
    let mut days = BTreeSet::new();
    for entry in journal
        .entries()
        .iter()
        .filter(|entry| entry.occasion.date().is_some())
    {
        days.insert(entry.date);
        days.extend(&entry.days);
    }
    days.extend(journal.unfinished().flat_map(|save| &save.days));
    days
}

impl Streak {
    pub fn of(journal: &Journal, today: Date) -> Self {
        let days = Vec::from_iter(days_played(journal));
        let mut streak = Self::default();
        for row in days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next)) {
            streak.best = streak.best.max(row.len());
            if row.contains(&today) || today.yesterday().is_ok_and(|day| row.contains(&day)) {
                streak.current = row.len();
            }
        }
        streak
    }

    /// Nothing, until there are two.
    pub fn in_words(self) -> Option<String> {
        let days = self.current;
        (days > 1).then(|| t!("{days} dias seguidos", "{days} days in a row"))
    }

    pub fn sentence(self) -> Option<String> {
        let Self { current, best } = self;
        (best > 0).then(|| {
            t!(
                "Dias seguidos com um enigma do dia: {current}; o recorde: {best}.",
                "Days in a row with a daily puzzle: {current}; the record: {best}."
            )
        })
    }
}
