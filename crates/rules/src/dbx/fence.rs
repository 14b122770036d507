//! Fences (10.5), cut into palisades.

use super::Palisade;
use crate::stored::{Scenario, Terrain};
use crate::table::{Point, Pose, TOLERANCE, bearing};

/// Those on the table. Each leg is cut into base widths from its start, and its last stretch takes what is left.
pub(super) fn stretches(scenario: &Scenario) -> Vec<Palisade> {
    let mut stretches = Vec::new();
    for feature in &scenario.terrain {
        let Terrain::Fence { course, side } = feature else { continue };
        let towards_enemy = scenario.table.baseline(scenario.armies[*side].edge).ahead();
        for leg in course.windows(2) {
            let (along, whole) = (leg[1] - leg[0]).normalize_and_length();
            let facing = bearing(along.perp() * along.perp().dot(towards_enemy).signum());
            let count = (whole - TOLERANCE).ceil() as u32;
            stretches.extend((0..count).map(|nth| {
                let length = if nth + 1 == count { whole - f64::from(nth) } else { 1.0 };
                let pose = Pose::new(leg[0] + along * (f64::from(nth) + length / 2.0), facing);
                Palisade { side: *side, pose, fixed: true, fence: Some(length as f32) }
            }));
        }
    }
    let on_table = |at: Point| at.min_element() >= 0.0 && at.cmple(scenario.table.far_corner()).all();
    stretches.retain(|it| it.line().corners().into_iter().any(on_table));
    stretches
}
