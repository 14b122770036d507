//! Groups and columns (4.2).

use crate::dbx::{Battle, Element, Group};
use crate::table::{Hand, Point, TOLERANCE};
use crate::view::PieceId;

impl Element {
    /// Whether two of one command face the same way and touch edge to edge and corner to corner.
    #[inline]
    pub fn is_joined_to(&self, other: &Element) -> bool {
        let place = self.pose.local(other.pose.at);
        let is = |a: f64, b: f64| (a - b).abs() <= TOLERANCE;
        let abreast = is(place.x.abs(), 1.0) && (is(place.y, 0.0) || is(place.y - other.depth, -self.depth));
        let in_file = is(place.x, 0.0) && (is(place.y, -self.depth) || is(place.y, other.depth));
        (abreast || in_file) && self.command == other.command && self.pose.faces_same_way(&other.pose)
    }

    /// Whether it is lined up with the rear edge of another.
    #[inline]
    pub fn is_behind(&self, leader: &Element) -> bool {
        self.pose.at.distance(leader.pose.advanced(-leader.depth).at) <= TOLERANCE
            && self.pose.faces_same_way(&leader.pose)
    }
}

impl Battle {
    /// Those of `among` that are joined to `first`, directly or through each other. `first` comes first.
    pub fn joined<'a>(&self, first: PieceId, among: impl Iterator<Item = &'a Element> + Clone) -> Group {
        let mut group = Group::from_slice(&[first]);
        let mut next = 0;
        while let Some(&member) = group.get(next) {
            for other in among.clone() {
                if self.element(member).is_joined_to(other) && !group.contains(&other.id) {
                    group.push(other.id);
                }
            }
            next += 1;
        }
        group
    }

    pub fn is_group(&self, ids: &[PieceId]) -> bool {
        let members = ids.iter().map(|&id| self.element(id));
        // They are nearly always named in an order in which each is joined to one before it.
        let follows =
            |(index, it): (usize, &Element)| ids[..index].iter().rev().any(|&id| self.element(id).is_joined_to(it));
        ids.first().is_some_and(|&first| {
            members.clone().enumerate().skip(1).all(follows) || self.joined(first, members).len() == ids.len()
        })
    }

    /// Whether a group is one element wide.
    pub fn is_column(&self, ids: &[PieceId]) -> bool {
        let Some(&first) = ids.first() else { return false };
        ids.iter().all(|&id| self.element(first).pose.local(self.element(id).pose.at).x.abs() < 0.5)
    }

    /// Whether it could be moved now, if there were PIPs and room.
    #[inline]
    pub fn is_free_to_move(&self, id: PieceId) -> bool {
        let element = self.element(id);
        element.is_on_table()
            && (element.side != self.side || element.command == self.acting_command())
            && !element.this_bound.came_near
            && self.profile(id).speed.best() > 0.0
            && !self.in_close_combat(id)
    }

    /// The largest group that could move with an element.
    pub fn group_of(&self, id: PieceId) -> Group {
        let element = self.element(id);
        if !self.is_free_to_move(id) {
            return Group::from_slice(&[id]);
        }
        let free: Vec<&Element> = self.troops(element.side).filter(|it| self.is_free_to_move(it.id)).collect();
        let group = self.joined(id, free.iter().copied());
        let column = self.road_column_of(id, &free);
        if column.len() > group.len() { column } else { group }
    }

    /// The corner that a group wheels about: that of the foremost element in its outermost file.
    pub fn pivot(&self, ids: &[PieceId], hand: Hand) -> Point {
        outermost(ids.iter().map(|&id| self.element(id)), hand).map(|it| it.pose.corner(hand)).unwrap_or_default()
    }
}

pub(super) fn outermost<'a>(group: impl Iterator<Item = &'a Element>, hand: Hand) -> Option<&'a Element> {
    group.reduce(|best, next| {
        let place = best.pose.local(next.pose.at);
        let further_out = place.x * hand.sign();
        if further_out > 0.5 || further_out > -0.5 && place.y > 0.0 { next } else { best }
    })
}
