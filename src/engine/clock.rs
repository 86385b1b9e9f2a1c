//! A round's clock, which runs only while the round is open.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// Its clones are the same clock, so that the thread which handles a signal can read it.
#[derive(Clone, Default)]
pub struct Clock(Arc<Mutex<Hands>>);

#[derive(Default)]
struct Hands {
    /// The time up to `since`.
    before: Duration,
    since: Option<Instant>,
}

impl Clock {
    /// It is stopped, at this time.
    pub fn at(time: Duration) -> Self {
        Self(Arc::new(Mutex::new(Hands {
            before: time,
            since: None,
        })))
    }

    pub fn run(&self) {
        self.0.lock().since.get_or_insert_with(Instant::now);
    }

    pub fn stop(&self) {
        let time = self.time();
        *self.0.lock() = Hands {
            before: time,
            since: None,
        };
    }

    pub fn time(&self) -> Duration {
        let hands = self.0.lock();
        hands.before + hands.since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// How long until it shows another second, if it is running.
    pub fn next_tick(&self) -> Option<Duration> {
        self.0.lock().since?;
        Some(Duration::from_millis(
            1001 - u64::from(self.time().subsec_millis()),
        ))
    }
}
