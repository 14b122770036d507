//! Putting the armies on the table (2.4, 9.1).

use super::{Battle, Distance, Element, Event, Illegal, Obstacle, Order, Phase};
use crate::Side;
use crate::table::{Footprint, Pose, Sweep};
use crate::view::{PieceId, Status, Track};

impl Battle {
    /// A side whose elements all have places skips its deployment.
    pub(super) fn must_deploy(&self, side: Side) -> bool {
        self.roster(side).iter().any(|it| it.status == Status::OffTable)
    }

    pub(super) fn first_to_deploy(&self) -> Side {
        if self.army(Side::Attacker).landing { Side::Attacker } else { Side::Defender }
    }

    pub(super) fn next_deployment(&mut self, log: &mut Vec<Event>) {
        let first = self.first_to_deploy();
        match [first, first.enemy()].into_iter().find(|&side| self.must_deploy(side)) {
            Some(side) => self.record(Event::DeploymentBegan { side }, log),
            None => self.begin_bound(self.setup.scenario.first, log),
        }
    }

    /// A base lies wholly inside it, except that a landing's need only come within reach of the water.
    pub fn deployment_zone(&self, side: Side) -> Footprint {
        let (size, edge) = (self.ground().size, self.army(side).edge);
        let half = size.seen_from(edge).depth / 2.0;
        let shore = self.ground().waterway(edge).map_or(0.0, |water| water.depth);
        let distance = |distance| self.rules().distance(distance);
        if self.army(side).landing {
            size.band(edge, shore, half.min(shore + distance(Distance::Beachhead)), 0.0)
        } else {
            size.band(edge, shore, half - distance(Distance::FromCentre), distance(Distance::FromSides))
        }
    }

    pub(super) fn in_zone(&self, side: Side, footprint: &Footprint) -> bool {
        let (zone, size, edge) = (self.deployment_zone(side), self.ground().size, self.army(side).edge);
        let own_half = size.band(edge, 0.0, size.seen_from(edge).depth / 2.0, 0.0);
        zone.contains(footprint)
            || self.army(side).landing && own_half.contains(footprint) && zone.is_within(footprint, 0.0)
    }

    /// Whether the player, and not the scenario, chooses where it starts.
    pub fn is_deployable(&self, id: PieceId) -> bool {
        self.recruit(id).place.is_none() && self.recruit(id).reserve.is_none()
    }

    /// What stops an element from standing somewhere, of the ground and these others.
    pub(super) fn obstruction<'a>(
        &self,
        id: PieceId,
        pose: Pose,
        others: impl IntoIterator<Item = &'a Element>,
    ) -> Option<Obstacle> {
        let base = Footprint::base(pose, self.element(id).depth);
        self.barrier(id, &Sweep::still(base)).or_else(|| {
            others.into_iter().find(|it| it.id != id && it.base().overlaps(&base)).map(|it| Obstacle::Element(it.id))
        })
    }

    /// What on the ground an element can never cross or stand on.
    pub(super) fn barrier(&self, id: PieceId, sweep: &Sweep) -> Option<Obstacle> {
        if !self.ground().size.holds(sweep) {
            Some(Obstacle::TableEdge)
        } else if self.ground().in_waterway(sweep) {
            Some(Obstacle::Waterway)
        } else {
            (self.profile(id).mounted && self.crosses_palisade(sweep)).then_some(Obstacle::Palisade)
        }
    }

    pub(super) fn judge_places(&self, places: &[(PieceId, Pose)]) -> Result<(), Illegal> {
        let staying = |it: &&Element| places.iter().all(|(id, _)| *id != it.id);
        let mut placed: Vec<Element> = Vec::with_capacity(places.len());
        for &(id, pose) in places {
            let element = Element { pose, ..*self.element(id) };
            if element.side != self.side {
                return Err(Illegal::NotYours(id));
            } else if placed.iter().any(|it| it.id == id) {
                return Err(Illegal::NamedTwice(id));
            } else if !self.is_deployable(id) {
                return Err(Illegal::PlacedByScenario(id));
            } else if !self.in_zone(self.side, &element.base()) {
                return Err(Illegal::OutsideZone(Some(id)));
            } else if let Some(obstacle) = self.obstruction(id, pose, self.on_table().filter(staying).chain(&placed)) {
                return Err(Illegal::NoRoom(Some(id), obstacle));
            }
            placed.push(element);
        }
        if places.is_empty() { Err(Illegal::GoesNowhere) } else { Ok(()) }
    }

    pub(super) fn place(&mut self, places: &[(PieceId, Pose)], log: &mut Vec<Event>) {
        let tracks = places.iter().map(|&(element, pose)| Track { element, path: vec![pose] }).collect();
        self.record(Event::Placed { tracks }, log);
    }

    pub(super) fn judge_deployed(&self) -> Result<(), Illegal> {
        let waiting = self.roster(self.side).iter().find(|it| it.status == Status::OffTable);
        waiting.map_or(Ok(()), |it| Err(Illegal::StillToDeploy(it.id)))
    }

    /// The whole army in tight ranks from the front of its zone: the last resort when room is short.
    pub fn packed_deployment(&self, side: Side) -> Option<Order> {
        let zone = self.deployment_zone(side);
        let front = Pose::new(zone.front, self.army(side).edge.inward());
        let mut waiting: Vec<Element> =
            self.roster(side).iter().filter(|it| self.is_deployable(it.id)).copied().collect();
        waiting.sort_by(|a, b| b.depth.total_cmp(&a.depth));
        let mut standing: Vec<Element> =
            self.on_table().filter(|it| it.side != side || !self.is_deployable(it.id)).copied().collect();
        let files = (zone.width + 1e-6) as usize;
        let mut filled = vec![0.0; files];
        let mut places = Vec::new();
        for element in waiting {
            let pose = loop {
                let with_room = (0..files).filter(|&file| filled[file] + element.depth <= zone.depth + 1e-6);
                let from_middle = |file: usize| (2 * file + 1).abs_diff(files);
                let file = with_room.min_by(|&a, &b| {
                    f64::total_cmp(&filled[a], &filled[b]).then(from_middle(a).cmp(&from_middle(b)))
                })?;
                let pose = front.slid(file as f64 + 0.5 - files as f64 / 2.0).advanced(-filled[file]).tidied();
                let clear = self.obstruction(element.id, pose, &standing).is_none();
                filled[file] += if clear { element.depth } else { 0.25 };
                if clear {
                    break pose;
                }
            };
            standing.push(Element { pose, ..element });
            places.push((element.id, pose));
        }
        Some(Order::Place(places))
    }

    pub(super) fn is_deploying(&self, side: Side) -> bool {
        self.phase == Phase::Deployment && self.side == side
    }
}
