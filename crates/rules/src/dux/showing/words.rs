//! The players' names for things.

use crate::dux::{Battle, Blow, Kind, Obstacle, chance_to_pass};
use crate::view::PieceId;
use crate::words::{counted, possessive};
pub(super) use crate::words::{dice, percent};

impl Battle {
    /// "Wessex's warriors (a2)", or "Cerdic (a1)".
    pub fn name(&self, id: PieceId) -> String {
        format!("{} ({})", self.title(id), self.key(id))
    }

    pub(super) fn title(&self, id: PieceId) -> String {
        let named = self.setup.recruits[id.index()].name.clone();
        named.unwrap_or_else(|| format!("{} {}", self.whose(id), self.unit(id).troop.figure().troops()))
    }

    fn whose(&self, id: PieceId) -> String {
        possessive(&self.army(self.unit(id).side).name)
    }

    /// A unit, or "Wessex's warriors (a1,a2,a3)".
    pub(super) fn names(&self, ids: &[PieceId]) -> String {
        match *ids {
            [id] => self.name(id),
            [id, ..] => format!("{} {} ({})", self.whose(id), self.kinds(ids), self.keys(ids)),
            [] => String::new(),
        }
    }

    /// What a unit or a group is, whatever its ranks: "riders".
    pub(super) fn kinds(&self, ids: &[PieceId]) -> &'static str {
        let troop = |id: &PieceId| self.unit(*id).troop;
        match (ids, ids.first().map(troop)) {
            ([_, _, ..], Some(first)) if first.kind() == Kind::Shieldwall => "shieldwall",
            ([_, _, ..], Some(first)) if first.kind() == Kind::Warriors => "warriors",
            ([_, _, ..], Some(first)) if first.kind() == Kind::Riders => "riders",
            (_, first) => first.map_or("", |it| it.figure().troops()),
        }
    }

    pub(in crate::dux) fn in_the_way(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Unit(id) => format!("{} is in the way", self.name(id)),
            Obstacle::TableEdge => "it would be over the table's edge".into(),
            Obstacle::Waterway => "the waterway is impassable".into(),
            Obstacle::Bank => "horses cannot cross a bank or a palisade".into(),
        }
    }

    /// "Bravery 7: 58%, or 83% with its 2 Leader Points".
    pub(super) fn nerve(&self, ids: &[PieceId]) -> String {
        let (bravery, points) = (self.bravery(ids), ids.iter().map(|&id| self.points(id)).max().unwrap_or(0));
        let helped = format!(", or {} with its {}", percent(chance_to_pass(bravery + points)), leader_points(points));
        format!("Bravery {bravery}: {}{}", percent(chance_to_pass(bravery)), if points > 0 { &helped } else { "" })
    }
}

pub(super) fn leader_points(count: u8) -> String {
    counted(count, "Leader Point")
}

/// "6", or "5 or more".
pub(super) fn needing(least: u8) -> String {
    if least >= 6 { "6".into() } else { format!("{least} or more") }
}

/// Where a blow's dice come from, its own first.
pub(super) fn modifiers(blow: &Blow, shooting: bool) -> Vec<(String, i8)> {
    let (dice, what) =
        (if blow.dice.own == 1 { "die" } else { "dice" }, if shooting { "Missiles" } else { "Aggression" });
    let own = format!("{dice} of {what}, hitting on {}", needing(blow.needs));
    let others = blow.dice.modifiers().into_iter().chain([("Leader Points", blow.dice.leader)]).filter(|it| it.1 != 0);
    [(own, blow.dice.own)].into_iter().chain(others.map(|(why, dice)| (why.to_owned(), dice))).collect()
}
