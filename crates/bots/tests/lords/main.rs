//! The opponents on the campaign map.

mod campaigns;
mod councils;
mod scene;
mod secrets;
mod sieges;
mod warfare;
