//! A palisade more, or one fewer. An army that deploys puts up its own, so only placed troops are given one.

use gunbai_rules::Side;
use gunbai_rules::table::Pose;
use gunbai_rules::view::{Figure, Piece};

use super::change::{Change, Changed, Kind, Patient};

/// The most that are tried in one army.
const MOST: usize = 2;
/// Those who gain by one, the most first.
const FOOT: [Figure; 7] = [
    Figure::Gunner,
    Figure::Ashigaru,
    Figure::Bowman,
    Figure::Spearman,
    Figure::Pikeman,
    Figure::Swordsman,
    Figure::Ronin,
];

/// Along the front of foot who have nobody before them.
pub(super) fn more(patient: &Patient, side: Side) -> Vec<Changed> {
    let army = &patient.scenario.armies[side];
    let fronts = || Side::BOTH.into_iter().flat_map(|it| patient.army(it)).filter_map(|it| it.pose);
    let is_open = |pose: &Pose| {
        !fronts()
            .map(|it| pose.local(it.at))
            .any(|it| it.x.abs() < 0.75 && it.y > -0.01 && it.y < 1.5 && it.length() > 0.01)
    };
    let fence = |piece: &Piece| {
        let pose = piece.pose.filter(is_open)?;
        let scenario = patient.with(|it| it.armies[side].palisades.push(pose))?;
        let words = format!("Give {} a palisade in front of {}", army.name, piece.key);
        Some((Change { kind: Kind::AddPalisade, side: Some(side), words, subject: subject(pose), by: 1 }, scenario))
    };
    let foot = FOOT.into_iter().flat_map(|figure| patient.army(side).iter().filter(move |it| it.figure == figure));
    foot.filter_map(fence).take(MOST).collect()
}

/// The last that is listed, and the first: as a rule they are the ends of a line.
pub(super) fn fewer(patient: &Patient, side: Side) -> Vec<Changed> {
    let army = &patient.scenario.armies[side];
    let remove = |(index, &pose): (usize, &Pose)| {
        let scenario = patient.with(|it| _ = it.armies[side].palisades.remove(index))?;
        let behind = patient.army(side).iter().find(|it| it.pose.is_some_and(|it| it.at.distance(pose.at) < 0.5));
        let place =
            behind.map_or(format!("at ({:.1}, {:.1})", pose.at.x, pose.at.y), |it| format!("in front of {}", it.key));
        let words = format!("Remove the palisade of {} {place}", army.name);
        Some((Change { kind: Kind::RemovePalisade, side: Some(side), words, subject: subject(pose), by: -1 }, scenario))
    };
    let mut all = army.palisades.iter().enumerate();
    all.next_back().into_iter().chain(all.next()).filter_map(remove).collect()
}

fn subject(pose: Pose) -> String {
    format!("{:.1}", pose.at)
}
