//! What is seen to happen besides moves: smoke, arrows, dust and dice, and the marks that a fight leaves.

mod aftermath;
mod dice;
mod marks;
mod smoke;

use bevy::prelude::*;

pub use aftermath::{Aftermath, Blow, Fate};

use super::Tempo;
use crate::app::Frame;
use crate::app::table::Lie;

/// Something that runs its course and is gone.
#[derive(Component)]
pub struct Fleeting {
    /// In seconds. It has not begun while this is negative.
    age: f32,
    life: f32,
}

impl Fleeting {
    fn new(delay: f32, life: f32) -> (Fleeting, Transform) {
        (Fleeting { age: -delay, life }, Transform::from_scale(Vec3::ZERO))
    }

    fn progress(&self) -> Option<f32> {
        Some(self.age / self.life).filter(|it| (0.0..1.0).contains(it))
    }
}

pub(super) fn plugin(app: &mut App) {
    let fleeting = ((smoke::start, dice::throw), age, (smoke::drift, smoke::fly, dice::tumble)).chain();
    let lasting =
        (marks::take_up_chalk.run_if(resource_changed::<Lie>), aftermath::reckon, marks::lay_fallen, marks::chalk)
            .chain();
    app.init_resource::<Aftermath>().add_systems(Update, (fleeting, lasting).in_set(Frame::Overlays));
}

fn age(mut commands: Commands, tempo: Tempo, mut effects: Query<(Entity, &mut Fleeting)>) {
    for (entity, mut effect) in &mut effects {
        effect.age += tempo.seconds();
        if effect.age >= effect.life {
            commands.entity(entity).try_despawn();
        }
    }
}
