//! A scratch copy of the elements near a move, to try things on without touching the battle.

use smallvec::SmallVec;

use crate::dbx::{Battle, Distance, Element, Manner, Obstacle};
use crate::table::{Footprint, Pose, Sweep};
use crate::view::PieceId;

/// Two bases whose fronts are further apart than this cannot touch.
const TWO_BASES: f64 = 2.5;

pub(in crate::dbx) struct Board<'a> {
    pub battle: &'a Battle,
    pub movers: SmallVec<[Element; 8]>,
    pub bystanders: SmallVec<[Element; 24]>,
    /// The bystanders that have had to move.
    pub shifted: SmallVec<[(PieceId, Pose, Manner); 2]>,
}

impl<'a> Board<'a> {
    pub fn new(battle: &'a Battle, ids: &[PieceId], reach: f64) -> Board<'a> {
        let movers: SmallVec<[Element; 8]> = ids.iter().map(|&id| *battle.element(id)).collect();
        let fronts = || movers.iter().map(|it| it.pose.at);
        let beyond = [Distance::LineUp, Distance::MoveUp, Distance::Control].map(|it| battle.rules().distance(it));
        let margin = reach + beyond.into_iter().fold(0.0, f64::max) + TWO_BASES;
        let min = fronts().reduce(|a, b| a.min(b)).unwrap_or_default() - margin;
        let max = fronts().reduce(|a, b| a.max(b)).unwrap_or_default() + margin;
        let near = |it: &&Element| it.pose.at.cmpge(min).all() && it.pose.at.cmple(max).all() && !ids.contains(&it.id);
        Board {
            battle,
            bystanders: battle.on_table().filter(near).copied().collect(),
            movers,
            shifted: SmallVec::new(),
        }
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Element> + Clone {
        let side = self.movers.first().map(|it| it.side);
        self.bystanders.iter().filter(move |it| Some(it.side) != side)
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Element> + Clone {
        self.movers.iter().chain(&self.bystanders)
    }

    /// The enemies that a mover's front edge is against.
    pub fn touched_by(&self, mover: &Element) -> impl Iterator<Item = &Element> {
        let base = mover.base();
        self.enemies().filter(move |enemy| base.front_meets(&enemy.base()))
    }

    pub fn is_engaged(&self, element: &Element) -> bool {
        self.everyone().any(|it| element.is_fighting(it))
    }

    /// What stops an element from being put at a pose by a short free shift, of the ground and these others.
    pub fn obstruction<'b>(
        &self,
        element: &Element,
        pose: Pose,
        others: impl IntoIterator<Item = &'b Element>,
    ) -> Option<Obstacle> {
        let hop = Footprint::line(element.base().centre(), Footprint::base(pose, element.depth).centre());
        let jumps = self.battle.profile(element.id).mounted && self.battle.crosses_palisade(&Sweep::still(hop));
        self.battle.obstruction(element.id, pose, others).or(jumps.then_some(Obstacle::Palisade))
    }

    pub fn shift_bystander(&mut self, id: PieceId, pose: Pose, manner: Manner) {
        self.bystanders.iter_mut().filter(|it| it.id == id).for_each(|it| it.pose = pose);
        self.shifted.push((id, pose, manner));
    }
}
