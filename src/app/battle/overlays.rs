//! What is chalked on the table: the deployment zone, the selection, and a move's ghost, reach and dangers.

use bevy::prelude::*;
use gunbai_rules::table::{Footprint, Point, Pose};
use gunbai_rules::view::{Fan, Piece, PieceId, Preview};

use super::{Audience, Battle, Counsel, Element, Grip, Hover, Proposal, Shown, Standing, Target};
use crate::app::table::{Chalk, Finish, Lie, Mark, Sculpt};
use crate::app::{Frame, Screen};

const GOLD: Srgba = Srgba::rgb(1.0, 0.86, 0.42);
const WHITE: Srgba = Srgba::rgb(1.0, 0.98, 0.92);
/// No clan wears it, so it shows against any base.
const CHOSEN: Srgba = Srgba::rgb(0.45, 1.0, 0.95);
const DANGER: Srgba = Srgba::rgb(0.95, 0.2, 0.12);
const FIRE: Srgba = Srgba::rgb(1.0, 0.62, 0.2);
/// Enemy zones are shown within this distance of where a move would end.
const CONCERN: f64 = 4.0;

/// An element's zone of control and arc of fire.
#[derive(Component)]
struct ZoneOfControl(PieceId);

#[derive(Component)]
struct DeploymentZone;

/// The selection, the reach of a move, the tape and the spotlight.
#[derive(Component)]
struct Guides;

#[derive(Component)]
struct Ghost;

/// A place that the log has been asked to show.
#[derive(Resource, Default)]
pub struct Spotlight {
    pub at: Option<Point>,
    /// It goes out when the table moves on from this step.
    pub steps: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_deployment_zone, show_zones, show_guides, show_ghosts).in_set(Frame::Overlays));
}

pub(super) fn spawn(world: &mut World, shown: &Shown) {
    world.spawn((DeploymentZone, Chalk::default()));
    world.spawn((Guides, Chalk::default()));
    world.spawn_batch(shown.pieces.iter().map(|it| (ZoneOfControl(it.id), Chalk::default())).collect::<Vec<_>>());
}

/// The move in hand, or else the one suggested.
fn previewed<'a>(proposal: &'a Proposal, counsel: &'a Counsel) -> Option<&'a Preview> {
    proposal.preview.as_ref().or(counsel.suggestion.as_ref().map(|it| &it.preview))
}

fn show_deployment_zone(shown: Res<Shown>, screen: Res<Screen>, mut chalk: Single<&mut Chalk, With<DeploymentZone>>) {
    let zone = shown.summary.deployment_zone.filter(|_| *screen == Screen::Battle);
    let marks = zone
        .into_iter()
        .flat_map(|zone| [Mark::Wash(zone, WHITE.with_alpha(0.03)), Mark::ring(zone.corners(), 0.06, GOLD)]);
    chalk.set_if_neq(Chalk(marks.collect()));
}

fn show_zones(
    (shown, lie): (Res<Shown>, Res<Lie>),
    proposal: Res<Proposal>,
    grip: Res<Grip>,
    (hover, audience): (Res<Hover>, Option<Res<Audience>>),
    mut zones: Query<(&ZoneOfControl, &mut Chalk)>,
) {
    let ghosts = proposal.preview.iter().flat_map(|it| &it.ghosts).map(|(_, pose)| pose.at);
    let movers = grip
        .selected
        .iter()
        .filter_map(|&id| shown.piece(id).pose)
        .map(|it| it.at)
        .filter(|_| proposal.preview.is_some());
    let near: Vec<Point> = ghosts.chain(movers).collect();
    for (ZoneOfControl(id), mut chalk) in &mut zones {
        let piece = shown.piece(*id);
        let ghost = proposal.preview.iter().flat_map(|it| &it.ghosts).find(|(its, _)| its == id).map(|(_, pose)| *pose);
        let threatens = piece.side != shown.summary.side
            && piece.pose.is_some_and(|pose| near.iter().any(|it| it.distance(pose.at) <= CONCERN));
        let studied = proposal.preview.is_none() && hover.target == Target::Piece(*id);
        let mut marks = Vec::new();
        // Onlookers are shown zones only while the demonstrator has stopped to point at them.
        if (threatens || studied || ghost.is_some()) && audience.as_ref().is_none_or(|it| it.speed == 0.0) {
            let zones = shown.position.zones(*id);
            let carried = |arc: Footprint| {
                ghost.map_or(arc, |pose| Footprint { front: pose.advanced(arc.depth).at, ahead: pose.ahead(), ..arc })
            };
            marks.extend(
                zones
                    .shooting
                    .map(carried)
                    .into_iter()
                    .flat_map(|arc| Mark::zone(arc, if ghost.is_some() { WHITE } else { FIRE }, 0.06)),
            );
            marks.extend(
                zones
                    .control
                    .filter(|_| threatens || studied)
                    .into_iter()
                    .flat_map(|zone| Mark::zone(zone, DANGER, 0.22)),
            );
            let fan = |fan: Fan, colour: Srgba| {
                let apex = piece.pose.zip(ghost).map_or(fan.apex, |(from, to)| fan.apex.carried(from, to));
                let outline = Fan { apex, ..fan }.outline();
                // One that goes all round has no edges to its arc.
                let rim = outline.into_iter().skip(usize::from(fan.degrees >= 180.0));
                Mark::ring(rim.map(|it| it.clamp(Point::ZERO, lie.size.far_corner())), 0.04, colour.with_alpha(0.7))
            };
            marks.extend(zones.fire.map(|it| fan(it, if ghost.is_some() { WHITE } else { FIRE })));
            marks.extend(zones.charge.filter(|_| threatens || studied).map(|it| fan(it, DANGER)));
        }
        chalk.set_if_neq(Chalk(marks));
    }
}

