//! Shows the aftermath: the fallen where an element was destroyed, and arrows where one gave way.

use bevy::prelude::*;
use gunbai_rules::Turn;
use gunbai_rules::table::Pose;
use gunbai_rules::view::{Cue, Piece, PieceId};

use super::aftermath::{Aftermath, Blow, Fate};
use crate::app::battle::overlays::border;
use crate::app::battle::{Element, Playback, Shown, Standing};
use crate::app::table::{Chalk, Lie, Mark, Sculpt};

const CHALK: Srgba = Srgba::rgb(1.0, 0.97, 0.88);
/// The fallen lie this far back, or the victor would stand on them when he pursues.
const THROWN: f64 = 1.2;
const FIGHTING: Srgba = Srgba::new(1.0, 0.97, 0.8, 0.85);

#[derive(Component)]
pub(super) struct Fallen(Blow);

#[derive(Component)]
pub(super) struct Arrows;

impl Blow {
    fn resting_place(&self, piece: &Piece, lie: &Lie) -> Pose {
        let has_room = lie.holds(self.to.advanced(-THROWN - 0.75).at);
        if has_room && !piece.figure.is_round() { self.to.advanced(-THROWN) } else { self.to }
    }
}

pub(super) fn take_up_chalk(mut commands: Commands) {
    commands.spawn((Arrows, Chalk::default()));
}

pub(super) fn lay_fallen(
    mut commands: Commands,
    (aftermath, shown, lie): (Res<Aftermath>, Res<Shown>, Res<Lie>),
    lying: Query<(Entity, &Fallen)>,
) {
    let mut wanted: Vec<&Blow> = aftermath.all().iter().filter(|it| it.fate == Fate::Destroyed).collect();
    for (entity, Fallen(blow)) in &lying {
        match wanted.iter().position(|it| *it == blow) {
            Some(already) => drop(wanted.swap_remove(already)),
            None => commands.entity(entity).try_despawn(),
        }
    }
    for &blow in wanted {
        let piece = shown.piece(blow.piece);
        commands.spawn((Fallen(blow), Sculpt::fallen(piece), lie.stand(blow.resting_place(piece, &lie), piece.depth)));
    }
}

pub(super) fn chalk(
    (aftermath, shown, playback): (Res<Aftermath>, Res<Shown>, Res<Playback>),
    lie: Res<Lie>,
    bases: Query<(&Element, &Standing)>,
    mut chalk: Single<&mut Chalk, With<Arrows>>,
) {
    let fighting = playback.so_far().flat_map(|(cue, _)| match cue {
        Cue::Clash { pieces } => pieces.to_vec(),
        Cue::Shoot { shooters, target } => shooters.iter().chain([target]).copied().collect(),
        _ => Vec::new(),
    });
    let fighting: Vec<PieceId> = fighting.collect();
    let ringed = bases.iter().filter(|it| fighting.contains(&it.0.id));
    let mut marks: Vec<Mark> =
        ringed.map(|(it, Standing(base))| Mark::ring(border(shown.piece(it.id), base), 0.11, FIGHTING)).collect();
    // A beaten army's last moments would cover the table in crosses.
    let is_marked = !matches!(shown.turn, Turn::Over(_)) && shown.manner.marks_blows;
    for blow in aftermath.recent().iter().filter(|_| is_marked) {
        let piece = shown.piece(blow.piece);
        if blow.fate == Fate::Destroyed {
            let middle = blow.resting_place(piece, &lie).advanced(-piece.depth / 2.0);
            let [red, green, blue] = gunbai_models::livery(lie.kits[piece.side]).field;
            // A cross in the loser's colour, with its middle left open for the fallen.
            let arm = |turn: f64| Mark::Line {
                points: [0.42, 0.8].map(|out| middle.turned(turn).advanced(out).at).into(),
                width: 0.12,
                colour: Srgba::rgb_u8(red, green, blue),
            };
            marks.extend([45.0, 135.0, 225.0, 315.0].into_iter().flat_map(|turn| arm(turn).edged()));
            continue;
        }
        if blow.step < shown.steps && !piece.pose.is_some_and(|it| it.coincides(&blow.to)) {
            continue;
        }
        let (back, distance) = (blow.from.turned(180.0), blow.from.at.distance(blow.to.at));
        // A recoil's gap is hidden by figures, so it is marked behind the base.
        let tips: Vec<f64> = match blow.fate {
            Fate::Recoiled => [0.45, 0.8, 1.15].map(|behind| distance + piece.depth + behind).into(),
            Fate::Hit(_) => Vec::new(),
            _ => (1..=((distance - piece.depth) / 0.45) as u8).map(|nth| f64::from(nth) * 0.45).collect(),
        };
        marks.extend(tips.into_iter().flat_map(|it| Mark::chevron(back.advanced(it), 0.26, CHALK).edged()));
    }
    chalk.set_if_neq(Chalk(marks));
}
