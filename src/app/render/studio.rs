//! The whole app, drawing into an image and stepped by hand.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use gunbai_models::Picture;

use crate::app::settings::Settings;
use crate::app::table::{Quality, TableCamera};
use crate::app::{self, Launch, adapter, engine};

/// Frames that it takes for fonts, meshes and the panels' layout to arrive.
const SETTLING: usize = 4;
const FAILED: &str = "the graphics driver failed; try a smaller --size or a lower --quality";

pub struct Studio {
    pub app: App,
    target: Handle<Image>,
    /// How many frames have been exposed, and how many handed on.
    exposed: u64,
    handed_on: u64,
}

/// Frames come back from the graphics card a little later, and not always in order.
#[derive(Resource, Default)]
struct Darkroom(BTreeMap<u64, Picture>);

impl Studio {
    /// The player's own settings play no part.
    pub fn new(launch: Launch, [width, height]: [u32; 2], quality: Quality, labels: bool) -> Result<Studio, String> {
        let windows = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
        let (mut app, adapter) = (App::new(), adapter::find()?);
        let engine = engine::plugins(windows).disable::<WinitPlugin>().disable::<PipelinedRenderingPlugin>();
        app.add_plugins(engine).insert_resource(adapter).init_resource::<Darkroom>();
        app::plugin(&mut app, launch)?;
        app.insert_resource(Settings { quality: Some(quality), labels, ..default() }).add_plugins(engine::drawing);

        let world = app.world_mut();
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let target = world.resource_mut::<Assets<Image>>().add(image);
        for camera in world.query_filtered::<Entity, With<TableCamera>>().iter(world).collect::<Vec<_>>() {
            world.entity_mut(camera).insert(RenderTarget::from(target.clone()));
        }
        app.finish();
        app.cleanup();
        let mut studio = Studio { app, target, exposed: 0, handed_on: 0 };
        (0..SETTLING).try_for_each(|_| studio.pass(0.0))?;
        Ok(studio)
    }

    /// Lets time go by, and draws nothing.
    pub fn pass(&mut self, seconds: f32) -> Result<(), String> {
        self.run(seconds, false)
    }

    /// Draws a frame, and keeps no copy.
    pub fn draw(&mut self, seconds: f32) -> Result<(), String> {
        self.run(seconds, true)
    }

    pub(super) fn expose(&mut self, seconds: f32) -> Result<(), String> {
        if self.exposed == 0 {
            // A camera's first frames are drawn before all its shaders are ready.
            (0..2).try_for_each(|_| self.draw(0.0))?;
        }
        let frame = self.exposed;
        self.exposed += 1;
        let keep = move |mut captured: On<ScreenshotCaptured>, mut darkroom: ResMut<Darkroom>| {
            let (size, mut rgba) = (captured.image.size(), captured.image.data.take().unwrap_or_default());
            rgba.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
            darkroom.0.insert(frame, Picture { width: size.x, height: size.y, rgba });
        };
        self.app.world_mut().spawn(Screenshot::image(self.target.clone())).observe(keep);
        self.draw(seconds)
    }

    /// Those that are ready, in order.
    pub(super) fn developed(&mut self) -> Vec<Picture> {
        let mut darkroom = self.app.world_mut().resource_mut::<Darkroom>();
        let ready: Vec<Picture> = (self.handed_on..).map_while(|frame| darkroom.0.remove(&frame)).collect();
        self.handed_on += ready.len() as u64;
        ready
    }

    pub(super) fn develop_the_rest(&mut self) -> Result<Vec<Picture>, String> {
        let mut rest = Vec::new();
        for _ in 0..3000 {
            rest.append(&mut self.developed());
            if self.handed_on == self.exposed {
                return Ok(rest);
            }
            std::thread::sleep(Duration::from_millis(10));
            self.pass(0.0)?;
        }
        Err(FAILED.into())
    }

    fn run(&mut self, seconds: f32, drawn: bool) -> Result<(), String> {
        let world = self.app.world_mut();
        world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        world.query::<&mut Camera>().iter_mut(world).for_each(|mut camera| camera.is_active = drawn);
        self.app.update();
        let done = self.app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely());
        if done.is_ok() && self.app.should_exit().is_none() { Ok(()) } else { Err(FAILED.into()) }
    }
}
