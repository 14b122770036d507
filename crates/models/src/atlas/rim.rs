//! The edge of a piece: an inked line, a band of its owner's colour, and cliffs where it meets the sea.

use glam::{FloatExt, Vec2, Vec3, vec2};

use super::layout::Layout;
use super::paint::Paint;
use super::relief::Relief;
use super::ring::{Ring, depth, sides};
use super::sea::SHALLOWS;
use crate::colour::{Colour, hex};
use crate::landscape::world;
use crate::noise::Noise;
use crate::sculpt::Sculpt;

const BAND: f32 = 0.19;
/// The part of the band that is inked.
const LINE: f32 = 0.2;
const CLIFF: Colour = hex(0xB39C74);
const SURF: Colour = hex(0xD4E8E0);

pub struct Rim(Vec<Post>);

#[derive(Clone, Copy)]
struct Post {
    outer: Vec3,
    inner: Vec3,
    outward: Vec3,
    /// Whether the sea lies beside the side that starts here.
    coast: bool,
}

impl Rim {
    pub fn new(ring: &[Vec2], layout: &Layout, relief: &Relief) -> Rim {
        let length: f32 = sides(ring).map(|(a, b)| a.distance(b)).sum();
        let longest = (0.5 * relief.grain).max(length / 400.0);
        let cut = |(a, b): (Vec2, Vec2)| {
            let parts = (a.distance(b) / longest).ceil().max(1.0) as usize;
            (0..parts).map(move |part| a.lerp(b, part as f32 / parts as f32))
        };
        let points: Ring = sides(ring).flat_map(cut).collect();
        let count = points.len();
        let post = |index: usize| {
            let [before, at, after] = [count - 1, 0, 1].map(|step| points[(index + step) % count]);
            let (came, goes) = ((at - before).normalize_or_zero().perp(), (after - at).normalize_or_zero().perp());
            let inward = (came + goes).normalize_or(goes);
            let mitre = inward / inward.dot(goes).max(0.7);
            // On a narrow cape the band narrows too, or it would hang out over the far side.
            let fits = |&width: &f32| depth(ring, at + mitre * width) > width * 0.7;
            let inner = at + mitre * [1.0, 0.6, 0.3].map(|part| part * BAND).into_iter().find(fits).unwrap_or(0.01);
            let coast = layout.province_at(at.midpoint(after) - goes * 0.03).is_none();
            let [outer, inner] = [at, inner].map(|at| world(at, relief.height(at)));
            Post { outer, inner, outward: world(-inward, 0.0), coast }
        };
        let mut posts: Vec<Post> = (0..count).map(post).collect();
        // The outer edge is lifted by what lies along the border alone, so that it meets the neighbour's.
        let along = lifts(&posts, |a, b| bulge(a.outer, b.outer, relief));
        posts.iter_mut().zip(along).for_each(|(post, lift)| post.outer.y += lift);
        let within = lifts(&posts, |a, b| {
            let across = bulge(a.outer, b.inner, relief).max(bulge(a.outer, a.inner, relief));
            bulge(a.inner, b.inner, relief).max(across * 2.0)
        });
        posts.iter_mut().zip(within).for_each(|(post, lift)| post.inner.y += lift);
        Rim(posts)
    }

    /// Places along the coast.
    pub fn shore(&self) -> impl Iterator<Item = Vec2> {
        sides(&self.0).filter(|(a, b)| a.coast && b.coast).map(|(_, post)| vec2(post.outer.x, -post.outer.z))
    }

    pub fn carve(&self, sculpt: &mut Sculpt, paint: &Paint) {
        let across = |part: f32, colour| move |post: &Post| (post.outer.lerp(post.inner, part), Vec3::Y, colour);
        self.strip(sculpt, false, across(0.0, paint.line()), across(LINE, paint.line()));
        if let Some(field) = paint.field {
            self.strip(sculpt, false, across(LINE, field), across(1.0, field * 0.85));
        }
        let foot = |post: &Post, out: f32| (post.outer + post.outward * out).with_y(0.012);
        let rock = |post: &Post| CLIFF * Noise(9).speck((post.outer.x * 50.0) as i32, 0).lerp(1.0, 0.65);
        let facing = |post: &Post| post.outward + Vec3::Y * 0.4;
        let (low, high) = (
            |post: &Post| (foot(post, 0.05), facing(post), rock(post) * 0.5),
            |post: &Post| (post.outer, facing(post), rock(post)),
        );
        self.strip(sculpt, true, low, high);
        let wake = |post: &Post| (foot(post, 0.17).with_y(0.004), Vec3::Y, SHALLOWS);
        self.strip(sculpt, true, wake, |post| (foot(post, 0.05), Vec3::Y, SURF));
    }

    /// A ribbon right round the rim or only along its coasts, between two edges of places, normals and colours.
    fn strip(
        &self,
        sculpt: &mut Sculpt,
        coastal: bool,
        outer: impl Fn(&Post) -> (Vec3, Vec3, Colour),
        inner: impl Fn(&Post) -> (Vec3, Vec3, Colour),
    ) {
        let mut rung = None;
        for (from, to) in sides(&self.0) {
            if coastal && !from.coast {
                rung = None;
                continue;
            }
            let mut ends =
                |post| [outer(&post), inner(&post)].map(|(at, normal, colour)| sculpt.vertex(at, normal, colour));
            let ([a, d], [b, c]) = (rung.unwrap_or_else(|| ends(from)), ends(to));
            sculpt.triangle([a, b, c]);
            sculpt.triangle([a, c, d]);
            rung = Some([b, c]);
        }
    }
}

/// For each post, enough to meet the needs of the sides before and after it.
fn lifts(posts: &[Post], need: impl Fn(Post, Post) -> f32) -> Vec<f32> {
    let needs: Vec<f32> = sides(posts).map(|(a, b)| need(a, b)).collect();
    let mut lifts: Vec<f32> = sides(&needs).map(|(before, after)| 0.016 + before.max(after)).collect();
    lifts.rotate_right(1);
    lifts
}

/// How far the ground sticks up through a straight line.
fn bulge(from: Vec3, to: Vec3, relief: &Relief) -> f32 {
    let places = (1..6).map(|step| from.lerp(to, step as f32 / 6.0));
    places.map(|at| relief.height(vec2(at.x, -at.z)) - at.y).fold(0.0, f32::max)
}
