//! The state of a game.

use std::sync::Arc;

use super::rulebook::INCHES;
use super::setup::Setup;
use super::{Action, Blow, Number, Rulebook, Troop};
use crate::Side;
use crate::stored::{Army, Outcome, same_name};
use crate::table::{Footprint, Ground, Point, Pose, Ruler};
use crate::view::{PieceId, Status};

/// Small and flat: whatever never changes is behind the `Arc`.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(super) setup: Arc<Setup>,
    pub(super) pieces: Vec<Unit>,
    pub(super) phase: Phase,
    pub(super) bound: u16,
    pub(super) side: Side,
    /// The unit that was last chosen in this turn. Until there is one, messengers may ride.
    pub(super) active: Option<Activation>,
    /// The bound in which the umpire last withdrew a result. Night still falls, or two bots would play for ever.
    pub(super) played_on: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Deployment,
    Orders,
    Activating(PieceId, Option<Action>),
    Striking(Blow),
    /// The challenger, and the unit that must answer.
    Challenged([PieceId; 2]),
    Duelling([PieceId; 2]),
    /// The winner of a duel, and the loser.
    Wounding([PieceId; 2]),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activation {
    pub unit: PieceId,
    pub actions: u8,
    /// It has just moved, and may still pivot as part of that move.
    pub may_pivot: bool,
}

/// A unit, a messenger or a tent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub id: PieceId,
    pub side: Side,
    pub troop: Troop,
    pub daimyo: bool,
    pub status: Status,
    /// Off the table, where it last stood.
    pub pose: Pose,
    pub depth: f64,
    pub hits: u8,
    /// It has been activated in this turn, or has made its journey.
    pub done: bool,
    /// The unit or the tent that a messenger is with.
    pub post: Option<PieceId>,
}

impl Unit {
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

    /// Its pose with its centre here. Units pivot and measure their moves by their centres.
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

    pub(super) fn ruler(&self) -> Ruler {
        self.setup.scenario.ruler(INCHES)
    }

    pub fn ground(&self) -> &Ground {
        &self.setup.ground
    }

    pub fn army(&self, side: Side) -> &Army {
        &self.setup.scenario.armies[side]
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Counts both sides' turns from 1. It is 0 in deployment.
    pub fn bound(&self) -> u16 {
        self.bound
    }

    pub fn bound_limit(&self) -> u16 {
        self.setup.scenario.bound_limit.unwrap_or(2 * u16::from(self.rules().count(Number::Turns)))
    }

    /// Whose turn or deployment it is.
    pub fn side(&self) -> Side {
        self.side
    }

    pub fn active(&self) -> Option<Activation> {
        self.active
    }

    /// Everything in scenario order, wherever it is.
    pub fn roster(&self) -> &[Unit] {
        &self.pieces
    }

    #[inline]
    pub fn piece(&self, id: PieceId) -> &Unit {
        &self.pieces[id.index()]
    }

    /// The id that orders use.
    pub fn key(&self, id: PieceId) -> &str {
        &self.setup.recruits[id.index()].id
    }

    pub fn find(&self, key: &str) -> Option<PieceId> {
        self.pieces.iter().map(|it| it.id).find(|&id| same_name(self.key(id), key))
    }

    /// A side's units that are on the table.
    #[inline]
    pub fn units(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.pieces.iter().filter(move |it| it.side == side && it.is_on_table() && it.troop.is_unit())
    }

    /// The units and tents on the table. A messenger takes up no room.
    #[inline]
    pub fn solids(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.pieces.iter().filter(|it| it.is_on_table() && it.troop != Troop::Messenger)
    }

    /// Unless it is lost.
    pub fn tent(&self, side: Side) -> Option<&Unit> {
        self.pieces.iter().find(|it| it.side == side && it.troop == Troop::Tent && it.status != Status::Destroyed)
    }

    /// The living messengers who are with a unit or in a tent.
    pub fn attending(&self, host: PieceId) -> impl Iterator<Item = &Unit> + Clone {
        self.pieces.iter().filter(move |it| it.post == Some(host) && it.status != Status::Destroyed)
    }

    /// The hits that would eliminate it.
    pub fn endurance(&self, unit: &Unit) -> u8 {
        self.rules().count(Number::Hits).saturating_sub(unit.hits)
    }

    /// Each palisade, and each stretch of fence.
    pub fn palisades(&self) -> &[Footprint] {
        &self.setup.palisades
    }
}

impl PartialEq for Battle {
    fn eq(&self, other: &Battle) -> bool {
        let small = |it: &Battle| (it.phase, it.bound, it.side, it.active, it.played_on);
        small(self) == small(other) && self.pieces == other.pieces
    }
}
