//! How far the player has come: medals on each game's trail, and daily puzzles done.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use crate::rules::GameEntry;
use crate::rules::options::{LAST_STAGE, Options};
use crate::rules::stage::Medal;
use crate::store::Store;
use crate::text::{all_of, t};

#[derive(Default)]
pub struct TrailProgress {
    /// The best of each stage that has one.
    pub medals: BTreeMap<usize, Medal>,
    latest: Option<usize>,
}

impl TrailProgress {
    /// The first stage with no medal, from the last that was played.
    pub fn next(&self) -> usize {
        (self.latest.unwrap_or(1)..=LAST_STAGE)
            .chain(1..)
            .find(|number| !self.medals.contains_key(number))
            .unwrap_or(1)
    }

    pub fn stages_with(&self, medal: Medal) -> Vec<usize> {
        self.medals
            .iter()
            .filter(|(_, best)| **best == medal)
            .map(|(&number, _)| number)
            .collect()
    }

    pub fn summary(&self) -> String {
        let counts = Medal::ALL
            .into_iter()
            .map(|medal| (self.stages_with(medal).len(), medal.name()))
            .filter(|&(count, _)| count > 0);
        let medals = all_of(counts.map(|(count, name)| t!("{count} de {name}", "{count} {name}")));
        let next = t!("fase {}", "stage {}", self.next());
        if medals.is_empty() {
            next
        } else {
            format!("{next}; {medals}")
        }
    }
}

#[derive(Default)]
pub struct Progress {
    trails: BTreeMap<String, TrailProgress>,
    /// The game of the last stage that was played.
    pub latest_game: Option<String>,
    /// The games whose puzzle was finished on its own day.
    days: BTreeMap<Date, BTreeSet<String>>,
}

impl Progress {
    pub fn read(store: &mut Store) -> Self {
        let mut progress = Self::default();
        let tries = store.daily_tries();
        store.results(|record| {
            if let Some(&date) = tries.get(&record.id) {
                if date == record.date {
                    progress
                        .days
                        .entry(date)
                        .or_default()
                        .insert(record.game.to_owned());
                }
            } else if record.options.contains("fase=")
                && let Some(number) = crate::games::named(record.game)
                    .and_then(|game| Options::parse(game.info.options, record.options)?.stage())
            {
                let trail = progress.trails.entry(record.game.to_owned()).or_default();
                trail.latest = Some(number);
                progress.latest_game = Some(record.game.to_owned());
                if let Some(medal) = Medal::ALL
                    .into_iter()
                    .find(|medal| record.field("medalha") == Some(medal.name().pt))
                {
                    trail
                        .medals
                        .entry(number)
                        .and_modify(|best| *best = medal.max(*best))
                        .or_insert(medal);
                }
            }
        });
        progress
    }

    pub fn trail(&mut self, game: &GameEntry) -> &TrailProgress {
        self.trails.entry(game.id()).or_default()
    }

    pub fn has_done(&self, game: &GameEntry, date: Date) -> bool {
        self.days
            .get(&date)
            .is_some_and(|games| games.contains(&game.id()))
    }

    /// The days in a row with a puzzle done. A day that is not over yet does not break it.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.days.contains_key(&today)))
            .take_while(|day| self.days.contains_key(day))
            .count()
    }
}
