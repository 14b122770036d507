//! The page for printing the plan, and for checking the armies against the owner's box of figures.

use std::path::Path;

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{self, Ui};
use gunbai_print::Paper;
use gunbai_print::plan::{self, Options, Reader};
use gunbai_rules::stored::Scenario;

use super::fields::{self, choice, row};
use super::{armies, filing, problems};
use crate::app::studio::Studio;
use crate::app::ui::{reporting, theme};
use crate::store::{self, Failure};

/// Every pack that is printed has the same generated ground.
const SEED: u64 = 1;

pub(super) fn page(ui: &mut Ui, studio: &mut Studio, commands: &mut Commands) {
    theme::caption(ui, "The plan");
    if problems::stand_in_the_way(ui, &studio.draft) {
        return;
    }
    let (id, readers) = (egui::Id::new("plan"), plan::readers(&studio.draft));
    let (reader, mut paper): (Reader, Paper) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut reader = Some(reader).filter(|it| readers.iter().any(|(_, its)| its == it)).unwrap_or_default();
    row(ui, "For", |ui| choice(ui, "For", &mut reader, readers.into_iter().map(|(name, it)| (it, name))));
    row(ui, "Paper", |ui| choice(ui, "Paper", &mut paper, fields::named([Paper::A4, Paper::Letter])));
    ui.data_mut(|data| data.insert_temp(id, (reader.clone(), paper)));
    ui.label(match reader {
        Reader::All => "The umpire's pages, and then a pack for each player. Hand each only his own.",
        Reader::Umpire => "A map to scale, where each piece goes, what to bring, base labels, and the secrets.",
        Reader::Player(_) => "His briefing, map and roster, and a page of the rules that he needs. It has none of the other side's secrets.",
    });
    if theme::wide_primary(ui, "Write the PDF").clicked() {
        let options = Options { reader, paper, seed: SEED, ..Options::default() };
        let then = move |world: &mut World, path: &Path| print(world, path, options);
        commands.queue(move |world: &mut World| filing::place(world, "Write the plan to", ".pdf", then));
    }
    fields::hint(ui, "For more than two players, give each a command, with his name, on the Plot page.");
    theme::caption(ui, "Your box of figures");
    if theme::wide(ui, "Check it against the armies").clicked() {
        commands
            .queue(|world: &mut World| filing::pick(world, "Choose a list of your figures", armies::SHEETS, open_box));
    }
    match studio.figures.as_ref().map(|it| it.shortfall(&studio.draft)) {
        None => fields::hint(ui, "A spreadsheet's CSV file with the columns troop and count."),
        Some(short) if short.is_empty() => _ = ui.label("You have all the figures that you need."),
        Some(short) => {
            for it in short {
                ui.colored_label(
                    theme::alarm(ui),
                    format!("{}: you need {}, and have {}.", it.troop, it.needed, it.owned),
                );
            }
        }
    }
}

fn open_box(world: &mut World, path: &Path) -> Result<(), Failure> {
    world.resource_mut::<Studio>().figures = Some(store::load_box(path)?);
    Ok(())
}

fn print(world: &mut World, path: &Path, options: Options) -> Result<(), Failure> {
    let studio = world.resource::<Studio>();
    let scenario = Scenario::clone(&studio.draft);
    let options = Options { shortfall: studio.figures.as_ref().map(|it| it.shortfall(&scenario)), ..options };
    let press = store::format_of(path, &plan::FORMATS)?;
    reporting::write(world, "plan", path, move || press(&scenario, &options, &store::FONTS))
}
