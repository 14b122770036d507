//! A clan's mon as a round badge, for panels and labels.

use glam::{Vec2, vec2};

use super::stencil::{Detail, Patch};
use super::{Kit, livery, mon::mon};
use crate::Picture;

/// Samples along each side of a pixel.
const SAMPLES: usize = 4;
const LARGEST: u32 = 2048;
/// The badge's radius, where the mon's is 1.
const BADGE: f32 = 1.26;

/// The mon on a round field, with transparent corners.
pub fn crest(kit: impl Into<Kit>, pixels: u32) -> Picture {
    let (kit, side) = (kit.into(), pixels.clamp(1, LARGEST));
    let (livery, patches, pixels) = (livery(kit), mon(kit, Detail::Print), side as usize);
    let place = |sample: usize| ((sample as f32 + 0.5) / (pixels * SAMPLES) as f32 * 2.0 - 1.0) * BADGE;
    let across: Vec<f32> = (0..pixels * SAMPLES).map(place).collect();
    let mut rgba = Vec::with_capacity(pixels * pixels * 4);
    for row in 0..pixels {
        let lines: [_; SAMPLES] = std::array::from_fn(|line| inked(&patches, &across, -place(row * SAMPLES + line)));
        for column in 0..pixels {
            let hits = lines.iter().flat_map(|line| &line[column * SAMPLES..][..SAMPLES]).filter(|&&hit| hit).count();
            let ink = hits as f32 / (SAMPLES * SAMPLES) as f32;
            let blend = |(field, mon): (u8, u8)| (f32::from(field) * (1.0 - ink) + f32::from(mon) * ink).round() as u8;
            rgba.extend(livery.field.into_iter().zip(livery.mon).map(blend));
            let radius = side as f32 / 2.0;
            let inside = radius - (vec2(column as f32, row as f32) + 0.5 - radius).length();
            rgba.push((inside.clamp(0.0, 1.0) * 255.0) as u8);
        }
    }
    Picture { width: side, height: side, rgba }
}

/// Which of the places across one line are under ink.
fn inked(patches: &[Patch], across: &[f32], y: f32) -> Vec<bool> {
    let mut line = vec![false; across.len()];
    for Patch { corners, inked } in patches {
        let crossing =
            |(a, b): (&Vec2, &Vec2)| ((a.y > y) != (b.y > y)).then(|| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
        let crossings = corners.iter().zip(corners.iter().cycle().skip(1)).filter_map(crossing);
        let mut cuts: Vec<usize> = crossings.map(|x| across.partition_point(|&place| place < x)).collect();
        cuts.sort_unstable();
        for span in cuts.chunks_exact(2) {
            line[span[0]..span[1]].fill(*inked);
        }
    }
    line
}
