//! Times whole frames, and the share of each that is Gunbai's own systems and panels.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPostUpdateSet;
use gunbai::app::Frame;
use gunbai::app::battle::{Counsel, Shown};

/// Shaders are compiled in these frames.
const WARMING: usize = 12;
const LENGTH: Duration = Duration::from_secs(30);

#[derive(Resource)]
struct Meter {
    frame: Instant,
    lap: Instant,
    own: Duration,
    /// Each frame's length, its own share, and whether a bot was thinking.
    frames: Vec<(Duration, Duration, bool)>,
}

pub fn plugin(app: &mut App) {
    let start = |mut meter: ResMut<Meter>| meter.lap = Instant::now();
    let stop = |mut meter: ResMut<Meter>| {
        let lap = meter.lap.elapsed();
        meter.own += lap;
    };
    app.insert_resource(Meter { frame: Instant::now(), lap: Instant::now(), own: Duration::ZERO, frames: Vec::new() })
        .add_systems(Update, (start.before(Frame::Input), stop.after(Frame::Sculpting)))
        .add_systems(PostUpdate, (start.before(EguiPostUpdateSet::EndPass), stop.after(EguiPostUpdateSet::EndPass)))
        .add_systems(Last, tally);
}

fn tally(mut commands: Commands, mut meter: ResMut<Meter>, counsel: Res<Counsel>, shown: Res<Shown>) {
    let frame = (
        std::mem::replace(&mut meter.frame, Instant::now()).elapsed(),
        std::mem::take(&mut meter.own),
        counsel.is_thinking(),
    );
    meter.frames.push(frame);
    commands.write_message(RequestRedraw);
    let frames = meter.frames.get(WARMING..).unwrap_or_default();
    if frames.iter().map(|it| it.0).sum::<Duration>() < LENGTH {
        return;
    }
    println!(
        "{} elements, to bound {}; milliseconds as median / mean / 99th centile / worst",
        shown.pieces.len(),
        shown.summary.bound
    );
    report("a frame", frames.iter().map(|it| it.0));
    report("  while a bot thinks", frames.iter().filter(|it| it.2).map(|it| it.0));
    report("own systems", frames.iter().map(|it| it.1));
    report("  while a bot thinks", frames.iter().filter(|it| it.2).map(|it| it.1));
    meter.frames.clear();
    commands.write_message(AppExit::Success);
}

fn report(what: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<f64> = times.map(|it| it.as_secs_f64() * 1e3).collect();
    times.sort_by(f64::total_cmp);
    let (count, Some(worst)) = (times.len(), times.last()) else { return };
    let mean = times.iter().sum::<f64>() / count as f64;
    println!(
        "{what:22}{:.2} / {mean:.2} / {:.2} / {worst:.2}  ({count} frames)",
        times[count / 2],
        times[count * 99 / 100]
    );
}
