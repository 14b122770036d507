//! What a player is told of a unit or a patch of ground, so that he need never look a rule up.

use super::words::{leader_points, needing};
use crate::dux::moving::VERGE;
use crate::dux::rulebook::widths;
use crate::dux::{Battle, Kind, Number, Stratagem, Troop, Unit};
use crate::table::{Footprint, Going, Point, Sweep};
use crate::view::Card;
use crate::words::capital;

impl Battle {
    pub(super) fn unit_card(&self, unit: &Unit) -> Card {
        let (rules, row, kind) = (self.rules(), self.row(unit), unit.troop.kind());
        let mut facts = vec![
            ("Cohesion", format!("{} of {}", self.cohesion(unit), row.cohesion)),
            ("Move", widths(row.speed)),
            ("Tests", self.nerve(&[unit.id])),
            ("Aggression", format!("{}{}", rules.aggression(unit), if unit.veteran { ", as veterans" } else { "" })),
            ("Protection", format!("{}: it is hit on {} in close combat", row.protection, needing(row.protection))),
        ];
        facts.extend((row.missiles > 0).then(|| ("Missiles", format!("{}, at {}", row.missiles, widths(row.range)))));
        let (is_here, points) = (unit.is_on_table(), self.points(unit.id));
        let hurls = kind == Kind::Shieldwall && self.bought(unit.side, Stratagem::HurledWeapons) > 0;
        let notes = [
            (unit.troop.is_companions(), "The leader is with them. If they are lost, the army tests morale.".into()),
            (
                kind == Kind::Warriors,
                "In reach of an enemy, it tests by itself, and charges the nearest if it passes.".into(),
            ),
            (
                kind == Kind::Skirmishers,
                "It passes through friends, and joins no group. Its loss costs a Leader Point, but no morale.".into(),
            ),
            (unit.troop.shoots_or_moves(), "It shoots or moves, and not both.".into()),
            (unit.troop == Troop::Monks, Stratagem::Monks.effect(rules)),
            (hurls, Stratagem::HurledWeapons.effect(rules)),
            (is_here && points > 0, format!("It can draw on {}.", leader_points(points))),
            (is_here && self.in_close_combat(unit), "It is in close combat, and cannot move.".into()),
            (is_here && unit.done && self.bound > 0, "It has no move left in this turn.".into()),
            (
                is_here && self.is_shaken(unit.side),
                "Its army is shaken: it must pass a test at each turn's end, or leave.".into(),
            ),
        ];
        let notes = notes.into_iter().filter_map(|(holds, note): (bool, String)| holds.then_some(note)).collect();
        Card {
            title: self.title(unit.id),
            subtitle: format!("{} · {}", self.key(unit.id), capital(unit.troop.name())),
            facts,
            notes,
        }
    }

    pub(super) fn ground_at(&self, at: Point) -> String {
        let (ground, number, mut told) = (self.ground(), |it| self.rules().number(it), Vec::<String>::new());
        told.extend(
            ground.waterways.iter().any(|it| it.1.distance_to(at) <= 0.0).then(|| "Waterway: impassable".into()),
        );
        let slow = "half a move for all but foot skirmishers, and no groups";
        for cover in ground.areas.iter().filter(|it| it.outline.contains(at)).map(|it| it.cover) {
            let going = match self.rules().going(cover) {
                Going::Good => "a full move".into(),
                Going::Rough => slow.into(),
                Going::Difficult => format!("{slow}; {} dice for shieldwall and riders", number(Number::Ground)),
            };
            let effect = match cover {
                _ if cover.hides() => format!("; blocks sight, and is cover ({} die)", number(Number::Cover)),
                _ if cover.is_hill() => format!("; {} die against an enemy uphill", number(Number::Uphill)),
                _ => String::new(),
            };
            told.push(format!("{}: {going}{effect}", capital(cover.name())));
        }
        told.extend(ground.in_river(&Sweep::still(Footprint::line(at, at))).then(|| format!("River: {slow}")));
        if ground.roads.iter().any(|road| road.distance_to(at) <= VERGE) {
            told.push("Road: a move along it ignores the ground".into());
        }
        if self.banks().any(|it| it.distance_to(at) <= 0.2) {
            told.push(format!(
                "Bank: {} die against those behind it; {slow}; horses cannot cross",
                number(Number::Bank)
            ));
        }
        told.extend(self.setup.areas.iter().filter(|(_, it)| it.contains(at)).map(|(name, _)| format!("In “{name}”")));
        told.join(". ")
    }
}
