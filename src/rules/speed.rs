//! How fast and how neatly a timed round was won.

use std::time::Duration;

use crate::text::{decimal, percent, t};

#[derive(Clone, Copy)]
pub struct Speed {
    pub time: Duration,
    /// The fewest plain clicks that clear the field, which its players call 3BV.
    pub least_clicks: usize,
    /// The player's moves, flags included.
    pub clicks: usize,
}

impl Speed {
    pub fn per_second(self) -> f64 {
        // A field that falls to its first click takes no time at all.
        self.least_clicks as f64 / self.time.as_secs_f64().max(1.0)
    }

    pub fn efficiency(self) -> f64 {
        self.least_clicks as f64 / self.clicks.max(1) as f64
    }

    pub fn sentence(self) -> String {
        t!(
            "Tempo: {} segundos. 3BV: {}, ou {} por segundo. Eficiência: {}.",
            "Time: {} seconds. 3BV: {}, or {} a second. Efficiency: {}.",
            decimal(self.time.as_secs_f64(), 1),
            self.least_clicks,
            decimal(self.per_second(), 2),
            percent(self.efficiency())
        )
    }
}
