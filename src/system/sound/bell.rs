//! The terminal's bell, which needs nothing installed.

use std::io::{self, Write};
use std::time::Duration;

use crate::kit::cue::Pause;

/// Terminals ring once for many bells written together, so on one, ring a bell at a time.
pub fn ring(times: usize) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(&vec![0x07; times])?;
    out.flush()
}

pub fn length(pause: Pause, interval: Duration) -> Duration {
    match pause {
        Pause::Intervals(count) => interval * count,
        Pause::Ms(ms) => Duration::from_millis(ms.into()),
    }
}
