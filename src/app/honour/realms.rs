//! Every player's realm as a diorama, side by side on one table.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use gunbai_models::{domain, domain_plots, domain_radius};
use gunbai_rules::honour::campaign::PlayerId;
use gunbai_rules::stored::honour::Territory;
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::table::Point;
use gunbai_rules::view::Period;

use super::Club;
use crate::app::table::{Framing, MAP_LAYER, Paint, Showing, View, mesh};
use crate::app::{Frame, Screen};

/// Between two plinths, and round them all.
const GAP: f64 = 1.2;
const LEAST_TABLE: Point = Point::new(14.0, 10.0);
const CLOTH: [f32; 4] = [0.035, 0.055, 0.1, 1.0];

#[derive(Resource, PartialEq)]
pub struct Realms {
    pub all: Vec<Realm>,
    size: Point,
}

#[derive(Clone, PartialEq)]
pub struct Realm {
    pub player: PlayerId,
    pub clan: Clan,
    pub territories: Vec<Territory>,
    pub centre: Point,
}

impl Realm {
    pub fn radius(&self) -> f64 {
        domain_radius(self.territories.len()).into()
    }

    /// Each territory, with the middle of its tile.
    pub fn plots(&self) -> impl Iterator<Item = (Territory, Point)> {
        let place = |[x, z]: [f32; 2]| self.centre + Point::new(x.into(), (-z).into());
        self.territories.iter().copied().zip(domain_plots(self.territories.len()).into_iter().map(place))
    }
}

impl Realms {
    /// In the order of joining, so that each keeps its place.
    fn of(club: &Club) -> Realms {
        let books = club.books();
        let realm = |player: PlayerId| {
            let territories = books.estate(player).realm.territories;
            Realm { player, clan: books[player].clan, territories, centre: Point::ZERO }
        };
        let mut all: Vec<Realm> = books.players().map(|it| realm(it.id)).collect();
        let cell = all.iter().map(Realm::radius).fold(0.0, f64::max) * 2.0 + GAP;
        let files = (all.len() as f64).sqrt().ceil().max(1.0) as usize;
        let spread = Point::new(files as f64, all.len().div_ceil(files) as f64) * cell;
        let size = (spread + GAP).max(LEAST_TABLE);
        for (nth, realm) in all.iter_mut().enumerate() {
            let place = (Point::new((nth % files) as f64, (nth / files) as f64) + 0.5) * cell - spread / 2.0;
            realm.centre = size / 2.0 + place * Point::new(1.0, -1.0);
        }
        Realms { all, size }
    }

    fn view(&self, of: Option<PlayerId>) -> View {
        match self.all.iter().find(|it| Some(it.player) == of) {
            Some(it) => View::Diorama([it.centre - it.radius() - 0.3, it.centre + it.radius() + Point::new(0.3, 1.5)]),
            None => View::Diorama([Point::ZERO, self.size]),
        }
    }
}

#[derive(Component, PartialEq)]
#[require(Transform, Visibility, RenderLayers = RenderLayers::layer(MAP_LAYER))]
enum Exhibit {
    Realm(Clan, Vec<Territory>),
    /// With its far corner.
    Cloth(Point),
    Hall(Point),
}

pub(super) fn plugin(app: &mut App) {
    let is_at_the_ledger = resource_equals(Screen::Honour).and_then(resource_exists::<Club>);
    app.add_systems(Update, set_out.run_if(is_at_the_ledger).in_set(Frame::Direction));
}

/// Meshes and materials, which are only data until there is a renderer.
pub fn sculpting(app: &mut App) {
    app.add_systems(Update, sculpt.in_set(Frame::Sculpting));
}

pub(super) fn clear(world: &mut World) {
    for entity in world.query_filtered::<Entity, With<Exhibit>>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    world.remove_resource::<Realms>();
}

fn set_out(
    mut commands: Commands,
    (club, realms): (Res<Club>, Option<Res<Realms>>),
    (mut showing, mut framing): (ResMut<Showing>, ResMut<Framing>),
    mut standing: Query<(Entity, &Exhibit, &mut Transform)>,
    mut last: Local<(u64, Option<View>)>,
) {
    let is_stale = std::mem::replace(&mut last.0, club.revision()) != club.revision();
    let Some(realms) = realms.filter(|_| !is_stale) else {
        let realms = Realms::of(&club);
        let placed = |it: &Realm| (Exhibit::Realm(it.clan, it.territories.clone()), it.centre);
        let room = [Exhibit::Cloth(realms.size), Exhibit::Hall(realms.size)].map(|it| (it, Point::ZERO));
        let stood = |at: Point| Transform::from_xyz(at.x as f32, 0.0, -at.y as f32);
        let mut wanted: Vec<_> = realms.all.iter().map(placed).chain(room).collect();
        for (entity, exhibit, mut transform) in &mut standing {
            match wanted.iter().position(|it| it.0 == *exhibit) {
                Some(already) => *transform = stood(wanted.swap_remove(already).1),
                None => commands.entity(entity).despawn(),
            }
        }
        wanted.into_iter().for_each(|(exhibit, at)| _ = commands.spawn((exhibit, stood(at))));
        last.1.take_if(|_| !is_stale);
        return commands.insert_resource(realms);
    };
    let (view, was_elsewhere) = (realms.view(club.viewed), *showing == Showing::Table);
    showing.set_if_neq(Showing::Map(realms.size));
    match last.1.replace(view) {
        Some(before) if !was_elsewhere && before == view => {}
        Some(_) if !was_elsewhere => framing.glide_to(view),
        _ => framing.cut_to(view),
    }
}

fn sculpt(
    mut commands: Commands,
    new: Query<(Entity, &Exhibit), Added<Exhibit>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut paints: ResMut<Assets<Paint>>,
) {
    for (entity, exhibit) in &new {
        let (made, paint) = match exhibit {
            Exhibit::Realm(clan, territories) => (mesh(domain(territories, *clan, Season::Summer)), Paint::matt(1.0)),
            Exhibit::Cloth(size) => (cloth(size.as_vec2()), Paint::matt(1.0)),
            Exhibit::Hall(size) => (mesh(gunbai_models::hall(Period::Sengoku, size.as_vec2().into())), Paint::unlit()),
        };
        commands.entity(entity).try_insert((Mesh3d(meshes.add(made)), MeshMaterial3d(paints.add(paint))));
    }
}

fn cloth(size: Vec2) -> Mesh {
    const THICK: f32 = 0.7;
    let slab = Mesh::from(Cuboid::new(size.x + GAP as f32, THICK, size.y + GAP as f32));
    let slab = slab.translated_by(vec3(size.x, -THICK, -size.y) / 2.0).with_removed_attribute(Mesh::ATTRIBUTE_UV_0);
    let colours = vec![CLOTH; slab.count_vertices()];
    slab.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}
