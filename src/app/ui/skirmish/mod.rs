//! What a skirmish adds to the panels.

pub(super) mod attack;
pub(super) mod bag;
pub(super) mod boons;
pub(super) mod tags;
