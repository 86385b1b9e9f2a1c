//! The timed wins of one kind of round, summed up.

use serde::Serialize;

use super::tally::Tally;
use crate::store::results::Record;
use crate::text::{Noun, Phrase, decimal, percent, t};

pub const SECONDS: Noun = Noun::new(
    Phrase::new("segundo", "second"),
    Phrase::new("segundos", "seconds"),
);

#[derive(Default)]
pub struct Pace {
    /// The wins, by their time in whole seconds.
    pub seconds: Tally,
    /// The wins whose clicks were counted, which those of earlier releases were not.
    measured: usize,
    least_clicks: usize,
    clicks: usize,
    best_per_second: f64,
}

#[derive(Serialize)]
pub struct PaceFacts {
    #[serde(rename = "3bv_medio")]
    mean_least_clicks: f64,
    #[serde(rename = "melhor_3bv_por_segundo")]
    best_per_second: f64,
    #[serde(rename = "eficiencia")]
    efficiency: f64,
}

impl Pace {
    pub fn add_win(&mut self, record: &Record) {
        if let Some(time) = record.time {
            self.seconds.add(true, time.as_secs_f64().round() as usize);
        }
        if let Some(speed) = record.speed() {
            self.measured += 1;
            self.least_clicks += speed.least_clicks;
            self.clicks += speed.clicks;
            self.best_per_second = self.best_per_second.max(speed.per_second());
        }
    }

    pub fn facts(&self) -> Option<PaceFacts> {
        (self.measured > 0).then(|| PaceFacts {
            mean_least_clicks: self.least_clicks as f64 / self.measured as f64,
            best_per_second: self.best_per_second,
            efficiency: self.least_clicks as f64 / self.clicks.max(1) as f64,
        })
    }

    pub fn sentence(&self) -> Option<String> {
        let facts = self.facts()?;
        Some(t!(
            "3BV: média {}, e no melhor ritmo {} por segundo. Eficiência: {}.",
            "3BV: mean {}, and at best {} a second. Efficiency: {}.",
            decimal(facts.mean_least_clicks, 1),
            decimal(facts.best_per_second, 2),
            percent(facts.efficiency)
        ))
    }
}
