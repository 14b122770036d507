//! `gunbai render`: a picture or a film of the table, with no window.

#[cfg(feature = "window")]
mod drawing;
#[cfg(feature = "window")]
mod reel;

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};

use super::numbers::within;
use super::seats::Seats;

const SIDES: std::ops::RangeInclusive<u32> = 64..=7680;

#[derive(Args)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(super) struct Render {
    /// A scenario's file or bundled name, or a saved battle or campaign
    #[arg(value_name = "SCENARIO|SAVE")]
    file: PathBuf,
    /// A .png for a picture, or a .gif or .mp4 for a film
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// In pixels [default: 1280x720, and 640x360 for a GIF]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u32; 2]>,
    #[arg(long, value_enum, ignore_case = true, default_value = "high")]
    quality: Grade,
    /// The bound to show, or to begin a film at [default: the first; for a picture of a save, where it stopped]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    bound: Option<u16>,
    #[command(flatten)]
    seats: Seats,
    /// The same seed gives the same ground and battle [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Instead of the scenario's own
    #[arg(long, ignore_case = true, value_parser = ["spring", "summer", "autumn", "winter"])]
    season: Option<String>,
    /// Instead of the scenario's own
    #[arg(long, ignore_case = true, value_parser = ["clear", "mist", "fog", "rain", "snow"])]
    weather: Option<String>,
    #[command(flatten, next_help_heading = "For a picture")]
    pose: Pose,
    #[command(flatten, next_help_heading = "For a film")]
    cut: Cut,
}

#[derive(Clone, Copy, ValueEnum)]
enum Grade {
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum View {
    /// The whole table in its frame
    Table,
    /// The armies, from behind the attacker
    Attacker,
    /// The armies, from behind the defender
    Defender,
    /// Straight down
    Overhead,
    /// The next close combat, once its dice have landed
    Melee,
    /// The next shooting
    Volley,
}

#[derive(Args, Default, PartialEq)]
struct Pose {
    /// Where the camera stands [default: table]
    #[arg(long, value_enum, ignore_case = true)]
    view: Option<View>,
    /// Look at this point instead, in base widths
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    at: Option<[f32; 2]>,
    /// Look along this compass bearing
    #[arg(long, value_name = "DEGREES", value_parser = within(-360.0, 360.0), allow_negative_numbers = true)]
    bearing: Option<f32>,
    /// Look down by this much, from 5 to 90
    #[arg(long, value_name = "DEGREES", value_parser = within(5.0, 90.0))]
    tilt: Option<f32>,
    /// Stand this many base widths away
    #[arg(long, value_name = "BW", value_parser = within(1.5, 900.0))]
    distance: Option<f32>,
    /// Write the classes, odds and names that a player would see
    #[arg(long)]
    labels: bool,
}

#[derive(Args, Default, PartialEq)]
struct Cut {
    /// Stop after this long [default: the whole battle, and 20 for a GIF]
    #[arg(long, value_name = "N", value_parser = within(0.1, 36_000.0))]
    seconds: Option<f32>,
    /// Frames a second [default: 30, and 10 for a GIF]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(4..=60))]
    fps: Option<u8>,
    /// Play the battle this many times as fast
    #[arg(long, value_name = "TIMES", value_parser = within(0.1, 1000.0))]
    speed: Option<f32>,
}

fn size(typed: &str) -> Result<[u32; 2], String> {
    let side = |it: &str| it.trim().parse().ok().filter(|it| SIDES.contains(it));
    let sides = typed.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or(format!("write it like 1920x1080, with each side from {} to {}", SIDES.start(), SIDES.end()))
}

fn point(typed: &str) -> Result<[f32; 2], &'static str> {
    let number = |it| within(-8.0, 208.0)(it).ok();
    typed
        .split_once(',')
        .and_then(|(x, y)| Some([number(x)?, number(y)?]))
        .ok_or("write a point on the table, like 12,8.5")
}

#[cfg(not(feature = "window"))]
impl Render {
    pub fn run(self, _: &mut super::Terminal) -> Result<(), super::Stop> {
        Err(super::Stop::Refused(
            "this Gunbai was built without its `window` feature, and cannot draw; build it with that".into(),
        ))
    }
}
