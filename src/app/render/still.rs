//! One picture: where the camera stands, and at what moment.

use bevy::prelude::*;
use bevy_panorbit_camera::PanOrbitCamera;
use gunbai_models::Picture;
use gunbai_rules::table::Point;
use gunbai_rules::view::Cue;
use gunbai_rules::{Match, Side};

use super::Studio;
use crate::app::battle::{Audience, Playback, Shown};
use crate::app::table::{Framing, Lie, Shot, Showing, View};

/// In seconds: the tick by which a fight is played up to its picture, and how long a volley's smoke is given to bloom.
const TICK: f32 = 0.08;
const BLOOM: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vantage {
    Table,
    Behind(Side),
    Overhead,
    Melee,
    Volley,
}

/// Whatever is given moves the camera from its vantage.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Aim {
    pub at: Option<Point>,
    /// In degrees.
    pub bearing: Option<f32>,
    pub tilt: Option<f32>,
    pub distance: Option<f32>,
}

/// The first step from this one on that has what a vantage wants to see. Any step does for one that wants no fight.
pub fn first_fight(game: &dyn Match, from: usize, vantage: Vantage) -> Option<usize> {
    let is_wanted = |cue: &Cue| {
        matches!((vantage, cue), (Vantage::Melee, Cue::Clash { .. }) | (Vantage::Volley, Cue::Shoot { .. }))
    };
    match vantage {
        Vantage::Melee | Vantage::Volley => {
            (from..game.steps()).find(|&step| game.tell(step).is_some_and(|it| it.cues.iter().any(is_wanted)))
        }
        _ => Some(from),
    }
}

/// Of a tableau that has been opened in the studio.
pub fn still(studio: &mut Studio, vantage: Vantage, aim: Aim) -> Result<Picture, String> {
    let world = studio.app.world_mut();
    let shown = world.resource::<Shown>();
    let view = match vantage {
        _ if *world.resource::<Showing>() != Showing::Table => None,
        Vantage::Table => Some(View::Table(Side::Defender)),
        Vantage::Behind(side) => Some(shown.view_from(side)),
        Vantage::Overhead => Some(View::Overhead(Side::Defender)),
        Vantage::Melee | Vantage::Volley => play_the_fight(studio, vantage).map(|()| None)?,
    };
    view.into_iter().for_each(|view| studio.app.world_mut().resource_mut::<Framing>().cut_to(view));
    studio.pass(0.0)?;

    let world = studio.app.world_mut();
    if let Some(shot) = world.query::<&PanOrbitCamera>().iter(world).next().map(Shot::of) {
        let lift = |at: Point| match world.resource::<Showing>() {
            Showing::Table => world.resource::<Lie>().lift(at) + Vec3::Y * 0.3,
            Showing::Map(_) => vec3(at.x as f32, 0.0, -at.y as f32),
        };
        let shot = Shot {
            focus: aim.at.map_or(shot.focus, lift),
            yaw: aim.bearing.map_or(shot.yaw, |it| -it.to_radians()),
            pitch: aim.tilt.map_or(shot.pitch, f32::to_radians),
            radius: aim.distance.unwrap_or(shot.radius),
        };
        world.resource_mut::<Framing>().cut_to(View::Exact(shot));
    }
    studio.expose(0.0)?;
    studio.develop_the_rest()?.pop().ok_or_else(|| "no picture was drawn".into())
}

/// Has the director film the next step, and stops at its best moment.
fn play_the_fight(studio: &mut Studio, vantage: Vantage) -> Result<(), String> {
    let world = studio.app.world_mut();
    let step = world.resource::<Shown>().steps;
    world.insert_resource(Audience { speed: 1.0 });
    let mut playback = world.resource_mut::<Playback>();
    (playback.paused, playback.until) = (false, Some(step + 1));
    let mut seconds = 0.0;
    while studio.app.world().resource::<Shown>().steps == step && (vantage == Vantage::Melee || seconds < BLOOM) {
        studio.pass(TICK)?;
        seconds += TICK;
        let is_toppled = |(cue, progress): (&Cue, f32)| matches!(cue, Cue::Remove { .. }) && progress > 0.22;
        if studio.app.world().resource::<Playback>().so_far().any(is_toppled) {
            break;
        }
    }
    studio.app.world_mut().remove_resource::<Audience>();
    Ok(())
}
