//! One unbroken shot, and the ways of filming each subject.

use bevy::prelude::*;
use gunbai_rules::Side;
use gunbai_rules::table::{Footprint, Point, Pose};
use gunbai_rules::view::Piece;

use super::subject::{CHEST, Subject};
use crate::app::Layout;
use crate::app::battle::Shown;
use crate::app::table::{FIELD_OF_VIEW, Lie, Shot};

/// The camera drifts for this many seconds, and then rests.
pub(super) const DRIFT: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Take {
    pub start: Shot,
    /// Where the focus goes, and in how many seconds.
    pub travel: (Vec3, f32),
    /// Over the whole drift: the turn in radians, and the share of its distance that the camera closes.
    swing: f32,
    push: f32,
}

impl Take {
    pub fn at(&self, seconds: f32) -> Shot {
        let (drifted, travelled) = ((seconds / DRIFT).min(1.0), (seconds / self.travel.1).min(1.0));
        let drifted = drifted * (2.0 - drifted);
        Shot {
            focus: self.start.focus.lerp(self.travel.0, travelled * travelled * (3.0 - 2.0 * travelled)),
            yaw: self.start.yaw + self.swing * drifted,
            radius: self.start.radius * (1.0 - self.push * drifted),
            ..self.start
        }
    }

    /// Whether these spots are well inside the picture, now and a little later.
    pub fn holds(&self, seconds: f32, spots: &[Vec3]) -> bool {
        let room = vec2(1.0, 0.5) * (FIELD_OF_VIEW / 2.0).tan();
        [seconds, seconds + 3.0].into_iter().all(|then| {
            let from_world = self.at(then).transform().compute_affine().inverse();
            spots.iter().map(|&it| from_world.transform_point3(it)).all(|it| it.xy().abs().cmplt(room * -it.z).all())
        })
    }
}

/// The best first. The count of cuts varies them.
pub(super) fn candidates(subject: Subject, cuts: u32, shown: &Shown, lie: &Lie, layout: &Layout) -> Vec<Take> {
    let hand = if cuts % 4 < 2 { 1.0 } else { -1.0 };
    let chest = |at: Point| lie.lift(at) + Vec3::Y * CHEST;
    let still = |at: Point, bearing: f64, pitch, radius| Take {
        start: Shot { focus: chest(at), yaw: -bearing.to_radians() as f32, pitch, radius },
        travel: (chest(at), 1.0),
        swing: 0.22 * hand as f32,
        push: 0.12,
    };
    // Turns from the way that the subject faces, on either hand.
    let around = |mut turns: [f64; 2], take: &dyn Fn(f64) -> Take| {
        turns.rotate_left(cuts as usize % 2);
        turns.into_iter().flat_map(|turn| [turn * hand, -turn * hand]).map(take).collect()
    };
    let wide = |bearing: f64, pitch: f32, points: &[Point]| {
        let points: Vec<Vec3> = points.iter().map(|&it| chest(it)).collect();
        let take = still(lie.size.centre(), bearing, pitch, 30.0);
        let start = take.start.fitted(&points, layout);
        let start = Shot { radius: start.radius.max(13.0), ..start };
        Take { start, travel: (start.focus, 1.0), push: 0.05, swing: take.swing * 0.6 }
    };
    let table = Footprint::between(Point::ZERO, lie.size.far_corner()).corners();
    let margins = |it: Pose| {
        [(1.3, 1.3), (1.3, -1.3), (-1.3, 1.3), (-1.3, -1.3)].map(|(ahead, aside)| it.advanced(ahead).slid(aside).at)
    };
    let field: Vec<Point> = shown.pieces.iter().filter_map(|it| it.pose).flat_map(margins).collect();
    let field = if field.is_empty() { &table[..] } else { &field };
    let inward = |side: Side| lie.edges[side].inward();
    let troops = |side: Side| shown.pieces.iter().filter(move |it| it.side == side && it.pose.is_some());
    let front = match subject {
        Subject::Parade(side) => front_line(troops(side), inward(side)),
        Subject::Victor(Some(side)) => {
            troops(side).max_by_key(|it| it.general).and_then(|it| it.pose).map(|it| (it, it.at))
        }
        _ => None,
    };
    match (subject, front) {
        (Subject::Parade(_), Some((from, to))) => around([148.0, 135.0], &|turn| Take {
            travel: (chest(to), 8.0),
            swing: 0.0,
            ..still(from.at, from.facing() + turn, 0.28, 5.0)
        }),
        (Subject::Victor(_), Some((general, _))) => around([155.0, 125.0], &|turn| Take {
            swing: 0.6,
            ..still(general.advanced(-0.4).at, general.facing() + turn, 0.36, 6.5)
        }),
        (Subject::Table, _) => {
            around([20.0, 30.0], &|turn| Take { push: 0.3, ..wide(inward(Side::Defender) + turn, 0.5, &table) })
        }
        (Subject::Council(side), _) => vec![Take { swing: 0.0, push: 0.0, ..wide(inward(side), 0.85, field) }],
        (Subject::March { from, to, spread }, _) => around([128.0, 42.0], &|turn| Take {
            travel: (chest(to), 1.0 + from.at.distance(to).min(5.0) as f32 * 0.45),
            ..still(from.at, from.facing() + turn, 0.44, 7.5 + spread as f32 * 1.1)
        }),
        (Subject::Volley(shooter, mark), _) => around([62.0, 112.0], &|turn| {
            still(shooter.at.midpoint(mark), shooter.facing() + turn, 0.4, 5.5 + shooter.at.distance(mark) as f32 * 0.9)
        }),
        (Subject::Melee(front), _) => around([42.0, 132.0], &|turn| still(front.at, front.facing() + turn, 0.5, 6.8)),
        _ => around([14.0, 32.0], &|turn| wide(inward(shown.summary.side) + turn, 0.56, field)),
    }
}

/// A stretch through the middle of an army's line, to track along.
fn front_line<'a>(troops: impl Iterator<Item = &'a Piece>, facing: f64) -> Option<(Pose, Point)> {
    let (frame, mut places) =
        (Pose::new(Point::ZERO, facing), troops.filter_map(|it| it.pose).map(|it| it.at).collect::<Vec<_>>());
    places.sort_by(|a, b| frame.local(*a).x.total_cmp(&frame.local(*b).x));
    let (left, right) = (*places.get(places.len() / 5)?, *places.get(places.len() * 4 / 5)?);
    let half = ((right - left) / 2.0).clamp_length_max(3.0);
    Some((Pose::new(left.midpoint(right) - half, facing), left.midpoint(right) + half))
}
