//! The state of a game.

use std::sync::Arc;

use super::setup::Setup;
use super::{Exchange, Intention, Number, Phase, Row, Rulebook, Stage, Stratagem, Troop};
use crate::stored::{Army, same_name};
use crate::table::{Footprint, Ground, Point, Pose, Ruler};
use crate::view::{PieceId, Status};
use crate::{BySide, Side};

/// Small: whatever never changes is behind the `Arc`.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(super) setup: Arc<Setup>,
    pub(super) units: Vec<Unit>,
    pub(super) bound: u16,
    pub(super) stage: Stage,
    pub(super) phase: Phase,
    pub(super) leaders: BySide<Leader>,
    /// The move in hand comes last, after the one that it interrupts.
    pub(super) intended: Vec<Intention>,
    /// The shots or fights that are still to be settled, the one in hand first.
    pub(super) exchanges: Vec<Exchange>,
    /// The bound in which the umpire last withdrew a result. Night still falls, or two bots would play for ever.
    pub(super) played_on: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Leader {
    pub in_hand: u8,
    /// He wants to hear of no more chances to interrupt in this turn, but for charges.
    pub waived: bool,
    /// A bit for each reserve whose condition has come true.
    pub due: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub id: PieceId,
    pub side: Side,
    pub troop: Troop,
    pub veteran: bool,
    pub status: Status,
    /// Off the table, where it last stood.
    pub pose: Pose,
    pub depth: f64,
    /// The Cohesion that it has lost.
    pub hits: u8,
    /// It has had its move in this turn, or its morale test.
    pub done: bool,
    /// It will not shoot in this turn.
    pub holds: bool,
    /// It moved into contact in this turn.
    pub charged: bool,
    /// The unit, perhaps itself, that keeps the count of the Leader Points that it shares.
    pub keeper: Option<PieceId>,
    pub(super) points: u8,
}

impl Unit {
    /// Fresh, and on the table.
    pub(super) fn new(id: PieceId, side: Side, troop: Troop, pose: Pose, depth: f64) -> Unit {
        let (status, no) = (Status::OnTable, false);
        Unit {
            id,
            side,
            troop,
            veteran: no,
            status,
            pose,
            depth,
            hits: 0,
            done: no,
            holds: no,
            charged: no,
            keeper: None,
            points: 0,
        }
    }

    #[inline]
    pub fn base(&self) -> Footprint {
        Footprint::base(self.pose, self.depth)
    }

    #[inline]
    pub fn centre(&self) -> Point {
        self.pose.advanced(-self.depth / 2.0).at
    }

    #[inline]
    pub fn is_on_table(&self) -> bool {
        self.status == Status::OnTable
    }

    /// Its pose with its centre here.
    #[inline]
    pub fn centred(&self, centre: Point, facing: f64) -> Pose {
        Pose::new(centre, facing).advanced(self.depth / 2.0)
    }

    /// As it would be somewhere else.
    #[inline]
    pub fn at(&self, pose: Pose) -> Unit {
        Unit { pose, ..*self }
    }
}

impl Battle {
    pub fn rules(&self) -> &Rulebook {
        &self.setup.rules
    }

    pub fn row(&self, unit: &Unit) -> &Row {
        self.rules().row(unit.troop)
    }

    pub(super) fn ruler(&self) -> Ruler {
        self.setup.scenario.ruler(1.0)
    }

    pub fn ground(&self) -> &Ground {
        &self.setup.ground
    }

    pub fn army(&self, side: Side) -> &Army {
        &self.setup.scenario.armies[side]
    }

    /// 1.5. The other side is the repeller.
    pub fn aggressor(&self) -> Side {
        self.setup.scenario.first
    }

    /// How many times a side has bought it.
    pub fn bought(&self, side: Side, stratagem: Stratagem) -> u8 {
        self.setup.stratagems[side][stratagem as usize]
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Counts whole turns from 1. It is 0 before the first.
    pub fn bound(&self) -> u16 {
        self.bound
    }

    pub fn bound_limit(&self) -> u16 {
        self.setup.scenario.bound_limit.unwrap_or(self.rules().count(Number::Turns).into())
    }

    /// The move that is being interrupted or tested for.
    pub fn intention(&self) -> Option<&Intention> {
        self.intended.last()
    }

    pub fn exchanges(&self) -> &[Exchange] {
        &self.exchanges
    }

    /// Every unit in scenario order, wherever it is.
    pub fn roster(&self) -> &[Unit] {
        &self.units
    }

    #[inline]
    pub fn unit(&self, id: PieceId) -> &Unit {
        &self.units[id.index()]
    }

    /// The id that orders use.
    pub fn key(&self, id: PieceId) -> &str {
        &self.setup.recruits[id.index()].id
    }

    pub fn find(&self, key: &str) -> Option<PieceId> {
        self.units.iter().map(|it| it.id).find(|&id| same_name(self.key(id), key))
    }

    #[inline]
    pub fn on_table(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|it| it.is_on_table())
    }

    /// A side's units that are on the table.
    #[inline]
    pub fn troops(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.on_table().filter(move |it| it.side == side)
    }

    /// A side's units, wherever they are.
    pub fn host(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(move |it| it.side == side)
    }

    /// What it has left.
    pub fn cohesion(&self, unit: &Unit) -> u8 {
        self.row(unit).cohesion.saturating_sub(unit.hits)
    }
}

impl PartialEq for Battle {
    fn eq(&self, other: &Battle) -> bool {
        let small = |it: &Battle| (it.bound, it.stage, it.phase, it.leaders, it.played_on);
        small(self) == small(other)
            && (&self.units, &self.intended, &self.exchanges) == (&other.units, &other.intended, &other.exchanges)
    }
}
