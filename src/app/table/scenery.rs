//! Lays out the ground, its trees and houses, the boats and the shelves.

use std::collections::HashMap;

use bevy::prelude::*;
use gunbai_rules::Side;
use gunbai_rules::registry;
use gunbai_rules::stored::{Cover, Scenario};
use gunbai_rules::table::{Footprint, Point, Pose};
use gunbai_rules::view::Figure;

use super::{Finish, Lie, OnTable, Sculpt, Showing};
use crate::app::Frame;
use crate::app::battle::Standing;

/// A tree, a house or a camp. It is lifted off while troops stand under it, as on a real table.
#[derive(Component)]
pub struct Prop {
    pub at: Point,
    pub radius: f64,
    /// In the world.
    pub top: f32,
}

/// The water along an edge, with its front on the shore.
#[derive(Component)]
#[require(OnTable)]
pub struct Waterway(pub Footprint);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, make_room.in_set(Frame::Overlays));
}

/// Takes everything off the table, and lets its meshes go.
pub fn clear(world: &mut World) {
    for entity in world.query_filtered::<Entity, With<OnTable>>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    world.get_resource_mut::<Lie>().into_iter().for_each(|mut lie| lie.set_changed());
}

/// Clears the table and lays out another.
pub fn furnish(world: &mut World, lie: Lie, scenario: &Scenario) {
    clear(world);
    world.spawn_batch([
        (Sculpt::Ground, Finish::Matt),
        (Sculpt::Fixtures, Finish::Matt),
        (Sculpt::Undergrowth, Finish::Matt),
        (Sculpt::Hall, Finish::Unlit),
    ]);
    let mut heights = HashMap::new();
    for prop in lie.landscape.props() {
        let turn = Quat::from_rotation_y(prop.yaw);
        let transform = Transform { translation: lie.lift(prop.at), rotation: turn, scale: Vec3::splat(prop.scale) };
        let measure =
            || gunbai_models::prop(prop.kind, lie.season).positions.iter().map(|it| it[1]).fold(0.0, f32::max);
        let top = transform.translation.y + *heights.entry(prop.kind).or_insert_with(measure) * prop.scale;
        world.spawn((
            Sculpt::Prop(prop.kind),
            Finish::Matt,
            transform,
            Prop { at: prop.at, radius: prop.radius.into(), top },
        ));
    }
    // A skirmish's houses are among the fixtures, but dice and cameras must keep clear of them too.
    for house in scenario.ground().areas.iter().filter(|it| it.cover == Cover::Building) {
        let (low, high) = house.outline.bounds();
        let at = low.midpoint(high);
        world.spawn((
            Prop { at, radius: (high - low).max_element() / 2.0, top: lie.height(at) + 1.6 },
            Visibility::default(),
            OnTable,
        ));
    }
    for side in Side::BOTH {
        let army = &scenario.armies[side];
        world.spawn((
            Sculpt::Tray(side),
            Finish::Matt,
            placed(&lie, Pose::new(lie.shelf(side).centre(), army.edge.inward())),
        ));
        // One that plays a part in the game must not be mistaken for it, and skirmishers have none.
        let is_out_of_place = |figure: Figure| figure == Figure::Tent || figure.is_round();
        if !army.landing && !registry::troops(scenario, side).iter().any(|it| is_out_of_place(it.figure)) {
            pitch_camp(world, &lie, side);
        }
        if let Some(water) = scenario.ground().waterway(army.edge).map(Waterway) {
            if army.landing {
                moor_boats(world, &lie, side, &water);
            }
            world.spawn(water);
        }
    }
    world.insert_resource(lie);
    world.insert_resource(Showing::Table);
}

fn placed(lie: &Lie, pose: Pose) -> Transform {
    Transform::from_translation(lie.lift(pose.at))
        .with_rotation(Quat::from_rotation_y(-pose.facing().to_radians() as f32))
}

/// It is only scenery, so it keeps to the back of the table, and to one side.
fn pitch_camp(world: &mut World, lie: &Lie, side: Side) {
    const RADIUS: f32 = 1.1;
    let (baseline, table) = (lie.size.baseline(lie.edges[side]), lie.size.seen_from(lie.edges[side]));
    let spots = [-0.2, 0.2, -0.38, 0.38].map(|across| baseline.advanced(1.3).slid(across * table.width).at);
    let is_at_the_back = |at: &Point| baseline.local(*at).y < (table.depth / 5.0).min(2.5);
    if let Some(at) = spots.into_iter().filter_map(|near| lie.landscape.clearing(near, RADIUS)).find(is_at_the_back) {
        let prop = Prop { at, radius: RADIUS.into(), top: lie.height(at) + 1.5 };
        world.spawn((Sculpt::Camp(side), Finish::Matt, placed(lie, Pose::new(at, baseline.facing())), prop));
    }
}

fn moor_boats(world: &mut World, lie: &Lie, side: Side, Waterway(water): &Waterway) {
    let count = (water.width / 3.0).clamp(1.0, 24.0) as u8;
    let scale = (water.depth / 2.0).min(1.0);
    for nth in 0..count {
        // Out of step, as boats drawn up in a hurry are.
        let stagger = f64::from(nth * 7 % 5) / 4.0 - 0.5;
        let across = ((f64::from(nth) + 0.5 + stagger * 0.4) / f64::from(count) - 0.5) * water.width * 0.85;
        let pose = Pose::new(water.front, lie.edges[side].inward())
            .slid(across)
            .advanced(-1.05 * scale)
            .turned(stagger * 50.0);
        let transform = placed(lie, pose).with_scale(Vec3::splat(scale as f32));
        world.spawn((Sculpt::Boat(side, nth % gunbai_models::VARIANTS), transform));
    }
}

fn make_room(
    moved: Query<(), Changed<Standing>>,
    bases: Query<&Standing>,
    mut props: Query<(&Prop, &mut Visibility), With<Sculpt>>,
) {
    if moved.is_empty() {
        return;
    }
    for (prop, mut visibility) in &mut props {
        let crowded = bases.iter().any(|Standing(base)| base.distance_to(prop.at) < prop.radius + 0.1);
        visibility.set_if_neq(if crowded { Visibility::Hidden } else { Visibility::Inherited });
    }
}
