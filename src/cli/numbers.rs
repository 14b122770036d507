//! Numbers as they are typed and told.

use std::time::Instant;

/// To one decimal.
pub(super) fn percent(fraction: f64) -> String {
    percent_to(1, fraction)
}

/// Only what cannot happen is told as nought, and only what must as a hundred.
pub(super) fn percent_to(decimals: usize, fraction: f64) -> String {
    // Chances that add up to one may miss it by a rounding.
    const NOISE: f64 = 1e-7;
    let (percent, least) = (100.0 * fraction, 0.1_f64.powi(decimals as i32));
    if (NOISE..=least / 2.0).contains(&percent) {
        format!("<{least:.decimals$}%")
    } else if (NOISE..=least / 2.0).contains(&(100.0 - percent)) {
        format!(">{:.decimals$}%", 100.0 - least)
    } else {
        format!("{percent:.decimals$}%")
    }
}

/// To four decimals, for JSON.
pub(super) fn rounded(fraction: f64) -> f64 {
    (fraction * 1e4).round() / 1e4
}

pub(super) fn seconds_since(started: Instant) -> f64 {
    (started.elapsed().as_secs_f64() * 1e3).ceil() / 1e3
}

/// Reads a flag's value.
pub(super) fn within(least: f32, most: f32) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |typed| {
        let number = typed.trim().parse().ok().filter(|it| (least..=most).contains(it));
        number.ok_or(format!("give a number from {least} to {most}"))
    }
}
