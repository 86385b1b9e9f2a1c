//! The player's statistics, for programs.

use serde::Serialize;
use serde_json::{Map, Value};

use super::standings::{Standing, Trend};
use super::streak::Streak;
use super::tally::TallyFacts;
use crate::engine::deal::setup::{PUZZLE, Setup};
use crate::kit::rules::BestPlayFacts;
use crate::kit::rules::difficulty::Difficulty;

#[derive(Serialize)]
pub struct StatsFacts {
    #[serde(rename = "placar")]
    standings: Vec<StandingFacts>,
    #[serde(rename = "dias_seguidos")]
    streak: usize,
    #[serde(rename = "mais_dias_seguidos")]
    best_streak: usize,
}

#[derive(Serialize)]
struct StandingFacts {
    #[serde(rename = "jogo")]
    game: String,
    /// A game's stages stand together, with a null `fase`.
    #[serde(rename = "opcoes")]
    options: Map<String, Value>,
    /// What the counts are of.
    #[serde(rename = "unidade")]
    unit: String,
    #[serde(flatten)]
    counted: TallyFacts,
    #[serde(rename = "sequencia")]
    streak: usize,
    #[serde(rename = "maior_sequencia")]
    best_streak: usize,
    /// Null for stages, since each has its own.
    #[serde(rename = "melhor_possivel")]
    best_play: Option<BestPlayFacts>,
    #[serde(rename = "escolhas")]
    trend: Option<Trend>,
    #[serde(rename = "a_parte")]
    apart: ApartFacts,
    /// Only for graded puzzles: the player's level after each first try.
    #[serde(rename = "niveis", skip_serializing_if = "Vec::is_empty")]
    levels: Vec<Difficulty>,
    /// Only in a game that is ranked by time.
    #[serde(flatten)]
    time: Option<TimeFacts>,
}

/// The rounds that set no record.
#[derive(Serialize)]
struct ApartFacts {
    #[serde(rename = "partidas")]
    rounds: usize,
    #[serde(rename = "vitorias")]
    wins: usize,
}

#[derive(Serialize)]
struct TimeFacts {
    #[serde(rename = "melhor_tempo")]
    best_seconds: Option<f64>,
    #[serde(rename = "ritmo")]
    pace: Option<Value>,
}

impl StatsFacts {
    pub fn of(standings: &[Standing], streak: Streak) -> Self {
        Self {
            streak: streak.current,
            best_streak: streak.best,
            standings: standings.iter().map(StandingFacts::of).collect(),
        }
    }
}

impl StandingFacts {
    fn of(standing: &Standing) -> Self {
        let game = standing.game;
        let mut options = standing.setup.facts(game);
        if let Some(flag) = standing.setup.flag() {
            options.insert(flag.option.name.id(), Value::Null);
        }
        if let Setup::Given(_) = standing.setup {
            options.insert(PUZZLE.id(), Value::Null);
        }
        let time = TimeFacts {
            best_seconds: standing.best_time().map(|time| time.as_secs_f64()),
            pace: standing.pace().map(|pace| pace.facts),
        };
        Self {
            game: game.id(),
            options,
            unit: game.info.unit.heading().id(),
            counted: standing.counted.facts(),
            streak: standing.streak,
            best_streak: standing.best_streak,
            best_play: standing.best_play().map(Into::into),
            trend: standing.trend(),
            levels: standing.levels.history.clone(),
            apart: ApartFacts {
                rounds: standing.apart.rounds,
                wins: standing.apart.wins(),
            },
            time: game.info.timing.is_some().then_some(time),
        }
    }
}
