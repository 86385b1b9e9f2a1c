//! Waiting that the player's next input can cut short.

use std::thread;
use std::time::{Duration, Instant};

pub const TICK: Duration = Duration::from_millis(5);

/// Sleeps until the time comes. Gives `None` at once if the job is cut.
pub fn wait_until(time: Instant, is_cut: &dyn Fn() -> bool) -> Option<()> {
    while !is_cut() {
        match time.checked_duration_since(Instant::now()) {
            Some(left) => thread::sleep(left.min(TICK)),
            None => return Some(()),
        }
    }
    None
}
