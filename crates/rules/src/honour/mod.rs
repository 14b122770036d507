//! Test of Honour: a territory campaign, and the skirmishes that decide it.

pub mod campaign;
pub mod force;
pub mod skirmish;
