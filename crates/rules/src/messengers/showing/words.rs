//! The players' names for things.

use crate::messengers::{Battle, Blow, Face, Limit, Obstacle};
use crate::view::PieceId;

impl Battle {
    /// "Oda teppo (d2)", or "Takeda Shingen (d1)".
    pub fn name(&self, id: PieceId) -> String {
        format!("{} ({})", self.title(id), self.key(id))
    }

    pub(super) fn title(&self, id: PieceId) -> String {
        let piece = self.piece(id);
        let troop = if piece.daimyo { "daimyo" } else { piece.troop.name() };
        self.setup.recruits[id.index()]
            .name
            .clone()
            .unwrap_or_else(|| format!("{} {troop}", self.army(piece.side).name))
    }

    pub(in crate::messengers) fn in_the_way(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Piece(id) => format!("{} is in the way", self.name(id)),
            Obstacle::TableEdge => "it would be over the table's edge".into(),
            Obstacle::Waterway => "the waterway is impassable".into(),
            Obstacle::Palisade => "a palisade is in the way".into(),
            Obstacle::Ground(cover) => format!("riders cannot enter the {}, except by road", cover.name()),
        }
    }
}

/// "D3+1".
pub(super) fn dice(bonus: impl Into<i16>) -> String {
    match bonus.into() {
        0 => "D3".into(),
        bonus => format!("D3{bonus:+}"),
    }
}

/// Follows a length.
pub(super) fn limit(limit: Limit) -> String {
    match limit {
        Limit::Open => String::new(),
        Limit::Road => " on a road".into(),
        Limit::Slowed(cover) => format!(" through the {}", cover.name()),
        Limit::River => " through a river".into(),
        Limit::Palisade => " across a palisade".into(),
    }
}

/// All that is added to the D3, the troop's own number first.
pub(super) fn modifiers(blow: &Blow) -> Vec<(&'static str, i8)> {
    let own = (if blow.face.is_some() { "to a D3, charging" } else { "to a D3, shooting" }, blow.factor);
    let others = [
        ("against an ashigaru front", blow.spears),
        ("with the daimyo", blow.daimyo),
        ("target in cover or behind a palisade", blow.cover),
        ("uphill or out of a river", blow.uphill),
    ];
    [own].into_iter().chain(others.into_iter().filter(|it| it.1 != 0)).collect()
}

pub(super) fn multiple(blow: &Blow) -> Option<&'static str> {
    match (blow.times, blow.face) {
        (1, _) => None,
        (2, Some(Face::Rear)) => Some("doubled, in the rear"),
        (2, _) => Some("doubled, in the flank"),
        _ => Some("multiplied, in flank or rear"),
    }
}
