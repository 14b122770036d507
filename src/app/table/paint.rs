//! The one material. It lights by the vertex, which is cheap enough for a machine with no graphics card.

use bevy::asset::{RenderAssetUsages, embedded_asset};
use bevy::image::{ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat};
use bevy::shader::ShaderRef;
use gunbai_models::{Model, Picture, SUN};

const SHADER: &str = "embedded://gunbai/app/table/paint.wgsl";

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "paint.wgsl");
    app.add_plugins(MaterialPlugin::<Paint>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Paint {
    #[uniform(0)]
    tint: Vec4,
    #[uniform(0)]
    sun: Vec4,
    #[texture(1)]
    #[sampler(2)]
    picture: Option<Handle<Image>>,
    alpha: AlphaMode,
}

impl Paint {
    pub fn solid(picture: Option<Handle<Image>>) -> Paint {
        Paint { tint: Vec4::ONE, sun: Vec3::from(SUN).extend(1.0), picture, alpha: AlphaMode::Opaque }
    }

    /// Solid, in this much of the usual light.
    pub fn lit_by(light: f32) -> Paint {
        Paint { tint: Vec3::splat(light).extend(1.0), ..Paint::solid(None) }
    }

    /// Seen through, and lit by this much of the usual light.
    pub fn sheer(tint: Vec4, lit: f32) -> Paint {
        Paint { tint, sun: Vec3::from(SUN).extend(lit), picture: None, alpha: AlphaMode::Blend }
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

    fn enable_shadows() -> bool {
        false
    }
}

pub fn mesh(model: Model) -> Mesh {
    let mut mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, model.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, model.normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, model.colours)
        .with_inserted_indices(Indices::U32(model.indices));
    if !model.uvs.is_empty() {
        mesh.insert_attribute(Mesh::ATTRIBUTE_UV_0, model.uvs);
    }
    mesh
}

/// With smaller copies, so that the grain of the ground does not glitter from afar.
pub(super) fn image(picture: Picture) -> Image {
    let size = Extent3d { width: picture.width, height: picture.height, depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let (mut level, mut data) = (picture, Vec::new());
    data.extend_from_slice(&level.rgba);
    while level.width.min(level.height) >= 32 {
        level = halved(&level);
        data.extend_from_slice(&level.rgba);
        image.texture_descriptor.mip_level_count += 1;
    }
    image.data = Some(data);
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor::linear());
    image
}

fn halved(picture: &Picture) -> Picture {
    let (width, height, stride) = (picture.width / 2, picture.height / 2, picture.width as usize * 4);
    let mut rgba = Vec::with_capacity(picture.rgba.len() / 4);
    for rows in picture.rgba.chunks_exact(2 * stride) {
        for (upper, lower) in rows[..stride].chunks_exact(8).zip(rows[stride..].chunks_exact(8)) {
            let mean = |channel: usize| {
                [upper[channel], upper[channel + 4], lower[channel], lower[channel + 4]]
                    .map(u16::from)
                    .iter()
                    .sum::<u16>()
                    / 4
            };
            rgba.extend([0, 1, 2, 3].map(|channel| mean(channel) as u8));
        }
    }
    Picture { width, height, rgba }
}
