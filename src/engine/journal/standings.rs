//! The player's results, summed up for each game and set of options.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use serde::Serialize;

use super::ideas::Ideas;
use super::levels::Levels;
use super::tally::{ROUNDS, Tally, WINS};
use super::{Entry, Journal};
use crate::engine::deal::setup::Setup;
use crate::games;
use crate::kit::rules::timing::{Pace, TimedWin};
use crate::kit::rules::{BestPlay, GameEntry};
use crate::kit::text::{decimal, t};

pub struct Standing {
    pub game: &'static GameEntry,
    /// A game's stages stand together, and so do its graded puzzles. This is the first one's.
    pub setup: Setup,
    pub counted: Tally,
    pub apart: Tally,
    pub streak: usize,
    pub best_streak: usize,
    /// Only a timed game has them.
    timed_wins: Vec<TimedWin>,
    /// Only graded puzzles have them.
    pub levels: Levels,
    pub ideas: Ideas,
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

/// Where a standing goes in the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    game: usize,
    options: Vec<Option<usize>>,
    is_of_stages: bool,
    is_of_graded_puzzles: bool,
    is_of_given_puzzles: bool,
}

impl Place {
    fn of(entry: &Entry) -> Self {
        Self {
            game: games::place_of(entry.game),
            options: entry.setup.options(entry.game).numbers(),
            is_of_stages: entry.setup.stage().is_some(),
            is_of_graded_puzzles: entry.setup.difficulty().is_some(),
            is_of_given_puzzles: matches!(entry.setup, Setup::Given(_)),
        }
    }
}

impl Standing {
    /// With no rounds yet.
    fn like(entry: &Entry) -> Self {
        Self {
            game: entry.game,
            setup: entry.setup.clone(),
            counted: Tally::default(),
            apart: Tally::default(),
            streak: 0,
            best_streak: 0,
            timed_wins: Vec::new(),
            levels: Levels::default(),
            ideas: Ideas::default(),
            precisions: VecDeque::new(),
        }
    }

    fn add(&mut self, entry: &Entry) {
        self.levels.add(entry);
        self.ideas.add(entry);
        if !entry.apart.is_empty() {
            self.apart.add(entry.won, entry.count);
            return;
        }
        self.counted.add(entry.won, entry.count);
        self.streak = if entry.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if entry.won
            && self.game.info.timing.is_some()
            && let Some(time) = entry.time
        {
            self.timed_wins.push(TimedWin {
                time,
                figures: entry.figures.clone(),
            });
        }
        self.precisions.extend(entry.precision);
        if self.precisions.len() > 2 * TREND_ROUNDS {
            self.precisions.pop_front();
        }
    }

    pub fn best_time(&self) -> Option<Duration> {
        self.timed_wins.iter().map(|win| win.time).min()
    }

    /// The timed wins, by their whole seconds.
    pub fn seconds(&self) -> Tally {
        let mut seconds = Tally::default();
        for win in &self.timed_wins {
            seconds.add(true, win.time.as_secs_f64().round() as usize);
        }
        seconds
    }

    pub fn pace(&self) -> Option<Pace> {
        (self.game.info.timing.as_ref()?.sum_up)(&self.timed_wins)
    }

    /// Each stage and graded puzzle has its own.
    pub fn best_play(&self) -> Option<BestPlay> {
        match &self.setup {
            Setup::Classic(options) => Some((self.game.best_play)(options, None)),
            Setup::Stage(_) | Setup::Graded(_) | Setup::Given(_) => None,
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

    /// `4 tentativas`, or the best time in a timed game.
    pub fn record(&self) -> Option<String> {
        match self.best_time() {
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
        let label = self.setup.label();
        Some(if label.is_empty() {
            record
        } else {
            format!("{record} ({label})")
        })
    }
}

/// Of one game, or of all.
pub fn of(journal: &Journal, game: Option<&GameEntry>) -> Vec<Standing> {
    let mut standings = BTreeMap::new();
    for entry in journal.entries() {
        if game.is_none_or(|game| game == entry.game) {
            let standing = standings.entry(Place::of(entry));
            standing.or_insert_with(|| Standing::like(entry)).add(entry);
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
    pub wins_apart: usize,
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
    /// With help or without.
    pub fn all_wins(&self) -> usize {
        self.wins + self.wins_apart
    }

    pub fn all_rounds(&self) -> usize {
        self.rounds + self.apart
    }
    pub fn sentence(&self) -> String {
        if self.rounds == 0 {
            return t!(
                "{}, sem valer recorde.",
                "{}, which set no record.",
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
            .filter(|standing| standing.counted.wins() > 0 && standing.setup.is_classic());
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
            wins_apart: standings.iter().map(|standing| standing.apart.wins()).sum(),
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
