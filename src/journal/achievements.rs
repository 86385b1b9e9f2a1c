//! How far the player has come: medals on each game's trail, and daily puzzles done.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::levels::Levels;
use super::runs::RunScore;
use crate::games;
use crate::modes::challenge::Run;
use crate::modes::today;
use crate::options::{LAST_STAGE, STAGE};
use crate::round::deal::{Deal, Origin};
use crate::round::log::RoundId;
use crate::rules::GameEntry;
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
    /// The days on which a daily puzzle, or one of Hoje, was done in time.
    active_days: BTreeSet<Date>,
    /// For each date, the medal of the first result in each game of its Hoje.
    todays: BTreeMap<Date, BTreeMap<String, Option<Medal>>>,
    levels: BTreeMap<String, Levels>,
    runs: FxHashMap<RoundId, RunScore>,
}

impl Progress {
    /// `daily_tries` has the date of the puzzle that each daily round tried.
    pub fn of(results: &Results, daily_tries: &FxHashMap<RoundId, Date>) -> Self {
        let mut progress = Self::default();
        for record in results.iter() {
            progress.add(&record, origin_of(&record, daily_tries));
        }
        progress
    }

    fn add(&mut self, record: &Record, origin: Origin) {
        if let Origin::Daily(date) | Origin::Today(date) = origin
            && record.is_of_its_day(date)
        {
            self.active_days.insert(date);
        }
        if record.difficulty().is_some() {
            self.levels
                .entry(record.game.to_owned())
                .or_default()
                .add(record);
        }
        match (origin, record.difficulty()) {
            (Origin::Daily(date), _) if record.is_of_its_day(date) => {
                self.days
                    .entry(date)
                    .or_default()
                    .insert(record.game.to_owned());
            }
            (Origin::Today(date), _) => {
                let day = self.todays.entry(date).or_default();
                day.entry(record.game.to_owned()).or_insert(record.medal);
            }
            (Origin::Challenge { run, index }, Some(difficulty)) => self
                .runs
                .entry(run)
                .or_default()
                .add(index, difficulty, record),
            (Origin::Drawn, _) => self.add_stage(record),
            _ => {}
        }
    }

    fn add_stage(&mut self, record: &Record) {
        let Some(number) = record.number_of(&STAGE.spec) else {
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

    pub fn levels(&self, game: &GameEntry) -> &Levels {
        static UNTOUCHED: Levels = Levels {
            history: Vec::new(),
        };
        self.levels.get(&game.id()).unwrap_or(&UNTOUCHED)
    }

    pub fn score(&self, run: &Run) -> RunScore {
        self.runs.get(&run.id).copied().unwrap_or_default()
    }

    /// The most points among the runs of this game, or of all games.
    pub fn record<'a>(
        &self,
        runs: impl IntoIterator<Item = &'a Run>,
        game: Option<&GameEntry>,
    ) -> usize {
        let scores = runs
            .into_iter()
            .filter(|run| run.is_of(game))
            .map(|run| self.score(run));
        scores
            .filter(|score| !score.is_practice)
            .map(|score| score.points)
            .max()
            .unwrap_or(0)
    }

    /// How each of the day's three puzzles stands.
    pub fn today(&self, date: Date) -> [PuzzleState; 3] {
        today::deals(date).map(|deal| {
            match self
                .todays
                .get(&date)
                .and_then(|day| day.get(&deal.game.id()))
            {
                Some(&medal) => PuzzleState::Done(medal),
                None => PuzzleState::ToDo,
            }
        })
    }

    pub fn done_today(&self, date: Date) -> usize {
        self.todays.get(&date).map_or(0, BTreeMap::len)
    }

    pub fn has_done(&self, game: &GameEntry, date: Date) -> bool {
        self.days
            .get(&date)
            .is_some_and(|games| games.contains(&game.id()))
    }

    /// The days in a row with a puzzle done. A day that is not over yet does not break it.
    pub fn streak(&self, today: Date) -> usize {
        let mut streak = usize::from(self.active_days.contains(&today));
        let mut day = today;
        while let Ok(before) = day.yesterday()
            && self.active_days.contains(&before)
        {
            streak += 1;
            day = before;
        }
        streak
    }
}

/// Earlier releases stored no origin. Their daily puzzles are in `daily_tries`, and if that file
/// is lost, a daily stage still shows by its number.
pub fn origin_of(record: &Record, daily_tries: &FxHashMap<RoundId, Date>) -> Origin {
    if let Some(origin) = record
        .origin
        .or(daily_tries.get(&record.id).copied().map(Origin::Daily))
    {
        return origin;
    }
    let (Some(number), Some(game)) = (record.number_of(&STAGE.spec), games::named(record.game))
    else {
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

#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleState {
    ToDo,
    Done(Option<Medal>),
}

impl PuzzleState {
    pub fn is_done(self) -> bool {
        self != Self::ToDo
    }

    pub fn medal(self) -> Option<Medal> {
        match self {
            Self::Done(medal) => medal,
            Self::ToDo => None,
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::ToDo => t!("por fazer", "to do"),
            Self::Done(Some(medal)) => medal.name().to_string(),
            Self::Done(None) => t!("sem medalha", "no medal"),
        }
    }
}
