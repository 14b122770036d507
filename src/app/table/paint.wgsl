// Painted miniatures: the colours are in the vertices, and the light is one sun and a sky.

#import bevy_pbr::{mesh_functions, view_transformations::position_world_to_clip}

struct Paint {
    tint: vec4<f32>,
    // Towards the sun, with w for how much light matters at all.
    sun: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> paint: Paint;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
#ifdef VERTEX_UVS_A
    @location(2) uv: vec2<f32>,
#endif
    @location(5) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
#ifdef VERTEX_UVS_A
    @location(1) uv: vec2<f32>,
#endif
}

const SUNLIGHT = vec3(0.80, 0.73, 0.60);
const SKY = vec3(0.50, 0.53, 0.60);
const BOUNCE = vec3(0.28, 0.25, 0.21);

@vertex
fn vertex(in: Vertex) -> Fragment {
    let world_from_local = mesh_functions::get_world_from_local(in.instance);
    let normal = normalize((world_from_local * vec4(in.normal, 0.0)).xyz);
    let light = mix(BOUNCE, SKY, normal.y * 0.5 + 0.5) + SUNLIGHT * max(dot(normal, paint.sun.xyz), 0.0);

    var out: Fragment;
    out.position = position_world_to_clip((world_from_local * vec4(in.position, 1.0)).xyz);
    out.colour = in.colour * paint.tint * vec4(mix(vec3(1.0), light, paint.sun.w), 1.0);
#ifdef VERTEX_UVS_A
    out.uv = in.uv;
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef VERTEX_UVS_A
    return in.colour * textureSample(picture, picture_sampler, in.uv);
#else
    return in.colour;
#endif
}
