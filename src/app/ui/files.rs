//! Choosing a file to open, or a place to write one.

use std::path::Path;

use bevy::prelude::{Commands, InMut, ResMut, Resource, World};
use bevy_egui::egui::{Align2, Ui, vec2};
use egui_file_dialog::{DialogState, FileDialog, Filter};

use super::campaign::founding::Founding;
use super::theme;
use crate::app::battle::Request;
use crate::app::campaign::Campaign;
use crate::app::honour::Club;
use crate::app::{Notice, lobby};
use crate::store::{self, Failure, Home};

#[derive(Resource, Default)]
pub(super) struct Files(Option<(FileDialog, Purpose)>);

enum Purpose {
    Open,
    SaveAs,
    Map,
    /// With the text to write.
    Scenario(String),
    /// Whatever was asked for with the dialog.
    Errand(Box<dyn Errand>),
}

pub(super) trait Errand: FnOnce(&mut World, &Path) -> Result<(), Failure> + Send + Sync + 'static {}

impl<F: FnOnce(&mut World, &Path) -> Result<(), Failure> + Send + Sync + 'static> Errand for F {}

fn beside(file: Option<&Path>, title: &str) -> FileDialog {
    let file = file.and_then(|it| std::path::absolute(it).ok());
    file.as_deref()
        .and_then(Path::parent)
        .map(Into::into)
        .into_iter()
        .fold(titled(title), FileDialog::initial_directory)
}

fn titled(title: &str) -> FileDialog {
    // Windows and macOS have no other way to a second drive. Linux would list every mount.
    let dialog = FileDialog::new().title(title).show_devices(cfg!(any(windows, target_os = "macos")));
    dialog.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).default_size([820.0, 460.0])
}

/// Among the saved games, if there are any.
fn among_saves(home: &Home, title: &str) -> FileDialog {
    beside(home.saves().first().map(|it| it.as_path()), title)
}

impl Files {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn open(&mut self, home: &Home) {
        self.0.insert((among_saves(home, "Open a scenario or a saved game"), Purpose::Open)).0.pick_file();
    }

    /// Has a file chosen among those with these endings, and then hands it over.
    pub fn pick(&mut self, title: &str, endings: &'static [&str], near: Option<&Path>, then: impl Errand) {
        let name = endings.iter().map(|it| format!("*.{it}")).collect::<Vec<_>>().join(", ");
        let fits =
            |path: &Path| path.extension().is_some_and(|its| endings.iter().any(|it| its.eq_ignore_ascii_case(it)));
        let dialog = beside(near, title).add_file_filter(&name, Filter::new(fits)).default_file_filter(&name);
        self.0.insert((dialog, Purpose::Errand(Box::new(then)))).0.pick_file();
    }

    /// Has a place chosen for a new file. A name typed with no ending takes that of the one offered.
    pub fn place(&mut self, title: &str, name: &str, near: Option<&Path>, then: impl Errand) {
        let ending = Path::new(name).extension().unwrap_or_default().to_owned();
        let then = move |world: &mut World, path: &Path| {
            // "ford v1.2" has none.
            if path.extension().is_some_and(|it| it.to_string_lossy().chars().all(char::is_alphabetic)) {
                return then(world, path);
            }
            let whole = path.with_added_extension(ending);
            // The dialog has asked about replacing only the name that was typed.
            if whole.exists() {
                return Err(Failure::new(&whole, "there is one already", "to replace it, type its whole name"));
            }
            then(world, &whole)
        };
        self.0.insert((beside(near, title).default_file_name(name), Purpose::Errand(Box::new(then)))).0.save_file();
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
    // It writes the chosen name in the colour of a selection, which the theme has too dark to read.
    let (ctx, usual) = (ui.ctx(), ui.visuals().selection.bg_fill);
    ctx.all_styles_mut(|it| it.visuals.selection.bg_fill = theme::VERMILION);
    dialog.update(ctx);
    ctx.all_styles_mut(|it| it.visuals.selection.bg_fill = usual);
    let picked = dialog.take_picked();
    if let Some((path, (_, purpose))) = picked.zip(files.0.take_if(|(dialog, _)| *dialog.state() != DialogState::Open))
    {
        commands.queue(move |world: &mut World| serve(world, purpose, &path));
    }
}

fn serve(world: &mut World, purpose: Purpose, path: &Path) {
    if let (Purpose::SaveAs, Some(mut club)) = (&purpose, world.get_resource_mut::<Club>()) {
        return club.save_as(path);
    }
    let result = match (purpose, world.get_resource_mut::<Campaign>()) {
        (Purpose::Open, _) => return lobby::load(world, path),
        (Purpose::SaveAs, Some(mut campaign)) => return campaign.save_as(path),
        (Purpose::SaveAs, None) => {
            world.write_message(Request::SaveAs(path.to_owned()));
            Ok(())
        }
        (Purpose::Errand(errand), _) => errand(world, path),
        (Purpose::Map, _) => store::load_map(path).map(|map| world.resource_mut::<Founding>().charter.map = map),
        (Purpose::Scenario(text), _) => store::write(path, &text).map(|()| {
            world.resource_mut::<Notice>().tell(format!("The scenario is in {}", path.display()));
        }),
    };
    result.err().into_iter().for_each(|failure| world.resource_mut::<Notice>().warn(failure.to_string()));
}
