//! Palisades (2.3): placing, crossing and defending them.

use super::{Battle, Element, Illegal, Obstacle};
use crate::Side;
use crate::table::{Footprint, Pose, Sweep, TOLERANCE};
use crate::view::PieceId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palisade {
    pub side: Side,
    pub pose: Pose,
    /// The scenario put it there.
    pub fixed: bool,
    /// Its length, if it is a stretch of a fence.
    pub fence: Option<f32>,
}

impl Palisade {
    #[inline]
    pub fn length(&self) -> f64 {
        self.fence.map_or(1.0, f64::from)
    }

    #[inline]
    pub fn line(&self) -> Footprint {
        Footprint { width: self.length(), ..Footprint::base(self.pose, 0.0) }
    }

    /// How much of a front edge lies along it.
    fn length_along(&self, front: &Pose) -> f64 {
        let place = front.local(self.pose.at);
        let shared = || ((1.0 + self.length()) / 2.0 - place.x.abs()).min(self.length()).max(0.0);
        if place.y.abs() <= TOLERANCE && self.pose.is_parallel(front) { shared() } else { 0.0 }
    }
}

impl Battle {
    /// The stretches of fences come last.
    pub fn palisades(&self) -> &[Palisade] {
        &self.palisades
    }

    /// All but the fences.
    pub(super) fn placed_palisades(&self) -> &[Palisade] {
        &self.palisades[..self.palisades.partition_point(|it| it.fence.is_none())]
    }

    /// One for each ashigaru element that starts on the table.
    pub(super) fn palisades_allowed(&self, side: Side) -> usize {
        self.roster(side)
            .iter()
            .filter(|it| self.profile(it.id).ashigaru && self.recruit(it.id).reserve.is_none())
            .count()
    }

    /// As many as a game can hold, whatever the umpire allows.
    pub(super) fn most_palisades(&self) -> usize {
        2 * self.elements.len()
    }

    pub fn palisades_left(&self, side: Side) -> usize {
        self.palisades_allowed(side).saturating_sub(self.placed_palisades().iter().filter(|it| it.side == side).count())
    }

    /// Touching one is not crossing it.
    pub fn crosses_palisade(&self, sweep: &Sweep) -> bool {
        !self.palisades.is_empty() && sweep.hits_any(self.palisades.iter().map(Palisade::line))
    }

    /// Whether at least half of a front edge lies along palisades.
    pub fn is_along_palisade(&self, front: &Pose) -> bool {
        self.palisades.iter().map(|it| it.length_along(front)).sum::<f64>() >= 0.5 - TOLERANCE
    }

    pub fn defends_palisade(&self, id: PieceId, against: PieceId) -> bool {
        let (element, enemy) = (self.element(id), self.element(against));
        !self.profile(id).mounted
            && self.is_along_palisade(&element.pose)
            && element.pose.local(enemy.base().centre()).y > TOLERANCE
            && element.pose.local(enemy.pose.at).y >= -TOLERANCE
            && !(element.base().front_meets(&enemy.base())
                && enemy.base().front_meets(&element.base())
                && !self.was_there_first(element, enemy))
    }

    fn was_there_first(&self, element: &Element, enemy: &Element) -> bool {
        let owns = || self.palisades.iter().any(|it| it.side == element.side && it.length_along(&element.pose) > 0.0);
        element.arrived < enemy.arrived || element.arrived == enemy.arrived && owns()
    }

    /// What stops a palisade from standing somewhere. Of other palisades, only those whose index `counts` do.
    pub(super) fn palisade_obstruction(&self, pose: Pose, counts: impl Fn(usize) -> bool) -> Option<Obstacle> {
        let line = Sweep::still(Footprint::base(pose, 0.0));
        let clashes = |it: &Palisade| line.hits(&it.line()) || it.length_along(&pose) > TOLERANCE;
        if !self.ground().size.holds(&line) {
            Some(Obstacle::TableEdge)
        } else if self.ground().in_waterway(&line) {
            Some(Obstacle::Waterway)
        } else {
            self.palisades
                .iter()
                .enumerate()
                .any(|(index, it)| (it.fence.is_some() || counts(index)) && clashes(it))
                .then_some(Obstacle::Palisade)
        }
    }

    pub(super) fn judge_palisade(&self, index: Option<usize>, pose: Pose) -> Result<(), Illegal> {
        match index {
            Some(index) => self.judge_lift(index)?,
            None if self.palisades_left(self.side) == 0 => {
                return Err(Illegal::NoPalisadesLeft { allowed: self.palisades_allowed(self.side) });
            }
            None => {}
        }
        let line = Footprint::base(pose, 0.0);
        if !self.in_zone(self.side, &line) {
            return Err(Illegal::OutsideZone(None));
        }
        let horse = || self.on_table().find(|it| self.profile(it.id).mounted && it.base().overlaps(&line));
        let obstacle = self.palisade_obstruction(pose, |other| Some(other) != index);
        obstacle
            .or_else(|| horse().map(|it| Obstacle::Element(it.id)))
            .map_or(Ok(()), |it| Err(Illegal::NoRoom(None, it)))
    }

    pub(super) fn judge_lift(&self, index: usize) -> Result<(), Illegal> {
        let own = self.palisades.get(index).is_some_and(|it| it.side == self.side && !it.fixed);
        if own { Ok(()) } else { Err(Illegal::NotYourPalisade) }
    }
}
