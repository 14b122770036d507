//! A `bevy_picking` backend that casts the pointer's ray at the ground and the bases, and so needs no renderer.

use bevy::ecs::system::SystemParam;
use bevy::picking::PickingSystems;
use bevy::picking::backend::{HitData, PointerHits};
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;
use gunbai_rules::table::{Footprint, Point};

use super::pieces::Palisade;
use super::{Element, Standing, Target};
use crate::app::table::{Lie, TableCamera};
use crate::app::{Frame, Layout};

/// A base is picked by its figures too, up to their hats.
const FIGURE_HEIGHT: f32 = 0.45;
/// The figures of a skirmish are larger.
const WARRIOR_HEIGHT: f32 = 0.65;

/// What the pointer is over.
#[derive(Resource, Default, PartialEq)]
pub struct Hover {
    pub target: Target,
    pub ground: Option<Point>,
    pub screen: Option<Vec2>,
}

/// Between the window, in logical pixels, and the table.
#[derive(SystemParam)]
pub struct Eye<'w, 's> {
    camera: Single<'w, 's, (Entity, &'static Camera, &'static Transform), With<TableCamera>>,
    pub lie: Res<'w, Lie>,
    things: Query<'w, 's, (Entity, &'static Standing, Option<&'static Element>, Option<&'static Palisade>)>,
    visibility: Query<'w, 's, &'static Visibility>,
}

impl Eye<'_, '_> {
    pub fn screen(&self, at: Point, height: f32) -> Option<Vec2> {
        let (_, camera, transform) = *self.camera;
        camera.world_to_viewport(&(*transform).into(), self.lie.lift(at) + Vec3::Y * height).ok()
    }

    fn ray(&self, screen: Vec2) -> Option<Ray3d> {
        let (_, camera, transform) = *self.camera;
        camera.viewport_to_world(&(*transform).into(), screen).ok()
    }

    pub fn ground(&self, screen: Vec2) -> Option<Point> {
        self.lie.strike(self.ray(screen)?)
    }

    /// The nearest base or palisade under a point of the window, and how far off it is.
    pub fn nearest(&self, screen: Vec2) -> Option<(Entity, f32)> {
        let ray = self.ray(screen)?;
        let hits = self.things.iter().filter(|it| self.is_seen(it.0)).filter_map(
            |(entity, Standing(base), element, palisade)| {
                // A palisade is given some thickness in front, and is kept low, so that the men behind it can be pointed at.
                let (base, height) = match palisade {
                    Some(_) => (Footprint { depth: 0.2, ..base.shifted(base.ahead * 0.16) }, FIGURE_HEIGHT / 4.0),
                    None if element.is_some_and(|it| it.is_round) => (*base, WARRIOR_HEIGHT),
                    None => (*base, FIGURE_HEIGHT),
                };
                Some((entity, self.enters(ray, &base, height)?))
            },
        );
        hits.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// A secret reserve is not drawn, and cannot be pointed at.
    fn is_seen(&self, entity: Entity) -> bool {
        self.visibility.get(entity).is_ok_and(|it| *it != Visibility::Hidden)
    }

    fn enters(&self, ray: Ray3d, base: &Footprint, height: f32) -> Option<f32> {
        let floor = self.lie.height(base.centre());
        let local = |point: Vec3| base.local(Lie::flatten(point)).as_vec2().extend(point.y - floor);
        let (origin, heading) = (local(ray.origin), local(ray.get_point(1.0)) - local(ray.origin));
        let half = base.width as f32 / 2.0;
        let (near, far) = (
            (Vec3::new(-half, -base.depth as f32, 0.0) - origin) / heading,
            (Vec3::new(half, 0.0, height) - origin) / heading,
        );
        let (enters, leaves) = (near.min(far).max_element(), near.max(far).min_element());
        (enters <= leaves && leaves > 0.0).then_some(enters)
    }

    fn target_of(&self, entity: Entity) -> Target {
        match self.things.get(entity) {
            Ok((_, _, Some(element), _)) => Target::Piece(element.id),
            Ok((.., Some(Palisade::Placed(index)))) => Target::Palisade(Some(*index)),
            Ok((.., Some(Palisade::Spare))) => Target::Palisade(None),
            _ => Target::Ground,
        }
    }

    pub fn target(&self, screen: Vec2) -> Target {
        self.nearest(screen).map_or(Target::Ground, |(entity, _)| self.target_of(entity))
    }

    /// Every element with where it is drawn.
    pub fn bases(&self) -> impl Iterator<Item = (&Element, &Footprint)> {
        self.things
            .iter()
            .filter(|it| self.is_seen(it.0))
            .filter_map(|(_, Standing(base), element, _)| Some((element?, base)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, cast.in_set(PickingSystems::Backend)).add_systems(Update, hover.in_set(Frame::Input));
}

fn cast(
    pointers: Query<(&PointerId, &PointerLocation)>,
    eye: Eye,
    layout: Res<Layout>,
    mut hits: MessageWriter<PointerHits>,
) {
    for (&pointer, location) in &pointers {
        let screen = location.location().map(|it| it.position).filter(|&at| layout.is_over_table(at));
        if let Some((entity, depth)) = screen.and_then(|at| eye.nearest(at)) {
            hits.write(PointerHits::new(pointer, vec![(entity, HitData::new(eye.camera.0, depth, None, None))], 0.0));
        }
    }
}

fn hover(
    pointers: Query<(&PointerId, &PointerLocation)>,
    hovered: Res<HoverMap>,
    eye: Eye,
    layout: Res<Layout>,
    mut hover: ResMut<Hover>,
) {
    let mouse = pointers.iter().find(|(id, _)| id.is_mouse()).and_then(|(_, it)| it.location());
    let screen = mouse.map(|it| it.position).filter(|&at| layout.is_over_table(at));
    let mut targets = hovered.get(&PointerId::Mouse).into_iter().flat_map(|it| it.keys()).map(|&it| eye.target_of(it));
    let target = targets.find(|it| *it != Target::Ground).unwrap_or_default();
    hover.set_if_neq(Hover { target, screen, ground: screen.and_then(|at| eye.ground(at)) });
}
