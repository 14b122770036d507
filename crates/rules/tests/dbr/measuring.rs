//! Distances are the same at any angle, even exactly at a limit.

use gunbai_rules::table::{Footprint, Point, Pose, Sweep};
use proptest::prelude::*;

use crate::skirmish::cases;

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn two_bases_are_as_far_apart_at_any_angle(facing in 0.0..360.0, aside in -1.0..1.0, gap in 0.0..9.0) {
        let pose = Pose::new(Point::new(12.3, 7.7), facing);
        let (own, enemy) = (Footprint::base(pose, 0.5), Footprint::base(pose.slid(aside).advanced(gap).turned(180.0), 0.75));
        prop_assert!((own.distance(&enemy) - gap).abs() < 1e-9);
        prop_assert!(own.is_within(&enemy, gap - 0.005) && !own.is_within(&enemy, gap - 0.0051));
    }

    #[test]
    fn corner_to_corner_is_measured_on_the_slant(facing in 0.0..360.0, scale in 0.1..2.0_f64) {
        let pose = Pose::new(Point::new(12.3, 7.7), facing);
        let enemy = pose.slid(1.0 + 3.0 * scale).advanced(4.0 * scale).turned(180.0);
        prop_assert!((Footprint::base(pose, 0.5).distance(&Footprint::base(enemy, 0.5)) - 5.0 * scale).abs() < 1e-9);
    }

    #[test]
    fn sliding_along_an_edge_or_ending_in_touch_hits_nothing(facing in 0.0..360.0, distance in 0.6..5.0) {
        let pose = Pose::new(Point::new(12.3, 7.7), facing);
        let sweep = Sweep { from: Footprint::base(pose, 0.5), travel: pose.ahead() * distance };
        let hits = |aside, ahead| sweep.hits(&Footprint::base(pose.slid(aside).advanced(ahead).turned(180.0), 0.5));
        prop_assert!(!hits(0.995, 0.5) && hits(0.994, 0.5));
        prop_assert!(!hits(0.3, distance - 0.005) && hits(0.3, distance - 0.006));
    }
}
