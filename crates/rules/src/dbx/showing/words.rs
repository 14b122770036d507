//! The players' names for things.

use crate::Side;
use crate::dbx::{Battle, Cost, Limit, Modifier, Obstacle, Rulebook, Surcharge};
use crate::table::Edge;
use crate::view::PieceId;

impl Battle {
    /// "Oda gunners (d2)", or "Takeda Katsuyori (a1)".
    pub fn name(&self, id: PieceId) -> String {
        format!("{} ({})", self.title(id), self.key(id))
    }

    pub(super) fn title(&self, id: PieceId) -> String {
        let command = self.command_name(self.element(id).command);
        self.recruit(id).name.clone().unwrap_or_else(|| format!("{command} {}", self.profile(id).figure.troops()))
    }

    /// Unlike the side that it fights for, this is the same in every position of a game.
    pub(super) fn listed_side(&self, id: PieceId) -> Side {
        self.element(id).command.listed_side()
    }

    /// One element by its name, or several by their number.
    pub(in crate::dbx) fn names(&self, ids: &[PieceId]) -> String {
        match ids {
            [] => "Nobody".into(),
            [id] => self.name(*id),
            [first, ..] => {
                let keys: Vec<&str> = ids.iter().map(|&id| self.key(id)).collect();
                let keys = if keys.len() > 5 { String::new() } else { format!(" ({})", keys.join(", ")) };
                let command = self.element(*first).command;
                let together = ids.iter().all(|&id| self.element(id).command == command);
                let whose = if together { self.command_name(command) } else { &self.army(command.listed_side()).name };
                format!("{} {whose} elements{keys}", ids.len())
            }
        }
    }

    pub(in crate::dbx) fn in_the_way(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Element(id) => format!("the base of {} is in the way", self.name(id)),
            Obstacle::TableEdge => "it would be over the table's edge".into(),
            Obstacle::Waterway => "the waterway is impassable".into(),
            Obstacle::Palisade => "a palisade is in the way".into(),
        }
    }
}

impl Rulebook {
    /// What an army is beaten on losing: "a third of its elements".
    pub(in crate::dbx) fn breaking(&self) -> String {
        match self.tables.break_count {
            Some(count) => format!("its general or {count} of its elements, if it has lost more than the enemy"),
            None => format!("{} of its elements", share(self.tables.break_point)),
        }
    }
}

/// "a third".
pub(super) fn share((part, whole): (u8, u8)) -> String {
    match (part, whole) {
        _ if part == whole => "all".into(),
        (1, 2) => "half".into(),
        (1, 3) => "a third".into(),
        (1, 4) => "a quarter".into(),
        _ => format!("{part}/{whole}"),
    }
}

pub(super) fn edge(edge: Edge) -> &'static str {
    match edge {
        Edge::North => "north",
        Edge::East => "east",
        Edge::South => "south",
        Edge::West => "west",
    }
}

pub(super) fn pips(count: u8) -> String {
    format!("{count} PIP{}", if count == 1 { "" } else { "s" })
}

/// "2 PIPs (the general is in close combat)".
pub(super) fn price(cost: u8, surcharges: &[Surcharge]) -> String {
    let reason = |surcharge: &Surcharge| match surcharge {
        Surcharge::GeneralEvacuated => "the general has left",
        Surcharge::NoGeneral => "there is no general",
        Surcharge::GeneralFighting => "the general is in close combat",
        Surcharge::OutOfCommand => "far from the general",
        Surcharge::Artillery => "artillery",
    };
    let reasons: Vec<&str> = surcharges.iter().map(reason).collect();
    if reasons.is_empty() { pips(cost) } else { format!("{} ({})", pips(cost), reasons.join("; ")) }
}

pub(super) fn cost(cost: Cost) -> String {
    price(cost.pips, &cost.surcharges())
}

pub(super) fn limit(limit: Limit) -> String {
    match limit {
        Limit::Going(going) => format!("in {going}"),
        Limit::River => "through a river".into(),
        Limit::Palisade => "across a palisade".into(),
        Limit::Road => "on a road".into(),
    }
}

pub(super) fn modifier(modifier: Modifier) -> &'static str {
    match modifier {
        Modifier::General => "general",
        Modifier::Uphill => "uphill",
        Modifier::RiverBank => "holding the bank",
        Modifier::Palisade => "defending a palisade",
        Modifier::AgainstPalisade => "horse against a palisade",
        Modifier::Cover => "in cover",
        Modifier::RearSupport => "rear support",
        Modifier::Flank => "overlapped or flanked",
        Modifier::Rear => "attacked in the rear",
        Modifier::ExtraShooter => "extra shooters",
        Modifier::Weather => "wet weather",
        Modifier::MountedInRough | Modifier::PikesInBadGoing | Modifier::BadGoing => "bad going",
        Modifier::MountedInDifficult | Modifier::BladesInDifficult | Modifier::FastBladesInDifficult => {
            "difficult going"
        }
        Modifier::Superior => "superior",
        Modifier::Inferior => "inferior",
        Modifier::Fast => "fast",
        Modifier::Shaken => "shaken",
    }
}
