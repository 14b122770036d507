//! A long show at speed, in the real window. The first battle is shown again at the end, so that like is counted with like.

use std::process::Command;

use bevy::prelude::*;
use gunbai::app::show::{Act, Playlist, Programme, Show, THRIFT};
use gunbai::app::table::{Air, Paint};
use gunbai::app::{self, Launch, Opening, Venue};
use gunbai::store::Home;

const SEED: u64 = 1575;
/// The speed of the two battles that are compared: slow enough that every card and effect is drawn.
const COUNTED: f32 = 10.0;
/// Frames in which the last smoke clears and dropped meshes are freed.
const REST: u8 = 8;

pub fn run(home: Home, battles: u64) -> Result<(), String> {
    if std::env::var_os(THRIFT[0].0).is_none() {
        // In the environment that `gunbai show` gives itself.
        let again = std::env::current_exe()
            .and_then(|it| Command::new(it).args(std::env::args_os().skip(1)).envs(THRIFT).status());
        return again.is_ok_and(|it| it.success()).then_some(()).ok_or("the show failed".into());
    }
    let mut playlist = Playlist::new(Vec::new(), SEED);
    let first = playlist.next_file().ok_or("no battle is bundled")?;
    let programme = Programme { first, bound: None, playlist: Some(playlist), speed: COUNTED, kiosk: false };
    let mut app = app::windowed(
        Launch { opening: Opening::Show(programme), home },
        Venue { mute: true, windowed: true, ..default() },
    )?;
    let count = move |world: &mut World, mut rested: Local<u8>| {
        let mut show = world.resource_mut::<Show>();
        let nth = show.battles;
        show.speed = if nth == 0 || nth == battles { COUNTED } else { 1000.0 };
        if let Some(interval) = &mut show.interval {
            if nth == battles && *rested > 0 {
                Playlist::new(Vec::new(), SEED).next_file().into_iter().for_each(|first| interval.next = first);
            }
            *rested = 0;
        } else if show.act != Act::Result {
            *rested = 0;
        } else if *rested < REST && (nth == 1 || nth > battles || nth % 24 == 1) {
            (show.seconds, *rested) = (f32::MIN, *rested + 1);
            if *rested == REST {
                show.seconds = Act::Result.length();
                report(world, nth);
            }
            if *rested == REST && nth > battles {
                world.write_message(AppExit::Success);
            }
        } else {
            *rested = REST;
        }
    };
    app.add_systems(Last, count).run();
    Ok(())
}

fn report(world: &mut World, nth: u64) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    // The system may take a file's pages back at any time, so those are given apart.
    let [own, files] = ["RssAnon:", "RssFile:"]
        .map(|key| status.lines().find_map(|it| it.strip_prefix(key)).map_or("unknown", str::trim));
    println!(
        "after battle {nth}: {} entities, {} meshes, {} materials, {} images of {} kB, {own} of memory and {files} of mapped files",
        world.query::<Entity>().iter(world).count(),
        world.resource::<Assets<Mesh>>().len(),
        world.resource::<Assets<Paint>>().len() + world.resource::<Assets<Air>>().len(),
        world.resource::<Assets<Image>>().len(),
        world.resource::<Assets<Image>>().iter().map(|it| it.1.size().element_product() / 256).sum::<u32>(),
    );
}
