//! The day, as this computer has it.

use std::time::Duration;

use jiff::civil::Date;

/// By the user's own clock and time zone.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub fn time_to_midnight() -> Duration {
    jiff::ZonedDateTime::now()
        .time()
        .duration_until(jiff::civil::Time::MAX)
        .unsigned_abs()
        + Duration::from_millis(1)
}
