//! When an element is likely to meet the enemy.

use crate::dbx::{Battle, Distance, Element, Phase};
use crate::table::{Footprint, Pose, Sweep, bearing, within};

/// Only so many of the nearest enemies are tried.
const RIVALS: usize = 6;

impl Battle {
    /// It and an enemy go straight at each other, each with one move a bound, and a march when that is allowed (4.3).
    pub(super) fn first_contact(&self, element: &Element) -> Option<u16> {
        let (bound, side) = match self.phase {
            Phase::Over(_) => return None,
            _ if element.engaged => return Some(self.bound.max(1)),
            _ if self.bound == 0 => (1, self.setup.scenario.first),
            Phase::Shooting | Phase::Fighting => (self.bound + 1, self.side.enemy()),
            _ => (self.bound, self.side),
        };
        let gap = |it: &Element| it.base().distance(&element.base());
        let mut rivals: Vec<&Element> = self.troops(element.side.enemy()).collect();
        rivals.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        let meeting = |rival: &Element| {
            self.meeting(if element.side == side { [element, rival] } else { [rival, element] }, bound)
        };
        rivals.into_iter().take(RIVALS).filter_map(meeting).min()
    }

    /// The first of the pair moves in bound `from`.
    fn meeting(&self, pair: [&Element; 2], from: u16) -> Option<u16> {
        let (start, end) = pair[0].base().shortest_line(&pair[1].base());
        let facing = bearing(end - start);
        let mut fronts = [Pose::new(start, facing), Pose::new(end, facing + 180.0)];
        let (mut gap, mut halts) = (start.distance(end), 0);
        for (bound, turn) in (from..=self.bound_limit()).zip([0, 1].into_iter().cycle()) {
            let stride = |pose: Pose| self.straight_move(&Element { pose, ..*pair[turn] });
            let first = stride(fronts[turn]);
            let second = stride(fronts[turn].advanced(first));
            let may_march =
                self.rules().marches() && !within(gap - first - second, self.rules().distance(Distance::March));
            let gone = first + if may_march { second } else { 0.0 };
            (fronts[turn], gap) = (fronts[turn].advanced(gone), gap - gone);
            halts = if within(gone, 0.0) { halts + 1 } else { 0 };
            if within(gap, 0.0) || halts == 2 {
                return within(gap, 0.0).then_some(bound);
            }
        }
        None
    }

    /// Horse pull up at a palisade, and an idle command waits.
    fn straight_move(&self, element: &Element) -> f64 {
        let full = if self.is_idle(element.command) { 0.0 } else { self.full_move(element) };
        let is_barred = |distance: f64| {
            self.crosses_palisade(&Sweep::still(Footprint::base(element.pose, 0.0).strip_ahead(distance)))
        };
        if !self.profile(element.id).mounted || !is_barred(full) {
            return full;
        }
        let (mut clear, mut barred) = (0.0_f64, full);
        for _ in 0..12 {
            let middle = clear.midpoint(barred);
            *(if is_barred(middle) { &mut barred } else { &mut clear }) = middle;
        }
        clear
    }
}
