//! Pictures and films, drawn with no window.

mod still;
mod studio;

pub use still::{Aim, Vantage, first_fight, still};
pub use studio::Studio;

use gunbai_models::Picture;

/// Draws a show that has been opened in the studio, and hands each frame on in turn.
pub fn film<E: From<String>>(
    studio: &mut Studio,
    frames: u64,
    seconds_each: f32,
    mut keep: impl FnMut(Picture) -> Result<(), E>,
) -> Result<(), E> {
    for _ in 0..frames {
        studio.expose(seconds_each)?;
        studio.developed().into_iter().try_for_each(&mut keep)?;
    }
    studio.develop_the_rest()?.into_iter().try_for_each(keep)
}
