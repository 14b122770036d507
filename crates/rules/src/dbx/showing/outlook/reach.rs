//! Where an element can get to in its next bounds (2.1, 2.3, 4.1).

use std::cell::OnceCell;

use super::field::Field;
use crate::dbx::{Battle, Distance, Element};
use crate::table::{Course, Footprint, Point, Pose, Sweep, within};

/// What the ground allows a base in one place.
#[derive(Clone, Copy, Default)]
struct Footing {
    /// The longest move that may touch it.
    allowance: f64,
    on_road: bool,
}

impl Battle {
    /// It keeps its facing, as turning only costs distance.
    pub(super) fn reach_of(&self, element: &Element) -> [Vec<Point>; 3] {
        let speed = self.profile(element.id).speed;
        let fastest = speed.all().into_iter().fold(0.0, f64::max);
        if element.engaged || fastest == 0.0 {
            return Default::default();
        }
        let field = Field::new(element.pose, (3.0 * fastest).min(self.ground().size.far_corner().length()));
        let surveyed = vec![OnceCell::new(); field.size()];
        let footing = |index: usize| *surveyed[index].get_or_init(|| self.footing(element, field.pose(index)));
        // The worst going touched limits the whole move, so each speed is tried over the ground that allows it.
        let mut speeds =
            vec![speed.good, speed.rough, speed.difficult, self.rules().distance(Distance::River).min(speed.good)];
        speeds.sort_by(f64::total_cmp);
        speeds.dedup();
        speeds.retain(|&it| it > 0.0);
        let mut from = field.start();
        std::array::from_fn(|bound| {
            let mut reached = from.clone();
            for &speed in &speeds {
                field.spread(&from, speed, |it| footing(it).allowance >= speed, &mut reached);
            }
            if bound > 0 || self.ground().roads.iter().any(|road| faces_along(road, element.pose)) {
                field.spread(&from, speed.road, |it| footing(it).on_road, &mut reached);
            }
            from = reached;
            Some(field.outline(&from)).filter(|it| it.len() > 2).unwrap_or_default()
        })
    }

    fn footing(&self, element: &Element, pose: Pose) -> Footing {
        let (base, speed) = (Sweep::still(Footprint::base(pose, element.depth)), self.profile(element.id).speed);
        if self.barrier(element.id, &base).is_some() {
            return Footing::default();
        }
        let river = self.ground().in_river(&base).then(|| self.rules().distance(Distance::River));
        let palisade = self.crosses_palisade(&base).then_some(speed.difficult);
        let verge = self.rules().distance(Distance::Verge);
        let is_on =
            |road: &Course| road.may_be_within((pose.at, pose.at), verge) && within(road.distance_to(pose.at), verge);
        Footing {
            allowance: river.into_iter().chain(palisade).fold(speed.through(self.going_over(&base)), f64::min),
            on_road: palisade.is_none() && self.ground().roads.iter().any(is_on),
        }
    }
}

fn faces_along(road: &Course, pose: Pose) -> bool {
    let milestone = road.milestone(pose.at);
    let chord = road.point_at(milestone + 0.25) - road.point_at(milestone - 0.25);
    road.distance_to(pose.at) < 1.0 && chord.normalize_or_zero().dot(pose.ahead()).abs() >= 0.7
}
