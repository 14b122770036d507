//! Moving (4) and making contact (5).

mod allowance;
mod board;
mod breaking_off;
mod charge;
mod control;
mod group;
mod judge;
mod lining_up;
mod making;
mod moving_up;
mod obstacles;
mod path;
mod road;
mod route;
mod stopping;
mod swing;

use smallvec::SmallVec;

pub(super) use board::Board;

use super::{Cost, Limit, Manner};
use crate::table::Pose;
use crate::view::PieceId;

/// A legal move, and all that it would do.
#[derive(Clone, Debug)]
pub struct Move {
    pub movers: SmallVec<[Mover; 6]>,
    /// Enemies that move up to a palisade, or line up with a mover that has no room.
    pub others: SmallVec<[(PieceId, Pose, Manner); 2]>,
    pub cost: Cost,
    /// A mover comes within marching distance of the enemy.
    pub near: bool,
    /// A mover's front edge ends against the enemy.
    pub contact: bool,
    manner: Manner,
    motions: path::Motions,
}

#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub id: PieceId,
    /// After any lining up.
    pub end: Pose,
    /// What it is charged for.
    pub distance: f64,
    pub allowance: f64,
    pub limit: Limit,
    /// It comes within marching distance of the enemy.
    pub near: bool,
}
