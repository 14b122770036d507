//! The command line, run as a person or a script would run it.

mod campaign;
mod campaign_files;
mod campaign_referee;
mod campaign_result;
mod check;
mod choosing;
mod coach;
mod desk;
mod fight;
mod frozen;
mod home;
mod list;
mod odds;
mod open;
mod plots;
mod referee;
mod render;
mod reopening;
mod saving;
mod show;
mod simulate;
mod usage;
mod war;
