//! Where each element wants to be, given its orders, and how far it is from there.

use gunbai_rules::dbx::{Battle, Element, Face};
use gunbai_rules::stored::{Stance, Wing};
use gunbai_rules::table::{Footprint, Hand, Point, Pose, bearing};
use gunbai_rules::view::PieceId;

use super::Council;
use super::footing::Footing;
use crate::dbx::formation::{baseline, centre, nearest_enemy};

/// How far outside the enemy's last element a flanking wing goes, and how near to there it turns in.
const WIDE: f64 = 2.0;
const TURN_IN: f64 = 2.0;
/// How far a screen keeps from the enemy, and a reserve behind the line.
const SCREEN: f64 = 3.5;
const RESERVE: f64 = 2.0;
/// Troops that hold go no further than this to help.
const NEARBY: f64 = 6.0;

/// A place from which to fight an enemy: his front, or an overlap if that is taken.
pub(super) struct Opening {
    enemy: PieceId,
    place: Pose,
    footing: Footing,
    /// The friend who is there already.
    taken_by: Option<PieceId>,
    /// The enemy is fighting or has come level with the line, so even troops that hold will go for him.
    pressing: bool,
}

pub(super) fn openings(battle: &Battle, footings: &[Footing]) -> Vec<Opening> {
    let (side, home) = (battle.side(), baseline(battle));
    let line = home.local(centre(battle.troops(side).map(|it| it.pose.at))).y;
    let mut openings = Vec::new();
    for enemy in battle.troops(side.enemy()) {
        let (footing, front) = (footings[enemy.id.index()], enemy.lined_up_on(Face::Front));
        let pressing = footing.fighting || home.local(enemy.pose.at).y < line + 0.5;
        for &aside in if footing.fighting { &[-1.0, 1.0][..] } else { &[0.0] } {
            let place = front.slid(aside);
            let room = Footprint::base(place, 0.5);
            let taken_by = battle.on_table().find(|it| footing.fighting && it.base().overlaps(&room)).map(|it| it.id);
            openings.push(Opening { enemy: enemy.id, place, footing, taken_by, pressing });
        }
    }
    openings
}

#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub place: Pose,
    /// In base widths, with allowances for facing the wrong way and for a poor match-up.
    pub distance: f64,
}

