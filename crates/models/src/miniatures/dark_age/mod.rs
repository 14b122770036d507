//! The armies of Britain after Rome.
//!
//! How the men stand tells their type, and what they wear tells their rank: bare heads for the ordinary; steel, cloaks
//! and a pennon for nobles; gold, plumes and the dragon standard for Companions.

mod arms;
mod attire;
mod camp;
mod chariot;
mod fallen;
mod fighter;
mod foot;
mod head;
mod monks;
mod riders;
mod shield;
mod standard;
mod tack;

use gunbai_rules::stored::Season;
use gunbai_rules::view::{DarkAge, Rank};

use super::Stand;
use crate::Model;

pub(super) use camp::encamp;
pub(super) use fallen::{dropped_shield, slain};

pub(super) fn element(mut stand: Stand, unit: DarkAge, general: bool, season: Season) -> Model {
    match unit {
        DarkAge::Shieldwall(rank) => foot::shieldwall(&mut stand, rank),
        DarkAge::Warriors(rank) => foot::warriors(&mut stand, rank),
        DarkAge::Riders(rank) => riders::riders(&mut stand, rank),
        DarkAge::Chariots => chariot::chariot(&mut stand),
        DarkAge::Cataphracts => riders::cataphracts(&mut stand),
        DarkAge::Bows => foot::bows(&mut stand),
        DarkAge::FootSkirmishers(missile) => foot::skirmishers(&mut stand, missile),
        DarkAge::MountedSkirmishers(missile) => riders::skirmishers(&mut stand, missile),
        DarkAge::Monks => monks::monks(&mut stand),
    }
    if general || rank(unit) == Rank::Companions {
        standard::raise(&mut stand, -0.24, 0.86);
    }
    stand.finish(1.0, season)
}

/// The rank that a unit dresses as.
fn rank(unit: DarkAge) -> Rank {
    match unit {
        DarkAge::Shieldwall(rank) | DarkAge::Warriors(rank) | DarkAge::Riders(rank) => rank,
        DarkAge::Cataphracts => Rank::Noble,
        _ => Rank::Ordinary,
    }
}
