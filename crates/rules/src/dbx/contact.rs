//! Who is in close combat with whom (5.1), and who overlaps (7.2).

use smallvec::SmallVec;

use super::{Battle, Element, Face};
use crate::Side;
use crate::table::{Footprint, Hand, Point, Pose, TOLERANCE};
use crate::view::PieceId;

/// One element's front edge against an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub by: PieceId,
    pub on: PieceId,
    /// A contact that could not be lined up is fought as if front to front.
    pub face: Face,
    pub lined_up: bool,
}

impl Contact {
    pub fn other(&self, than: PieceId) -> PieceId {
        if self.by == than { self.on } else { self.by }
    }
}

impl Element {
    /// Where an enemy stands when lined up with one of its edges.
    #[inline]
    pub fn lined_up_on(&self, face: Face) -> Pose {
        let flank = |hand: Hand| self.pose.slid(hand.sign() * 0.5).advanced(-0.5).turned(-90.0 * hand.sign());
        match face {
            Face::Front => self.pose.turned(180.0),
            Face::Left => flank(Hand::Left),
            Face::Right => flank(Hand::Right),
            Face::Rear => self.pose.advanced(-self.depth),
        }
    }

    /// False only if the two are surely apart. No part of a base is further from its front than this allows for.
    #[inline]
    pub fn may_touch(&self, other: &Element) -> bool {
        self.pose.at.distance_squared(other.pose.at) <= (self.depth + other.depth + 0.55).powi(2)
    }

    /// Whether the two are enemies, and the front edge of either is against the other.
    #[inline]
    pub(super) fn is_fighting(&self, other: &Element) -> bool {
        let (own, theirs) = (self.base(), other.base());
        self.side != other.side && self.may_touch(other) && (own.front_meets(&theirs) || theirs.front_meets(&own))
    }

    /// The edge that an enemy at this pose is lined up with.
    #[inline]
    pub(super) fn face_lined_up_with(&self, enemy: &Pose) -> Option<Face> {
        let face = self.face_square_to(enemy.ahead())?;
        (self.pose.local(enemy.at).distance_squared(self.berth_on(face)) <= TOLERANCE * TOLERANCE).then_some(face)
    }

    /// Where the front of an enemy lined up with an edge is, as this sees it.
    #[inline]
    pub fn berth_on(&self, face: Face) -> Point {
        match face {
            Face::Front => Point::ZERO,
            Face::Left => Point::new(-0.5, -0.5),
            Face::Right => Point::new(0.5, -0.5),
            Face::Rear => Point::new(0.0, -self.depth),
        }
    }

    /// The way that an enemy lined up with an edge faces.
    #[inline]
    pub fn inward_on(&self, face: Face) -> Point {
        match face {
            Face::Front => -self.pose.ahead(),
            Face::Rear => self.pose.ahead(),
            Face::Left => self.pose.right(),
            Face::Right => -self.pose.right(),
        }
    }

    #[inline]
    fn face_square_to(&self, heading: Point) -> Option<Face> {
        let (across, along) = (heading.dot(self.pose.right()), heading.dot(self.pose.ahead()));
        if across.abs() <= TOLERANCE {
            Some(if along < 0.0 { Face::Front } else { Face::Rear })
        } else {
            (along.abs() <= TOLERANCE).then_some(Face::flank(Hand::of(-across)))
        }
    }

    /// The edge that an enemy's front has run into, at whatever angle.
    pub(super) fn face_touched_by(&self, enemy: &Footprint) -> Face {
        self.face_square_to(enemy.ahead).unwrap_or_else(|| {
            let touch = self.pose.local(self.base().nearest_points(&enemy.front_edge()).0);
            let from_behind = enemy.ahead.dot(self.pose.ahead()) > enemy.ahead.dot(self.pose.right()).abs();
            let on_side = touch.x.abs() >= 0.5 - 2.0 * TOLERANCE;
            match touch.y {
                y if y >= -2.0 * TOLERANCE => Face::Front,
                y if y <= 2.0 * TOLERANCE - self.depth && (from_behind || !on_side) => Face::Rear,
                _ => Face::flank(Hand::of(touch.x)),
            }
        })
    }

    /// Whether a base starts far enough round to contact this edge (5.3).
    #[inline]
    pub fn is_open_to(&self, face: Face, start: &Footprint) -> bool {
        start.corners().into_iter().map(|corner| self.pose.local(corner)).all(|corner| match face {
            Face::Front => true,
            Face::Left => corner.x <= TOLERANCE - 0.5,
            Face::Right => corner.x >= 0.5 - TOLERANCE,
            Face::Rear => corner.y <= TOLERANCE - self.depth,
        })
    }
}

