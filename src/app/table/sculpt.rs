//! Gives each thing on the table its mesh. Things that look alike share one.

use std::collections::HashMap;

use bevy::prelude::*;
use gunbai_models::PropKind;
use gunbai_rules::Side;
use gunbai_rules::view::{Figure, Piece};

use super::Lie;
use super::paint::{self, Paint};
use crate::app::Frame;

/// Which model an entity is drawn as.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Transform, Visibility, Finish, super::OnTable)]
pub enum Sculpt {
    /// Its depth is in hundredths of a base width.
    Element {
        figure: Figure,
        side: Side,
        general: bool,
        depth: u8,
        variant: u8,
    },
    Palisade(u8),
    Boat(Side, u8),
    Die(Side),
    Prop(PropKind),
    Ground,
    Fixtures,
    Shelf,
    Smoke,
    Flash,
}

impl Sculpt {
    pub fn of(piece: &Piece) -> Sculpt {
        let (depth, variant) =
            ((piece.depth * 100.0).round() as u8, (piece.id.0 % u16::from(gunbai_models::VARIANTS)) as u8);
        Sculpt::Element { figure: piece.figure, side: piece.side, general: piece.general, depth, variant }
    }

    fn mesh(self, lie: &Lie) -> Mesh {
        let plain = |shape: Mesh, colour: Color| {
            let colours = vec![colour.to_linear().to_f32_array(); shape.count_vertices()];
            shape.with_removed_attribute(Mesh::ATTRIBUTE_UV_0).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        };
        paint::mesh(match self {
            Sculpt::Element { figure, side, general, depth, variant } => {
                gunbai_models::element(figure, lie.clans[side], general, f32::from(depth) / 100.0, variant, lie.season)
            }
            Sculpt::Palisade(variant) => gunbai_models::palisade(variant),
            Sculpt::Boat(side, variant) => gunbai_models::boat(lie.clans[side], variant),
            Sculpt::Die(side) => gunbai_models::die(lie.clans[side]),
            Sculpt::Prop(kind) => gunbai_models::prop(kind, lie.season),
            Sculpt::Ground => lie.landscape.surface(),
            Sculpt::Fixtures => lie.landscape.fixtures(),
            Sculpt::Shelf => return plain(Cuboid::from_length(1.0).into(), Color::srgb(0.2, 0.125, 0.09)),
            Sculpt::Smoke => return plain(Sphere::new(1.0).mesh().uv(9, 6), Color::WHITE),
            Sculpt::Flash => return plain(Sphere::new(1.0).mesh().uv(6, 4), Color::linear_rgb(4.0, 2.2, 0.4)),
        })
    }
}

#[derive(Component, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Finish {
    #[default]
    Painted,
    /// Where a piece would end a move, and smoke.
    Ghostly,
}

#[derive(Default)]
struct Made {
    meshes: HashMap<Sculpt, Handle<Mesh>>,
    paints: HashMap<Finish, Handle<Paint>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sculpt.in_set(Frame::Sculpting));
}

fn sculpt(
    mut commands: Commands,
    wanted: Query<(Entity, &Sculpt, &Finish), Changed<Sculpt>>,
    lie: Res<Lie>,
    mut made: Local<Made>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut paints: ResMut<Assets<Paint>>,
    mut images: ResMut<Assets<Image>>,
) {
    if lie.is_changed() {
        made.meshes.clear();
    }
    for (entity, &sculpt, &finish) in &wanted {
        let mesh = made.meshes.entry(sculpt).or_insert_with(|| meshes.add(sculpt.mesh(&lie))).clone();
        let paint = if sculpt == Sculpt::Ground {
            paints.add(Paint::solid(Some(images.add(paint::image(lie.landscape.paint())))))
        } else {
            let mix = || match finish {
                Finish::Painted => Paint::solid(None),
                Finish::Ghostly => Paint::sheer(Vec4::new(1.25, 1.25, 1.25, 0.62), 0.6),
            };
            made.paints.entry(finish).or_insert_with(|| paints.add(mix())).clone()
        };
        commands.entity(entity).try_insert((Mesh3d(mesh), MeshMaterial3d(paint)));
    }
}
