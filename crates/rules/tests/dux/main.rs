//! The rules of Dux Bellorum, told as little stories. Each file names the rules of `docs/dux-bellorum.md` that it covers.

mod story;

mod armies;
mod ending;
mod fighting;
mod gestures;
mod leading;
mod levy;
mod moving;
mod promises;
mod shooting;
mod umpiring;
