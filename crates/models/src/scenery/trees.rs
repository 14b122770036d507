//! Trees of few triangles, each species with an outline of its own.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};
use gunbai_rules::stored::Season;

use crate::colour::{BAMBOO, Colour, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

pub const BARK: Colour = hex(0x5C4534);
pub const ROOT: Vec3 = vec3(0.0, -0.08, 0.0);

pub fn outward(angle: f32) -> Vec3 {
    vec3(angle.sin(), 0.0, angle.cos())
}

/// A crooked red trunk that holds out flat pads of needles.
pub fn pine(sculpt: &mut Sculpt, noise: Noise) {
    let (bark, needles) = (hex(0x744C38), [hex(0x1F3C28), hex(0x4E7C48)]);
    let (knee, neck, top) = (vec3(0.09, 0.33, 0.02), vec3(-0.04, 0.66, -0.02), vec3(0.03, 1.0, 0.0));
    sculpt.limb(4, &[(ROOT, 0.06, bark * 0.6), (knee, 0.04, bark), (neck, 0.032, bark), (top, 0.012, bark)]);
    let pad_of_needles = |sculpt: &mut Sculpt, at: Vec3, lot: Noise| {
        let [dark, light] = needles;
        sprays(sculpt, 14, at - Vec3::Y * 0.03, vec2(0.25, 0.07), [light * 0.5, dark * 1.3], lot);
        sprays(
            sculpt,
            12,
            at + outward(lot.between(0, 0.0, TAU)) * 0.03 + Vec3::Y * 0.025,
            vec2(0.17, 0.075),
            [light * 1.2, light * 0.6],
            lot.fork(1),
        );
    };
    pad_of_needles(sculpt, top, noise);
    for bough in 0..5 {
        let (height, reach) = (0.46 + 0.1 * bough as f32, 0.29 - 0.035 * bough as f32);
        let pad = outward(bough as f32 * 2.4 + noise.between(bough, 0.0, 0.7)) * reach + Vec3::Y * height;
        sculpt.limb(3, &[(knee.lerp(neck, bough as f32 / 4.0), 0.022, bark), (pad, 0.0, bark)]);
        pad_of_needles(sculpt, pad, noise.fork(bough as u32));
    }
}

/// A dark spire of ragged tiers.
pub fn cedar(sculpt: &mut Sculpt, noise: Noise) {
    let (dark, light) = (hex(0x14291C), hex(0x4C7440) * noise.between(0, 0.8, 1.15));
    sculpt.limb(4, &[(ROOT, 0.055, BARK), (Vec3::Y * 0.5, 0.03, BARK)]);
    for tier in 0..8 {
        let (part, lot) = (tier as f32 / 7.0, noise.fork(tier));
        let hem = Vec3::Y * (0.3 + 0.9 * part) + outward(tier as f32 * 2.4) * 0.015;
        sprays(sculpt, 16, hem, vec2(0.33 - 0.25 * part, 0.22), [dark, light * (0.7 + 0.6 * part)], lot);
    }
}

/// A low cone with a ragged hem, of this radius and height, coloured from its peak to its tips.
fn sprays(sculpt: &mut Sculpt, count: usize, foot: Vec3, size: Vec2, [inner, outer]: [Colour; 2], noise: Noise) {
    let count = sculpt.as_many_as(count);
    let (peak, twist) = (sculpt.vertex(foot + Vec3::Y * size.y, Vec3::Y, inner), noise.between(99, 0.0, TAU));
    let tip = |spray: usize| {
        let out = outward(TAU * spray as f32 / count as f32 + twist);
        let long = noise.between(spray, 0.85, 1.15) * if spray.is_multiple_of(2) { 1.0 } else { 0.7 };
        let at = foot + out * size.x * long + Vec3::Y * size.y * 0.6 * (1.0 - long);
        sculpt.vertex(at, out * 0.7 + Vec3::Y, outer * long * long)
    };
    let tips: Vec<u32> = (0..count).map(tip).collect();
    for spray in 0..count {
        sculpt.triangle([peak, tips[spray], tips[(spray + 1) % count]]);
    }
}

/// A stand of canes, each bowed under a plume of leaves.
pub fn bamboo(sculpt: &mut Sculpt, noise: Noise) {
    let (dark, light) = (hex(0x456A2E), hex(0x90AC50));
    for cane in 0..6 {
        let (out, height) = (outward(cane as f32 * 2.4), noise.between(cane, 0.8, 1.2));
        let foot = ROOT + out * (0.05 + 0.022 * cane as f32);
        let along = |part: f32| foot + Vec3::Y * height * part + out * 0.1 * part.powi(3);
        sculpt.limb(3, &[(foot, 0.022, BAMBOO * 0.8), (along(1.05), 0.0, BAMBOO)]);
        for plume in 0..3 {
            let (part, lot) = (plume as f32 / 2.0, noise.fork((cane * 3 + plume) as u32));
            let green = dark.lerp(light, 0.25 + 0.6 * part + lot.between(0, 0.0, 0.2));
            let size = Vec3::new(0.14 - 0.04 * part, 0.11, 0.14 - 0.04 * part);
            sprays(sculpt, 6, along(0.62 + 0.4 * part), vec2(size.x * 0.8, 0.12), [green * 0.5, green * 0.8], lot);
            sculpt.leaves(7, along(0.66 + 0.4 * part), size * 1.1, [dark, green * 1.3], lot);
        }
    }
}

pub fn maple(sculpt: &mut Sculpt, season: Season, variant: u8) {
    let leaves = match (season, variant % 3) {
        (Season::Spring, _) => Some([0x41682C, 0x9CBE54]),
        (Season::Summer, _) => Some([0x1F3E22, 0x588238]),
        (Season::Autumn, 0) => Some([0x6E1A16, 0xD8452A]),
        (Season::Autumn, 1) => Some([0x8A3018, 0xE8802E]),
        (Season::Autumn, _) => Some([0x641820, 0xBC322C]),
        (Season::Winter, _) => None,
    };
    broadleaf(sculpt, leaves, Noise(u32::from(variant) + 80));
}

pub fn cherry(sculpt: &mut Sculpt, season: Season, variant: u8) {
    let leaves = match season {
        Season::Spring => Some([0xC47C94, 0xFFDDE4]),
        Season::Summer => Some([0x2C4A26, 0x789644]),
        Season::Autumn if variant.is_multiple_of(3) => Some([0x87601E, 0xE4B840]),
        Season::Autumn => Some([0x7A3018, 0xD8682C]),
        Season::Winter => None,
    };
    broadleaf(sculpt, leaves, Noise(u32::from(variant) + 90));
}

/// A forked trunk under a dome of foliage, or under bare twigs.
fn broadleaf(sculpt: &mut Sculpt, leaves: Option<[u32; 2]>, noise: Noise) {
    let fork = vec3(0.025, 0.3, 0.0);
    sculpt.limb(4, &[(ROOT, 0.062, BARK * 0.7), (fork + Vec3::Y * 0.03, 0.036, BARK)]);
    for bough in 0..6 {
        let lot = noise.fork(bough as u32);
        let out = outward(TAU * bough as f32 / 5.0 + lot.between(0, -0.3, 0.3));
        let (end, size) = match bough {
            5 => (Vec3::Y * 0.82, 0.27),
            _ => (out * lot.between(1, 0.21, 0.28) + Vec3::Y * lot.between(2, 0.52, 0.7), lot.between(3, 0.18, 0.24)),
        };
        sculpt.limb(3, &[(fork, 0.028, BARK), (end + (end - fork) * 0.2, 0.0, BARK)]);
        match leaves {
            Some(leaves) => {
                let tint = lot.between(4, 0.8, 1.0) + 0.04 * bough as f32;
                foliage(sculpt, 26, end, vec3(size, size * 0.75, size), leaves.map(|it| hex(it) * tint), lot);
            }
            None => twigs(sculpt, [fork, end], bough, BARK),
        }
    }
}

/// A mass of leaves under so many loose sprigs.
pub fn foliage(sculpt: &mut Sculpt, sprigs: usize, centre: Vec3, size: Vec3, leaves: [Colour; 2], lot: Noise) {
    sculpt.clump(4, centre, size * 0.95, [leaves[0] * 0.6, leaves[0].lerp(leaves[1], 0.55)], lot);
    sculpt.leaves(sprigs, centre, size * 1.04, leaves, lot);
}

/// What winter leaves on a tree's nth bough.
pub fn twigs(sculpt: &mut Sculpt, [fork, end]: [Vec3; 2], bough: usize, bark: Colour) {
    for twig in 0..5 {
        let from = fork.lerp(end, 0.4 + 0.13 * twig as f32);
        let to = from + outward(twig as f32 * 2.4 + bough as f32) * 0.17 + Vec3::Y * 0.18;
        sculpt.limb(3, &[(from, 0.013, bark), (to, 0.0, bark * 2.0)]);
    }
}
