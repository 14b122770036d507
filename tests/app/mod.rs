//! The table, used as a player uses it: by pointer, buttons and keys.

mod battles;
mod campaign;
mod coaching;
mod dux;
mod fairness;
mod gestures;
mod guide;
mod honour;
mod housekeeping;
mod keys;
mod look;
mod messengers;
mod monkey;
mod plots;
mod reach;
mod real_table;
mod rig;
mod saving;
mod show;
mod studio;
mod wear;
#[cfg(target_os = "linux")]
mod window;
