//! The rules of DBR, told as little stories. Each file names the rules of `docs/rules.md` that it covers.

mod sketch;
mod story;

mod bound;
mod breaking_off;
mod contact;
mod control;
mod deployment;
mod ending;
mod facing;
mod flight;
mod groups;
mod landing;
mod modifiers;
mod moving;
mod odds;
mod outcomes;
mod overlaps;
mod palisades;
mod recoil;
mod shooting;
mod terrain;
mod troops;
mod weather;
