//! The whole app with nothing drawn. The table takes `PointerInput`, and the panels take egui's own events.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::camera::{CameraProjection, RenderTarget, RenderTargetInfo};
use bevy::ecs::system::RunSystemOnce;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::picking::pointer::{Location, PointerAction, PointerButton, PointerId, PointerInput};
use bevy::picking::{InteractionPlugin, PickingPlugin};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowRef;
use bevy_panorbit_camera::PanOrbitCamera;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use gunbai::app::battle::{Battle, Eye, Shown};
use gunbai::app::settings::Settings;
use gunbai::app::{self, Busy, Launch, Opening, Seeds};
use gunbai::store::Home;
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::table::{Footprint, Point};
use gunbai_rules::view::Piece;
use gunbai_rules::{BySide, Match, Terms, read, registry};
use tempfile::TempDir;

pub const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);

pub struct Rig {
    pub harness: Harness<'static, App>,
    pub folder: TempDir,
}

/// A table where the defender, in the south, moves first.
pub fn puzzle(attackers: &str, defenders: &str, rest: &str) -> Scenario {
    let text = format!(
        "Scenario(format: 1, title: \"Puzzle\", first: Defender, {rest}
            attacker: (name: \"Takeda\", edge: North, elements: [{attackers}]),
            defender: (name: \"Oda\", edge: South, elements: [{defenders}]))"
    );
    read::scenario(text.as_bytes()).unwrap_or_else(|problems| panic!("{problems:?}"))
}

/// A game between two people, with a seed whose first PIP die is at least 4.
pub fn lucky_game(scenario: &Scenario) -> Box<dyn Match> {
    let games = (0..).filter_map(|seed| {
        let terms = Terms { seats: BySide::new(|_| Seat::Person), seed, manual_dice: false };
        let mut game = registry::start(scenario, terms).expect("the scenario starts");
        (game.roll().is_err() || game.position().summary().pips >= Some(4)).then_some(game)
    });
    games.into_iter().next().expect("some seed is lucky")
}

/// Quits, and starts the program again with the same home.
pub fn relaunch(rig: Rig) -> Rig {
    Rig::new(rig.folder, WINDOW, |_| Opening::Menu)
}

/// What the renderer would work out for the camera, once it had glided to its view.
fn focus_lens(world: &mut World, size: Vec2) {
    let (orbit, mut transform) =
        world.query::<(&PanOrbitCamera, &mut Transform)>().single_mut(world).expect("one camera");
    transform.rotation = Quat::from_rotation_y(orbit.target_yaw) * Quat::from_rotation_x(-orbit.target_pitch);
    transform.translation = orbit.target_focus + transform.back() * orbit.target_radius;
    let (mut camera, projection) = world.query::<(&mut Camera, &Projection)>().single_mut(world).expect("one camera");
    let Projection::Perspective(mut lens) = projection.clone() else { panic!("the camera has perspective") };
    lens.update(size.x, size.y);
    camera.computed.clip_from_view = lens.get_clip_from_view_for_sub(&camera.sub_camera_view.unwrap_or_default());
    camera.computed.target_info = Some(RenderTargetInfo { physical_size: size.as_uvec2(), scale_factor: 1.0 });
}

impl Rig {
    pub fn at_menu() -> Rig {
        Rig::new(TempDir::new().expect("a folder"), WINDOW, |_| Opening::Menu)
    }

    pub fn playing(game: Box<dyn Match>) -> Rig {
        let opening =
            |folder: &Path| Opening::Game { game, path: folder.join("game.jsonl"), fresh: false, warning: None };
        Rig::new(TempDir::new().expect("a folder"), WINDOW, opening)
    }

    pub fn new(folder: TempDir, size: Vec2, opening: impl FnOnce(&Path) -> Opening) -> Rig {
        Rig::with(|_| {}, folder, size, opening).settled()
    }

    /// For a show, which never comes to rest.
    pub fn unsettled(folder: TempDir, opening: impl FnOnce(&Path) -> Opening) -> Rig {
        Rig::with(|_| {}, folder, WINDOW, opening)
    }

    fn settled(mut self) -> Rig {
        self.settle();
        self
    }

    /// At the menu, and making every mesh and material that the window would.
    pub fn sculpting() -> Rig {
        let assets = |app: &mut App| {
            app.add_plugins(AssetPlugin::default()).init_asset::<Mesh>().init_asset::<Image>();
            app.add_plugins((
                app::table::sculpting,
                app::campaign::sculpting,
                app::honour::sculpting,
                app::studio::sculpting,
            ));
        };
        Rig::with(assets, TempDir::new().expect("a folder"), WINDOW, |_| Opening::Menu).settled()
    }

    fn with(more: fn(&mut App), folder: TempDir, size: Vec2, opening: impl FnOnce(&Path) -> Opening) -> Rig {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, WindowPlugin::default(), PickingPlugin, InteractionPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(400)));
        app.insert_resource(Seeds::After(0)).world_mut().spawn(PointerId::Mouse);
        app::plugin(&mut app, Launch { opening: opening(folder.path()), home: Home::at(folder.path()) })
            .expect("it opens");
        app.world_mut().resource_mut::<Settings>().speed = 8.0;
        more(&mut app);
        app.finish();

        let frame = move |ui: &mut bevy_egui::egui::Ui, app: &mut App| {
            app.update();
            focus_lens(app.world_mut(), size);
            let whole = bevy_egui::egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
            app::ui::panels(&mut ui.new_child(whole), app.world_mut());
        };
        let harness = Harness::builder().with_size((size.x, size.y)).build_ui_state(frame, app);
        Rig { harness, folder }
    }

    pub fn world(&mut self) -> &mut World {
        self.harness.state_mut().world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.harness.state().world().resource()
    }

    pub fn game(&self) -> &dyn Match {
        self.get::<Battle>().game.as_ref()
    }

    pub fn save_path(&self) -> PathBuf {
        self.get::<Battle>().path.clone().expect("the game has a file")
    }

    pub fn last_order(&self) -> String {
        self.game().tell(self.game().steps() - 1).expect("a last step").order
    }

    pub fn piece(&self, key: &str) -> Piece {
        self.get::<Shown>().pieces.iter().find(|it| it.key == key).expect("a piece with that id").clone()
    }

    /// Where a piece is drawn, on the table or on its shelf.
    pub fn base(&mut self, key: &str) -> Footprint {
        let id = self.piece(key).id;
        let find = move |eye: Eye| eye.bases().find(|(it, _)| it.id == id).map(|(_, base)| *base);
        self.world().run_system_once(find).expect("it runs").expect("it is drawn")
    }

    /// Runs frames until nothing more will happen without the player.
    pub fn settle(&mut self) {
        let busy = self.world().register_system(|busy: Busy| busy.is_busy());
        let mut quiet = 0;
        for _ in 0..200_000 {
            self.harness.step();
            quiet = if self.world().run_system(busy).expect("it runs") { 0 } else { quiet + 1 };
            if quiet == 3 {
                self.world().unregister_system(busy).expect("it was registered");
                return;
            }
        }
        panic!("the table never came to rest");
    }

    /// Runs frames until it holds. The limit is only there so that a failure ends.
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Rig) -> bool) {
        for _ in 0..200_000 {
            if holds(self) {
                return;
            }
            self.harness.step();
        }
        panic!("never saw {what}");
    }

    pub const STRIKE: usize = 3;

    /// As `tap`, but it waits for just so many frames.
    pub fn strike(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
        self.harness.run_steps(Rig::STRIKE);
    }

    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    pub fn press(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.settle();
    }

    /// Takes the name and the folder that the dialog for saving offers.
    pub fn confirm_file(&mut self) {
        self.harness.get_all_by_label_contains("  Save").next_back().expect("the dialog is open").click();
        self.settle();
    }

    /// Down and up within one frame.
    pub fn tap(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
        self.settle();
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let (logical_key, window) = (Key::Dead(None), Entity::PLACEHOLDER);
        self.world().write_message(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    }

    pub fn screen(&mut self, at: Point) -> Vec2 {
        self.world().run_system_once(move |eye: Eye| eye.screen(at, 0.0)).expect("it runs").expect("it is in view")
    }

    /// Sends the pointer somewhere and does something there, with no frame between.
    pub fn point(&mut self, at: Point, action: Option<PointerAction>) {
        let position = self.screen(at);
        self.point_in_window(position, action);
    }

    pub fn point_in_window(&mut self, position: Vec2, action: Option<PointerAction>) {
        let world = self.world();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).ok();
        let target = RenderTarget::Window(WindowRef::Primary).normalize(window).expect("a window");
        for action in [PointerAction::Move { delta: Vec2::ONE }].into_iter().chain(action) {
            world.write_message(PointerInput::new(
                PointerId::Mouse,
                Location { target: target.clone(), position },
                action,
            ));
        }
    }

    pub fn grab(&mut self, at: Point) {
        self.point(at, Some(PointerAction::Press(PointerButton::Primary)));
    }

    pub fn let_go(&mut self, at: Point) {
        self.point(at, Some(PointerAction::Release(PointerButton::Primary)));
        self.settle();
    }

    /// Picks something up and holds it over a place.
    pub fn hold(&mut self, from: Point, to: Point) {
        self.grab(from);
        self.harness.step();
        self.point(to, None);
        self.settle();
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.hold(from, to);
        self.let_go(to);
    }

    pub fn click(&mut self, at: Point) {
        self.grab(at);
        self.let_go(at);
    }
}
