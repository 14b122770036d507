//! Where the window gets the seeds that nobody chose.

use bevy::prelude::Resource;

use crate::store;

#[derive(Resource, Default)]
pub enum Seeds {
    #[default]
    Fresh,
    /// Counted on from this one, so that the same clicks always lead to the same games and the same ground.
    After(u64),
}

impl Seeds {
    pub(super) fn draw(&mut self) -> u64 {
        match self {
            Seeds::Fresh => store::fresh_seed(),
            Seeds::After(last) => {
                *last += 1;
                *last
            }
        }
    }
}
