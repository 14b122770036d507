//! Writing reports and plans from the window, while it goes on drawing.

use std::path::Path;

use bevy::prelude::{Commands, World};
use bevy_egui::egui::Ui;
use gunbai_print::report::{self, Format, Options};
use gunbai_print::{Misprint, Printed};

use super::files::Files;
use super::theme;
use crate::app::Notice;
use crate::app::battle::Battle;
use crate::app::chores::Chores;
use crate::store::{self, Draft, Failure};

/// Says whether it was pressed.
pub(super) fn button(ui: &mut Ui, commands: &mut Commands) -> bool {
    let help =
        "The story of the battle as a web page. End the name with .pdf for paper, or .csv or .json for its events.";
    let is_pressed = theme::wide(ui, "Write a report").on_hover_text(help).clicked();
    if is_pressed {
        commands.queue(ask_where);
    }
    is_pressed
}

fn ask_where(world: &mut World) {
    let battle = world.resource::<Battle>();
    let (name, near) =
        (format!("{}.html", store::file_stem(&battle.game.header().scenario.title)), battle.path.clone());
    world.resource_mut::<Files>().place("Write the report to", &name, near.as_deref(), tell_battle);
}

fn tell_battle(world: &mut World, path: &Path) -> Result<(), Failure> {
    let options = Options { format: store::format_of(path, &Format::ALL)?, ..Options::default() };
    let saved = world.resource::<Battle>().game.save();
    write(world, "report", path, move || {
        let game = gunbai_rules::registry::open(&saved).map_err(|damage| Misprint(damage.to_string()))?.game;
        report::print(game.as_ref(), &options, &store::FONTS)
    })
}

/// A place that cannot be written to is found before any work is done.
pub(super) fn write(
    world: &mut World,
    what: &'static str,
    path: &Path,
    print: impl FnOnce() -> Result<Printed, Misprint> + Send + 'static,
) -> Result<(), Failure> {
    let (draft, path) = (Draft::begin(path)?, path.to_owned());
    let work = move || {
        let printed = print().map_err(|misprint| misprint.0)?;
        draft.fill(&printed.bytes).map_err(|failure| failure.to_string())?;
        Ok(printed.warnings)
    };
    world.resource_mut::<Notice>().tell(format!("Writing the {what}…"));
    world.resource_mut::<Chores>().start(work, move |world, written: Result<Vec<String>, String>| {
        let (mut notice, news) = (world.resource_mut::<Notice>(), format!("The {what} is in {}", path.display()));
        match written {
            Ok(warnings) if warnings.is_empty() => notice.tell(news),
            Ok(warnings) => notice.warn(format!("{news}.\n{}", warnings.join("\n"))),
            Err(cause) => notice.warn(cause),
        }
    });
    Ok(())
}
