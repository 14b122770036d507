//! The coach's work, done off the main thread and only while its panel is open, and the trying out of its moves.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use gunbai_bots::coach::{self, Moment, Review};
use gunbai_rules::{Side, Turn};

use super::{Battle, Playback};
use crate::app::{Frame, Notice, Screen};

#[derive(Resource, Default)]
pub struct Coach {
    /// Set by its panel in every frame that it is drawn.
    pub consulted: bool,
    /// Whose chances they are.
    pub side: Option<Side>,
    pub marks: Vec<Mark>,
    /// Once the battle is over, or they have been asked for.
    pub moments: Option<Vec<Moment>>,
    /// The real battle, while a variation has the table, and the bound in which they part.
    pub real: Option<(Battle, u16)>,
    review_wanted: bool,
    /// The revision of the battle that the marks reach.
    marked: Option<u64>,
    thinking: Option<Task<Finding>>,
}

/// The chance of winning as a bound began.
#[derive(Clone, Copy)]
pub struct Mark {
    pub steps: usize,
    pub bound: u16,
    pub chance: f64,
}

enum Finding {
    Mark(Mark),
    Moments(Vec<Moment>),
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    /// Look over the moves so far.
    Review,
    /// Watch the moves that were made at this moment, by its place in the list.
    Watch(usize),
    /// Make the coach's instead, in a copy of the battle.
    Try(usize),
    Return,
}

impl Coach {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub fn real_battle<'a>(&'a self, on_table: &'a Battle) -> &'a Battle {
        self.real.as_ref().map_or(on_table, |it| &it.0)
    }

    /// Steps after so many have been dropped.
    pub(super) fn forget_after(&mut self, steps: usize) {
        if self.real.is_none() {
            self.marks.retain(|it| it.steps < steps);
            self.moments.take_if(|all| all.iter().any(|it| it.steps[1] >= steps));
            self.thinking = None;
        }
    }

    fn next_job(&mut self, battle: &Battle, side: Side) -> Option<Task<Finding>> {
        let (game, pool) = (battle.game.as_ref(), AsyncComputeTaskPool::get());
        if self.marked != Some(battle.revision) {
            if let Some(&steps) = coach::milestones(game).get(self.marks.len()) {
                let position = game.position_after(steps);
                let is_over = matches!(position.turn(), Turn::Over(_));
                self.review_wanted |= is_over;
                let bound = position.summary().bound + u16::from(is_over);
                return Some(pool.spawn(async move {
                    Finding::Mark(Mark { steps, bound, chance: coach::chance(position.as_ref(), side).unwrap_or(0.5) })
                }));
            }
            self.marked = Some(battle.revision);
        }
        let review = std::mem::take(&mut self.review_wanted).then(|| Review::new(game, side))?;
        self.moments = None;
        Some(pool.spawn(async move { Finding::Moments(review.moments()) }))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Lesson>()
        .init_resource::<Coach>()
        .add_systems(Update, (teach, think).chain().in_set(Frame::Playback).before(super::playback::keep_journal));
}

fn think(battle: Res<Battle>, mut coach: ResMut<Coach>) {
    let side = battle.near_side();
    if coach.real.is_none() && coach.side != Some(side) {
        *coach = Coach { side: Some(side), ..default() };
    }
    if let Some(finding) = coach.thinking.as_mut().and_then(check_ready) {
        coach.thinking = None;
        match finding {
            Finding::Mark(mark) => coach.marks.push(mark),
            Finding::Moments(moments) => coach.moments = Some(moments),
        }
    }
    if std::mem::take(&mut coach.consulted) && coach.real.is_none() && !coach.is_thinking() {
        coach.thinking = coach.next_job(&battle, side);
    }
}

fn teach(world: &mut World) {
    let lessons: Vec<Lesson> = world.resource_mut::<Messages<Lesson>>().drain().collect();
    // The menu must find the real battle on the table, to continue it.
    let is_away = *world.resource::<Screen>() != Screen::Battle && world.resource::<Coach>().real.is_some();
    for lesson in lessons.into_iter().chain(is_away.then_some(Lesson::Return)) {
        if let Some((real, _)) = world.resource_mut::<Coach>().real.take() {
            swap(world, real);
        }
        let moment = |nth: usize| world.resource::<Coach>().moments.as_ref()?.get(nth).cloned();
        match (lesson, if let Lesson::Watch(nth) | Lesson::Try(nth) = lesson { moment(nth) } else { None }) {
            (Lesson::Review, _) => world.resource_mut::<Coach>().review_wanted = true,
            (Lesson::Watch(_), Some(moment)) => {
                let end = world.resource::<Coach>().marks.iter().map(|it| it.steps).find(|&it| it >= moment.steps[1]);
                play_from(world, moment.steps[0], end);
            }
            (Lesson::Try(_), Some(moment)) => match moment.variation(world.resource::<Battle>().game.as_ref()) {
                Ok(game) => {
                    let watched = world.resource::<Battle>().watched;
                    let real = swap(world, Battle { watched, ..Battle::new(game, None) });
                    world.resource_mut::<Coach>().real = real.map(|it| (it, moment.bound));
                    play_from(world, moment.steps[0] + 1, None);
                }
                Err(refusal) => {
                    world.resource_mut::<Notice>().warn(format!("The coach's moves cannot be made: {refusal}."))
                }
            },
            _ => {}
        }
    }
}

/// Changes the battle on the table, and keeps what the coach has found.
fn swap(world: &mut World, battle: Battle) -> Option<Battle> {
    let coach = std::mem::take(&mut *world.resource_mut::<Coach>());
    let last = super::set_up(world, battle);
    world.insert_resource(coach);
    last
}

fn play_from(world: &mut World, steps: usize, until: Option<usize>) {
    super::seek(world, steps);
    let mut playback = world.resource_mut::<Playback>();
    (playback.paused, playback.until) = (false, until);
}
