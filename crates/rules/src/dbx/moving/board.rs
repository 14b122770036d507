//! A scratch copy of the elements near a move, to try things on without touching the battle.

use smallvec::SmallVec;

use crate::dbx::{Battle, Distance, Element, Manner, Obstacle};
use crate::table::{Footprint, Point, Pose, Sweep};
use crate::view::PieceId;

/// No part of a base is further from the middle of its front than its depth and this.
pub(super) const CORNER: f64 = 0.25;

pub(in crate::dbx) struct Board<'a> {
    pub battle: &'a Battle,
    pub movers: SmallVec<[Element; 12]>,
    /// For each mover, whether it is known to be clear of everything where it now stands.
    pub clear: SmallVec<[bool; 16]>,
    pub friends: SmallVec<[&'a Element; 32]>,
    /// Copies, since they may be shifted.
    pub enemies: SmallVec<[Element; 16]>,
    /// The enemies that have had to move.
    pub shifted: SmallVec<[(PieceId, Pose, Manner); 2]>,
}

impl<'a> Board<'a> {
    #[inline]
    pub fn empty(battle: &'a Battle) -> Board<'a> {
        Board {
            battle,
            movers: SmallVec::new(),
            clear: SmallVec::new(),
            friends: SmallVec::new(),
            enemies: SmallVec::new(),
            shifted: SmallVec::new(),
        }
    }

    /// For one element that may go so far in any direction.
    pub fn around(battle: &'a Battle, id: PieceId, reach: f64) -> Board<'a> {
        let (mut board, at) = (Board::empty(battle), battle.element(id).pose.at);
        board.gather(&[id], (at - reach, at + reach));
        board
    }

    /// Takes in these movers, and whatever could matter to them while their fronts stay in a box.
    pub fn gather(&mut self, ids: &[PieceId], (min, max): (Point, Point)) {
        let battle = self.battle;
        ids.iter().for_each(|&id| self.movers.push(*battle.element(id)));
        self.clear.resize(ids.len(), false);
        let distance = |it| battle.rules().distance(it);
        // A zone of control can be cut short from the corner furthest from the mover.
        let beyond = [
            distance(Distance::LineUp),
            distance(Distance::MoveUp),
            Point::new(1.0, distance(Distance::Control)).length(),
        ];
        let deepest = self.movers.iter().map(|it| it.depth).fold(0.0, f64::max);
        let margin = beyond.into_iter().fold(0.0, f64::max) + deepest + 2.0 * CORNER;
        let (middle, half) = (min.midpoint(max), (max - min) / 2.0 + margin);
        let side = self.movers[0].side;
        for element in battle.elements() {
            let apart = (element.pose.at - middle).abs() - element.depth;
            if apart.x <= half.x && apart.y <= half.y && element.is_on_table() {
                if element.side != side {
                    self.enemies.push(*element);
                } else if !ids.contains(&element.id) {
                    self.friends.push(element);
                }
            }
        }
    }

    pub fn bystanders(&self) -> impl Iterator<Item = &Element> + Clone {
        self.enemies.iter().chain(self.friends.iter().copied())
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Element> + Clone {
        self.movers.iter().chain(self.bystanders())
    }

    /// The enemies that a mover's front edge is against.
    pub fn touched_by(&self, mover: &Element) -> impl Iterator<Item = &Element> {
        self.enemies.iter().filter(move |enemy| enemy.may_touch(mover) && mover.base().front_meets(&enemy.base()))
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
        let battle = self.battle;
        let hop = || Footprint::line(element.base().centre(), Footprint::base(pose, element.depth).centre());
        let jumps = || battle.profile(element.id).mounted && battle.crosses_palisade(&Sweep::still(hop()));
        let placed = Element { pose, ..*element };
        let others = others.into_iter().filter(|it| it.may_touch(&placed));
        battle.obstruction(element.id, pose, others).or_else(|| jumps().then_some(Obstacle::Palisade))
    }

    pub fn shift_enemy(&mut self, id: PieceId, pose: Pose, manner: Manner) {
        self.enemies.iter_mut().filter(|it| it.id == id).for_each(|it| it.pose = pose);
        self.clear.fill(false);
        self.shifted.push((id, pose, manner));
    }
}
