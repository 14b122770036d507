//! Keeps the 3D table in step with the draft. The ground is made off the main thread, and follows a moment later.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use gunbai_models::{House, Kit};
use gunbai_rules::stored::{Scenario, Terrain};
use gunbai_rules::table::{Footprint, Point, Pose, bearing, turn_between};
use gunbai_rules::view::Figure;
use gunbai_rules::{Place, Side, registry};

use super::hand::{Model, Tool};
use super::{Draft, Studio, blank};
use crate::app::battle::Standing;
use crate::app::table::{self, Finish, Framing, Lie, Sculpt, View};

/// The same trees stand in the same places from one edit to the next.
const DECORATION: u64 = 1;
/// A shelf grows by so many places at once, as that lays the whole table out again.
const SHELF_STEP: usize = 8;

#[derive(Resource, Default)]
pub struct Stage {
    laid: Option<Scenario>,
    laying: Option<(Scenario, Task<Lie>)>,
    /// The revision whose models are standing.
    stood: Option<u64>,
}

#[derive(Component)]
pub(super) struct Ghost;

impl Stage {
    pub fn is_busy(&self) -> bool {
        self.laying.is_some()
    }
}

/// Just what the ground and its furniture depend on, with nothing in it that is wrong.
fn setting(draft: &Draft) -> Scenario {
    let is_wrong = |place| draft.faults().iter().any(|it| it.place == place);
    let mut setting = Scenario { rules: draft.rules, season: draft.season, north: draft.north, ..blank() };
    if !is_wrong(Place::Field("table")) {
        setting.table = draft.table;
    }
    let sound = draft.terrain.iter().enumerate().filter(|(nth, _)| !is_wrong(Place::Terrain(*nth))).map(|it| it.1);
    setting.terrain = sound.filter(|it| !matches!(it, Terrain::Fence { .. })).cloned().collect();
    for side in Side::BOTH {
        let (army, its) = (&mut setting.armies[side], &draft.armies[side]);
        (army.clan, army.edge, army.landing) = (its.clan, its.edge, its.landing);
        army.elements = vec![army.elements[0].clone(); its.elements.len().max(1).next_multiple_of(SHELF_STEP)];
    }
    setting
}

pub(super) fn lay_ground(world: &mut World) {
    world.resource_scope(|world, mut stage: Mut<Stage>| {
        let studio = world.resource::<Studio>();
        let wanted = (stage.laying.is_none() && studio.hand.gesture.is_none()).then(|| setting(&studio.draft));
        let wanted = wanted.filter(|it| stage.laid.as_ref() != Some(it));
        let ready = match (stage.laid.is_some(), wanted, &mut stage.laying) {
            (false, Some(setting), _) => Some((Lie::new(&setting, DECORATION), setting)),
            (_, _, Some((setting, task))) => check_ready(task).map(|lie| (lie, setting.clone())),
            (true, Some(setting), None) => {
                let its = setting.clone();
                let task = AsyncComputeTaskPool::get().spawn(async move { Lie::new(&its, DECORATION).painted() });
                stage.laying = Some((setting, task));
                None
            }
            _ => None,
        };
        let Some((lie, setting)) = ready else { return };
        table::furnish(world, lie, &setting);
        // They are no part of the scenario, and would be taken for something that can be moved.
        let mut scenery = world.query::<(Entity, &Sculpt)>();
        let camps: Vec<Entity> =
            scenery.iter(world).filter(|it| matches!(it.1, Sculpt::Camp(_))).map(|it| it.0).collect();
        camps.into_iter().for_each(|it| _ = world.despawn(it));
        if stage.laid.as_ref().is_none_or(|it| it.table != setting.table) {
            world.resource_mut::<Framing>().cut_to(View::Plan);
        }
        *stage = Stage { laid: Some(setting), laying: None, stood: None };
    });
}

fn figure(
    lie: &Lie,
    side: Side,
    (figure, depth): (Figure, f64),
    name: Option<&str>,
    general: bool,
    nth: usize,
) -> Sculpt {
    Sculpt::Element {
        figure,
        kit: Kit { house: name.and_then(House::named), ..lie.kits[side] },
        general: general || matches!(figure, Figure::Daimyo | Figure::DaimyoOnFoot),
        depth: (depth * 100.0).round() as u8,
        variant: (nth % usize::from(gunbai_models::VARIANTS)) as u8,
    }
}

