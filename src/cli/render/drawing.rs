//! From the flags to the frames.

use std::time::Duration;

use gunbai_rules::stored::{Season, Weather, WeatherPlan};
use gunbai_rules::table::Point;
use gunbai_rules::{Match, Side, Terms, words};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::reel::{Format, Reel};
use super::{Cut, Grade, Pose, Render, View};
use crate::app::render::{self, Aim, Studio, Vantage};
use crate::app::show::{self, Programme};
use crate::app::table::Quality;
use crate::app::{Launch, Opening};
use crate::cli::kinds;
use crate::cli::seats::{self, Seats};
use crate::cli::stop::Stop;
use crate::cli::terminal::{Terminal, counted};
use crate::store::{self, Home, Loaded};

impl Render {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let format = Format::of(&self.output)?;
        if format == Format::Png && self.cut != Cut::default() {
            return Err(Stop::Usage("--seconds, --fps and --speed are for a film; name a .gif or an .mp4".into()));
        } else if format != Format::Png && self.pose != Pose::default() {
            return Err(Stop::Usage("a film's director places the camera; name a .png to place it yourself".into()));
        }
        let is_a_gif = format == Format::Gif;
        let size = self.size.unwrap_or(if is_a_gif { [640, 360] } else { [1280, 720] });
        // Players want an MP4's sides even.
        let size = if format == Format::Mp4 { size.map(|side| side.next_multiple_of(2)) } else { size };
        let fps = self.cut.fps.unwrap_or(if is_a_gif { 10 } else { 30 });
        let (opening, seed) = self.opening(format, terminal)?;
        let mut reel = Reel::begin(&self.output, format, size, fps)?;
        let seconds_each = format.seconds_each(fps);
        let frames = match &opening {
            Opening::Show(programme) => {
                let most = self.cut.seconds.unwrap_or(if is_a_gif { 20.0 } else { f32::MAX });
                (programme.length().min(most) / seconds_each).round().max(1.0) as u64
            }
            _ => 1,
        };
        let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} frames, {eta} left");
        // It draws itself on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(frames).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.enable_steady_tick(Duration::from_millis(200));
        let quality = match self.quality {
            Grade::Low => Quality::Low,
            Grade::Medium => Quality::Medium,
            Grade::High => Quality::High,
        };
        let studio = &mut Studio::new(Launch { opening, home: Home::find() }, size, quality, self.pose.labels)?;
        let mut keep = |picture| reel.add(picture).map(|()| bar.inc(1));
        match format {
            Format::Png => keep(render::still(studio, self.pose.vantage(), self.pose.aim())?)?,
            Format::Gif | Format::Mp4 => render::film(studio, frames, seconds_each, keep)?,
        }
        reel.finish()?;
        bar.finish_and_clear();

        let ([width, height], file) = (size, self.output.display().to_string());
        if terminal.json {
            return terminal
                .object(&json!({ "file": file, "width": width, "height": height, "frames": frames, "seed": seed }));
        }
        let seed = seed.map(|it| format!(", seed {it}")).unwrap_or_default();
        terminal.line(&format!("Wrote {file}: {width} × {height}, {}{seed}", counted(frames as usize, "frame")))
    }

    fn opening(&self, format: Format, terminal: &mut Terminal) -> Result<(Opening, Option<u64>), Stop> {
        let loaded = store::load(&self.file)?;
        let is_altered = self.seats != Seats::default() || self.season.is_some() || self.weather.is_some();
        if is_altered && !matches!(loaded, Loaded::Scenario(_)) {
            return Err(Stop::Usage("a saved game keeps its own sides, season and weather; leave those out".into()));
        }
        let (game, last) = match loaded {
            Loaded::Scenario(mut scenario) => {
                scenario.season = named::<Season>(&self.season).unwrap_or(scenario.season);
                scenario.weather = named::<Weather>(&self.weather).map_or(scenario.weather, WeatherPlan::Fixed);
                let seed = self.seed.unwrap_or_else(store::fresh_seed);
                let mut game = self
                    .seats
                    .start(&scenario, Terms { seats: self.seats.bots(&scenario)?, seed, manual_dice: false })?;
                show::finish(game.as_mut())?;
                let deployed = show::step_at(game.as_ref(), 1);
                (game, deployed)
            }
            Loaded::Save { mut game, warning } => {
                warning.iter().for_each(|warning| terminal.warn(warning));
                seats::confirm_seed(&*game, self.seed)?;
                let steps = game.steps();
                if format != Format::Png {
                    show::finish(game.as_mut())?;
                }
                (game, steps)
            }
            Loaded::Campaign { ledger, warning, .. } => {
                warning.iter().for_each(|warning| terminal.warn(warning));
                if format != Format::Png || self.bound.is_some() || self.pose.view.is_some() {
                    return Err(Stop::Usage(
                        "a campaign is drawn as its map, in a .png, with no --bound or --view".into(),
                    ));
                }
                return Ok((Opening::Map(ledger), None));
            }
            Loaded::Honour { .. } => return Err(kinds::unwanted_ledger(&self.file)),
        };
        let seed = game.header().seed;
        Ok((self.staged(game, last, format)?, Some(seed)))
    }

    /// `usual` is the step of a picture that names no bound.
    fn staged(&self, game: Box<dyn Match>, usual: usize, format: Format) -> Result<Opening, Stop> {
        let (last, seed) = (game.position().summary().bound, game.header().seed);
        if let Some(bound) = self.bound.filter(|&it| it > last) {
            return Err(Stop::Refused(format!(
                "--bound {bound}: with seed {seed} the battle gets only to bound {last}; name that or an earlier one"
            )));
        }
        if format != Format::Png {
            let speed = self.cut.speed.unwrap_or(1.0);
            return Ok(Opening::Show(Programme {
                first: game,
                bound: self.bound,
                playlist: None,
                speed,
                kiosk: false,
            }));
        }
        let table = game.header().scenario.table;
        if self.pose.aim().at.is_some_and(|at| at.min_element() < 0.0 || at.cmpgt(table.far_corner()).any()) {
            return Err(format!(
                "--at: that is off the table, which is {} by {} base widths",
                table.width, table.depth
            )
            .into());
        }
        let vantage = self.pose.vantage();
        let bound = self.bound.or(matches!(vantage, Vantage::Melee | Vantage::Volley).then_some(1));
        let from = bound.map_or(usual, |bound| show::step_at(game.as_ref(), bound));
        let none = || {
            format!(
                "with seed {seed} there is no such fight from bound {} on; try another --view or --bound",
                bound.unwrap_or(1)
            )
        };
        let step = render::first_fight(game.as_ref(), from, vantage).ok_or_else(none)?;
        Ok(Opening::Tableau(game, step))
    }
}

/// A season or a weather, by its name in any letter case.
fn named<T: serde::de::DeserializeOwned>(typed: &Option<String>) -> Option<T> {
    ron::from_str(&words::capital(&typed.as_ref()?.to_lowercase())).ok()
}

impl Pose {
    fn vantage(&self) -> Vantage {
        match self.view.unwrap_or(View::Table) {
            View::Table => Vantage::Table,
            View::Attacker => Vantage::Behind(Side::Attacker),
            View::Defender => Vantage::Behind(Side::Defender),
            View::Overhead => Vantage::Overhead,
            View::Melee => Vantage::Melee,
            View::Volley => Vantage::Volley,
        }
    }

    fn aim(&self) -> Aim {
        let at = self.at.map(|[x, y]| Point::new(x.into(), y.into()));
        Aim { at, bearing: self.bearing, tilt: self.tilt, distance: self.distance }
    }
}
