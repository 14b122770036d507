//! The campaign in words: what is asked, what has happened, and the rivals' turns in brief.

mod digest;
mod names;
mod narration;
mod question;

pub use narration::Line;
pub use question::Question;
