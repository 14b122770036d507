//! Which part of the program has the window.

use bevy::prelude::Resource;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Menu,
    /// Choosing the armies of a quick battle.
    Muster,
    Briefing,
    Battle,
    /// Choosing the players of a campaign.
    Founding,
    Campaign,
    /// Agreeing a Test of Honour campaign, and then its ledger.
    Charter,
    Honour,
    Show,
    Studio,
    /// The table or the map alone, for a picture.
    Tableau,
}
