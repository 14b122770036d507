//! How a figure stands. Knees and elbows find their own places.

use glam::{Affine3A, Vec3, vec3};

use crate::sculpt::placed;

#[derive(Clone, Copy)]
pub struct Pose {
    /// Their height.
    pub hips: f32,
    /// Left first.
    pub ankles: [Vec3; 2],
    /// The way that each knee bends.
    pub knees: [Vec3; 2],
    /// Of the trunk, forwards.
    pub lean: f32,
    /// Of the trunk, to the left.
    pub twist: f32,
}

const fn ankle(x: f32, z: f32) -> Vec3 {
    vec3(x, 0.03, z)
}

impl Pose {
    pub const PLANTED: Pose = Pose {
        hips: 0.295,
        ankles: [ankle(-0.085, -0.02), ankle(0.085, 0.02)],
        knees: [vec3(-0.5, 0.0, -1.0), vec3(0.5, 0.0, -1.0)],
        lean: 0.0,
        twist: 0.0,
    };
    pub const STRIDE: Pose =
        Pose { hips: 0.28, ankles: [ankle(-0.06, -0.1), ankle(0.07, 0.12)], lean: 0.12, twist: -0.3, ..Pose::PLANTED };
    pub const LUNGE: Pose =
        Pose { hips: 0.255, ankles: [ankle(-0.1, 0.14), ankle(0.085, -0.11)], lean: 0.2, twist: 0.2, ..Pose::PLANTED };
    pub const BRACED: Pose =
        Pose { hips: 0.26, ankles: [ankle(-0.11, -0.09), ankle(0.125, 0.09)], lean: 0.1, twist: -0.5, ..Pose::PLANTED };
    /// Side on, to draw a bow or aim a gun.
    pub const SHOOTING: Pose =
        Pose { hips: 0.285, ankles: [ankle(-0.06, -0.1), ankle(0.07, 0.1)], twist: -0.95, ..Pose::PLANTED };
    pub const KNEELING: Pose = Pose {
        hips: 0.17,
        ankles: [ankle(-0.06, -0.12), vec3(0.05, 0.05, 0.125)],
        knees: [vec3(-0.2, 1.0, -1.0), vec3(0.3, -1.0, -1.0)],
        lean: 0.08,
        twist: -0.7,
    };
    pub const RIDING: Pose = Pose {
        hips: 0.3,
        ankles: [ankle(-0.155, -0.05), ankle(0.155, -0.05)],
        knees: [vec3(-1.2, 0.4, -1.0), vec3(1.2, 0.4, -1.0)],
        lean: 0.1,
        twist: 0.0,
    };

    /// The frame of everything above the hips, with its origin between them.
    pub fn trunk(&self) -> Affine3A {
        placed(Vec3::Y * self.hips, self.twist) * Affine3A::from_rotation_x(-self.lean)
    }
}

/// The knee or elbow of a limb whose two bones are each this long.
pub fn joint(root: Vec3, end: Vec3, bone: f32, towards: Vec3) -> Vec3 {
    let slack = (bone * bone - root.distance_squared(end) / 4.0).max(1e-4).sqrt();
    root.midpoint(end) + towards.reject_from_normalized((end - root).normalize_or(Vec3::Y)).normalize_or_zero() * slack
}
