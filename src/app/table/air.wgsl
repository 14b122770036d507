// Squares turned to the eye: one for a puff of smoke, or thousands for rain, snow, petals and leaves.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::{globals, view}, view_transformations::position_world_to_clip}
#import gunbai::daylight::{Daylight, blotch, fade}

struct Fall {
    colour: vec4<f32>,
    size: vec2<f32>,
    speed: f32,
    flutter: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> fall: Fall;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> day: Daylight;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) lot: vec3<f32>,
    @location(2) corner: vec2<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) corner: vec2<f32>,
    @location(2) drift: vec2<f32>,
}

const CLOUD_BASE = 4.0;
const WIND = vec3(0.16, 0.0, 0.05);

@vertex
fn vertex(in: Vertex) -> Fragment {
    let light = day.sky + day.sunlight * 0.5;
    var right = view.world_from_view[0].xyz;
    var up = view.world_from_view[1].xyz;
    var centre: vec3<f32>;
    var out: Fragment;
    out.corner = in.corner;
#ifndef FALL
    let world_from_local = mesh_functions::get_world_from_local(in.instance);
    let radius = length(world_from_local[0].xyz);
    centre = world_from_local[3].xyz;
    out.drift = centre.xz * 2.3 + centre.y;
    // Brought forward, so that the ground does not slice it.
    centre += normalize(view.world_position - centre) * radius * 0.6;
    right *= radius;
    up *= radius;
    let colour = unpack4x8unorm(mesh_functions::get_tag(in.instance));
    // Fire makes its own light.
    let fire = step(0.5, colour.r - colour.b);
    out.colour = vec4(colour.rgb * colour.rgb * mix(light, vec3(3.0), fire), colour.a);
#else
    let left = fract(in.lot.y - globals.time * fall.speed * (0.8 + 0.4 * fract(in.lot.x * 91.0)) / CLOUD_BASE);
    let sway = globals.time * 1.3 + in.lot.zx * 400.0;
    centre = vec3(in.lot.x * day.table.x, 0.0, -in.lot.z * day.table.y) + (vec3(0.0, 1.0, 0.0) - WIND) * left * CLOUD_BASE;
    centre += vec3(sin(sway.x), 0.0, cos(sway.y)) * fall.flutter * 0.4;
    let away = distance(view.world_position, centre);
    // Never thinner than a pixel, and fainter for it.
    let pixel = away / (view.clip_from_view[1][1] * view.viewport.w);
    let size = max(fall.size, vec2(pixel * 1.3));
    // Rain is drawn along its fall.
    up = mix(normalize(vec3(0.0, 1.0, 0.0) - WIND), up, sign(fall.flutter));
    right = normalize(cross(up, view.world_position - centre));
    right *= size.x * (1.0 - fall.flutter * (1.0 + sin(sway.x * 3.0)) * 0.6);
    up *= size.y;
    let seen = sqrt(fall.size.x / size.x) * fade(0.75, 1.0, left) * smoothstep(1.0, 2.5, away);
    // From afar, petals and leaves against the dark hall would only look like dust.
    let faint = smoothstep(0.3, 0.5, fall.flutter) * smoothstep(0.0, 0.6, left) * smoothstep(6.0, 16.0, away);
    out.colour = fall.colour * vec4(light, seen * (1.0 - faint));
#endif
    out.position = position_world_to_clip(centre + right * in.corner.x + up * in.corner.y);
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let out = length(in.corner);
#ifdef FALL
    return vec4(in.colour.rgb, in.colour.a * fade(0.6, 1.0, out));
#else
    let curl = blotch(in.corner * 2.2 + in.drift) * 0.65 + blotch(in.corner * 5.0 - in.drift) * 0.35;
    let body = fade(0.35, 1.0, out + (0.55 * (1.0 - curl)) * out);
    return vec4(in.colour.rgb * (0.78 + 0.16 * in.corner.y + 0.3 * curl), in.colour.a * body);
#endif
}