impl Battle {
    /// The enemies near enough that they might touch an element.
    fn enemies_at<'a>(&'a self, element: &'a Element) -> impl Iterator<Item = &'a Element> {
        self.troops(element.side.enemy()).filter(move |it| it.may_touch(element))
    }

    /// After an element has come, gone or moved.
    pub(super) fn note_engagements(&mut self, id: PieceId) {
        let element = *self.element(id);
        let fights = |it: &Element| element.is_on_table() && it.is_on_table() && it.is_fighting(&element);
        let mut engaged = false;
        for index in 0..self.elements.len() {
            let other = &self.elements[index];
            if fights(other) {
                (engaged, self.elements[index].engaged) = (true, true);
            } else if element.engaged && other.engaged && other.id != id {
                self.elements[index].engaged = self.meets_an_enemy(other);
            }
        }
        self.elements[id.index()].engaged = engaged;
    }

    pub(super) fn meets_an_enemy(&self, element: &Element) -> bool {
        element.is_on_table() && self.enemies_at(element).any(|enemy| element.is_fighting(enemy))
    }

    fn contact(&self, by: &Element, on: &Element) -> Option<Contact> {
        if !by.base().front_meets(&on.base()) {
            return None;
        }
        let lined_up = on.face_lined_up_with(&by.pose);
        let face = lined_up.unwrap_or_else(|| {
            // Only two that are both free can stand for a pair of fronts.
            let by_is_taken =
                by.took_a_flank || self.enemies_at(by).any(|it| it.face_lined_up_with(&by.pose).is_some());
            let is_in_front = |it: &Element| {
                it.id != by.id && it.base().front_meets(&on.base()) && on.face_touched_by(&it.base()) == Face::Front
            };
            let on_is_taken = self.enemies_at(on).any(is_in_front);
            if by_is_taken || on_is_taken { on.face_touched_by(&by.base()) } else { Face::Front }
        });
        Some(Contact { by: by.id, on: on.id, face, lined_up: lined_up.is_some() })
    }

    /// Every contact that an element makes or suffers.
    pub fn contacts(&self, id: PieceId) -> SmallVec<[Contact; 4]> {
        let element = self.element(id);
        let mut contacts = SmallVec::new();
        if !element.engaged {
            return contacts;
        }
        for enemy in self.enemies_at(element).filter(|it| it.engaged) {
            contacts.extend(self.contact(element, enemy));
            contacts.extend(self.contact(enemy, element));
        }
        contacts
    }

    pub fn all_contacts(&self) -> SmallVec<[Contact; 32]> {
        self.troops(Side::Attacker).filter(|it| it.engaged).flat_map(|it| self.contacts(it.id)).collect()
    }

    #[inline]
    pub fn in_close_combat(&self, id: PieceId) -> bool {
        self.element(id).engaged
    }

    pub fn in_close_combat_to_front(&self, id: PieceId) -> bool {
        self.contacts(id).iter().any(|contact| contact.by == id || contact.face == Face::Front)
    }

    /// The enemies whose front edges are on its sides or rear.
    pub fn flankers(&self, id: PieceId) -> impl Iterator<Item = Contact> {
        self.contacts(id).into_iter().filter(move |contact| contact.on == id && contact.face != Face::Front)
    }

    /// The flank of `enemy` that an element overlaps.
    pub fn overlap(&self, id: PieceId, enemy: PieceId) -> Option<Hand> {
        let (element, enemy) = (self.element(id), self.element(enemy));
        let front = enemy.pose.local(element.pose.at);
        if (front.x.abs() - 1.0).abs() > TOLERANCE || !element.pose.is_parallel(&enemy.pose) {
            return None;
        }
        let opposite = element.pose.faces_opposite_way(&enemy.pose);
        let rear = front.y + if opposite { element.depth } else { -element.depth };
        let side_to_side = front.y.max(rear).min(0.0) - front.y.min(rear).max(-enemy.depth) > TOLERANCE;
        let corner_to_corner = || opposite && front.y.abs() <= TOLERANCE && !self.in_close_combat_to_front(id);
        (side_to_side || corner_to_corner()).then_some(Hand::of(front.x))
    }

    pub fn is_overlapped(&self, id: PieceId, hand: Hand) -> bool {
        self.enemies_at(self.element(id)).any(|enemy| self.overlap(enemy.id, id) == Some(hand))
    }

    /// Whether it overlaps an enemy that is in close combat.
    pub fn is_an_overlap(&self, id: PieceId) -> bool {
        self.enemies_at(self.element(id)).any(|it| it.engaged && self.overlap(id, it.id).is_some())
    }
}
