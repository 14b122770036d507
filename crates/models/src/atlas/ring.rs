//! Closed outlines, and the shape that a province has on the board.

use glam::Vec2;

pub type Ring = Vec<Vec2>;

pub struct Shape {
    /// Anticlockwise, and largest first.
    pub rings: Vec<Ring>,
    pub centre: Vec2,
    pub room: f32,
    pub bounds: (Vec2, Vec2),
}

impl Shape {
    /// Nothing, if the rings enclose no ground to stand on.
    pub fn new(mut rings: Vec<Ring>) -> Option<Shape> {
        for ring in &mut rings {
            ring.dedup_by(|a, b| a.distance(*b) < 1e-3);
            if ring.len() > 1 && ring[0].distance(ring[ring.len() - 1]) < 1e-3 {
                ring.pop();
            }
            if area(ring) < 0.0 {
                ring.reverse();
            }
        }
        rings.retain(|ring| area(ring) > 0.01);
        rings.sort_by(|a, b| area(b).total_cmp(&area(a)));
        let (centre, room) = heart(rings.first()?);
        (room > 0.02).then(|| Shape { bounds: bounds(rings.iter().flatten().copied()), rings, centre, room })
    }

    pub fn holds(&self, at: Vec2) -> bool {
        at.cmpge(self.bounds.0).all() && at.cmple(self.bounds.1).all() && self.rings.iter().any(|it| holds(it, at))
    }

    pub fn area(&self) -> f32 {
        self.rings.iter().map(|ring| area(ring)).sum()
    }
}

pub fn sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..ring.len()).map(|index| (ring[index], ring[if index + 1 == ring.len() { 0 } else { index + 1 }]))
}

/// Positive if it runs anticlockwise.
pub fn area(ring: &[Vec2]) -> f32 {
    sides(ring).map(|(a, b)| (a - ring[0]).perp_dot(b - ring[0])).sum::<f32>() / 2.0
}

pub fn bounds(points: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    points.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)))
}

pub fn holds(ring: &[Vec2], at: Vec2) -> bool {
    let crosses =
        |&(a, b): &(Vec2, Vec2)| (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    sides(ring).filter(crosses).count() % 2 == 1
}

/// The step from a point to the nearest place on the ring.
pub fn way_out(ring: &[Vec2], at: Vec2) -> Vec2 {
    let step =
        |(a, b): (Vec2, Vec2)| a.lerp(b, ((at - a).dot(b - a) / a.distance_squared(b).max(1e-12)).clamp(0.0, 1.0)) - at;
    let nearer = |best: Vec2, next: Vec2| if next.length_squared() < best.length_squared() { next } else { best };
    sides(ring).map(step).reduce(nearer).unwrap_or_default()
}

/// The distance to the ring, negative outside it.
pub fn depth(ring: &[Vec2], at: Vec2) -> f32 {
    way_out(ring, at).length() * if holds(ring, at) { 1.0 } else { -1.0 }
}

/// The place deepest inside a ring, and its depth. Between places much alike, it is the one nearer the middle.
pub fn heart(ring: &[Vec2]) -> (Vec2, f32) {
    let (min, max) = bounds(ring.iter().copied());
    let (middle, mut reach) = (min.midpoint(max), (max - min) / 2.0);
    let mut best = (middle, f32::MIN);
    for steps in [6, 2, 2, 2] {
        let around = best.0;
        for (column, row) in (-steps..=steps).flat_map(|column| (-steps..=steps).map(move |row| (column, row))) {
            let at = around + reach * Vec2::new(column as f32, row as f32) / steps as f32;
            // Until a place inside has been found, the least far outside is the best lead.
            if best.1 > 0.0 && !holds(ring, at) {
                continue;
            }
            let worth = depth(ring, at) / (1.0 + 0.02 * at.distance(middle));
            if worth > best.1 {
                best = (at, worth);
            }
        }
        reach /= steps as f32;
    }
    (best.0, depth(ring, best.0))
}
