//! The wall of a hill fort: a bank of earth and stone, topped with close-set stakes.

use glam::{Vec3, vec3};

use crate::Model;
use crate::colour::{Colour, STONE, TIMBER, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

const STAKES: usize = 15;
const STONES: u32 = 7;
const LENGTHS: usize = 6;
const EARTH: Colour = hex(0x846644);
const TURF: Colour = hex(0x78763F);
const OAK: Colour = hex(0xC4A272);
/// Across the bank, from its foot to its crest. The foot is low enough to lie under a base that stands against it.
const SECTION: [(f32, f32, Colour); 4] =
    [(0.2, -0.05, EARTH), (0.11, 0.04, EARTH), (0.055, 0.135, TURF), (0.0, 0.15, TURF)];

pub fn rampart(noise: Noise) -> Model {
    let mut sculpt = Sculpt::default();
    for side in [-1.0, 1.0] {
        let point = |length: usize, rib: usize| {
            let ((out, up, colour), lot) = (SECTION[rib], noise.fork((length * 4 + rib) as u32));
            // The ends are all alike, so that one length meets the next.
            let rough = if length.is_multiple_of(LENGTHS) { 0.0 } else { lot.between(0, -0.012, 0.012) };
            let x = length as f32 / LENGTHS as f32 - 0.5;
            (vec3(x * side, up + rough * out * 8.0, (out + rough * out * 8.0) * side), colour * (0.9 + rough * 20.0))
        };
        for rib in 0..3 {
            for length in 0..LENGTHS {
                sculpt.shaded_face(&[
                    point(length, rib),
                    point(length + 1, rib),
                    point(length + 1, rib + 1),
                    point(length, rib + 1),
                ]);
            }
        }
        // Rounded off, which fills the gap where a wall turns a corner.
        sculpt.turned(6, Vec3::X * side * 0.5, &SECTION.map(|(out, up, colour)| (up, out, colour * 0.9)));
        sculpt.log(4, vec3(-0.5, 0.25, side * 0.036), vec3(0.5, 0.25, side * 0.036), 0.013, TIMBER * 0.8);
    }
    for (stone, side) in (0..STONES).flat_map(|stone| [(stone, -1.0), (stone, 1.0)]) {
        let lot = noise.fork(stone + if side < 0.0 { 200 } else { 300 });
        let at = vec3(
            (stone as f32 + lot.between(0, 0.2, 0.8)) / STONES as f32 - 0.5,
            lot.between(2, 0.02, 0.05),
            side * 0.102,
        );
        sculpt.clump(3, at, vec3(0.075, 0.055, 0.032) * lot.between(1, 0.7, 1.15), [STONE * 0.25, STONE * 1.1], lot);
    }
    for stake in 0..STAKES {
        let lot = noise.fork(stake as u32 + 100);
        let foot = vec3((stake as f32 + 0.5) / STAKES as f32 - 0.5, 0.1, 0.0);
        let top = foot + vec3(lot.between(0, -0.006, 0.006), lot.between(1, 0.21, 0.26), lot.between(2, -0.008, 0.008));
        let bark = OAK * lot.between(3, 0.5, 1.0);
        sculpt.limb(4, &[(foot, 0.038, bark * 0.45), (top, 0.035, bark), (top + Vec3::Y * 0.065, 0.0, OAK * 2.0)]);
    }
    sculpt.drybrush(0.1);
    sculpt.finish()
}
