//! The clock of a timed round. It runs from the first move, and only while the round is open.

use std::time::{Duration, Instant};

use crate::round::Round;
use crate::rules::Ranking;

pub struct Clock {
    /// The time up to `since`. A round that was saved with no clock cannot be timed any more.
    before: Option<Duration>,
    since: Option<Instant>,
}

impl Clock {
    pub fn new(round: &Round) -> Self {
        let starts_timed = round.game().info.ranking == Ranking::ByTime && round.is_untouched();
        let mut clock = Self {
            before: round
                .save
                .notes
                .time
                .or(starts_timed.then_some(Duration::ZERO)),
            since: None,
        };
        clock.follow(round);
        clock
    }

    /// Starts or stops, as the round now requires.
    pub fn follow(&mut self, round: &Round) {
        if round.outcome().is_some() || round.is_paused {
            self.stop();
        } else if round.position().count() > 0 {
            self.since.get_or_insert_with(Instant::now);
        }
    }

    pub fn stop(&mut self) {
        self.before = self.time();
        self.since = None;
    }

    pub fn time(&self) -> Option<Duration> {
        Some(self.before? + self.since.map_or(Duration::ZERO, |since| since.elapsed()))
    }

    /// How long until it shows another second.
    pub fn next_tick(&self) -> Option<Duration> {
        self.since?;
        let into_the_second = u64::from(self.time()?.subsec_millis());
        Some(Duration::from_millis(1001 - into_the_second))
    }
}