/// A line just outside a base.
pub fn border(piece: &Piece, base: &Footprint) -> Vec<Point> {
    if piece.figure.is_round() {
        let rim = |nth: u8| Pose::new(base.centre(), f64::from(nth) * 18.0).advanced(base.width / 2.0 + 0.05).at;
        return (0..20).map(rim).collect();
    }
    let wider = Footprint { width: base.width + 0.07, depth: base.depth + 0.07, ..base.shifted(base.ahead * 0.035) };
    wider.corners().into()
}

fn show_guides(
    battle: Res<Battle>,
    shown: Res<Shown>,
    screen: Res<Screen>,
    (grip, hover, spotlight): (Res<Grip>, Res<Hover>, Res<Spotlight>),
    (proposal, counsel): (Res<Proposal>, Res<Counsel>),
    bases: Query<(&Element, &Standing)>,
    mut chalk: Single<&mut Chalk, With<Guides>>,
) {
    let commanding = shown.commander(&battle).is_some() && shown.summary.bound > 0;
    let (mut marks, acting) = (Vec::new(), shown.position.acting());
    for (element, Standing(base)) in bases.iter().filter(|_| *screen == Screen::Battle) {
        let border = |base| border(shown.piece(element.id), base);
        if grip.selected.contains(&element.id) && (counsel.suggestion.is_none() || grip.gesture.is_some()) {
            marks.push(Mark::ring(border(base), if element.is_round { 0.08 } else { 0.12 }, CHOSEN));
        } else if hover.target == Target::Piece(element.id) {
            marks.push(Mark::ring(border(base), 0.08, WHITE));
        } else if acting == Some(element.id) {
            marks.push(Mark::ring(border(base), 0.09, GOLD));
        } else if commanding && shown.piece(element.id).ready {
            let (width, strength) = shown.manner.ready_ring;
            marks.push(Mark::ring(border(base), width, WHITE.with_alpha(strength)));
        }
    }
    if let Some(preview) = previewed(&proposal, &counsel) {
        let colour = if preview.order.is_some() { WHITE } else { DANGER };
        // Nobody has hold of a suggested move, so the eye needs leading to it.
        let suggested = preview.ghosts.iter().filter(|_| proposal.preview.is_none());
        marks.extend(
            suggested
                .map(|(id, _)| shown.piece(*id))
                .filter_map(|it| Some(Mark::ring(border(it, &it.footprint()?), 0.16, CHOSEN))),
        );
        marks.push(Mark::ring(preview.reach.iter().copied(), 0.04, CHOSEN.with_alpha(0.75)));
        marks.push(Mark::Line { points: preview.trail.clone(), width: 0.06, colour });
        marks.extend(
            preview
                .ghosts
                .iter()
                .map(|&(id, pose)| Mark::ring(border(shown.piece(id), &shown.piece(id).base_at(pose)), 0.06, colour)),
        );
    }
    marks.extend(grip.tape.map(|(from, to)| Mark::Line { points: vec![from, to], width: 0.08, colour: GOLD }));
    let asked_about = shown.query(&battle).and_then(|it| it.at).filter(|_| *screen == Screen::Battle);
    marks.extend(spotlight.at.or(asked_about).map(|at| Mark::circle(at, 1.1, 0.08, GOLD)));
    chalk.set_if_neq(Chalk(marks));
}

fn show_ghosts(
    mut commands: Commands,
    shown: Res<Shown>,
    (proposal, counsel): (Res<Proposal>, Res<Counsel>),
    lie: Res<Lie>,
    mut ghosts: Query<(Entity, &mut Sculpt, &mut Transform), With<Ghost>>,
) {
    let preview = previewed(&proposal, &counsel);
    let pieces = preview
        .iter()
        .flat_map(|it| &it.ghosts)
        .map(|&(id, pose)| (Sculpt::of(shown.piece(id), &lie), lie.stand(pose, shown.piece(id).depth)));
    let mut wanted =
        pieces.chain(preview.and_then(|it| it.palisade).map(|pose| (Sculpt::Palisade(0), lie.stand(pose, 0.0))));
    for (entity, mut sculpt, mut transform) in &mut ghosts {
        match wanted.next() {
            Some((its, stood)) => drop((sculpt.set_if_neq(its), transform.set_if_neq(stood))),
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(wanted.map(|(sculpt, stood)| (Ghost, sculpt, Finish::Ghostly, stood)).collect::<Vec<_>>());
}
