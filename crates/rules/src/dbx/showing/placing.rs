//! What a gesture means during deployment.

use crate::dbx::{Battle, Element, Order};
use crate::table::{Footprint, Point, Pose, bearing, turn_between};
use crate::view::{Intent, PieceId, Preview};

/// A base this near to a tidy place jumps to it.
pub(super) const SNAP: f64 = 0.35;

impl Battle {
    pub(super) fn preview_placing(&self, intent: &Intent) -> Preview {
        let ids = intent.pieces();
        let inward = Pose::new(Point::ZERO, self.army(self.side).edge.inward());
        let lead = self.element(ids[0]);
        let from = if lead.is_on_table() { lead.pose } else { inward };
        // Those still in the box come out abreast of the first.
        let start = |(nth, &id): (usize, &PieceId)| {
            if self.element(id).is_on_table() && lead.is_on_table() {
                self.element(id).pose
            } else {
                from.slid(nth as f64)
            }
        };
        let starts: Vec<Pose> = ids.iter().enumerate().map(start).collect();
        let places =
            |to: Pose| ids.iter().zip(&starts).map(|(&id, it)| (id, it.carried(from, to).tidied())).collect::<Vec<_>>();

        let middle = starts.iter().map(|it| it.at).sum::<Point>() / starts.len() as f64;
        let asked = match *intent {
            Intent::Drag { to, .. } => Pose::new(to, from.facing()),
            Intent::Turn { degrees, .. } => from.wheeled(middle, degrees),
            Intent::Wheel { corner, towards, .. } => {
                let turn = turn_between(bearing(from.right() * corner.sign()), bearing(towards - middle));
                from.wheeled(middle, ((from.facing() + turn) / 5.0).round() * 5.0 - from.facing())
            }
            Intent::Palisade { .. } | Intent::Order(_) => from,
        };
        let bases: Vec<Footprint> =
            places(asked).iter().map(|&(id, pose)| Footprint::base(pose, self.element(id).depth)).collect();
        let inside = asked.shifted(self.way_into_zone(&bases));
        let snaps = if matches!(intent, Intent::Drag { .. }) { self.snaps(lead, ids, inside) } else { Vec::new() };
        let order = |to: Pose| Order::Place(places(to));
        let found = snaps.into_iter().chain(around(inside)).find(|&to| self.judge(&order(to)).is_ok());
        let strayed = found.is_none_or(|it| it.at.distance(asked.at) > SNAP);
        Preview {
            order: found.map(|to| self.write_order(&order(to))),
            ghosts: places(found.unwrap_or(asked)),
            objection: self.judge(&order(asked)).err().filter(|_| strayed).map(|it| self.objection(&it)),
            ..Preview::default()
        }
    }

    pub(super) fn preview_palisade(&self, marker: Option<usize>, to: Point, turn: f64) -> Preview {
        let old = marker.and_then(|index| self.palisades.get(index));
        let asked = Pose::new(to, old.map_or(self.army(self.side).edge.inward(), |it| it.pose.facing()) + turn);
        let zone = self.deployment_zone(self.side);
        if let Some(index) = marker.filter(|_| zone.distance_to(to) > 1.5) {
            let order = Some(Order::Lift(index)).filter(|it| self.judge(it).is_ok()).map(|it| self.write_order(&it));
            return Preview { order, facts: vec!["Let go to take it down".into()], ..Preview::default() };
        }
        let inside = asked.shifted(self.way_into_zone(&[Footprint::base(asked, 0.0)]));
        let fronts = self.troops(self.side).filter(|it| !self.profile(it.id).mounted).map(|it| it.pose);
        let others = self.palisades.iter().enumerate().filter(|(index, _)| Some(*index) != marker);
        let ends = others.flat_map(|(_, it)| [it.pose.slid(-1.0), it.pose.slid(1.0)]);
        let snaps = nearest_first(fronts.chain(ends).filter(|_| turn == 0.0), inside, 1.5 * SNAP);
        let order = |pose: Pose| Order::Palisade(marker, pose.tidied());
        let found = snaps.into_iter().chain(around(inside)).find(|&pose| self.judge(&order(pose)).is_ok());
        let strayed = found.is_none_or(|it| it.at.distance(asked.at) > 2.0 * SNAP);
        Preview {
            order: found.map(|pose| self.write_order(&order(pose))),
            palisade: Some(found.unwrap_or(asked)),
            objection: self.judge(&order(asked)).err().filter(|_| strayed).map(|it| self.objection(&it)),
            ..Preview::default()
        }
    }

    /// The tidy places near a pose: beside, behind or ahead of a friend that is not moving, or at a palisade.
    pub(super) fn snaps(&self, element: &Element, moving: &[PieceId], near: Pose) -> Vec<Pose> {
        let friends = self.troops(element.side).filter(|it| !moving.contains(&it.id));
        let slots = friends.flat_map(|it| {
            [it.pose.slid(-1.0), it.pose.slid(1.0), it.pose.advanced(-it.depth), it.pose.advanced(element.depth)]
        });
        let posts = self
            .palisades
            .iter()
            .filter(|_| !self.profile(element.id).mounted)
            .flat_map(|it| [it.pose, it.pose.turned(180.0)]);
        nearest_first(posts.chain(slots).filter(|it| it.ahead().dot(near.ahead()) > 0.7), near, SNAP)
    }

    /// The least shift that brings these footprints inside the deployment zone.
    fn way_into_zone(&self, footprints: &[Footprint]) -> Point {
        let zone = self.deployment_zone(self.side);
        let rear = footprints.iter().flat_map(Footprint::corners).map(|corner| zone.reversed().local(corner).y);
        // A landing that is set down near the water is meant to touch it.
        let past_shore = rear.reduce(f64::max).filter(|it| self.army(self.side).landing && *it > -SNAP);
        if footprints.iter().all(|it| self.in_zone(self.side, it)) {
            return zone.ahead * past_shore.unwrap_or(0.0);
        }
        let shifts = || footprints.iter().flat_map(Footprint::corners).map(|corner| zone.nearest(corner) - corner);
        shifts().fold(Point::ZERO, Point::max) + shifts().fold(Point::ZERO, Point::min)
    }
}

fn nearest_first(poses: impl Iterator<Item = Pose>, near: Pose, reach: f64) -> Vec<Pose> {
    let mut poses: Vec<Pose> = poses.filter(|it| it.at.distance(near.at) <= reach).collect();
    poses.sort_by(|a, b| a.at.distance(near.at).total_cmp(&b.at.distance(near.at)));
    poses
}

/// A pose, then rings of places further and further from it.
fn around(pose: Pose) -> impl Iterator<Item = Pose> {
    let ring = move |ring: u8| {
        (0..8).map(move |way| pose.shifted(pose.turned(f64::from(way) * 45.0).ahead() * f64::from(ring) * 0.125))
    };
    std::iter::once(pose).chain((1..=10).flat_map(ring))
}
