//! The rules of DBR, told as little stories. Each file names the rules of `docs/rules.md` that it covers.

mod sketch;
mod skirmish;
mod story;

mod bound;
mod breaking_off;
mod charging;
mod contact;
mod control;
mod deployment;
mod ending;
mod facing;
mod flight;
mod groups;
mod house_rules;
mod landing;
mod measuring;
mod modifiers;
mod moving;
mod notation;
mod odds;
mod outcomes;
mod overlaps;
mod palisades;
mod promises;
mod recoil;
mod record;
mod saves;
mod shooting;
mod terrain;
mod troops;
mod weather;
