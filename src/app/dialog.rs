//! The dialog that is open, if one is.

use bevy::prelude::Resource;
use gunbai_rules::honour::campaign::Entry;
use gunbai_rules::stored::Outcome;

use super::Action;
use super::battle::Request;
use super::campaign::Petition;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    Menu,
    Help,
    /// The help, waiting for an action's new key.
    Rebinding(Action),
    Options,
    Confirm {
        title: String,
        warning: String,
        request: Request,
    },
    /// As `Confirm`, on the campaign's map.
    Petition {
        title: String,
        warning: String,
        petition: Petition,
    },
    /// As `Confirm`, in a Test of Honour ledger.
    Entry {
        title: String,
        warning: String,
        entry: Entry,
    },
    Result(Outcome),
}
