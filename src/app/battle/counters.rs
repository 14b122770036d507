//! What lies about in a skirmish: markers beside each warrior, the bag with its drawn token, and the objectives' chalk.

use bevy::prelude::*;
use gunbai_models::Counter;
use gunbai_rules::Side;
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::view::{Objective, Plight, Token};

use super::{Element, Shown, Standing};
use crate::app::Frame;
use crate::app::table::{Chalk, Lie, Mark, Sculpt};

const UNHELD: Srgba = Srgba::new(1.0, 0.95, 0.72, 0.8);
/// Between markers, round the rim of a base.
const APART: f64 = 0.2;
const MOST_DROPS: u8 = 6;
/// The drawn token is shown larger than life.
const TOKEN_SCALE: f32 = 3.5;

#[derive(Component)]
struct Laid;

#[derive(Component)]
struct Objectives;

pub(super) fn plugin(app: &mut App) {
    let is_skirmish = |shown: Res<Shown>| shown.skirmishing.is_some();
    let systems = (lay_out, chalk.run_if(resource_changed::<Shown>));
    app.add_systems(Update, systems.run_if(is_skirmish).in_set(Frame::Overlays));
}

pub(super) fn spawn(world: &mut World) {
    world.spawn((Objectives, Chalk::default()));
}

fn markers(plight: &Plight) -> impl Iterator<Item = Counter> {
    let others = [(plight.unloaded, Counter::Reload), (plight.cautious, Counter::Caution)];
    let others = others.into_iter().filter_map(|(has, counter)| has.then_some(counter));
    std::iter::repeat_n(Counter::Blood, plight.blood.min(MOST_DROPS).into()).chain(others)
}

/// One of the two spare places at the end of a side's shelf.
fn at_hand(lie: &Lie, side: Side, from_the_end: usize) -> Point {
    lie.spare(side, from_the_end).advanced(-0.5).at
}

fn lay_out(
    mut commands: Commands,
    (shown, lie): (Res<Shown>, Res<Lie>),
    bases: Query<(&Element, &Standing)>,
    mut lying: Query<(Entity, &mut Sculpt, &mut Transform), With<Laid>>,
) {
    let put = |at: Point| Transform::from_translation(lie.lift(at));
    let mut wanted = vec![(Sculpt::Bag, put(at_hand(&lie, shown.summary.side, 0)))];
    wanted.extend(shown.skirmishing.as_ref().and_then(|it| it.drawn).map(|(token, side)| {
        let counter = match token {
            Token::Samurai => Counter::Samurai,
            Token::Commoner => Counter::Commoner,
            Token::Fate => Counter::Fate,
        };
        (Sculpt::Counter(counter), put(at_hand(&lie, side, 1)).with_scale(Vec3::splat(TOKEN_SCALE)))
    }));
    for (element, Standing(base)) in bases.iter().filter(|it| shown.piece(it.0.id).pose.is_some()) {
        let out = base.width / 2.0 + APART / 2.0;
        let place =
            |nth: usize| Pose::new(base.centre(), 100.0 + (nth as f64 * APART / out).to_degrees()).advanced(out);
        let its = shown.plight(element.id).into_iter().flat_map(markers).enumerate();
        wanted.extend(its.map(|(nth, counter)| (Sculpt::Counter(counter), put(place(nth).at))));
    }
    let mut wanted = wanted.into_iter();
    for (entity, mut sculpt, mut transform) in &mut lying {
        match wanted.next() {
            Some((its, place)) => drop((sculpt.set_if_neq(its), transform.set_if_neq(place))),
            None => commands.entity(entity).despawn(),
        }
    }
    wanted.for_each(|(sculpt, place)| _ = commands.spawn((Laid, sculpt, place)));
}

fn chalk(shown: Res<Shown>, lie: Res<Lie>, mut chalk: Single<&mut Chalk, With<Objectives>>) {
    let ring = |objective: &Objective| {
        let held = objective.holder.map(|side| gunbai_models::livery(lie.kits[side]).field);
        let (width, colour) = held.map_or((0.04, UNHELD), |[red, green, blue]| (0.09, Srgba::rgb_u8(red, green, blue)));
        Mark::ring(objective.reach.iter().copied(), width, colour)
    };
    chalk.set_if_neq(Chalk(shown.skirmishing.iter().flat_map(|it| &it.objectives).map(ring).collect()));
}
