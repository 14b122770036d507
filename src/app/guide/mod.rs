//! The guided battle, and the guided first round of a campaign.

use bevy::prelude::*;

pub(super) fn plugin(_app: &mut App) {}
