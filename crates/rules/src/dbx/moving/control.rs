//! Zones of control (4.5).

use smallvec::SmallVec;

use super::Board;
use super::path::Motion;
use crate::dbx::{Battle, Class, Distance, Element, Face, Illegal};
use crate::table::{Footprint, Stride, Sweep, Sweeps, TOLERANCE, within};
use crate::view::PieceId;

impl Battle {
    /// An element's zone as it now stands.
    pub fn zone_of_control(&self, id: PieceId) -> Option<Footprint> {
        self.zone(self.element(id), self.on_table())
    }

    /// It stops at the first of these elements, or the first palisade, that is in it.
    fn zone<'a>(&self, element: &Element, others: impl Iterator<Item = &'a Element>) -> Option<Footprint> {
        let (base, reach) = (element.base(), self.rules().distance(Distance::Control));
        let things =
            others.filter(|it| it.id != element.id).map(Element::base).chain(self.palisades.iter().map(|it| it.line()));
        let gaps = things.filter(|it| it.may_be_within(&base, reach)).filter_map(|it| base.gap_ahead(&it));
        (self.profile(element.id).troop.class != Class::Bg).then(|| base.strip_ahead(gaps.fold(reach, f64::min)))
    }
}

/// Its far edge counts and its side edges do not.
fn enters(sweep: &Sweep, zone: &Footprint) -> bool {
    // A sweep must bite by the tolerance to hit, so the far edge is moved out by twice that.
    let beyond = 2.0 * TOLERANCE;
    sweep.hits(&Footprint { front: zone.front + zone.ahead * beyond, depth: zone.depth + beyond, ..*zone })
}

impl Board<'_> {
    /// Asked once the movers are at their final places.
    pub(super) fn judge_zones(&self, motions: &[Motion]) -> Result<(), Illegal> {
        let battle = self.battle;
        let reach = battle.rules().distance(Distance::Control);
        let before = || self.bystanders.iter().map(|it| battle.element(it.id));
        let mut pins: SmallVec<[(PieceId, PieceId, bool); 8]> = SmallVec::new();
        let mut sweeps = Sweeps::new();
        for mover in &self.movers {
            let start = battle.element(mover.id);
            let mut strides = battle.strides(start, motions);
            // A group's slide to line up is free of zones, as it is of cost.
            let mut each = motions.iter();
            strides.retain(|_| !matches!(each.next(), Some(Motion::FreeShift(_))));
            let travel: f64 = strides.iter().map(|it| it.from.corner_distance(&it.to)).sum();
            for enemy in self.enemies().filter(|it| it.base().may_be_within(&start.base(), travel + reach + 1.0)) {
                let stood = battle.element(enemy.id);
                let mut first_in = |zone: &Footprint| {
                    strides.iter().position(|stride| {
                        sweeps.clear();
                        sweeps
                            .extend([stride.from, stride.to].map(|it| Sweep::still(Footprint::base(it, start.depth))));
                        stride.sweep(start.depth, &mut sweeps);
                        sweeps.iter().any(|sweep| enters(sweep, zone))
                    })
                };
                // The whole square first, as cutting it short is the costly part.
                if first_in(&stood.base().strip_ahead(reach)).is_some()
                    && let Some(entry) = battle.zone(stood, before()).and_then(|zone| first_in(&zone))
                {
                    pins.push((mover.id, enemy.id, obeys(start, mover, &strides[entry..], enemy)));
                }
            }
        }
        // The rank in front takes the zone for those behind it.
        let shielded = |id: PieceId, enemy: PieceId| {
            pins.iter().any(|&(leader, its, _)| its == enemy && battle.element(id).is_behind(battle.element(leader)))
        };
        let free = |id: PieceId| pins.iter().any(|&(its, _, obeyed)| its == id && obeyed);
        let pinned = pins.iter().find(|&&(id, enemy, _)| !free(id) && !shielded(id, enemy));
        pinned.map_or(Ok(()), |&(element, enemy, _)| Err(Illegal::Pinned { element, enemy }))
    }

    /// An enemy whose zone an element now stands in.
    pub(super) fn pinned_by(&self, element: &Element) -> Option<PieceId> {
        let holds = |enemy: &&Element| {
            self.battle
                .zone(enemy, self.bystanders.iter())
                .is_some_and(|zone| enters(&Sweep::still(element.base()), &zone))
        };
        self.enemies().find(holds).map(|it| it.id)
    }
}

/// Whether the strides from the one that enters a zone are among the four things that it allows.
fn obeys(start: &Element, end: &Element, strides: &[Stride], enemy: &Element) -> bool {
    let entry = Footprint::base(strides.first().map_or(start.pose, |it| it.from), start.depth);
    let distance = |base: &Footprint| base.distance(&enemy.base());
    let place = enemy.pose.local(end.pose.at);
    let contacts_front = || end.base().front_meets(&enemy.base()) && enemy.face_touched_by(&end.base()) == Face::Front;
    let advances =
        || strides.iter().all(|it| it.is_straight(1.0)) && distance(&end.base()) < distance(&entry) - TOLERANCE;
    let lines_up = || {
        end.pose.faces_opposite_way(&enemy.pose)
            && place.x.abs() <= TOLERANCE
            && place.y >= -TOLERANCE
            && within(distance(&end.base()), distance(&start.base()))
    };
    contacts_front() || advances() || lines_up() || strides.iter().all(|it| it.is_straight(-1.0))
}
