//! The material of everything solid. At low quality it lights by the vertex, which a processor can afford.

use bevy::asset::embedded_asset;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError};
use bevy::shader::{ShaderRef, load_shader_library};

use super::{Daylight, Quality};
use crate::app::settings::Settings;

const SHADER: &str = "embedded://gunbai/app/table/paint.wgsl";

pub(super) fn plugin(app: &mut App) {
    if app.world().contains_resource::<Assets<Shader>>() {
        load_shader_library!(app, "daylight.wgsl");
    }
    embedded_asset!(app, "paint.wgsl");
    app.add_plugins(MaterialPlugin::<Paint>::default())
        .add_systems(PostUpdate, relight.before(bevy::asset::AssetEventSystems));
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Recipe)]
pub struct Paint {
    #[uniform(0)]
    mix: Mix,
    #[uniform(3)]
    daylight: Daylight,
    #[texture(1)]
    #[sampler(2)]
    picture: Option<Handle<Image>>,
    alpha: AlphaMode,
    quality: Quality,
}

#[derive(Clone, ShaderType)]
struct Mix {
    tint: Vec4,
    /// How much the light matters to it at all.
    lit: f32,
    gloss: f32,
}

/// Which form of the shader it needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe {
    fine: bool,
    mist: bool,
    sheet: bool,
}

impl From<&Paint> for Recipe {
    fn from(paint: &Paint) -> Recipe {
        Recipe {
            fine: paint.quality > Quality::Low && paint.mix.lit == 1.0,
            mist: paint.daylight.mist > 0.0,
            sheet: paint.picture.is_some() && paint.alpha == AlphaMode::Blend,
        }
    }
}

impl Paint {
    fn new(tint: Vec4, lit: f32, gloss: f32, alpha: AlphaMode) -> Paint {
        Paint { mix: Mix { tint, lit, gloss }, daylight: default(), picture: None, alpha, quality: default() }
    }

    pub fn varnished() -> Paint {
        Paint::new(Vec4::ONE, 1.0, 1.0, AlphaMode::Opaque)
    }

    /// In this much of the usual light.
    pub fn matt(light: f32) -> Paint {
        Paint::new(Vec3::splat(light).extend(1.0), 1.0, 0.0, AlphaMode::Opaque)
    }

    /// The picture's alpha says how dry the ground is.
    pub fn ground(picture: Handle<Image>) -> Paint {
        Paint { picture: Some(picture), ..Paint::matt(1.0) }
    }

    /// A picture in its own colours, seen through by its mesh's alpha.
    pub fn tracing(picture: Handle<Image>) -> Paint {
        Paint { picture: Some(picture), ..Paint::sheer(Vec4::ONE, 0.0) }
    }

    pub fn unlit() -> Paint {
        Paint::new(Vec4::ONE, 0.0, 0.0, AlphaMode::Opaque)
    }

    /// Seen through, and lit by this much of the usual light.
    pub fn sheer(tint: Vec4, lit: f32) -> Paint {
        Paint::new(tint, lit, 0.0, AlphaMode::Blend)
    }
}

pub(super) fn define(pipeline: &mut RenderPipelineDescriptor, name: &str, holds: bool) {
    if holds {
        pipeline.vertex.shader_defs.push(name.into());
        pipeline.fragment.iter_mut().for_each(|it| it.shader_defs.push(name.into()));
    }
}

fn relight(daylight: Res<Daylight>, settings: Res<Settings>, mut paints: ResMut<Assets<Paint>>) {
    let now = (*daylight, settings.quality.unwrap_or_default());
    let stale: Vec<_> = paints.iter().filter(|(_, it)| (it.daylight, it.quality) != now).map(|(id, _)| id).collect();
    for id in stale {
        if let Some(mut paint) = paints.get_mut(id) {
            (paint.daylight, paint.quality) = now;
        }
    }
}

impl Material for Paint {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Paint>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        define(pipeline, "FINE", key.bind_group_data.fine);
        define(pipeline, "MIST", key.bind_group_data.mist);
        define(pipeline, "SHEET", key.bind_group_data.sheet);
        Ok(())
    }
}
