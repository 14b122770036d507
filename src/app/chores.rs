//! Slow work that the user has asked for, done off the main thread.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::Frame;

type Sequel = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Default)]
pub struct Chores(Vec<Task<Sequel>>);

impl Chores {
    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        self.0.push(AsyncComputeTaskPool::get().spawn(async move {
            let done = work();
            Box::new(move |world: &mut World| then(world, done)) as Sequel
        }));
    }

    pub fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chores>().add_systems(Update, finish.in_set(Frame::Input));
}

fn finish(mut commands: Commands, mut chores: ResMut<Chores>) {
    chores.0.retain_mut(|task| check_ready(task).map(|sequel| commands.queue(sequel)).is_none());
}
