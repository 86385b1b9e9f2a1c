//! How far the player has come: medals on each game's trail, and daily puzzles done.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use crate::games;
use crate::round::deal::{Deal, Origin};
use crate::round::log::RoundId;
use crate::rules::GameEntry;
use crate::rules::options::{LAST_STAGE, Options};
use crate::rules::stage::Medal;
use crate::store::results::{Record, Results};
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
        let mut number = self.latest.unwrap_or(1);
        while self.medals.contains_key(&number) {
            number = number % LAST_STAGE + 1;
        }
        number
    }

    pub fn stages_with(&self, medal: Medal) -> Vec<usize> {
        self.medals
            .iter()
            .filter(|(_, best)| **best == medal)
            .map(|(&number, _)| number)
            .collect()
    }

    pub fn summary(&self) -> String {
        let mut counts = Vec::new();
        for medal in Medal::ALL {
            let count = self.stages_with(medal).len();
            let name = medal.name();
            if count > 0 {
                counts.push(t!("{count} de {name}", "{count} {name}"));
            }
        }
        let next = t!("fase {}", "stage {}", self.next());
        if counts.is_empty() {
            next
        } else {
            format!("{next}; {}", all_of(counts))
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
    /// `daily_tries` has the date of the puzzle that each daily round tried.
    pub fn of(results: &Results, daily_tries: &FxHashMap<RoundId, Date>) -> Self {
        let mut progress = Self::default();
        for record in results.iter() {
            match origin_of(&record, daily_tries) {
                Origin::Daily(date) if record.is_of_its_day(date) => {
                    let done = progress.days.entry(date).or_default();
                    done.insert(record.game.to_owned());
                }
                Origin::Drawn => progress.add_stage(&record),
                _ => {}
            }
        }
        progress
    }

    fn add_stage(&mut self, record: &Record) {
        let Some(number) = stage_of(record) else {
            return;
        };
        self.latest_game = Some(record.game.to_owned());
        let trail = self.trails.entry(record.game.to_owned()).or_default();
        trail.latest = Some(number);
        if let Some(medal) = record.medal {
            let best = trail.medals.entry(number).or_insert(medal);
            *best = medal.max(*best);
        }
    }

    pub fn trail(&self, game: &GameEntry) -> &TrailProgress {
        static UNTOUCHED: TrailProgress = TrailProgress {
            medals: BTreeMap::new(),
            latest: None,
        };
        self.trails.get(&game.id()).unwrap_or(&UNTOUCHED)
    }

    pub fn has_done(&self, game: &GameEntry, date: Date) -> bool {
        self.days
            .get(&date)
            .is_some_and(|games| games.contains(&game.id()))
    }

    /// The days in a row with a puzzle done. A day that is not over yet does not break it.
    pub fn streak(&self, today: Date) -> usize {
        let mut streak = usize::from(self.days.contains_key(&today));
        let mut day = today;
        while let Ok(before) = day.yesterday()
            && self.days.contains_key(&before)
        {
            streak += 1;
            day = before;
        }
        streak
    }
}

fn stage_of(record: &Record) -> Option<usize> {
    // Most results are of no stage, and this spares parsing their options.
    if !record.options.contains("fase=") {
        return None;
    }
    let game = games::named(record.game)?;
    Options::parse(game.info.options, record.options)?.stage()
}

/// Earlier releases stored no origin. Their daily puzzles are in `daily_tries`, and if that file
/// is lost, a daily stage still shows by its number.
fn origin_of(record: &Record, daily_tries: &FxHashMap<RoundId, Date>) -> Origin {
    if let Some(origin) = record
        .origin
        .or(daily_tries.get(&record.id).copied().map(Origin::Daily))
    {
        return origin;
    }
    let (Some(number), Some(game)) = (stage_of(record), games::named(record.game)) else {
        return Origin::Drawn;
    };
    let mut dates = [record.date].into_iter().chain(record.date.yesterday());
    let date = dates.find(|&date| {
        !game.hides_something()
            && Deal::daily(game, game.default_options(), date)
                .options
                .stage()
                == Some(number)
    });
    date.map_or(Origin::Drawn, Origin::Daily)
}
