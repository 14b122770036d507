//! Writing the briefing and the page to share.

use std::path::Path;

use bevy::prelude::World;
use gunbai_print::honour::{self, Format, Options};

use crate::app::honour::Club;
use crate::app::ui::files::{Errand, Files};
use crate::app::ui::reporting;
use crate::store::{self, FONTS, Failure};

fn ask_where(world: &mut World, title: &str, ending: &str, then: impl Errand) {
    let club = world.resource::<Club>();
    let (name, near) = (format!("{}{ending}", store::file_stem(&club.books().charter.title)), club.path.clone());
    world.resource_mut::<Files>().place(title, &name, Some(&near), then);
}

fn options(path: &Path) -> Result<Options, Failure> {
    Ok(Options { format: store::format_of(path, &Format::ALL)?, ..Options::default() })
}

pub(super) fn briefing(world: &mut World, number: u32) {
    let Ok(briefing) = world.resource::<Club>().books().briefing(number) else { return };
    ask_where(
        world,
        "Write the briefing to",
        &format!("-battle-{number}.pdf"),
        move |world: &mut World, path: &Path| {
            let options = options(path)?;
            reporting::write(world, "briefing", path, move || honour::briefing(&briefing, &options, &FONTS))
        },
    );
}

pub(super) fn standings(world: &mut World) {
    let ledger = world.resource::<Club>().ledger().clone();
    ask_where(world, "Write the page to", ".html", move |world: &mut World, path: &Path| {
        let options = options(path)?;
        let print =
            move || honour::page(&ledger, store::today(), &crate::portraits::of(ledger.books()), &options, &FONTS);
        reporting::write(world, "page", path, print)
    });
}
