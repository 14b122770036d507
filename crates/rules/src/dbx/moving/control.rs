//! Zones of control (4.5).

use smallvec::SmallVec;

use super::Board;
use super::path::{Motion, Paths};
use crate::dbx::{Battle, Class, Distance, Element, Face, Illegal};
use crate::table::{Footprint, Point, Pose, Stride, TOLERANCE, within};
use crate::view::PieceId;

impl Battle {
    /// An element's zone as it now stands.
    pub fn zone_of_control(&self, id: PieceId) -> Option<Footprint> {
        self.zone(self.element(id), self.on_table())
    }

    /// It stops at the first of these elements, or the first palisade, that is in it.
    fn zone<'a>(&self, element: &Element, others: impl Iterator<Item = &'a Element>) -> Option<Footprint> {
        let (base, reach) = (element.base(), self.rules().distance(Distance::Control));
        let middle = element.pose.advanced(reach / 2.0).at;
        let near = |it: &&Element| it.pose.at.distance_squared(middle) < (reach / 2.0 + it.depth + 0.8).powi(2);
        let bases = others.filter(near).filter(|it| it.id != element.id).map(Element::base);
        let gaps = bases.chain(self.palisades.iter().map(|it| it.line())).filter_map(|it| base.gap_ahead(&it));
        (self.profile(element.id).troop.class != Class::Bg).then(|| base.strip_ahead(gaps.fold(reach, f64::min)))
    }
}

/// Its far edge counts and its side edges do not.
fn with_far_edge(zone: &Footprint) -> Footprint {
    // A sweep must bite by the tolerance to hit, so the far edge is moved out by twice that.
    let beyond = 2.0 * TOLERANCE;
    Footprint { front: zone.front + zone.ahead * beyond, depth: zone.depth + beyond, ..*zone }
}

fn stands_in(element: &Element, pose: Pose, zone: &Footprint) -> bool {
    Footprint::base(pose, element.depth).overlaps(&with_far_edge(zone))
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
    pub(super) fn judge_zones(&self, motions: &[Motion], paths: &Paths, swaths: &[Footprint]) -> Result<(), Illegal> {
        let reach = self.battle.rules().distance(Distance::Control);
        let around = |(min, max): (Point, Point), it: &Footprint| (min.min(it.bounds().0), max.max(it.bounds().1));
        let (min, max) = swaths.iter().fold((Point::INFINITY, Point::NEG_INFINITY), around);
        let whole = Footprint::between(min, max);
        let mut meetings = SmallVec::<[(usize, &Element); 16]>::new();
        for enemy in &self.enemies {
            let square = with_far_edge(&self.battle.element(enemy.id).base().strip_ahead(reach));
            if !square.overlaps(&whole) {
                continue;
            }
            let met = swaths
                .iter()
                .enumerate()
                .filter(|(_, swath)| swath.may_be_within(&square, 0.0) && swath.overlaps(&square));
            met.for_each(|(member, _)| meetings.push((member, enemy)));
        }
        let pin =
            |&(member, enemy): &(usize, &Element)| self.pin(&self.movers[member], enemy, motions, paths.of(member));
        // One stride obeys an enemy or not wherever his zone ends, and if it does there is no need to measure that.
        let slides = motions.iter().any(|it| matches!(it, Motion::FreeShift(_)));
        let is_harmless = |meeting @ &(member, enemy): &(usize, &Element)| {
            let (mover, start) = (&self.movers[member], self.battle.element(self.movers[member].id));
            let obeyed = match paths.of(member) {
                _ if slides => false,
                strides @ [_] => obeys(start, start.pose, mover, strides.iter(), enemy),
                _ => contacts_front(mover, enemy),
            };
            obeyed || pin(meeting).is_none_or(|it| it.obeyed)
        };
        if meetings.iter().all(is_harmless) {
            return Ok(());
        }
        meetings.sort_by_key(|(member, _)| *member);
        let pins: SmallVec<[Pin; 8]> = meetings.iter().filter_map(pin).collect();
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

    fn pin(&self, mover: &Element, enemy: &Element, motions: &[Motion], strides: &[Stride]) -> Option<Pin> {
        let (battle, start, stood) = (self.battle, self.battle.element(mover.id), self.battle.element(enemy.id));
        let first_in = |zone: &Footprint| {
            strides.iter().position(|stride| {
                // While a base turns only its front edge counts, and it is still turning as it lines up.
                let at_rest = |it: Pose| (it == start.pose || it.coincides(&mover.pose)) && stands_in(start, it, zone);
                at_rest(stride.to) || at_rest(stride.from) || stride.hits(start.depth, &with_far_edge(zone))
            })
        };
        // The whole square first, as cutting it short is the costly part.
        let square = stood.base().strip_ahead(battle.rules().distance(Distance::Control));
        let entry = first_in(&square)?;
        let zone = battle.zone(stood, self.bystanders().map(|it| battle.element(it.id)))?;
        let entry = if zone == square { entry } else { first_in(&zone)? };
        // A group's slide to line up (4.2) is no stride, but alone it obeys only an enemy that it lines up with.
        let is_slide = |leg: usize| matches!(motions.get(leg), Some(Motion::FreeShift(_)));
        let bound = (entry..strides.len()).filter(|&leg| !is_slide(leg)).map(|leg| &strides[leg]);
        let obeyed = match bound.clone().next() {
            None => self.movers.iter().any(|it| is_opposite(it, enemy)),
            Some(_) => obeys(start, strides[entry].from, mover, bound, enemy),
        };
        Some(Pin { mover: mover.id, enemy: enemy.id, zone, obeyed })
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
        let reach = self.battle.rules().distance(Distance::Control);
        let holds = |enemy: &&Element| {
            stands_in(element, element.pose, &enemy.base().strip_ahead(reach))
                && self
                    .battle
                    .zone(enemy, self.bystanders())
                    .is_some_and(|zone| stands_in(element, element.pose, &zone))
        };
        self.enemies.iter().find(holds).map(|it| it.id)
    }
}

fn is_opposite(element: &Element, enemy: &Element) -> bool {
    let place = enemy.pose.local(element.pose.at);
    element.pose.faces_opposite_way(&enemy.pose) && place.x.abs() <= TOLERANCE && place.y >= -TOLERANCE
}

/// Whether the strides from the one that enters a zone are among the four things that it allows.
fn obeys<'a>(
    start: &Element,
    entry: Pose,
    end: &Element,
    strides: impl Iterator<Item = &'a Stride> + Clone,
    enemy: &Element,
) -> bool {
    let entry = Footprint::base(entry, start.depth);
    let distance = |base: &Footprint| base.distance(&enemy.base());
    let goes = |way| strides.clone().all(|it| it.is_straight(way));
    let advances = || goes(1.0) && distance(&end.base()) < distance(&entry) - TOLERANCE;
    let lines_up = || is_opposite(end, enemy) && within(distance(&end.base()), distance(&start.base()));
    contacts_front(end, enemy) || advances() || lines_up() || goes(-1.0)
}

fn contacts_front(mover: &Element, enemy: &Element) -> bool {
    mover.base().front_meets(&enemy.base()) && enemy.face_touched_by(&mover.base()) == Face::Front
}
