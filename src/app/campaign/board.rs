//! An entity for each province and each figure on the map, kept as the campaign has them.

use bevy::prelude::*;
use gunbai_models::Atlas;
use gunbai_rules::campaign::{self as rules, ClanId, Fort, Prompt, ProvinceId, Troops, Unit};
use gunbai_rules::stored::{Map, Season};
use gunbai_rules::table::Point;
use gunbai_rules::view::Figure;

use super::carving::{Carving, Glow, OnMap};
use super::{Hand, Pointed, Seen};
use crate::app::Frame;
use crate::app::table::View;

/// A provincial force is shown by no more figures than this. Its label has the count.
const MEN_SHOWN: usize = 3;

#[derive(Resource)]
pub struct Board {
    pub atlas: Atlas,
    /// The corners of the part that figures stand on.
    settled: [Point; 2],
}

impl Board {
    pub(super) fn new(map: &Map) -> Board {
        let atlas = Atlas::new(map);
        let centres = (0..map.provinces.len()).map(|index| atlas.centre(index));
        let [low, high] = centres.fold([atlas.size(), Point::ZERO], |[low, high], at| [low.min(at), high.max(at)]);
        Board { atlas, settled: [low - 2.0, high + 2.0] }
    }

    pub fn centre(&self, at: ProvinceId) -> Point {
        self.atlas.centre(at.index())
    }

    pub fn lift(&self, at: Point) -> Vec3 {
        Vec3::new(at.x as f32, self.atlas.height(at), -at.y as f32)
    }

    /// Of the figures there: as large as the province has room for.
    pub fn scale(&self, at: ProvinceId) -> f64 {
        (self.atlas.room(at.index()) * 2.2).clamp(2.1, 3.3)
    }

    pub fn whole(&self) -> View {
        View::Map(self.settled)
    }

    pub fn around(&self, at: ProvinceId, reach: f64) -> View {
        let half = Point::new(reach, reach * 0.6);
        View::Map([self.centre(at) - half, self.centre(at) + half])
    }
}

#[derive(Component)]
struct Province(ProvinceId);

/// A figure, a castle or a camp, and where it is going.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Figurine {
    role: Role,
    pub at: ProvinceId,
    pub goal: Transform,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// The same figure wherever it goes, so that it is seen to march.
    Army(ClanId, u8),
    Standing(ProvinceId, usize),
}

pub(super) fn plugin(app: &mut App) {
    let systems = (set_out.run_if(resource_exists_and_changed::<Seen>.or_else(resource_added::<Board>)), light, glide);
    let is_laid_out = resource_exists::<Board>.and_then(resource_exists::<Seen>);
    app.add_systems(Update, systems.run_if(is_laid_out).in_set(Frame::Overlays));
}

pub(super) fn clear(world: &mut World) {
    for entity in world.query_filtered::<Entity, With<OnMap>>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    world.remove_resource::<Board>();
}

pub(super) fn lay_out(world: &mut World, board: Board) {
    let campaign = &world.resource::<Seen>().campaign;
    let provinces: Vec<_> = campaign.provinces().map(|at| (Province(at), land(campaign, at))).collect();
    world.spawn_batch(provinces);
    world.spawn(Carving::Sea);
    world.spawn((Carving::Hall, Glow::Unlit));
    world.insert_resource(board);
}

fn land(campaign: &rules::Campaign, at: ProvinceId) -> Carving {
    let owner = campaign[at].owner().map(|clan| campaign.clan(clan));
    Carving::Province(at.index(), owner, campaign.season())
}

