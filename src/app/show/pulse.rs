//! A show under a keeper: it must die if it hangs, so as to be started again, and must not outlive him.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, process, thread};

use bevy::prelude::*;

use super::Show;

/// For its environment. glibc would otherwise keep for ever the most that any battle has needed.
pub const THRIFT: [(&str, &str); 3] =
    [("MALLOC_MMAP_THRESHOLD_", "131072"), ("MALLOC_TRIM_THRESHOLD_", "524288"), ("MALLOC_ARENA_MAX", "1")];

/// Far longer than the slowest first frame.
const PATIENCE: Duration = Duration::from_secs(120);

pub(in crate::app) fn plugin(app: &mut App) {
    // Whether there has been a frame since it was last looked at, and whether one is due.
    let signs = Arc::new([true, true].map(AtomicBool::new));
    let watched = signs.clone();
    app.add_systems(Last, move |show: Option<Res<Show>>| {
        signs[0].store(true, Ordering::Relaxed);
        signs[1].store(show.is_some_and(|it| !it.paused), Ordering::Relaxed);
    });
    thread::spawn(move || {
        let [has_drawn, is_due] = &*watched;
        while has_drawn.swap(false, Ordering::Relaxed) || !is_due.load(Ordering::Relaxed) {
            thread::sleep(PATIENCE);
        }
        process::abort();
    });
    thread::spawn(|| {
        // The keeper holds the other end of standard input, and writes nothing.
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(0);
    });
}
