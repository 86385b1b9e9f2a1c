//! The player's results, summed up for each game and set of options.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::tally::{ROUNDS, Tally, WINS};
use crate::games;
use crate::rules::GameEntry;
use crate::rules::options::Options;
use crate::store::Store;
use crate::store::results::Record;
use crate::text::{decimal, t};

pub struct Standing {
    pub game: &'static GameEntry,
    pub options: Options,
    pub counted: Tally,
    pub apart: Tally,
    pub streak: usize,
    pub best_streak: usize,
    pub best_time: Option<Duration>,
    /// The precision of the latest rounds that count, oldest first.
    precisions: VecDeque<usize>,
}

/// How many rounds are set beside as many before them.
const TREND_ROUNDS: usize = 10;

/// The mean precision of the latest rounds, and of as many before them.
pub struct Trend {
    pub rounds: usize,
    pub latest: usize,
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

/// In the list: by game, then by the values of its options.
type Place = (usize, Vec<Option<usize>>);

impl Standing {
    fn of(game: &str, options: &str) -> Option<(Place, Self)> {
        let at = games::ALL.iter().position(|known| known.id() == game)?;
        let game = &games::ALL[at];
        let options = Options::parse(games::ALL[at].info.options, options)?;
        // A game's stages stand together. The trail has each one's medal.
        let options = if options.stage().is_some() {
            game.stage_options(1)
        } else {
            options
        };
        let place = (
            at,
            game.info
                .options
                .iter()
                .map(|option| options.number(option))
                .collect(),
        );
        let (counted, apart) = Default::default();
        Some((
            place,
            Self {
                game,
                options,
                counted,
                apart,
                streak: 0,
                best_streak: 0,
                best_time: None,
                precisions: VecDeque::new(),
            },
        ))
    }

    fn add(&mut self, record: &Record) {
        if !record.apart.is_empty() {
            return self.apart.add(record.won, record.count as usize);
        }
        self.counted.add(record.won, record.count as usize);
        self.streak = if record.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        let time = record
            .field("tempo")
            .filter(|_| record.won)
            .and_then(|ms| ms.parse().ok())
            .map(Duration::from_millis);
        self.best_time = self.best_time.into_iter().chain(time).min();
        self.precisions.extend(
            record
                .field("precisao")
                .and_then(|precision| precision.parse::<u8>().ok())
                .map(usize::from),
        );
        if self.precisions.len() > 2 * TREND_ROUNDS {
            self.precisions.pop_front();
        }
    }

    pub fn trend(&self) -> Option<Trend> {
        let rounds = self.precisions.len() / 2;
        let mean = |skipped: usize| {
            self.precisions
                .iter()
                .rev()
                .skip(skipped)
                .take(rounds)
                .sum::<usize>()
                .checked_div(rounds)
        };
        Some(Trend {
            rounds,
            latest: mean(0)?,
            earlier: mean(rounds)?,
        })
    }

    pub fn is_of_stages(&self) -> bool {
        self.options.stage().is_some()
    }

    /// `4 tentativas`, or the best time in a timed game.
    pub fn record(&self) -> Option<String> {
        let seconds = self
            .best_time
            .map(|time| t!("{} segundos", "{} seconds", decimal(time.as_secs_f64(), 1)));
        seconds.or_else(|| Some(self.game.info.unit.count(self.counted.best()?)))
    }
}

pub fn read(store: &mut Store) -> Vec<Standing> {
    let mut standings = BTreeMap::new();
    let mut places = FxHashMap::default();
    store.results(|record| {
        // A game or an option of a later release has no place, and is left for that release.
        let place = places
            .entry([record.game, record.options].join(" "))
            .or_insert_with(|| {
                let (place, fresh) = Standing::of(record.game, record.options)?;
                standings.entry(place.clone()).or_insert(fresh);
                Some(place)
            });
        if let Some(standing) = place.as_ref().and_then(|place| standings.get_mut(place)) {
            standing.add(record);
        }
    });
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
    let summary = |levels: &[Standing]| {
        let sum = |part: fn(&Standing) -> usize| levels.iter().map(part).sum();
        let favourite = levels
            .iter()
            .filter(|level| level.counted.wins() > 0 && !level.is_of_stages())
            .max_by_key(|level| level.counted.rounds);
        let record = favourite.and_then(|level| match level.options.label() {
            label if label.is_empty() => level.record(),
            label => Some(format!("{} ({label})", level.record()?)),
        });
        Summary {
            game: levels[0].game,
            rounds: sum(|level| level.counted.rounds),
            wins: sum(|level| level.counted.wins()),
            apart: sum(|level| level.apart.rounds),
            record,
            trend: levels
                .iter()
                .max_by_key(|level| level.counted.rounds)
                .and_then(Standing::trend),
        }
    };
    standings
        .chunk_by(|a, b| a.game.info.name == b.game.info.name)
        .map(summary)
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
}
