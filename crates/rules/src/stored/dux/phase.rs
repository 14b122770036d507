//! Where a turn of Dux Bellorum has got to, and the business in hand.

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::stored::{Outcome, PieceId};
use crate::table::{Hand, Point, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Deployment(Side),
    /// The free move of a swift deployment.
    Swift(Side),
    Giving,
    Shooting,
    Moving(Side, Arm),
    Fighting,
    Morale,
}

/// In the order in which they move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arm {
    Skirmishers,
    Mounted,
    Foot,
}

/// What is awaited. A blow is named by its place in the first of the exchanges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Deploying(Side),
    Giving(Side),
    /// Which of its foot with bows will move, and not shoot.
    Aiming(Side),
    Moving(Side),
    /// Whether it will interrupt the move that is intended.
    Offering(Side),
    /// The move of those who share this unit's Leader Points.
    Interrupting(PieceId),
    Testing(Test),
    /// Whether Leader Points will change what was thrown.
    Swaying(Test, u8),
    /// Whether they will add dice to a blow.
    Pressing(u8),
    Striking,
    /// Whether they will cancel a blow's hits.
    Parrying(u8),
    /// The dice of so many of them, under `save_dice`.
    Saving(u8, u8),
    Over(Outcome),
}

/// A throw of two dice against Bravery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Test {
    /// Of a group, one that can draw on the most Leader Points.
    pub element: PieceId,
    pub trial: Trial,
    pub bravery: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trial {
    Move,
    /// An uncontrolled one.
    Charge,
    Morale,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub elements: Vec<PieceId>,
    pub legs: Vec<Leg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Leg {
    /// The last leg of a move stops at the enemy.
    Forward(f64),
    Back(f64),
    /// By so many degrees, about the front corner on that hand.
    Wheel(Hand, f64),
    To(Pose),
}

/// A move that has been announced, and not yet made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Intention {
    #[serde(flatten)]
    pub order: Move,
    /// The first that it would charge.
    pub enemy: Option<PieceId>,
    pub uncontrolled: bool,
    /// Where it would end.
    pub at: Point,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    #[default]
    Front,
    Flank,
    Rear,
}

/// All the shots at one target, or a close combat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exchange {
    Volley(Blow),
    /// The aggressor's comes first.
    Fight([Blow; 2]),
}

/// One side's dice against one enemy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub element: PieceId,
    /// Those that shoot with it, or support it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub friends: Vec<PieceId>,
    pub enemy: PieceId,
    pub dice: Dice,
    /// The least that hits.
    pub needs: u8,
    /// Those that have been thrown, and not cancelled.
    #[serde(default)]
    pub hits: u8,
}

/// Where a blow's dice come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dice {
    /// Aggression or Missiles.
    pub own: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub charge: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub support: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub flank: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub rear: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub hurled: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub outflanked: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub uphill: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub bank: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub ground: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub cover: i8,
    #[serde(skip_serializing_if = "is_zero")]
    pub leader: i8,
}

fn is_zero(dice: &i8) -> bool {
    *dice == 0
}
