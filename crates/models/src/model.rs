//! What this crate hands to a renderer.

/// The unit vector towards the sun, which stands in the south-west. Painted shadows fall away from it.
pub const SUN: [f32; 3] = [-0.48, 0.8, 0.36];

/// Opaque triangles, anticlockwise from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    /// Linear.
    pub colours: Vec<[f32; 4]>,
    /// Empty unless the model is textured.
    pub uvs: Vec<[f32; 2]>,
    pub indices: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// In sRGB, top row first.
    pub rgba: Vec<u8>,
}
