//! Putting the forces on the table (2.8).

use super::field::rings;
use super::{Battle, Event, Illegal, Length, Order, Spot, Unit};
use crate::Side;
use crate::stored::honour::{Mission, Territory};
use crate::table::{Footprint, Point, TOLERANCE};
use crate::view::{PieceId, Status};

/// Places are tried this far apart.
const GRID: f64 = 0.25;

impl Battle {
    /// Whether the player, and not the scenario, chooses where he starts.
    pub fn is_deployable(&self, id: PieceId) -> bool {
        self.recruit(id).is_some_and(|it| it.place.is_none() && it.reserve.is_none()) && self.unit(id).is_in_play()
    }

    fn deployable(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.force(side).filter(|it| self.is_deployable(it.id))
    }

    /// How many of those start on the table. To hold a village, half a force's bases are in reserve, rounded down.
    pub fn quota(&self, side: Side) -> usize {
        let listed = self.army(side).elements.iter().filter(|it| it.reserve.is_some()).count();
        let half = if self.mission() == Mission::HoldTheVillage { self.force(side).count() / 2 } else { 0 };
        self.deployable(side).count().saturating_sub(half.saturating_sub(listed))
    }

    pub fn must_deploy(&self, side: Side) -> bool {
        self.bound == 0 && self.deployable(side).filter(|it| it.is_on_table()).count() < self.quota(side)
    }

    pub fn deployment_zone(&self, side: Side) -> Footprint {
        let roads = self.rules().length(Length::MainRoad) * f64::from(self.holds(side, Territory::MainRoad));
        self.ground().home_strip(self.army(side).edge, self.rules().length(Length::Deployment) + roads)
    }

    /// Where his centre can be, with all his base in the zone.
    fn centres(&self, unit: &Unit) -> Footprint {
        let (zone, across) = (self.deployment_zone(unit.side), unit.warrior.diameter());
        Footprint {
            width: zone.width - across,
            depth: zone.depth - across,
            ..zone.shifted(-zone.ahead * unit.radius())
        }
    }

    /// Those already deployed who stay. A whole new deployment sends the rest to the reserve.
    fn staying<'a>(&'a self, side: Side, places: &'a [(PieceId, Point)]) -> impl Iterator<Item = &'a Unit> + Clone {
        let is_whole = places.len() >= self.quota(side);
        let is_lifted = move |it: &Unit| is_whole && it.side == side && self.is_deployable(it.id);
        self.on_table().filter(move |it| !is_lifted(it) && places.iter().all(|(id, _)| *id != it.id))
    }

    pub(super) fn judge_deployment(&self, side: Side, order: &Order) -> Result<(), Illegal> {
        let (deployed, all) = (self.quota(side), self.deployable(side).count());
        let free =
            |id| self.own(id).and_then(|it| self.is_deployable(id).then_some(it).ok_or(Illegal::PlacedByScenario(id)));
        match order {
            Order::Place(places) => {
                let mut placed: Vec<Unit> = Vec::with_capacity(places.len());
                for &(id, at) in places {
                    let (unit, others) = (free(id)?.placed(at), self.staying(side, places).chain(&placed));
                    let zone = self.centres(&unit);
                    if placed.iter().any(|it| it.id == id) {
                        return Err(Illegal::NamedTwice(id));
                    } else if zone.distance_to(at) > TOLERANCE || zone.depth < -TOLERANCE {
                        return Err(Illegal::OutsideZone(id));
                    } else if let Some(obstacle) = self.obstruction(&unit, others, self.rules().length(Length::Apart)) {
                        return Err(Illegal::Blocked(id, obstacle));
                    }
                    placed.push(unit);
                }
                let stay = self.staying(side, places).filter(|it| it.side == side && self.is_deployable(it.id)).count();
                (stay + places.len() <= deployed).then_some(()).ok_or(Illegal::HalfInReserve { deployed })
            }
            Order::Reserve(_) if deployed == all => Err(Illegal::NoReserves),
            Order::Reserve(id) => free(*id).map(drop),
            Order::End => match self.deployable(side).find(|it| !it.is_on_table()).filter(|_| self.must_deploy(side)) {
                Some(unit) if deployed == all => Err(Illegal::StillToDeploy(unit.id)),
                Some(_) => Err(Illegal::HalfInReserve { deployed }),
                None => Ok(()),
            },
            _ => Err(Illegal::NotNow),
        }
    }

    pub(super) fn deploy(&mut self, places: &[(PieceId, Point)], log: &mut Vec<Event>) {
        let side = self.side();
        let is_kept = |id| places.iter().any(|it| it.0 == id) || self.staying(side, places).any(|it| it.id == id);
        let (kept, rest): (Vec<&Unit>, Vec<&Unit>) = self.deployable(side).partition(|it| is_kept(it.id));
        let is_full = kept.len() >= self.quota(side);
        let rest = rest.iter().filter(|it| is_full && it.status != Status::InReserve).map(|it| it.id).collect();
        self.place(places, log);
        self.hold_back(rest, log);
    }

    pub(super) fn hold_back(&mut self, elements: Vec<PieceId>, log: &mut Vec<Event>) {
        if !elements.is_empty() {
            self.record(Event::Reserved { elements }, log);
        }
    }

    pub(super) fn place(&mut self, places: &[(PieceId, Point)], log: &mut Vec<Event>) {
        let spot = |&(element, at): &(PieceId, Point)| Spot { element, at, facing: self.unit(element).facing };
        self.record(Event::Placed { places: places.iter().map(spot).collect() }, log);
    }

    /// The free place in his zone that is nearest to a point.
    pub(super) fn place_near<'a>(
        &self,
        unit: &Unit,
        near: Point,
        others: impl Iterator<Item = &'a Unit> + Clone,
    ) -> Option<Point> {
        let (zone, apart) = (self.centres(unit), self.rules().length(Length::Apart));
        let (near, steps) = (zone.nearest(near), |room: f64| 0..(room / GRID + 1.001) as u32);
        let spot = |file: u32, rank: u32| {
            zone.corners()[0] + (zone.right() * f64::from(file) - zone.ahead * f64::from(rank)) * GRID
        };
        let grid = steps(zone.depth)
            .flat_map(|rank| steps(zone.width).map(move |file| spot(file, rank).map(crate::table::tidy)));
        let is_free = |&at: &Point| {
            zone.depth >= 0.0
                && zone.distance_to(at) <= TOLERANCE
                && self.obstruction(&unit.placed(at), others.clone(), apart).is_none()
        };
        rings(near, zone.right(), GRID, 16).chain(grid).find(is_free)
    }

    /// A whole deployment, each warrior as near as he can be to where he is wanted, in that order.
    /// Any more that are needed gather at the middle of the zone's front.
    pub fn deployment_near(&self, side: Side, wanted: &[(PieceId, Point)]) -> Option<Order> {
        let is_own = |it: &Unit| it.side == side && self.is_deployable(it.id);
        let rest = self.deployable(side).filter(|it| wanted.iter().all(|(id, _)| *id != it.id));
        let named = wanted.iter().map(|&(id, at)| (self.unit(id), at)).filter(|it| is_own(it.0));
        let mut standing: Vec<Unit> = self.on_table().filter(|it| !is_own(it)).copied().collect();
        let mut places = Vec::new();
        for (unit, near) in named.chain(rest.map(|it| (it, self.deployment_zone(side).front))).take(self.quota(side)) {
            let at = self.place_near(unit, near, standing.iter().rev())?;
            standing.push(unit.placed(at));
            places.push((unit.id, at));
        }
        Some(if places.is_empty() { Order::End } else { Order::Place(places) })
    }
}
