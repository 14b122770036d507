//! Opens the window, on the screen that was asked for.

use std::io::Write;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{ExitCondition, Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use super::{Launch, Notice, Opening, adapter, engine, redraw, show, sound};

/// In logical pixels, of which a laptop's screen at 150% has just as many.
const SIZE: (u32, u32) = (1280, 720);
/// The height of a title bar and a task bar.
const BARS: u32 = 80;

/// Where and how the game is put on.
#[derive(Clone, Copy, Default)]
pub struct Venue {
    pub mute: bool,
    /// From 1. A show fills it, and a game puts the director's view there.
    pub screen: Option<usize>,
    /// A show stays in an ordinary window.
    pub windowed: bool,
    /// Another process starts this one again if it dies.
    pub kept: bool,
}

pub fn run(launch: Launch, venue: Venue) -> Result<(), String> {
    let cure = if matches!(launch.opening, Opening::Show(_)) {
        "try a lower quality"
    } else {
        "the game is saved, and `gunbai continue` reopens it"
    };
    match windowed(launch, venue)?.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(format!("the graphics driver failed; {cure}")),
    }
}

pub fn windowed(launch: Launch, venue: Venue) -> Result<App, String> {
    let adapter = adapter::find()?;
    let window = Window {
        title: "Gunbai".into(),
        name: Some("gunbai".into()),
        resolution: SIZE.into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() },
        ..default()
    };
    let is_a_show = matches!(launch.opening, Opening::Show(_));
    let windows = WindowPlugin {
        primary_window: Some(window),
        exit_condition: ExitCondition::OnPrimaryClosed,
        close_when_requested: !matches!(&launch.opening, Opening::Show(it) if it.kiosk),
        ..default()
    };
    let mut app = App::new();
    adapter::connect(|| app.add_plugins(engine::plugins(windows)).insert_resource(adapter))?;
    super::plugin(&mut app, launch)?;
    app.add_plugins((engine::drawing, redraw::plugin));
    // Bevy closes a window whose monitor is unplugged, and a projector may be.
    app.add_observer(|on: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(on.entity).try_remove::<OnMonitor>();
    });
    // Monitors are not known until the first frame.
    app.add_systems(Update, (move |world: &mut World| take_screen(world, venue, is_a_show)).run_if(run_once));
    app.add_systems(Update, wear_icon.run_if(on_message::<WindowCreated>));
    if !venue.mute {
        app.add_plugins(sound::plugin);
    }
    if venue.kept {
        app.add_plugins(show::pulse);
    }
    Ok(app)
}

/// The windows belong to the main thread.
fn wear_icon(_: NonSendMarker) {
    let picture = image::load_from_memory(include_bytes!("../../assets/icon/gunbai.png")).map(|it| it.into_rgba8());
    let icon = picture.ok().and_then(|it| winit::window::Icon::from_rgba(it.to_vec(), it.width(), it.height()).ok());
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}

fn take_screen(world: &mut World, venue: Venue, is_a_show: bool) {
    let mut monitors: Vec<_> = world.query::<(Entity, &Monitor, Has<PrimaryMonitor>)>().iter(world).collect();
    monitors.sort_by_key(|(_, monitor, is_primary)| (!is_primary, monitor.physical_position.to_array()));
    let is_cramped = monitors.first().is_some_and(|(_, it, _)| !has_room(it.physical_size(), it.scale_factor));
    let monitor = monitors.get(venue.screen.unwrap_or(1) - 1).map(|it| it.0);
    if let (Some(screen), None) = (venue.screen, monitor) {
        let words = format!("There is no screen {screen}, so that view is in a window. Drag it to where it is wanted.");
        // A show hides its notices from onlookers.
        let _ = writeln!(std::io::stderr(), "warning: {words}");
        world.resource_mut::<Notice>().warn(words);
    }
    for mut window in world.query_filtered::<&mut Window, With<PrimaryWindow>>().iter_mut(world) {
        match monitor.filter(|_| is_a_show && !venue.windowed) {
            Some(monitor) => window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Entity(monitor)),
            // Or its lowest row of buttons would be off the screen.
            None if is_cramped => window.set_maximized(true),
            None => {}
        }
    }
    if !is_a_show && venue.screen.is_some() {
        show::open_second_screen(world, monitor);
    }
}

fn has_room(screen: UVec2, scale: f64) -> bool {
    (screen.as_dvec2() / scale).cmpge(UVec2::new(SIZE.0, SIZE.1 + BARS).as_dvec2()).all()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_or_magnified_screen_has_no_room_for_the_usual_window() {
        assert!(has_room(UVec2::new(1920, 1080), 1.25) && has_room(UVec2::new(2880, 1800), 2.0));
        assert!(!has_room(UVec2::new(1920, 1080), 1.5) && !has_room(UVec2::new(1366, 768), 1.0));
    }
}
