//! The studio's files: opening, saving, asking before work is thrown away, and whatever is dropped on the window.

use std::path::Path;

use bevy::prelude::{Commands, FileDragAndDrop, InMut, MessageReader, ResMut, World};
use bevy_egui::egui::{self, Ui};

use super::{armies, ground};
use crate::app::Notice;
use crate::app::studio::{Studio, ask_to_start_on, start_on};
use crate::app::ui::files::{Errand, Files};
use crate::app::ui::theme;
use crate::store::{self, Failure};

pub(super) fn pick(world: &mut World, title: &str, endings: &'static [&str], then: impl Errand) {
    let near = world.resource::<Studio>().keeping.file();
    world.resource_mut::<Files>().pick(title, endings, near.as_deref(), then);
}

/// Offers a name made of the scenario's title and this ending.
pub(super) fn place(world: &mut World, title: &str, ending: &str, then: impl Errand) {
    let studio = world.resource::<Studio>();
    let (near, name) = (studio.keeping.file(), format!("{}{ending}", store::file_stem(&studio.draft.title)));
    world.resource_mut::<Files>().place(title, &name, near.as_deref(), then);
}

fn report(world: &mut World, result: Result<(), Failure>) {
    result.err().into_iter().for_each(|failure| world.resource_mut::<Notice>().warn(failure.to_string()));
}

pub(super) fn open(world: &mut World) {
    pick(world, "Open a scenario", &["ron"], open_file);
}

fn open_file(world: &mut World, path: &Path) -> Result<(), Failure> {
    // Nobody is asked to give up his work for a file that cannot be read.
    store::load_draft(path).map(|_| ask_to_start_on(world, Some(path.to_owned())))
}

/// `then` follows only if it was saved.
pub(super) fn save(world: &mut World, then: impl FnOnce(&mut World) + Send + Sync + 'static) {
    match world.resource::<Studio>().keeping.file() {
        Some(path) => {
            let saved = save_to(world, &path).map(|()| then(world));
            report(world, saved);
        }
        None => save_as(world, then),
    }
}

pub(super) fn save_as(world: &mut World, then: impl FnOnce(&mut World) + Send + Sync + 'static) {
    place(world, "Save the scenario as", ".ron", |world: &mut World, path: &Path| {
        save_to(world, path).map(|()| then(world))
    });
}

fn save_to(world: &mut World, path: &Path) -> Result<(), Failure> {
    let mut studio = world.resource_mut::<Studio>();
    let written = studio.save_as(path)?;
    let caution = if studio.draft.faults().is_empty() { "" } else { ", problems and all" };
    let (mut notice, news) = (world.resource_mut::<Notice>(), format!("Saved in {}{caution}", written.display()));
    if written == path {
        notice.warning = None;
        notice.tell(news);
    } else {
        notice.warn(format!("{news}, as {} holds typing that cannot be read, and would be lost.", path.display()));
    }
    Ok(())
}

pub(super) fn question(InMut(ui): InMut<Ui>, mut commands: Commands, mut studio: ResMut<Studio>) {
    let Some(origin) = studio.question.clone() else { return };
    let modal = egui::Modal::new("unsaved".into()).frame(egui::Frame::NONE).show(ui.ctx(), |ui| {
        theme::sheet(ui, 22, |ui| {
            ui.set_width(380.0);
            ui.heading("Save your work first?");
            ui.label(format!("“{}” has changes that are in no file.", studio.draft.title));
            let buttons = |ui: &mut Ui| {
                [ui.add(theme::primary("Save it")), ui.button("Throw it away"), ui.button("Cancel")]
                    .map(|it| it.clicked())
            };
            ui.horizontal(buttons).inner
        })
    });
    let go_on = move |world: &mut World| start_on(world, origin);
    match modal.inner {
        [true, ..] => commands.queue(move |world: &mut World| save(world, go_on)),
        [_, true, _] => commands.queue(go_on),
        [.., cancelled] if cancelled || modal.should_close() => {}
        _ => return,
    }
    studio.question = None;
}

pub(super) fn take_drops(_: InMut<Ui>, mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop.clone() else { continue };
        let take = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "ron" => open_file,
            "csv" | "tsv" | "txt" | "xls" | "xlsx" | "ods" => {
                |world: &mut World, path: &Path| armies::import(world, path, false)
            }
            _ => ground::trace,
        };
        commands.queue(move |world: &mut World| {
            let taken = take(world, &path);
            report(world, taken);
        });
    }
}
