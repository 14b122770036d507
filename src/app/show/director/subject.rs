//! What matters next.

use bevy::prelude::Vec3;
use gunbai_rules::Side;
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::view::{Cue, Gait, PieceId, Track};

use crate::app::battle::Shown;
use crate::app::table::Lie;

/// The height of a figure's chest.
pub(super) const CHEST: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Subject {
    /// All of it, in its frame.
    Table,
    Field,
    /// An army, as it is introduced.
    Parade(Side),
    /// The field as this side's commander sees it.
    Council(Side),
    Victor(Option<Side>),
    /// The middle of a body of troops, and half its width.
    March {
        from: Pose,
        to: Point,
        spread: f64,
    },
    /// The shooter, and his mark.
    Volley(Pose, Point),
    /// The front of whoever attacks.
    Melee(Pose),
}

impl Subject {
    /// None for a step with nothing to see.
    pub fn of(cues: &[Cue], shown: &Shown) -> Option<Subject> {
        let pose = |id: &PieceId| shown.pieces.get(id.index())?.pose;
        cues.iter().find_map(|cue| match cue {
            Cue::Clash { pieces: [piece, _] } | Cue::Remove { piece, .. } => pose(piece).map(Subject::Melee),
            Cue::Shoot { shooters, target } => Some(Subject::Volley(pose(shooters.first()?)?, pose(target)?.at)),
            Cue::Move { gait: Gait::Placed, .. } | Cue::Roll { .. } => Some(Subject::Field),
            Cue::Move { tracks, .. } => march(tracks),
            Cue::Say { .. } => None,
        })
    }

    /// What must be in the picture, with nothing in the way.
    pub fn spots(&self, lie: &Lie) -> Vec<Vec3> {
        let points = match *self {
            Subject::Table | Subject::Field | Subject::Parade(_) | Subject::Council(_) | Subject::Victor(_) => {
                Vec::new()
            }
            Subject::March { from, to, .. } => vec![from.at, to],
            Subject::Volley(shooter, mark) => vec![shooter.at, mark],
            Subject::Melee(front) => vec![front.advanced(-0.3).at, front.advanced(0.3).at],
        };
        points.into_iter().map(|it| lie.lift(it) + Vec3::Y * CHEST).collect()
    }
}

fn march(tracks: &[Track]) -> Option<Subject> {
    let ends: Vec<(&Pose, &Pose)> = tracks.iter().filter_map(|it| it.path.first().zip(it.path.last())).collect();
    let facing = ends.first()?.1.facing();
    let (from, to) = ends.iter().fold((Point::ZERO, Point::ZERO), |sum, it| (sum.0 + it.0.at, sum.1 + it.1.at));
    let (from, to) = (from / ends.len() as f64, to / ends.len() as f64);
    let spread = ends.iter().map(|it| it.0.at.distance(from)).fold(0.0, f64::max);
    Some(Subject::March { from: Pose::new(from, facing), to, spread })
}
