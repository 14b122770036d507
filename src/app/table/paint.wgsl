// Painted miniatures: the colours are in the vertices, and the light is one sun and a sky.
// FINE lights each pixel, with cast shadows, varnish, grain and moving water.
// Never branch on a uniform: Mesa 22 compiles such a shader again for every draw, and keeps the memory.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::{globals, view}}
#import bevy_pbr::view_transformations::{position_world_to_clip, position_world_to_view}
#import gunbai::daylight::{Daylight, billow, blotch, fade}
#ifdef FINE
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

struct Mix {
    tint: vec4<f32>,
    lit: f32,
    gloss: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> paint: Mix;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var<uniform> day: Daylight;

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
    // The third is the mist.
    @location(1) uv: vec3<f32>,
#endif
#ifdef FINE
    // With the share of the sun that the lamp's edge and the clouds leave, and the mist.
    @location(2) world: vec4<f32>,
    @location(3) normal: vec4<f32>,
#endif
}

const BOUNCE = vec3(0.62, 0.55, 0.42);

fn mist_colour() -> vec3<f32> {
    return day.sky * 0.8 + day.sunlight * 0.25;
}

// It lies low, in banks, and thickens where it is looked along.
fn mist(world: vec3<f32>) -> f32 {
    let inset = min(vec2(world.x, -world.z), day.table - vec2(world.x, -world.z));
    let bank = billow(world.xz * vec2(0.45, 0.8) + globals.time * vec2(0.07, 0.02));
    let slant = 0.55 / max(normalize(view.world_position - world).y, 0.3);
    let depth = day.mist * (0.25 + bank * bank * 1.3) * slant * exp(-2.2 * max(world.y, 0.0));
    return (1.0 - exp(-depth)) * smoothstep(-0.3, 0.1, min(inset.x, inset.y));
}

// A lamp hangs over the middle of the table, and clouds drift under it.
fn sunshine(world: vec3<f32>) -> f32 {
    let off = vec2(world.x, -world.z) / day.table * 2.0 - 1.0;
    let cloud = smoothstep(0.45, 0.85, billow(world.xz * 0.3 + globals.time * vec2(0.03, 0.012)));
    return (1.1 - 0.24 * min(dot(off, off), 2.2)) * (1.0 - day.clouds * cloud);
}

fn light(normal: vec3<f32>, sunshine: f32) -> vec3<f32> {
    let ambient = day.sky * mix(BOUNCE, vec3(1.0), normal.y * 0.5 + 0.5);
    return ambient + day.sunlight * sunshine * max(dot(normal, day.sun), 0.0);
}

// Keeps the side of a figure that is seen from being lost in its own shade.
fn fill(normal: vec3<f32>, eye: vec3<f32>) -> vec3<f32> {
    return day.sky * 0.5 * max(dot(normal, eye), 0.0) * (1.0 - abs(normal.y));
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let world_from_local = mesh_functions::get_world_from_local(in.instance);
    let world = (world_from_local * vec4(in.position, 1.0)).xyz;
    let normal = normalize((world_from_local * vec4(in.normal, 0.0)).xyz);
#ifdef MIST
    let haze = mist(world) * paint.lit;
#else
    let haze = 0.0;
#endif

    var out: Fragment;
    out.position = position_world_to_clip(world);
    out.colour = in.colour * paint.tint;
#ifdef VERTEX_UVS_A
    out.uv = vec3(in.uv, haze);
#endif
#ifdef FINE
    out.world = vec4(world, sunshine(world));
    out.normal = vec4(normal, haze);
#else
#ifdef VERTEX_UVS_A
#ifndef SHEET
    out.colour = vec4(out.colour.rgb * light(normal, sunshine(world)) * (1.0 - 0.2 * day.wet), 1.0);
#endif
#else
    let lit = light(normal, 0.95) + fill(normal, normalize(view.world_position - world));
    out.colour = vec4(mix(out.colour.rgb * mix(vec3(1.0), lit, paint.lit), mist_colour(), haze), out.colour.a);
#endif
#endif
    return out;
}

#ifdef FINE
fn ripples(at: vec2<f32>) -> f32 {
    let t = globals.time;
    return blotch(at * vec2(5.0, 8.0) + t * vec2(0.25, 0.5)) + 0.5 * blotch(at.yx * vec2(17.0, 12.0) - t * 0.7);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let world = in.world.xyz;
    let eye = normalize(view.world_position - world);
    var normal = normalize(in.normal.xyz);
    let sun = in.world.w * fetch_directional_shadow(0u, vec4(world, 1.0), normal, position_world_to_view(world).z, in.position.xy);
    var colour = in.colour.rgb;
    var shine = vec3(0.0);

#ifdef VERTEX_UVS_A
    let ground = textureSample(picture, picture_sampler, in.uv.xy);
    let water = 1.0 - ground.a;
    // Flock too fine for the picture, which fades out before it could glitter.
    let pixel = length(fwidth(world.xz));
    let grain = (blotch(world.xz * 70.0) - 0.5) * fade(0.008, 0.03, pixel)
        + 0.6 * (blotch(world.zx * 27.0) - 0.5) * fade(0.02, 0.07, pixel);
    let snow = smoothstep(0.3, 0.6, ground.b);
    colour *= ground.rgb * (1.0 + grain * mix(0.5, 0.1, snow) * ground.a) * (1.0 - 0.2 * day.wet);
    if water > 0.02 {
        let height = ripples(world.xz);
        let slope = vec2(ripples(world.xz + vec2(0.02, 0.0)), ripples(world.xz + vec2(0.0, 0.02))) - height;
        let wave = normalize(vec3(-slope.x * 1.1, 1.0, -slope.y * 1.1));
        normal = normalize(mix(normal, wave, water * 0.7));
        let mirror = 0.03 + 0.5 * pow(1.0 - max(dot(wave, eye), 0.0), 4.0);
        let glint = pow(max(dot(wave, normalize(eye + day.sun)), 0.0), 600.0);
        shine = water * (day.sky * mirror + day.sunlight * sun * glint * 0.16);
    }
#else
    // Gold is the one paint that is both this yellow and this bright.
    let gold = smoothstep(0.2, 0.45, colour.g - colour.b) * step(colour.g, colour.r);
    let glint = pow(max(dot(normal, normalize(eye + day.sun)), 0.0), 28.0) * day.sunlight * sun;
    let rim = pow(1.0 - max(dot(normal, eye), 0.0), 3.0) * day.sky;
    // Flock and flags are flat and matt, and would flash all over at once.
    let curved = smoothstep(0.0, 0.004, length(fwidth(in.normal.xyz)));
    let gloss = (paint.gloss + day.wet * 0.5) * curved;
    shine = gloss * (glint * mix(vec3(0.13), colour, gold) + rim * (0.05 + colour * 0.3));
#endif

    let lit = colour * (light(normal, sun) + fill(normal, eye)) + shine;
    // Bright paint rolls off instead of burning out.
    let over = max(lit - 0.7, vec3(0.0));
    return vec4(mix(lit - over + over / (1.0 + over / 0.3), mist_colour(), in.normal.w), 1.0);
}
#else
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef VERTEX_UVS_A
    let ground = in.colour.rgb * textureSample(picture, picture_sampler, in.uv.xy).rgb;
    return vec4(mix(ground, mist_colour(), in.uv.z), in.colour.a);
#else
    return in.colour;
#endif
}
#endif
