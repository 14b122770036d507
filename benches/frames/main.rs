//! What a frame costs, and what a long show leaves behind. `scripts/frames` runs it.
//!
//! `frames window QUALITY` times the real window, `frames offscreen QUALITY WxH` times an image of any size, and
//! `frames show BATTLES` counts what is alive after the first battle of a show and after the last.

mod meter;
mod wear;

use bevy::prelude::*;
use gunbai::app::render::Studio;
use gunbai::app::settings::Settings;
use gunbai::app::table::Quality;
use gunbai::app::{self, Launch, Opening, Venue};
use gunbai::store::{self, Home, Loaded};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Terms, registry};

const USAGE: &str = "usage: frames window QUALITY | offscreen QUALITY WxH | show BATTLES";

fn main() -> Result<(), String> {
    let words: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
    let home = Home::at(folder.path());
    let quality = |word: &str| Quality::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word)).ok_or(USAGE);
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["window", grade] => {
            let mut app = app::windowed(battle(home)?, Venue { mute: true, ..default() })?;
            app.world_mut().resource_mut::<Settings>().quality = Some(quality(grade)?);
            app.add_plugins(meter::plugin).run();
        }
        ["offscreen", grade, size] => {
            let sides =
                size.split_once('x').and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
            let mut studio = Studio::new(battle(home)?, sides.ok_or(USAGE)?, quality(grade)?, true)?;
            meter::plugin(&mut studio.app);
            while studio.draw(1.0 / 60.0).is_ok() {}
        }
        ["show", battles] => wear::run(home, battles.parse().map_err(|_| USAGE)?)?,
        [] => println!("{USAGE}"),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// 76 elements whose lines have just met, with the slowest bot thinking for one side.
fn battle(home: Home) -> Result<Launch, String> {
    let Ok(Loaded::Scenario(scenario)) = store::load("even-38".as_ref()) else {
        return Err("even-38 is missing".into());
    };
    let terms = Terms { seats: BySide::new(|_| Seat::bot("samurai")), seed: 1, manual_dice: false };
    let mut game = registry::start(&scenario, terms).map_err(|_| "even-38 does not start")?;
    while game.position().forecasts().is_empty() && gunbai_bots::advance(game.as_mut()).map_err(|it| it.0)? {}
    game.set_seat(game.position().summary().side.enemy(), Seat::bot("daimyo"));
    let path = home.new_save("frames");
    Ok(Launch { opening: Opening::Game { game, path, fresh: false, warning: None }, home })
}
