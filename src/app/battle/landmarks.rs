//! Chalks what a scenario adds to the ground: its named areas, its exits, where reserves come on, and who is shaken.

use bevy::prelude::*;
use gunbai_rules::table::{Edge, Footprint, Outline, Point, Pose, Size};

use super::Shown;
use crate::app::Frame;
use crate::app::table::{Chalk, Lie, Mark};

const PRIZE: Srgba = Srgba::rgb(1.0, 0.95, 0.72);
const EXIT: Srgba = Srgba::rgb(0.55, 0.85, 1.0);
const ENTRY: Srgba = Srgba::rgb(1.0, 0.98, 0.92);
const SHAKEN: Srgba = Srgba::rgb(1.0, 0.3, 0.18);
/// In base widths, between the lines that shade an area. A huge area has no more than so many.
const HATCH: f64 = 0.55;
const MOST_HATCHES: f64 = 60.0;

#[derive(Component)]
struct Landmarks;

#[derive(Component)]
struct Waverers;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_ground, show_shaken).run_if(resource_changed::<Shown>).in_set(Frame::Overlays));
}

pub(super) fn spawn(world: &mut World) {
    world.spawn((Landmarks, Chalk::default()));
    world.spawn((Waverers, Chalk::default()));
}

fn show_ground(shown: Res<Shown>, lie: Res<Lie>, mut chalk: Single<&mut Chalk, With<Landmarks>>) {
    let mut marks = Vec::new();
    marks.extend(shown.plot.areas.iter().flat_map(|(_, points)| area(lie.size, points)));
    for &(_, edge) in &shown.plot.exits {
        let band = lie.size.band(edge, 0.0, 0.5, 0.0);
        marks.push(Mark::Wash(band, EXIT.with_alpha(0.22)));
        marks.extend(chevrons(lie.size.baseline(edge).advanced(0.08).turned(180.0), band.width, EXIT));
    }
    marks.extend(shown.plot.reserves.iter().flat_map(|it| gateway(lie.size, it.edge, it.gateway)));
    chalk.set_if_neq(Chalk(marks));
}

pub fn area(table: Size, points: &[Point]) -> Vec<Mark> {
    let points: Vec<Point> = points.iter().map(|it| it.clamp(Point::ZERO, table.far_corner())).collect();
    hatching(&Outline::new(&points)).into_iter().chain([Mark::ring(points, 0.09, PRIZE)]).collect()
}

/// Where a reserve comes on.
pub fn gateway(table: Size, edge: Edge, [from, to]: [Point; 2]) -> impl Iterator<Item = Mark> {
    let inward = table.baseline(edge);
    chevrons(inward.shifted(from.midpoint(to) - inward.at).advanced(0.95), from.distance(to), ENTRY.with_alpha(0.8))
}

fn hatching(outline: &Outline) -> Vec<Mark> {
    let (min, max) = outline.bounds();
    let (size, mut marks) = (max - min, Vec::new());
    let step = HATCH.max(size.element_sum() / MOST_HATCHES);
    for nth in 1..=(size.element_sum() / step) as u32 {
        let from = Point::new(min.x - size.y + f64::from(nth) * step, min.y);
        let to = from + size.y;
        marks.extend(outline.stretches_inside(from, to).into_iter().map(|(start, end)| Mark::Line {
            points: vec![from.lerp(to, start), from.lerp(to, end)],
            width: 0.04,
            colour: PRIZE.with_alpha(0.3),
        }));
    }
    marks
}

/// A row of arrowheads across a width, with their tips abreast of a pose.
fn chevrons(middle: Pose, width: f64, colour: Srgba) -> impl Iterator<Item = Mark> {
    let count = width.round().max(1.0);
    (0..count as u32).map(move |nth| Mark::chevron(middle.slid(f64::from(nth) - (count - 1.0) / 2.0), 0.26, colour))
}

fn show_shaken(shown: Res<Shown>, mut chalk: Single<&mut Chalk, With<Waverers>>) {
    let shaken = shown.plot.commands.iter().filter(|it| it.shaken).flat_map(|it| &it.pieces);
    let halo = |base: Footprint| Footprint {
        width: base.width + 0.3,
        depth: base.depth + 0.3,
        ..base.shifted(base.ahead * 0.15)
    };
    let marks =
        shaken.filter_map(|&id| shown.piece(id).footprint()).map(|it| Mark::Wash(halo(it), SHAKEN.with_alpha(0.55)));
    chalk.set_if_neq(Chalk(marks.collect()));
}
