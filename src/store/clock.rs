//! What the rules cannot find out for themselves: the day, and a seed that nobody chose.

use std::time::{Duration, UNIX_EPOCH};

use gunbai_rules::honour::campaign::Date;

use super::crash;

fn now() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// In Greenwich.
pub fn today() -> Date {
    Date::after_epoch(now().as_secs() / 86_400)
}

/// Of at most nine digits, so that it can be typed in again.
pub fn fresh_seed() -> u64 {
    let seed = getrandom::u64().unwrap_or_else(|_| now().as_micros() as u64) % 1_000_000_000;
    crash::drew(seed);
    seed
}
