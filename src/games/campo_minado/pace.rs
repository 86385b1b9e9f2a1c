//! How fast and how neatly fields were cleared.

use serde::Serialize;

use crate::kit::rules::timing::{Figures, Pace, TimedWin, Timing};
use crate::kit::rules::to_json;
use crate::kit::text::{Phrase, decimal, percent, t};

pub const TIMING: Timing = Timing {
    same_puzzle: Phrase::new("Mesmo campo", "Same field"),
    describe_win,
    sum_up,
};

/// The fewest plain clicks that clear the field, which its players call 3BV.
const LEAST_CLICKS: &str = "3bv";
/// The player's moves, flags included.
const CLICKS: &str = "cliques";

pub fn figures(least_clicks: usize, clicks: usize) -> Figures {
    Figures::from([(LEAST_CLICKS.into(), least_clicks), (CLICKS.into(), clicks)])
}

struct Speed {
    least_clicks: usize,
    clicks: usize,
    per_second: f64,
}

impl Speed {
    fn of(win: &TimedWin) -> Option<Self> {
        let least_clicks = *win.figures.get(LEAST_CLICKS)?;
        Some(Self {
            least_clicks,
            clicks: *win.figures.get(CLICKS)?,
            // A field that falls to its first click takes no time at all.
            per_second: least_clicks as f64 / win.time.as_secs_f64().max(1.0),
        })
    }
}

fn describe_win(win: &TimedWin) -> Option<String> {
    let speed = Speed::of(win)?;
    Some(t!(
        "Tempo: {} segundos. 3BV: {}, ou {} por segundo. Eficiência: {}.",
        "Time: {} seconds. 3BV: {}, or {} a second. Efficiency: {}.",
        decimal(win.time.as_secs_f64(), 1),
        speed.least_clicks,
        decimal(speed.per_second, 2),
        percent(speed.least_clicks as f64 / speed.clicks.max(1) as f64)
    ))
}

#[derive(Serialize)]
struct PaceFacts {
    #[serde(rename = "3bv_medio")]
    mean_least_clicks: f64,
    #[serde(rename = "melhor_3bv_por_segundo")]
    best_per_second: f64,
    #[serde(rename = "eficiencia")]
    efficiency: f64,
}

fn sum_up(wins: &[TimedWin]) -> Option<Pace> {
    let speeds: Vec<Speed> = wins.iter().filter_map(Speed::of).collect();
    let best_per_second = speeds
        .iter()
        .map(|speed| speed.per_second)
        .reduce(f64::max)?;
    let least_clicks: f64 = speeds.iter().map(|speed| speed.least_clicks as f64).sum();
    let clicks: f64 = speeds.iter().map(|speed| speed.clicks as f64).sum();
    let facts = PaceFacts {
        mean_least_clicks: least_clicks / speeds.len() as f64,
        best_per_second,
        efficiency: least_clicks / clicks.max(1.0),
    };
    let sentence = t!(
        "3BV: média {}, e no melhor ritmo {} por segundo. Eficiência: {}.",
        "3BV: mean {}, and at best {} a second. Efficiency: {}.",
        decimal(facts.mean_least_clicks, 1),
        decimal(facts.best_per_second, 2),
        percent(facts.efficiency)
    );
    Some(Pace {
        sentence,
        facts: to_json(facts),
    })
}
