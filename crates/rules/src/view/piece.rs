//! The things on the table.

use serde::{Deserialize, Serialize};

use super::{Figure, PieceId};
use crate::Side;
use crate::stored::{Scenario, Terrain};
use crate::table::{Footprint, Point, Pose, TOLERANCE, bearing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Not yet deployed.
    OffTable,
    OnTable,
    Destroyed,
    Evacuated,
    /// Still to arrive.
    InReserve,
    /// By an edge that the scenario opens. It is not a loss.
    Exited,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    /// The scenario's id, as orders use it: "a3".
    pub key: String,
    /// As sentences use it: "Oda gunners (d2)".
    pub name: String,
    /// For the base's rear edge: "Sh(O)".
    pub label: String,
    /// The side that it now fights for.
    pub side: Side,
    pub figure: Figure,
    pub general: bool,
    pub depth: f64,
    pub status: Status,
    /// None off the table.
    pub pose: Option<Pose>,
    /// Whether it could be given an order now.
    pub ready: bool,
    /// The side whose secret it still is.
    pub secret: Option<Side>,
    /// In rules that count them.
    pub hits: Option<Hits>,
    /// The piece that it goes about with, as a messenger does with his unit.
    pub with: Option<PieceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hits {
    pub taken: u8,
    /// Those that destroy it.
    pub limit: u8,
}

impl Piece {
    pub fn footprint(&self) -> Option<Footprint> {
        self.pose.map(|pose| self.base_at(pose))
    }

    pub fn base_at(&self, pose: Pose) -> Footprint {
        Footprint { width: self.figure.width(), ..Footprint::base(pose, self.depth) }
    }
}

/// A palisade, or a stretch of a fence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub side: Side,
    pub pose: Pose,
    pub length: f64,
    /// Whether its owner may still move it.
    pub ready: bool,
}

impl Marker {
    pub fn line(&self) -> Footprint {
        Footprint { width: self.length, ..Footprint::base(self.pose, 0.0) }
    }

    /// The palisades that the scenario places, and then its fences.
    pub(crate) fn fixed(scenario: &Scenario) -> Vec<Marker> {
        let placed = |side: Side| {
            scenario.armies[side].palisades.iter().map(move |&pose| Marker { side, pose, length: 1.0, ready: false })
        };
        Side::BOTH.into_iter().flat_map(placed).chain(Marker::fences(scenario)).collect()
    }

    /// Those on the table. Each leg is cut into base widths from its start, and its last stretch takes what is left.
    pub(crate) fn fences(scenario: &Scenario) -> Vec<Marker> {
        let mut stretches = Vec::new();
        for feature in &scenario.terrain {
            let Terrain::Fence { course, side } = feature else { continue };
            let towards_enemy = scenario.table.baseline(scenario.armies[*side].edge).ahead();
            for leg in course.windows(2) {
                let (along, whole) = (leg[1] - leg[0]).normalize_and_length();
                let facing = bearing(along.perp() * along.perp().dot(towards_enemy).signum());
                let count = (whole - TOLERANCE).ceil() as u32;
                stretches.extend((0..count).map(|nth| {
                    let length = if nth + 1 == count { whole - f64::from(nth) } else { 1.0 };
                    let pose = Pose::new(leg[0] + along * (f64::from(nth) + length / 2.0), facing);
                    // DBR keeps a length in four bytes.
                    Marker { side: *side, pose, length: f64::from(length as f32), ready: false }
                }));
            }
        }
        let on_table = |at: Point| at.min_element() >= 0.0 && at.cmple(scenario.table.far_corner()).all();
        stretches.retain(|it| it.line().corners().into_iter().any(on_table));
        stretches
    }
}

/// The ground that a piece commands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Zones {
    pub control: Option<Footprint>,
    pub shooting: Option<Footprint>,
    /// Where it can shoot and charge, in rules that go by an angle.
    pub fire: Option<Fan>,
    pub charge: Option<Fan>,
}

/// The ground within a distance, and within so many degrees either side of ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fan {
    pub apex: Pose,
    pub degrees: f64,
    pub reach: f64,
}

impl Fan {
    pub fn outline(&self) -> Vec<Point> {
        let steps = if self.degrees > 90.0 { 32 } else { 8 };
        let rim = (-steps..=steps)
            .map(|nth| self.apex.turned(self.degrees * f64::from(nth) / f64::from(steps)).advanced(self.reach).at);
        [self.apex.at].into_iter().chain(rim).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub subtitle: String,
    /// ("Move", "150p; 100p in rough going").
    pub facts: Vec<(&'static str, String)>,
    /// Its strengths, its dangers and its present plight, a sentence each.
    pub notes: Vec<String>,
}
