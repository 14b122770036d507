//! Models and pictures, as the renderer wants them.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use gunbai_models::{Model, Picture};

use super::Quality;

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
pub fn image(picture: Picture, quality: Quality) -> Image {
    let size = Extent3d { width: picture.width, height: picture.height, depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let (mut data, mut level) = (Vec::with_capacity(picture.rgba.len() * 4 / 3), picture);
    data.extend_from_slice(&level.rgba);
    while level.width.min(level.height) >= 32 {
        level = halved(&level);
        data.extend_from_slice(&level.rgba);
        image.texture_descriptor.mip_level_count += 1;
    }
    image.data = Some(data);
    image.sampler = ImageSampler::Descriptor(match quality {
        Quality::Low => {
            ImageSamplerDescriptor { mipmap_filter: ImageFilterMode::Nearest, ..ImageSamplerDescriptor::linear() }
        }
        Quality::Medium => ImageSamplerDescriptor::linear(),
        Quality::High => ImageSamplerDescriptor { anisotropy_clamp: 8, ..ImageSamplerDescriptor::linear() },
    });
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