/// What stands in a province, each with its place about the centre.
fn tableau(campaign: &rules::Campaign, at: ProvinceId) -> Vec<(Option<Role>, Carving, Point)> {
    let holding = campaign[at];
    let colours = |clan: ClanId| campaign.clan(clan);
    let token = |figure, troops: Troops| Carving::Token(figure, colours(troops.clan), Season::Summer);
    let mut pieces = Vec::new();
    let castle = Point::new(0.0, if holding.besieger().is_some() { 0.15 } else { 0.35 });
    pieces.extend(
        holding.fort.map(|it| (None, Carving::Castle(it == Fort::Fortress, holding.owner().map(colours)), castle)),
    );
    pieces.extend(holding.besieger().map(|clan| (None, Carving::Camp(colours(clan)), castle)));
    let front = if holding.fort.is_some() { -0.35 } else { 0.0 };
    for (troops, inside) in [(holding.field, false), (holding.keep, true)] {
        let Some(troops) = troops else { continue };
        // Only its daimyo shows over the walls, and a leaderless army is shown by a swordsman.
        let men: Vec<Unit> = troops.host.provincial.units().take(if inside { 0 } else { MEN_SHOWN }).collect();
        let general = if troops.host.army.has(Unit::Daimyo) { Figure::Daimyo } else { Figure::Swordsman };
        let army = troops.banner.map(|banner| Some(Role::Army(troops.clan, banner)));
        let place =
            if inside { Point::new(0.45, 0.4) } else { Point::new(if men.is_empty() { 0.0 } else { -0.22 }, front) };
        pieces.extend(army.map(|role| (role, token(general, troops), place)));
        for (nth, &unit) in men.iter().enumerate() {
            let place = match army {
                Some(_) => Point::new(0.3 + 0.14 * (nth % 2) as f64, front - 0.15 + 0.22 * nth as f64),
                None => Point::new(0.27 * (nth as f64 - (men.len() - 1) as f64 / 2.0), front + 0.12 * (nth % 2) as f64),
            };
            pieces.push((None, token(figure(unit), troops), place));
        }
    }
    pieces
}

fn figure(unit: Unit) -> Figure {
    match unit {
        Unit::Daimyo => Figure::Daimyo,
        Unit::Archer => Figure::Bowman,
        Unit::Swordsman => Figure::Swordsman,
        Unit::Gunner => Figure::Gunner,
        Unit::Spearman => Figure::Spearman,
        Unit::Ronin => Figure::Ronin,
    }
}

fn set_out(
    mut commands: Commands,
    (seen, board): (Res<Seen>, Res<Board>),
    mut provinces: Query<(&Province, &mut Carving)>,
    mut standing: Query<(Entity, &mut Figurine, &mut Carving), Without<Province>>,
) {
    let campaign = &seen.campaign;
    for (Province(at), mut carving) in &mut provinces {
        carving.set_if_neq(land(campaign, *at));
    }
    let mut wanted = Vec::new();
    for at in campaign.provinces() {
        for (nth, (role, carving, place)) in tableau(campaign, at).into_iter().enumerate() {
            // Figures face the viewer, a little turned so that their flags show.
            let (turn, size) = if matches!(carving, Carving::Token(..)) { (2.6, 1.3) } else { (0.35, 0.78) };
            let goal = Transform::from_translation(board.lift(board.centre(at) + place * board.scale(at)))
                .with_rotation(Quat::from_rotation_y(turn))
                .with_scale(Vec3::splat(board.scale(at) as f32 * size));
            wanted.push((Figurine { role: role.unwrap_or(Role::Standing(at, nth)), at, goal }, carving));
        }
    }
    for (entity, mut figurine, mut carving) in &mut standing {
        match wanted.iter().position(|it| it.0.role == figurine.role).map(|index| wanted.swap_remove(index)) {
            Some((its, carved)) => drop((figurine.set_if_neq(its), carving.set_if_neq(carved))),
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(wanted.into_iter().map(|(figurine, carving)| (figurine, carving, figurine.goal)));
}

fn glide(time: Res<Time<Real>>, mut figurines: Query<(&Figurine, &mut Transform)>) {
    let seconds = time.delta_secs().min(0.2);
    for (Figurine { goal, .. }, mut transform) in &mut figurines {
        let left = goal.translation.distance(transform.translation);
        let translation = transform.translation.move_towards(goal.translation, (4.0 + left * 4.0) * seconds);
        transform.set_if_neq(Transform { translation, ..*goal });
    }
}

fn light(seen: Res<Seen>, hand: Res<Hand>, pointed: Res<Pointed>, mut provinces: Query<(&Province, &mut Glow)>) {
    let (lit, pointed) = (hand.lit(&seen), pointed.0.map(|it| it.0));
    let contested = seen.campaign.clash().map(|it| [it.attack.from, it.attack.target]);
    // A player who is choosing which force to use needs to read the whole map.
    let is_surveying = hand.picked.is_none() && matches!(seen.asked, Some((_, Prompt::War)));
    let is_narrowed = !lit.is_empty() && !is_surveying || contested.is_some();
    for (&Province(at), mut glow) in &mut provinces {
        let is_beside = pointed.is_some_and(|it| seen.campaign.border(it, at).is_some());
        glow.set_if_neq(match () {
            () if pointed == Some(at) || hand.picked.is_some_and(|it| it.0 == at) => Glow::Bright,
            () if lit.contains(&at) || contested.is_some_and(|it| it.contains(&at)) => Glow::Lit,
            () if is_narrowed && !is_beside => Glow::Dim,
            () => Glow::Plain,
        });
    }
}
