//! Where a base stands and which way it faces.

use serde::{Deserialize, Serialize};

use super::{Point, TOLERANCE, tidy};

/// Left or right, as the troops themselves see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    pub const BOTH: [Hand; 2] = [Hand::Left, Hand::Right];

    /// -1 to the left and +1 to the right, for both sideways offsets and turns.
    pub fn sign(self) -> f64 {
        match self {
            Hand::Left => -1.0,
            Hand::Right => 1.0,
        }
    }

    pub fn of(signed: f64) -> Hand {
        if signed < 0.0 { Hand::Left } else { Hand::Right }
    }

    pub fn other(self) -> Hand {
        Hand::of(-self.sign())
    }

    pub fn name(self) -> &'static str {
        match self {
            Hand::Left => "left",
            Hand::Right => "right",
        }
    }
}

/// The middle of a front edge, and its facing. Stored as `[x, y, facing]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 3]", into = "[f64; 3]")]
pub struct Pose {
    pub at: Point,
    facing: f64,
    ahead: Point,
}

impl Pose {
    #[inline]
    pub fn new(at: Point, facing: f64) -> Pose {
        let facing = on_the_compass(facing);
        Pose { at, facing, ahead: direction(facing) }
    }

    /// In [0, 360).
    pub fn facing(&self) -> f64 {
        self.facing
    }

    pub fn ahead(&self) -> Point {
        self.ahead
    }

    #[inline]
    pub fn right(&self) -> Point {
        -self.ahead.perp()
    }

    /// A front corner of a base 1 BW wide.
    #[inline]
    pub fn corner(&self, hand: Hand) -> Point {
        self.at + self.right() * hand.sign() * 0.5
    }

    /// A point as the troops see it: x to their right, y ahead of their front edge.
    #[inline]
    pub fn local(&self, point: Point) -> Point {
        let offset = point - self.at;
        Point::new(offset.dot(self.right()), offset.dot(self.ahead))
    }

    #[inline]
    pub fn shifted(self, by: Point) -> Pose {
        Pose { at: self.at + by, ..self }
    }

    #[inline]
    pub fn advanced(self, distance: f64) -> Pose {
        self.shifted(self.ahead * distance)
    }

    /// Slid to the right, or to the left if negative.
    #[inline]
    pub fn slid(self, distance: f64) -> Pose {
        self.shifted(self.right() * distance)
    }

    /// Turned about the middle of the front edge, clockwise if positive.
    #[inline]
    pub fn turned(self, degrees: f64) -> Pose {
        Pose::new(self.at, self.facing + degrees)
    }

    /// Swung about a pivot, clockwise if positive.
    pub fn wheeled(self, pivot: Point, degrees: f64) -> Pose {
        self.spun(pivot, Spin::new(degrees))
    }

    /// As [`Pose::wheeled`], for many that wheel together.
    #[inline]
    pub fn spun(self, pivot: Point, spin: Spin) -> Pose {
        Pose::new(pivot + spin.turn(self.at - pivot), self.facing + spin.degrees)
    }

    /// Facing the other way on the same patch of table.
    pub fn turned_about(self, depth: f64) -> Pose {
        self.advanced(-depth).turned(180.0)
    }

    /// Where this ends up if it keeps its place in a formation whose leader goes from one pose to another.
    pub fn carried(self, from: Pose, to: Pose) -> Pose {
        if self == from {
            return to;
        }
        let place = from.local(self.at);
        let at = to.at + to.right() * place.x + to.ahead * place.y;
        Pose::new(at, to.facing + turn_between(from.facing, self.facing))
    }

    /// The longer of the two front corners' straight distances.
    #[inline]
    pub fn corner_distance(&self, other: &Pose) -> f64 {
        let squared = Hand::BOTH.map(|hand| self.corner(hand).distance_squared(other.corner(hand)));
        squared[0].max(squared[1]).sqrt()
    }

    #[inline]
    pub fn coincides(&self, other: &Pose) -> bool {
        self.at.distance_squared(other.at) <= TOLERANCE * TOLERANCE && self.corner_distance(other) <= TOLERANCE
    }

    #[inline]
    pub fn faces_same_way(&self, other: &Pose) -> bool {
        self.is_parallel(other) && self.ahead.dot(other.ahead) > 0.0
    }

    #[inline]
    pub fn faces_opposite_way(&self, other: &Pose) -> bool {
        self.is_parallel(other) && self.ahead.dot(other.ahead) < 0.0
    }

    /// Facing the same or the opposite way.
    #[inline]
    pub fn is_parallel(&self, other: &Pose) -> bool {
        self.ahead.perp_dot(other.ahead).abs() <= TOLERANCE
    }

    /// Rounded as orders are.
    pub fn tidied(self) -> Pose {
        Pose::new(self.at.map(tidy), tidy(self.facing))
    }

    /// Finite, and not absurdly far from any table.
    pub fn is_sane(&self) -> bool {
        self.at.is_finite() && self.facing.is_finite() && self.at.abs().max_element() <= 1e4
    }
}

impl From<[f64; 3]> for Pose {
    fn from([x, y, facing]: [f64; 3]) -> Pose {
        Pose::new(Point::new(x, y), facing)
    }
}

impl From<Pose> for [f64; 3] {
    fn from(pose: Pose) -> [f64; 3] {
        [pose.at.x, pose.at.y, pose.facing]
    }
}

/// A turn with its sine and cosine worked out. Clockwise if positive.
#[derive(Clone, Copy, Debug)]
pub struct Spin {
    pub degrees: f64,
    rotor: Point,
}

impl Spin {
    #[inline]
    pub fn new(degrees: f64) -> Spin {
        let Point { x: sin, y: cos } = direction(on_the_compass(degrees));
        Spin { degrees, rotor: Point::new(cos, -sin) }
    }

    #[inline]
    pub fn turn(self, way: Point) -> Point {
        self.rotor.rotate(way)
    }
}

/// In [0, 360). The remainder is slow, and seldom needed.
#[inline]
fn on_the_compass(degrees: f64) -> f64 {
    match degrees {
        0.0..360.0 => degrees + 0.0,
        360.0..720.0 => degrees - 360.0,
        -360.0..-1e-9 => degrees + 360.0,
        // Twice, because a tiny negative angle first comes out as 360.
        _ => degrees.rem_euclid(360.0) % 360.0 + 0.0,
    }
}

/// Measured from the nearest compass point, so that square moves stay square.
#[inline]
fn direction(facing: f64) -> Point {
    let quarter = ((facing + 45.0) * (1.0 / 90.0)) as u32;
    let rest = facing - 90.0 * f64::from(quarter);
    let (sin, cos) = if rest == 0.0 { (0.0, 1.0) } else { libm::sincos(rest.to_radians()) };
    // Taking from zero never gives -0.
    match quarter % 4 {
        0 => Point::new(sin, cos),
        1 => Point::new(cos, 0.0 - sin),
        2 => Point::new(0.0 - sin, -cos),
        _ => Point::new(-cos, sin),
    }
}

/// The compass bearing of a direction.
pub fn bearing(direction: Point) -> f64 {
    libm::atan2(direction.x, direction.y).to_degrees().rem_euclid(360.0)
}

/// The shorter turn from one facing to another, in (-180, 180]; clockwise if positive.
#[inline]
pub fn turn_between(from: f64, to: f64) -> f64 {
    180.0 - on_the_compass(180.0 - (to - from))
}