/// A fence's lengths, each with its front to the enemy.
fn stretches(course: &[Point], inward: f64) -> impl Iterator<Item = (Pose, f64)> {
    course.windows(2).flat_map(move |leg| {
        let (length, square) = (leg[0].distance(leg[1]), bearing(leg[1] - leg[0]) - 90.0);
        let facing = if turn_between(inward, square).abs() <= 90.0 { square } else { square + 180.0 };
        let count = length.ceil();
        (0..count as u16)
            .map(move |nth| (Pose::new(leg[0].lerp(leg[1], (f64::from(nth) + 0.5) / count), facing), length / count))
    })
}

pub(super) fn stand_models(
    mut commands: Commands,
    (studio, lie): (Res<Studio>, Res<Lie>),
    mut stage: ResMut<Stage>,
    standing: Query<Entity, With<Model>>,
) {
    let draft = &studio.draft;
    if stage.stood.replace(draft.revision()) == Some(draft.revision()) {
        return;
    }
    let mut wanted = Vec::new();
    let fence = |model, (pose, length): (Pose, f64), nth: usize| {
        let sculpt = Sculpt::Palisade((nth % usize::from(gunbai_models::VARIANTS)) as u8);
        let stood = lie.stand(pose, 0.0).with_scale(Vec3::new(length as f32, 1.0, 1.0));
        (model, sculpt, stood, Standing(Footprint { width: length, ..Footprint::base(pose, 0.0) }))
    };
    for side in Side::BOTH {
        let (army, mut shelved) = (&draft.armies[side], 0..);
        for (index, recruit) in army.elements.iter().enumerate() {
            let pose = recruit.place.unwrap_or_else(|| lie.slot(side, shelved.next().unwrap_or(0)));
            let (kind, depth) =
                (draft.troop(side, index).map_or(Figure::Baggage, |it| it.figure), draft.depth(side, index));
            let general = recruit.general || army.commands.iter().any(|it| it.general.as_ref() == Some(&recruit.id));
            let sculpt = figure(&lie, side, (kind, depth), recruit.name.as_deref(), general, index);
            wanted.push((
                Model::Element(side, index),
                sculpt,
                lie.stand(pose, depth),
                Standing(draft.base_at(side, index, pose)),
            ));
        }
        let placed = army.palisades.iter().enumerate();
        wanted.extend(placed.map(|(nth, pose)| fence(Model::Palisade(side, nth), (*pose, 1.0), nth)));
    }
    for (index, feature) in draft.terrain.iter().enumerate() {
        let is_sound = || draft.faults().iter().all(|it| it.place != Place::Terrain(index));
        if let Terrain::Fence { course, side } = feature
            && is_sound()
        {
            let lengths = stretches(course, draft.armies[*side].edge.inward()).enumerate();
            wanted.extend(lengths.map(|(nth, stretch)| fence(Model::Fence, stretch, nth)));
        }
    }
    let mut wanted = wanted.into_iter();
    for entity in &standing {
        match wanted.next() {
            Some(model) => drop(commands.entity(entity).insert(model)),
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(wanted);
}

/// Shows what the tool in hand would put down.
pub(super) fn show_ghosts(
    mut commands: Commands,
    (studio, lie): (Res<Studio>, Res<Lie>),
    ghosts: Query<(Entity, &Sculpt, &Transform), With<Ghost>>,
) {
    let (sculpt, depth) = match &studio.hand.tool {
        Tool::Troop(troop) => match registry::troop(&studio.draft, studio.side, troop) {
            Some(kind) => (figure(&lie, studio.side, (kind.figure, kind.depth), None, false, 0), kind.depth),
            None => return,
        },
        _ => (Sculpt::Palisade(0), 0.0),
    };
    let mut wanted: Vec<Transform> = studio.to_lay().into_iter().map(|pose| lie.stand(pose, depth)).collect();
    for (entity, its, stood) in &ghosts {
        match wanted.iter().position(|it| it == stood && *its == sculpt) {
            Some(already) => drop(wanted.swap_remove(already)),
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(wanted.into_iter().map(move |stood| (Ghost, sculpt, Finish::Ghostly, stood)));
}
