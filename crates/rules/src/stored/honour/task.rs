//! What a skirmish has still to do.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Face, Factor, Skill, Token};
use crate::Side;
use crate::stored::PieceId;
use crate::table::Point;

/// With no task left, a token is drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// A Fort's owner chooses its card.
    Fortifying(Side),
    /// A Training Ground's owner names a group.
    Naming(Side),
    Casting(Omen),
    /// Whether to use a Castle's re-roll on that die.
    Recasting(Omen, Face),
    /// A spy's master chooses the samurai who suffers.
    Informing(Side, Face),
    Deploying(Side),
    /// The next turn begins.
    Turning,
    /// A skill card is drawn, and then given to a samurai.
    Dealing(Side),
    Giving(Side, Skill),
    Acting(Side, Token),
    /// By a Battle Cry.
    FreeAction(PieceId),
    FreeMove(PieceId),
    /// After a short move he may shoot.
    Aiming(PieceId),
    /// This sergeant has moved, and a commoner may charge.
    Urging(PieceId),
    /// A test whose dice are counted when its time comes.
    Due(PieceId, Trial),
    Testing(Test),
    /// Whether to take a failed test again.
    Retaking(Test, Grade, Retake),
    /// He steps back from the enemy.
    Parting(PieceId),
}

/// A single die that a territory rolls before the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Omen {
    Spy(Side),
    Training { element: PieceId },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub element: PieceId,
    pub enemy: PieceId,
    /// Or else he charges.
    pub shooting: bool,
    pub dishonourable: bool,
}

/// What a test is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trial {
    /// Wits, to attack an enemy who is not the nearest.
    Target(Attack),
    Strike(Attack),
    /// Each with whether the strike brought a bonus.
    Avoid(Attack, bool),
    Damage(Attack, bool),
    /// Honour, to stay up.
    LastStand(Attack),
    /// Honour, as this attack has cut a friend down.
    Nerve(Attack),
    Shrine,
    /// Wits, to come on and move to this place.
    Entry(Point),
    Search,
}

/// The dice of a test, with where each comes from. The ability is first.
pub type Pool = ArrayVec<(Factor, i8), 12>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub element: PieceId,
    pub trial: Trial,
    pub pool: Pool,
    /// What last let it be taken again.
    pub retaken: Option<Retake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Fumble,
    Fail,
    Pass,
    Bonus,
}

/// In the order in which they are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Retake {
    Temple,
    Scouts,
    SwordMaster,
    Inspiring,
    Castle,
}
