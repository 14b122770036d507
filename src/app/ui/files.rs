//! Choosing a file to open, or a new place to save.

use bevy::prelude::{Commands, InMut, MessageWriter, ResMut, Resource, World};
use bevy_egui::egui::Ui;
use egui_file_dialog::{DialogMode, DialogState, FileDialog};

use super::lobby;
use crate::app::battle::Request;
use crate::store::Home;

#[derive(Resource, Default)]
pub(super) struct Files(Option<FileDialog>);

impl Files {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Among the saved games, if there are any.
    pub fn open(&mut self, home: &Home) {
        let saves = home.saves().first().and_then(|it| it.parent().map(Into::into));
        let dialog = FileDialog::new().title("Open a scenario or a saved game");
        self.0.insert(if let Some(folder) = saves { dialog.initial_directory(folder) } else { dialog }).pick_file();
    }

    pub fn save_as(&mut self, name: &str) {
        self.0.insert(FileDialog::new().title("Save the game as").default_file_name(name)).save_file();
    }
}

pub(super) fn dialog(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut files: ResMut<Files>,
    mut requests: MessageWriter<Request>,
) {
    let Some(dialog) = &mut files.0 else { return };
    dialog.config_mut().max_size = Some(ui.ctx().content_rect().size() - bevy_egui::egui::vec2(30.0, 60.0));
    dialog.update(ui.ctx());
    let mode = dialog.mode();
    match dialog.take_picked() {
        Some(path) if mode == DialogMode::SaveFile => drop(requests.write(Request::SaveAs(path))),
        Some(path) => commands.queue(move |world: &mut World| lobby::load(world, &path)),
        None => {}
    }
    if *dialog.state() != DialogState::Open {
        files.0 = None;
    }
}
