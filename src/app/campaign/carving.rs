//! Gives each thing on the map its mesh and its light. Figures that look alike share one.

use std::collections::HashMap;

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::view::Figure;
use gunbai_rules::view::Period;

use super::Board;
use crate::app::Frame;
use crate::app::table::{MAP_LAYER, Paint, mesh};

/// Part of the map, and cleared away with it.
#[derive(Component, Default)]
#[require(RenderLayers = RenderLayers::layer(MAP_LAYER))]
pub(super) struct OnMap;

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Transform, Visibility, Glow, OnMap)]
pub(super) enum Carving {
    Province(usize, Option<Clan>, Season),
    /// With its sea lines, and the frame.
    Sea,
    Hall,
    Token(Figure, Clan, Season),
    /// A fortress, if true.
    Castle(bool, Option<Clan>),
    Camp(Clan),
}

#[derive(Component, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Glow {
    /// While others are lit.
    Dim,
    #[default]
    Plain,
    /// A legal choice.
    Lit,
    /// Picked, or pointed at.
    Bright,
    /// Its light is painted on.
    Unlit,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (carve, shade).run_if(resource_exists::<Board>).in_set(Frame::Sculpting));
}

fn carve(
    mut commands: Commands,
    wanted: Query<(Entity, &Carving), Changed<Carving>>,
    board: Res<Board>,
    mut shared: Local<HashMap<Carving, Handle<Mesh>>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    if board.is_changed() {
        shared.clear();
    }
    for (entity, &carving) in &wanted {
        let mut make = || {
            meshes.add(mesh(match carving {
                Carving::Province(index, owner, season) => board.atlas.province(index, owner, season),
                Carving::Sea => board.atlas.fixtures(),
                Carving::Hall => gunbai_models::hall(Period::Sengoku, board.atlas.size().as_vec2().into()),
                Carving::Token(figure, clan, season) => gunbai_models::token(figure, clan, season),
                Carving::Castle(fortress, clan) => gunbai_models::castle(fortress, clan),
                Carving::Camp(clan) => gunbai_models::siege_camp(clan),
            }))
        };
        let made = if let Carving::Province(..) = carving {
            make()
        } else {
            shared.entry(carving).or_insert_with(make).clone()
        };
        commands.entity(entity).try_insert(Mesh3d(made));
    }
}

fn shade(
    mut commands: Commands,
    changed: Query<(Entity, &Glow), Changed<Glow>>,
    mut mixed: Local<HashMap<Glow, Handle<Paint>>>,
    mut paints: ResMut<Assets<Paint>>,
) {
    for (entity, &glow) in &changed {
        let mix = || match glow {
            Glow::Dim => Paint::matt(0.5),
            Glow::Plain => Paint::matt(1.0),
            Glow::Lit => Paint::matt(1.2),
            Glow::Bright => Paint::matt(1.6),
            Glow::Unlit => Paint::unlit(),
        };
        let paint = mixed.entry(glow).or_insert_with(|| paints.add(mix()));
        commands.entity(entity).try_insert(MeshMaterial3d(paint.clone()));
    }
}
