//! What hangs in the air: smoke and dust, and whatever is falling.

use bevy::asset::embedded_asset;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError};
use bevy::shader::ShaderRef;
use gunbai_models::Model;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Season, Weather};

use super::{Daylight, Lie, OnTable, Quality, picture};
use crate::app::Frame;
use crate::app::battle::Shown;
use crate::app::settings::Settings;

const SHADER: &str = "embedded://gunbai/app/table/air.wgsl";

/// A soft ball of this colour, as wide as its scale.
#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility, OnTable)]
pub struct Puff(pub Srgba);

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Falls)]
pub struct Air {
    #[uniform(0)]
    fall: Fall,
    #[uniform(1)]
    daylight: Daylight,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Falls(bool);

impl From<&Air> for Falls {
    fn from(air: &Air) -> Falls {
        Falls(air.fall.speed > 0.0)
    }
}

/// With no speed, it is a puff.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
struct Fall {
    colour: Vec4,
    /// Half the width and length of a flake.
    size: Vec2,
    speed: f32,
    flutter: f32,
}

/// What falls, and how many flakes of it there are over a usual table at the highest quality.
fn falling(season: Season, weather: Weather) -> (Fall, u32) {
    let (colour, size, speed, flutter, count) = match (weather, season) {
        (Weather::Rain, _) => (vec4(0.8, 0.88, 1.0, 0.3), vec2(0.004, 0.17), 7.0, 0.0, 6_000),
        (Weather::Snow, _) => (vec4(1.3, 1.3, 1.3, 0.9), vec2(0.022, 0.022), 0.55, 0.25, 14_000),
        (_, Season::Spring) => (vec4(1.0, 0.62, 0.7, 1.0), vec2(0.018, 0.024), 0.3, 0.5, 1_100),
        (_, Season::Autumn) => (vec4(0.8, 0.14, 0.02, 1.0), vec2(0.022, 0.03), 0.4, 0.5, 600),
        // One that cannot be seen, so that the shader is compiled at the start and not in the middle of a show.
        _ => (Vec4::ZERO, Vec2::ONE * 0.01, 1.0, 0.0, 1),
    };
    (Fall { colour, size, speed, flutter }, count)
}

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "air.wgsl");
    app.add_plugins(MaterialPlugin::<Air>::default());
    let world = app.world_mut();
    let mesh = world.resource_mut::<Assets<Mesh>>().add(flakes(1));
    let [puff, fall] = [(); 2].map(|()| world.resource_mut::<Assets<Air>>().add(Air::default()));
    // Its flakes are placed by the shader. Standing high, it is drawn over whatever else is sheer.
    world.spawn((Shower, MeshMaterial3d(fall), Mesh3d::default(), NoFrustumCulling));
    app.insert_resource(Puffs(mesh, puff)).add_systems(Update, (blow, shower).in_set(Frame::Sculpting));
}

#[derive(Resource)]
struct Puffs(Handle<Mesh>, Handle<Air>);

#[derive(Component)]
struct Shower;

/// Squares whose positions are lots drawn for the shader, and whose UVs are their corners.
fn flakes(count: u32) -> Mesh {
    let (mut model, mut random) = (Model::default(), Random::new(0, Stream::Decoration, 0));
    for flake in 0..count {
        model.positions.extend([[(); 3].map(|()| (random.word() >> 40) as f32 / (1 << 24) as f32); 4]);
        model.normals.extend([[0.0, 1.0, 0.0]; 4]);
        model.colours.extend([[1.0; 4]; 4]);
        model.uvs.extend([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]);
        model.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| 4 * flake + corner));
    }
    picture::mesh(model)
}

fn blow(mut commands: Commands, puffs: Res<Puffs>, changed: Query<(Entity, &Puff, Has<Mesh3d>), Changed<Puff>>) {
    for (entity, Puff(colour), is_drawn) in &changed {
        // The colour rides in the tag, so that every puff shares one material.
        let mut puff = commands.entity(entity);
        puff.try_insert(MeshTag(u32::from_le_bytes(colour.to_u8_array())));
        if !is_drawn {
            puff.try_insert((Mesh3d(puffs.0.clone()), MeshMaterial3d(puffs.1.clone()), NoFrustumCulling));
        }
    }
}

fn shower(
    (lie, shown, daylight, settings): (Res<Lie>, Res<Shown>, Res<Daylight>, Res<Settings>),
    shower: Single<(&mut Mesh3d, &MeshMaterial3d<Air>, &mut Transform), With<Shower>>,
    puffs: Res<Puffs>,
    (mut meshes, mut airs): (ResMut<Assets<Mesh>>, ResMut<Assets<Air>>),
    mut made: Local<Option<u32>>,
) {
    let (mut mesh, air, mut transform) = shower.into_inner();
    let (fall, most) = falling(lie.season, shown.summary.weather);
    let count = most / [6, 2, 1][settings.quality.unwrap_or(Quality::Low) as usize];
    if made.replace(count) != Some(count) {
        mesh.0 = meshes.add(flakes(count.max(1)));
    }
    transform.set_if_neq(Transform::from_translation(lie.lift(lie.size.centre()).with_y(3.0)));
    for (handle, fall) in [(&air.0, fall), (&puffs.1, Fall::default())] {
        if airs.get(handle).is_some_and(|it| (it.fall, it.daylight) != (fall, *daylight))
            && let Some(mut air) = airs.get_mut(handle)
        {
            *air = Air { fall, daylight: *daylight };
        }
    }
}

impl Material for Air {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Air>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        super::paint::define(pipeline, "FALL", key.bind_group_data.0);
        Ok(())
    }
}
