//! Learning by playing: the guided battle, the guided first round of a campaign, and a hint for each new rule.

mod course;
mod deeds;
mod hints;
mod lesson;
mod moves;
mod round;
pub mod rules;
mod sign;
mod staging;
mod witness;

use bevy::prelude::*;

pub use course::{Card, Course};
pub use hints::Hints;
pub use lesson::Lesson;
pub use round::Tip;
pub use sign::{Control, Sign};

use super::Frame;

pub(super) fn plugin(app: &mut App) {
    let teach = (deeds::judge, course::turn_card).chain().run_if(resource_exists::<Course>);
    let in_turn = (course::drop_if_gone, witness::watch, teach, hints::gather).chain();
    app.add_message::<witness::Witnessed>()
        .init_resource::<Hints>()
        .add_systems(Update, (in_turn, round::advise).in_set(Frame::Overlays));
}
