//! Zones of control (4.5).

use smallvec::SmallVec;

use super::Board;
use super::path::{Motion, Strides};
use crate::dbx::{Battle, Class, Distance, Element, Face, Illegal};
use crate::table::{Footprint, Pose, Stride, Sweep, Sweeps, TOLERANCE, within};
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

fn stands_in(element: &Element, pose: Pose, zone: &Footprint) -> bool {
    enters(&Sweep::still(Footprint::base(pose, element.depth)), zone)
}

/// A mover that is in a zone at some point of its move.
struct Pin {
    mover: PieceId,
    enemy: PieceId,
    zone: Footprint,
    obeyed: bool,
}

impl Board<'_> {
    /// Asked once the movers are at their final places.
    pub(super) fn judge_zones(&self, motions: &[Motion]) -> Result<(), Illegal> {
        let mut pins = SmallVec::<[Pin; 8]>::new();
        self.movers.iter().for_each(|mover| self.find_pins(mover, motions, &mut pins));
        let start = |pin: &Pin| self.battle.element(pin.mover);
        // The rank in front takes the zone for those behind it.
        let follows = |pin: &Pin, other: &Pin| match motions {
            &[Motion::Road(way, _)] => self.battle.progress(way, start(pin)) < self.battle.progress(way, start(other)),
            _ => start(pin).is_behind(start(other)),
        };
        let shielded = |pin: &Pin| pins.iter().any(|it| it.enemy == pin.enemy && follows(pin, it));
        let obeys_another =
            |pin: &Pin| pins.iter().any(|it| it.mover == pin.mover && it.obeyed && self.may_pick(it, pin, motions));
        let broken = pins.iter().find(|pin| !pin.obeyed && !shielded(pin) && !obeys_another(pin));
        broken.map_or(Ok(()), |pin| Err(Illegal::Pinned { element: pin.mover, enemy: pin.enemy }))
    }

    fn find_pins(&self, mover: &Element, motions: &[Motion], pins: &mut SmallVec<[Pin; 8]>) {
        let (battle, start) = (self.battle, self.battle.element(mover.id));
        let reach = battle.rules().distance(Distance::Control);
        let strides = battle.strides(start, motions);
        let travel: f64 = strides.iter().map(|it| it.from.corner_distance(&it.to)).sum();

        let mut sweeps = Sweeps::new();
        let mut first_in = |zone: &Footprint| {
            strides.iter().position(|stride| {
                sweeps.clear();
                stride.sweep(start.depth, &mut sweeps);
                // While a base turns only its front edge counts, and it is still turning as it lines up.
                let mut at_rest =
                    [stride.from, stride.to].into_iter().filter(|it| *it == start.pose || it.coincides(&mover.pose));
                at_rest.any(|pose| stands_in(start, pose, zone)) || sweeps.iter().any(|sweep| enters(sweep, zone))
            })
        };
        for enemy in self.enemies() {
            let stood = battle.element(enemy.id);
            // The whole square first, as cutting it short is the costly part.
            if stood.base().may_be_within(&start.base(), travel + reach + 1.0)
                && first_in(&stood.base().strip_ahead(reach)).is_some()
                && let Some(zone) = battle.zone(stood, self.bystanders.iter().map(|it| battle.element(it.id)))
                && let Some(entry) = first_in(&zone)
            {
                // A group's slide to line up (4.2) is no stride, but alone it obeys only an enemy that it lines up with.
                let is_slide = |leg: usize| matches!(motions.get(leg), Some(Motion::FreeShift(_)));
                let bound: Strides =
                    (entry..strides.len()).filter(|&leg| !is_slide(leg)).map(|leg| strides[leg]).collect();
                let obeyed = match bound.is_empty() {
                    true => self.movers.iter().any(|it| is_opposite(it, enemy)),
                    false => obeys(start, strides[entry].from, mover, &bound, enemy),
                };
                pins.push(Pin { mover: mover.id, enemy: enemy.id, zone, obeyed });
            }
        }
    }

    /// A mover picks among the zones that it starts in, or else among those that it is in at the same time.
    fn may_pick(&self, picked: &Pin, other: &Pin, motions: &[Motion]) -> bool {
        let start = self.battle.element(picked.mover);
        let is_in = |pin: &Pin, pose| stands_in(start, pose, &pin.zone);
        if is_in(picked, start.pose) || is_in(other, start.pose) {
            return is_in(picked, start.pose);
        }
        let strides = self.battle.strides(start, motions);
        let end = self.movers.iter().filter(|it| it.id == start.id).map(|it| it.pose);
        let mut path = strides.iter().flat_map(|stride| stride.every(0.05)).chain(end);
        path.any(|pose| is_in(picked, pose) && is_in(other, pose))
    }

    /// An enemy whose zone an element now stands in.
    pub(super) fn pinned_by(&self, element: &Element) -> Option<PieceId> {
        let holds = |enemy: &&Element| {
            self.battle.zone(enemy, self.bystanders.iter()).is_some_and(|zone| stands_in(element, element.pose, &zone))
        };
        self.enemies().find(holds).map(|it| it.id)
    }
}

fn is_opposite(element: &Element, enemy: &Element) -> bool {
    let place = enemy.pose.local(element.pose.at);
    element.pose.faces_opposite_way(&enemy.pose) && place.x.abs() <= TOLERANCE && place.y >= -TOLERANCE
}

/// Whether the strides from the one that enters a zone are among the four things that it allows.
fn obeys(start: &Element, entry: Pose, end: &Element, strides: &[Stride], enemy: &Element) -> bool {
    let entry = Footprint::base(entry, start.depth);
    let distance = |base: &Footprint| base.distance(&enemy.base());
    let contacts_front = || end.base().front_meets(&enemy.base()) && enemy.face_touched_by(&end.base()) == Face::Front;
    let advances =
        || strides.iter().all(|it| it.is_straight(1.0)) && distance(&end.base()) < distance(&entry) - TOLERANCE;
    let lines_up = || is_opposite(end, enemy) && within(distance(&end.base()), distance(&start.base()));
    contacts_front() || advances() || lines_up() || strides.iter().all(|it| it.is_straight(-1.0))
}
