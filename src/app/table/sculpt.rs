//! Gives each thing on the table its mesh. Things that look alike share one.

use std::collections::HashMap;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use gunbai_models::{Counter, Kit, PropKind};
use gunbai_rules::view::{Figure, Piece};
use gunbai_rules::{Die, Side};

use super::{Lie, Paint, picture};
use crate::app::Frame;
use crate::app::settings::Settings;

/// Which model an entity is drawn as.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Transform, Visibility, Finish, super::OnTable)]
pub enum Sculpt {
    /// Its depth is in hundredths of a base width.
    Element {
        figure: Figure,
        kit: Kit,
        general: bool,
        depth: u8,
        variant: u8,
    },
    Fallen(Figure, Side, u8),
    Palisade(u8),
    Boat(Side, u8),
    Die(Side, Die),
    Counter(Counter),
    Bag,
    Camp(Side),
    Tray(Side),
    Prop(PropKind),
    Ground,
    Fixtures,
    Undergrowth,
    Hall,
    Arrow,
}

fn variant(piece: &Piece) -> u8 {
    (piece.id.0 % u16::from(gunbai_models::VARIANTS)) as u8
}

impl Sculpt {
    pub fn of(piece: &Piece, lie: &Lie) -> Sculpt {
        let kit = Kit { house: lie.houses.get(piece.id.index()).copied().flatten(), ..lie.kits[piece.side] };
        let depth = (piece.depth * 100.0).round() as u8;
        Sculpt::Element { figure: piece.figure, kit, general: piece.general, depth, variant: variant(piece) }
    }

    pub fn fallen(piece: &Piece) -> Sculpt {
        Sculpt::Fallen(piece.figure, piece.side, variant(piece))
    }

    fn mesh(self, lie: &Lie) -> Mesh {
        picture::mesh(match self {
            Sculpt::Element { figure, kit, general, depth, variant } => {
                gunbai_models::element(figure, kit, general, f32::from(depth) / 100.0, variant, lie.season)
            }
            Sculpt::Fallen(figure, side, variant) => gunbai_models::fallen(figure, lie.kits[side], variant),
            Sculpt::Palisade(variant) => gunbai_models::palisade(lie.period, variant),
            Sculpt::Boat(side, variant) => gunbai_models::boat(lie.kits[side], variant),
            Sculpt::Die(side, Die::Swords) => gunbai_models::sword_die(lie.kits[side]),
            Sculpt::Counter(counter) => gunbai_models::counter(counter),
            Sculpt::Bag => gunbai_models::bag(),
            Sculpt::Die(side, _) => gunbai_models::die(lie.kits[side]),
            Sculpt::Camp(side) => gunbai_models::camp(lie.kits[side], lie.season),
            Sculpt::Tray(side) => {
                gunbai_models::tray(lie.shelf(side).width as f32, lie.shelf(side).depth as f32, lie.kits[side])
            }
            Sculpt::Prop(kind) => gunbai_models::prop(kind, lie.season),
            Sculpt::Ground => lie.landscape.surface(),
            Sculpt::Fixtures => lie.landscape.fixtures(),
            Sculpt::Undergrowth => lie.landscape.undergrowth(),
            Sculpt::Hall => gunbai_models::hall(lie.period, lie.size.far_corner().as_vec2().into()),
            Sculpt::Arrow => {
                let shaft = Mesh::from(Cuboid::new(0.014, 0.014, 0.34)).with_removed_attribute(Mesh::ATTRIBUTE_UV_0);
                let colours = vec![[0.9, 0.8, 0.5, 1.0]; shaft.count_vertices()];
                return shaft.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours);
            }
        })
    }
}

#[derive(Component, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Finish {
    #[default]
    Varnished,
    Matt,
    /// Where a piece would end a move.
    Ghostly,
    /// Its light is painted on.
    Unlit,
}

impl Finish {
    fn paint(self) -> Paint {
        match self {
            Finish::Varnished => Paint::varnished(),
            Finish::Matt => Paint::matt(1.0),
            Finish::Ghostly => Paint::sheer(Vec4::new(1.25, 1.25, 1.25, 0.62), 0.6),
            Finish::Unlit => Paint::unlit(),
        }
    }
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
    (lie, settings): (Res<Lie>, Res<Settings>),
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
            let picture = picture::image(
                lie.painting.clone().unwrap_or_else(|| lie.landscape.paint()),
                settings.quality.unwrap_or_default(),
            );
            paints.add(Paint::ground(images.add(picture)))
        } else {
            made.paints.entry(finish).or_insert_with(|| paints.add(finish.paint())).clone()
        };
        if matches!(finish, Finish::Ghostly | Finish::Unlit) {
            commands.entity(entity).try_insert(NotShadowCaster);
        }
        commands.entity(entity).try_insert((Mesh3d(mesh), MeshMaterial3d(paint)));
    }
}
