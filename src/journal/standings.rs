//! The player's results, summed up for each game and set of options.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::levels::Levels;
use super::pace::Pace;
use super::tally::{ROUNDS, Tally, WINS};
use crate::games;
use crate::options::Options;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::store::results::{Record, Results};
use crate::text::{decimal, t};

pub struct Standing {
    pub game: &'static GameEntry,
    pub options: Options,
    pub counted: Tally,
    pub apart: Tally,
    pub streak: usize,
    pub best_streak: usize,
    pub best_time: Option<Duration>,
    pub pace: Pace,
    /// Only graded puzzles have them.
    pub levels: Levels,
    /// The precision of the latest rounds that count, oldest first.
    precisions: VecDeque<usize>,
}

/// How many rounds are set beside as many before them.
const TREND_ROUNDS: usize = 10;

/// The mean precision of the latest rounds, and of as many before them.
#[derive(Serialize)]
pub struct Trend {
    #[serde(rename = "partidas")]
    pub rounds: usize,
    #[serde(rename = "recentes")]
    pub latest: usize,
    #[serde(rename = "anteriores")]
    pub earlier: usize,
}

impl Trend {
    pub fn word(&self) -> String {
        match self.latest as isize - self.earlier as isize {
            3.. => t!("melhorando", "getting better"),
            ..=-3 => t!("piorando", "getting worse"),
            _ => t!("estáveis", "steady"),
        }
    }

    pub fn sentence(&self) -> String {
        let Self {
            rounds,
            latest,
            earlier,
        } = *self;
        t!(
            "Escolhas {}: nota {latest} de 100 em {}, contra {earlier} antes.",
            "Choices are {}: {latest} of 100 in the last {}, against {earlier} before.",
            self.word(),
            ROUNDS.count(rounds)
        )
    }
}

/// Where a standing goes in the list: by game, and then by the values of its options.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    game: usize,
    values: Vec<Option<usize>>,
}

impl Standing {
    /// With no rounds yet. A game or an option of a later release gives `None`.
    fn like(record: &Record) -> Option<Self> {
        let game = games::ALL.iter().find(|game| game.id() == record.game)?;
        let mut options = Options::parse(game.info.options, record.options)?;
        // A game's stages stand together. The trail has each one's medal.
        if options.is_staged() {
            options = if options.stage().is_some() {
                game.stage_options(1)
            } else {
                game.graded_options(Difficulty::EASIEST)
            };
        }
        Some(Self {
            game,
            options,
            counted: Tally::default(),
            apart: Tally::default(),
            streak: 0,
            best_streak: 0,
            best_time: None,
            pace: Pace::default(),
            levels: Levels::default(),
            precisions: VecDeque::new(),
        })
    }

    fn place(&self) -> Place {
        let options = self.game.info.options.iter();
        Place {
            game: games::ALL
                .iter()
                .take_while(|&game| game != self.game)
                .count(),
            values: options.map(|option| self.options.number(option)).collect(),
        }
    }

    fn add(&mut self, record: &Record) {
        self.levels.add(record);
        if !record.apart.is_empty() {
            self.apart.add(record.is_success(), record.count as usize);
            return;
        }
        self.counted.add(record.is_success(), record.count as usize);
        self.streak = if record.is_success() {
            self.streak + 1
        } else {
            0
        };
        self.best_streak = self.best_streak.max(self.streak);
        if record.is_success()
            && let Some(time) = record.time
        {
            self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
            self.pace.add_win(record);
        }
        self.precisions.extend(record.precision.map(usize::from));
        if self.precisions.len() > 2 * TREND_ROUNDS {
            self.precisions.pop_front();
        }
    }

    pub fn trend(&self) -> Option<Trend> {
        let rounds = self.precisions.len() / 2;
        if rounds == 0 {
            return None;
        }
        let mut latest_first = self.precisions.iter().rev();
        let latest: usize = latest_first.by_ref().take(rounds).sum();
        let earlier: usize = latest_first.take(rounds).sum();
        Some(Trend {
            rounds,
            latest: latest / rounds,
            earlier: earlier / rounds,
        })
    }

    pub fn is_of_stages(&self) -> bool {
        self.options.is_staged()
    }

    /// `4 tentativas`, or the best time in a timed game.
    pub fn record(&self) -> Option<String> {
        match self.best_time {
            Some(time) => Some(t!(
                "{} segundos",
                "{} seconds",
                decimal(time.as_secs_f64(), 1)
            )),
            None => Some(self.game.info.unit.count(self.counted.best()?)),
        }
    }

    /// The same, with the options that it was set under.
    fn labelled_record(&self) -> Option<String> {
        let record = self.record()?;
        let label = self.options.label();
        Some(if label.is_empty() {
            record
        } else {
            format!("{record} ({label})")
        })
    }
}

pub fn of(results: &Results) -> Vec<Standing> {
    let mut standings = BTreeMap::new();
    // Remembered, so that a million results do not mean parsing a million sets of options.
    let mut places = FxHashMap::default();
    for record in results.iter() {
        let place = places
            .entry((record.game, record.options))
            .or_insert_with(|| {
                let empty = Standing::like(&record)?;
                let place = empty.place();
                standings.entry(place.clone()).or_insert(empty);
                Some(place)
            });
        if let Some(place) = place
            && let Some(standing) = standings.get_mut(place)
        {
            standing.add(&record);
        }
    }
    standings.into_values().collect()
}

/// All of one game's rounds.
pub struct Summary {
    pub game: &'static GameEntry,
    pub rounds: usize,
    pub wins: usize,
    pub apart: usize,
    /// Under the options that were played the most, which it names.
    pub record: Option<String>,
    pub trend: Option<Trend>,
}

pub fn summaries(standings: &[Standing]) -> Vec<Summary> {
    standings
        .chunk_by(|a, b| a.game == b.game)
        .map(Summary::of)
        .collect()
}

impl Summary {
    pub fn sentence(&self) -> String {
        if self.rounds == 0 {
            return t!(
                "{}, à parte.",
                "{}, counted apart.",
                ROUNDS.count(self.apart)
            );
        }
        let record = self
            .record
            .as_ref()
            .map(|record| t!("; recorde: {record}", "; best: {record}"))
            .unwrap_or_default();
        t!(
            "{} em {}{record}.",
            "{} in {}{record}.",
            WINS.count(self.wins),
            ROUNDS.count(self.rounds)
        )
    }

    /// From the standings of one game, of which there is at least one.
    fn of(standings: &[Standing]) -> Self {
        let rounds = |standing: &&Standing| standing.counted.rounds;
        let with_a_record = standings
            .iter()
            .filter(|standing| standing.counted.wins() > 0 && !standing.is_of_stages());
        Self {
            game: standings[0].game,
            rounds: standings
                .iter()
                .map(|standing| standing.counted.rounds)
                .sum(),
            wins: standings
                .iter()
                .map(|standing| standing.counted.wins())
                .sum(),
            apart: standings.iter().map(|standing| standing.apart.rounds).sum(),
            record: with_a_record
                .max_by_key(rounds)
                .and_then(Standing::labelled_record),
            trend: standings
                .iter()
                .max_by_key(rounds)
                .and_then(Standing::trend),
        }
    }
}
