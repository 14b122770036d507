//! What a move costs (3.1).

use arrayvec::ArrayVec;

use super::{Battle, Distance, Element, Event, Illegal, Surcharge};
use crate::stored::Weather;
use crate::table::{Area, Point};
use crate::view::{PieceId, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub pips: u8,
    surcharges: [Option<Surcharge>; 5],
}

impl Cost {
    pub fn surcharges(&self) -> ArrayVec<Surcharge, 5> {
        self.surcharges.into_iter().flatten().collect()
    }
}

impl Battle {
    /// The PIPs for one move by these elements of the acting command.
    pub fn cost(&self, movers: &[PieceId]) -> Cost {
        let status = self.commander(self.acting_command()).map(|it| it.status);
        let general = self.commander(self.acting_command()).filter(|it| it.is_on_table() && !movers.contains(&it.id));
        self.price([
            (Surcharge::GeneralEvacuated, matches!(status, Some(Status::Evacuated | Status::Exited))),
            (Surcharge::NoGeneral, !matches!(status, Some(Status::OnTable | Status::Evacuated | Status::Exited))),
            (Surcharge::GeneralFighting, general.is_some_and(|it| self.in_close_combat(it.id))),
            (Surcharge::OutOfCommand, general.is_some_and(|it| !self.commands_any(it, movers))),
            (Surcharge::Artillery, movers.iter().any(|&id| self.is_artillery(id))),
        ])
    }

    /// 9.3
    pub(super) fn evacuation_cost(&self) -> Cost {
        let gone = self.commander(self.acting_command()).is_some_and(|it| it.status == Status::Evacuated);
        self.price([(Surcharge::GeneralEvacuated, gone)])
    }

    pub(super) fn afford(&self, cost: Cost) -> Result<Cost, Illegal> {
        if cost.pips <= self.pips() { Ok(cost) } else { Err(Illegal::TooFewPips(cost)) }
    }

    /// `near` has those of the elements that came within marching distance of the enemy.
    pub(super) fn pay(&mut self, elements: Vec<PieceId>, cost: Cost, near: Vec<PieceId>, log: &mut Vec<Event>) {
        let (left, surcharges) = (self.pips().saturating_sub(cost.pips), cost.surcharges().to_vec());
        self.record(Event::PipsSpent { elements, cost: cost.pips, left, surcharges, near }, log);
    }

    fn price<const N: usize>(&self, conditions: [(Surcharge, bool); N]) -> Cost {
        let mut cost = Cost { pips: 1, surcharges: [None; 5] };
        for (slot, (surcharge, _)) in conditions.into_iter().enumerate().filter(|(_, (_, applies))| *applies) {
            let Some(extra) = self.rules().tables.surcharges.get(&surcharge) else { continue };
            cost.pips += extra;
            cost.surcharges[slot] = Some(surcharge);
        }
        cost
    }

    fn commands_any(&self, general: &Element, movers: &[PieceId]) -> bool {
        // Those at hand first, as lines of sight are slow.
        let at_hand = self.rules().distance(Distance::CommandUnseen).min(self.rules().distance(Distance::Command));
        movers.iter().any(|&id| self.element(id).pose.at.distance_squared(general.pose.at) <= at_hand * at_hand)
            || movers.iter().any(|&id| self.commands(general, id))
    }

    fn commands(&self, general: &Element, mover: PieceId) -> bool {
        let (own, theirs) = (general.base(), self.element(mover).base());
        let is_within = |distance| own.is_within(&theirs, distance);
        let in_sight = || {
            let ((a, b), (c, d)) = (own.bounds(), theirs.bounds());
            let screens =
                |it: &Area| (it.cover.hides() || it.cover.is_hill()) && it.outline.may_meet((a.min(c), b.max(d)));
            is_within(self.sight_limit())
                && (!self.ground().areas.iter().any(screens) || {
                    let (from, to) = own.shortest_line(&theirs);
                    self.sees(from, to)
                })
        };
        self.element(mover).this_bound.came_on
            || is_within(self.rules().distance(Distance::Command))
                && (is_within(self.rules().distance(Distance::CommandUnseen)) || in_sight())
    }

    /// How far anyone can see in this weather (2.5).
    pub fn sight_limit(&self) -> f64 {
        match self.weather {
            Weather::Mist => self.rules().distance(Distance::Mist),
            Weather::Fog => self.rules().distance(Distance::Fog),
            Weather::Clear | Weather::Rain | Weather::Snow => f64::INFINITY,
        }
    }

    /// Whether the ground lets one point be seen from another (2.2).
    pub fn sees(&self, from: Point, to: Point) -> bool {
        self.ground().sees(from, to, self.rules().distance(Distance::Fringe))
    }
}