impl Council<'_> {
    pub(super) fn goal(&self, element: &Element) -> Goal {
        let (battle, at) = (self.battle, element.pose.at);
        let home = baseline(battle);
        let stay = Goal { place: element.pose, distance: NEARBY };
        match self.stance(element.id) {
            Stance::Attack | Stance::Banzai => self.quarry(element, |_| true).unwrap_or(stay),
            Stance::Hold => self.quarry(element, |it| it.pressing).filter(|it| it.distance < NEARBY).unwrap_or(stay),
            Stance::Flank(wing) => self.round_the_flank(element, wing).unwrap_or(stay),
            Stance::Advance(to) => {
                let wing = battle.troops(element.side).filter(|it| self.stance(it.id) == Stance::Advance(to));
                // Each keeps its place in the wing, or they would all crowd onto one spot.
                let place = to + battle.element(element.id).pose.at - centre(wing.map(|it| it.pose.at));
                self.heading_for(element, Pose::new(place, home.facing()), 0.1)
            }
            Stance::Screen => nearest_enemy(battle, at).map_or(stay, |enemy| {
                let facing = Pose::new(enemy.pose.at, home.facing());
                let range = battle.profile(element.id).range;
                let gap = if range > 0.0 { 0.95 * range } else { SCREEN };
                self.keeping_to(element, facing.advanced(-gap).slid(facing.local(at).x.clamp(-SCREEN, SCREEN)))
            }),
            Stance::Reserve => {
                let line = battle.troops(element.side).filter(|it| self.stance(it.id) != Stance::Reserve);
                if line.clone().next().is_none() {
                    return stay;
                }
                let post = Pose::new(centre(line.map(|it| it.pose.at)), home.facing()).advanced(-RESERVE);
                self.keeping_to(element, post.slid(post.local(at).x.clamp(-RESERVE, RESERVE)))
            }
            Stance::Withdraw | Stance::CallOff => {
                let shore = battle.ground().waterway(battle.army(element.side).edge).map_or(0.0, |it| it.depth);
                let place = home.slid(home.local(at).x).advanced(shore + element.depth);
                Goal { place, distance: (home.local(element.base().centre()).y - shore).max(0.0) }
            }
        }
    }

    /// Whether it is to hold, and has no enemy to go for.
    pub(super) fn is_at_rest(&self, id: PieceId) -> bool {
        self.stance(id) == Stance::Hold && self.goal(self.battle.element(id)).distance >= NEARBY
    }

    /// The best of the openings that pass a test.
    fn quarry(&self, element: &Element, wanted: impl Fn(&Opening) -> bool) -> Option<Goal> {
        let range = self.battle.profile(element.id).range;
        let open = |it: &&Opening| it.taken_by.is_none_or(|id| id == element.id) && wanted(it);
        let goals = self.openings.iter().filter(open).map(|opening| {
            let gain = if opening.footing.fighting {
                self.weights.flank
            } else {
                let alone = Footing { shoulders: [false; 2], ..opening.footing };
                self.matchups.charge(element.id, opening.enemy, alone.charged_by(&Footing::default()))
            };
            let enemy = self.battle.element(opening.enemy);
            let goal = match enemy.pose.local(element.pose.at) {
                // From behind his front, any edge will do.
                place if place.y < -0.01 => self.closing_on(element, enemy),
                _ => self.heading_for(element, opening.place, if gain < 0.0 { 0.9 * range } else { 0.0 }),
            };
            Goal { distance: goal.distance - self.weights.choosy * gain, ..goal }
        });
        goals.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    fn round_the_flank(&self, element: &Element, wing: Wing) -> Option<Goal> {
        let (hand, home) = (if wing == Wing::Left { Hand::Left } else { Hand::Right }, baseline(self.battle));
        let out = |it: &Element| home.local(it.pose.at).x * hand.sign();
        let last = self.battle.troops(element.side.enemy()).max_by(|a, b| out(a).total_cmp(&out(b)))?;
        let beside = Pose::new(last.pose.at, home.facing()).slid(WIDE * hand.sign());
        let inside = beside.at.clamp(Point::ONE, (self.battle.ground().size.far_corner() - 1.0).max(Point::ONE));
        // By where it stands before the move, so that all its moves are measured against one goal.
        let now = self.battle.element(element.id).pose.at;
        if now.distance(inside) < TURN_IN || beside.local(now).y > -1.0 {
            self.quarry(element, |_| true)
        } else {
            Some(self.heading_for(element, beside.shifted(inside - beside.at), 0.0))
        }
    }

    /// Facing the way to go while far off, and as the place does when near. Within `slack` is near enough.
    fn heading_for(&self, element: &Element, place: Pose, slack: f64) -> Goal {
        let way = place.at - element.pose.at;
        self.measured(element, place, way.length() - slack, (way + 2.0 * place.ahead()).normalize_or_zero())
    }

    /// Facing the enemy all the way.
    fn keeping_to(&self, element: &Element, place: Pose) -> Goal {
        self.measured(element, place, place.at.distance(element.pose.at) - 0.1, place.ahead())
    }

    fn closing_on(&self, element: &Element, enemy: &Element) -> Goal {
        let (heading, length) = (enemy.base().centre() - element.pose.at).normalize_and_length();
        let place = Pose::new(enemy.base().centre() - heading * 0.8, bearing(heading));
        self.measured(element, place, length - 0.5, heading)
    }

    fn measured(&self, element: &Element, place: Pose, length: f64, heading: Point) -> Goal {
        Goal { place, distance: length.max(0.0) + self.weights.facing * (1.0 - heading.dot(element.pose.ahead())) }
    }
}
