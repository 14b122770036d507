//! Choosing a file to open, or a place to write one.

use std::path::Path;

use bevy::prelude::{Commands, InMut, ResMut, Resource, World};
use bevy_egui::egui::{Align2, Ui, vec2};
use egui_file_dialog::{DialogState, FileDialog};

use super::campaign::founding::Founding;
use super::{Notice, lobby};
use crate::app::battle::Request;
use crate::app::campaign::Campaign;
use crate::store::{self, Home};

#[derive(Resource, Default)]
pub(super) struct Files(Option<(FileDialog, Purpose)>);

enum Purpose {
    Open,
    SaveAs,
    Map,
    /// With the text to write.
    Scenario(String),
}

fn titled(title: &str) -> FileDialog {
    let dialog = FileDialog::new().title(title).show_devices(false);
    dialog.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).default_size([820.0, 460.0])
}

/// Among the saved games, if there are any.
fn among_saves(home: &Home, title: &str) -> FileDialog {
    let saves = home.saves().first().and_then(|it| it.parent().map(Into::into));
    saves.into_iter().fold(titled(title), FileDialog::initial_directory)
}

impl Files {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn open(&mut self, home: &Home) {
        self.0.insert((among_saves(home, "Open a scenario or a saved game"), Purpose::Open)).0.pick_file();
    }

    pub fn choose_map(&mut self) {
        self.0.insert((titled("Load a map"), Purpose::Map)).0.pick_file();
    }

    pub fn save_as(&mut self, name: &str) {
        self.0.insert((titled("Save the game as").default_file_name(name), Purpose::SaveAs)).0.save_file();
    }

    pub fn write_out(&mut self, home: &Home, name: &str, scenario: String) {
        let dialog = among_saves(home, "Write the scenario to").default_file_name(name);
        self.0.insert((dialog, Purpose::Scenario(scenario))).0.save_file();
    }
}

pub(super) fn dialog(InMut(ui): InMut<Ui>, mut commands: Commands, mut files: ResMut<Files>) {
    let Some((dialog, _)) = &mut files.0 else { return };
    dialog.config_mut().max_size = Some(ui.ctx().content_rect().size() - vec2(30.0, 60.0));
    dialog.update(ui.ctx());
    let picked = dialog.take_picked();
    if let Some((path, (_, purpose))) = picked.zip(files.0.take_if(|(dialog, _)| *dialog.state() != DialogState::Open))
    {
        commands.queue(move |world: &mut World| serve(world, purpose, &path));
    }
}

fn serve(world: &mut World, purpose: Purpose, path: &Path) {
    let result = match (purpose, world.get_resource_mut::<Campaign>()) {
        (Purpose::Open, _) => return lobby::load(world, path),
        (Purpose::SaveAs, Some(mut campaign)) => return campaign.save_as(path),
        (Purpose::SaveAs, None) => {
            world.write_message(Request::SaveAs(path.to_owned()));
            Ok(())
        }
        (Purpose::Map, _) => store::load_map(path).map(|map| world.resource_mut::<Founding>().charter.map = map),
        (Purpose::Scenario(text), _) => store::write(path, &text).map(|()| {
            world.resource_mut::<Notice>().tell(format!("The scenario is in {}", path.display()));
        }),
    };
    result.err().into_iter().for_each(|failure| world.resource_mut::<Notice>().warn(failure.to_string()));
}
