// The light on the table, and the noise that the shaders share.

#define_import_path gunbai::daylight

struct Daylight {
    sun: vec3<f32>,
    mist: f32,
    sunlight: vec3<f32>,
    wet: f32,
    sky: vec3<f32>,
    clouds: f32,
    table: vec2<f32>,
}

// From 1 down to 0. `smoothstep` with its edges swapped is not defined on every card.
fn fade(start: f32, end: f32, it: f32) -> f32 {
    return 1.0 - smoothstep(start, end, it);
}

fn hash(at: vec2<f32>) -> f32 {
    var it = fract(at.xyx * 0.1031);
    it += dot(it, it.yzx + 33.33);
    return fract((it.x + it.y) * it.z);
}

// Smooth, from 0 to 1, with blotches about a unit across.
fn blotch(at: vec2<f32>) -> f32 {
    let cell = floor(at);
    let t = smoothstep(vec2(0.0), vec2(1.0), at - cell);
    let near = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), t.x);
    return mix(near, mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), t.x), t.y);
}

// Like `blotch` for great soft shapes, at a fraction of the cost.
fn billow(at: vec2<f32>) -> f32 {
    return 0.5 + 0.25 * (sin(at.x + 1.3 * sin(at.y * 0.8)) + sin(at.y * 1.1 + 1.7 * sin(at.x * 0.6)));
}
