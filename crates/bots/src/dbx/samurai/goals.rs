//! Where each element wants to be, given its orders, and how far it is from there.

use gunbai_rules::dbx::{Element, Face};
use gunbai_rules::stored::{Stance, Wing};
use gunbai_rules::table::{Footprint, Going, Hand, Point, Pose, Sweep, bearing};
use gunbai_rules::view::PieceId;

use super::footing::Footing;
use super::{Council, Weights};
use crate::dbx::formation::{baseline, centre, nearest_enemy};

/// How far outside the enemy's last element a flanking wing goes, and how near to there it turns in.
const WIDE: f64 = 2.0;
const TURN_IN: f64 = 2.0;
/// How far a screen keeps from the enemy, and a reserve behind the line.
const SCREEN: f64 = 3.5;
const RESERVE: f64 = 2.0;
/// Troops that hold go no further than this to help.
const NEARBY: f64 = 6.0;

#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub place: Pose,
    approach: Approach,
    /// So near is near enough.
    slack: f64,
    /// What a base width of the way counts for. Nothing, if it is content where it is.
    pub urgency: f64,
    /// Its quarry is in difficult going, so there is no use in shunning that.
    pub wades: bool,
}

#[derive(Clone, Copy)]
enum Approach {
    /// Facing the way to go while far off, and as the place does when near.
    Heading,
    /// Facing as the place does all the way.
    Square,
}

impl Goal {
    fn heading_for(place: Pose, slack: f64) -> Goal {
        Goal { place, approach: Approach::Heading, slack, urgency: 1.0, wades: false }
    }

    fn keeping_to(place: Pose) -> Goal {
        Goal { approach: Approach::Square, ..Goal::heading_for(place, 0.1) }
    }

    pub fn stay(element: &Element) -> Goal {
        Goal { urgency: 0.0, ..Goal::keeping_to(element.pose) }
    }

    /// In base widths, with an allowance for facing the wrong way.
    #[inline]
    pub fn distance(&self, from: &Pose, weights: &Weights) -> f64 {
        let way = self.place.at - from.at;
        let heading = match self.approach {
            Approach::Heading => (way + 2.0 * self.place.ahead()).normalize_or_zero(),
            Approach::Square => self.place.ahead(),
        };
        (way.length() - self.slack).max(0.0) + weights.facing * (1.0 - heading.dot(from.ahead()))
    }
}

/// A place from which to fight an enemy: his front, an open flank, or an overlap if his front is taken.
struct Opening {
    enemy: PieceId,
    place: Pose,
    face: Face,
    /// The friend who is there already.
    taken_by: Option<PieceId>,
    /// The enemy is fighting or has come level with the line, so even troops that hold will go for him.
    pressing: bool,
    /// He is near to an objective.
    menace: bool,
}

impl Council<'_> {
    pub(super) fn choose_goals(&self) -> Vec<Goal> {
        let (battle, openings) = (self.battle, self.openings());
        let goal = |it: &Element| {
            let is_free = it.side == battle.side() && battle.is_free_to_move(it.id);
            is_free
                .then(|| self.goal(it, &openings))
                .flatten()
                .map(|goal| self.round_fences(it, goal))
                .unwrap_or(Goal::stay(it))
        };
        let mut goals: Vec<Goal> = battle.elements().iter().map(goal).collect();
        // Those that lag hurry, or they would rather stay by a neighbour than follow the army.
        let gap =
            |it: &Element| nearest_enemy(battle, it.pose.at).map_or(0.0, |enemy| enemy.pose.at.distance(it.pose.at));
        let gaps: Vec<(PieceId, f64)> =
            battle.troops(battle.side()).filter(|it| self.attacks(it.id)).map(|it| (it.id, gap(it))).collect();
        let usual = gaps.iter().map(|it| it.1).sum::<f64>() / gaps.len().max(1) as f64;
        for (id, gap) in gaps {
            goals[id.index()].urgency *= 1.0 + self.weights.lagging * (gap - usual).clamp(0.0, 2.0);
        }
        goals
    }

    /// Whether it is to hold, and has no enemy to go for.
    pub(super) fn is_at_rest(&self, id: PieceId) -> bool {
        self.stance(id) == Stance::Hold && self.goals[id.index()].urgency == 0.0
    }

    fn openings(&self) -> Vec<Opening> {
        let (battle, side, home) = (self.battle, self.battle.side(), baseline(self.battle));
        let line = home.local(centre(battle.troops(side).map(|it| it.pose.at))).y;
        let mut openings = Vec::with_capacity(battle.elements().len());
        // Those that sit idle are left alone while there are others to fight.
        let all_idle = battle.troops(side.enemy()).all(|it| battle.is_idle(it.command));
        for enemy in battle.troops(side.enemy()).filter(|it| all_idle || !battle.is_idle(it.command)) {
            let (footing, front) = (self.now.footing(enemy.id), enemy.lined_up_on(Face::Front));
            let menace = self.mission.is_menace(battle, enemy);
            let pressing = menace || footing.fighting || home.local(enemy.pose.at).y < line + 0.5;
            let mut open = |place, face, taken_by| {
                openings.push(Opening { enemy: enemy.id, place, face, taken_by, pressing, menace })
            };
            if footing.fighting {
                for place in [-1.0, 1.0].map(|aside| front.slid(aside)) {
                    let room = Footprint::base(place, 0.5);
                    let is_there =
                        |it: &&Element| it.pose.at.distance_squared(place.at) < 2.5 && it.base().overlaps(&room);
                    open(place, Face::Front, battle.on_table().find(is_there).map(|it| it.id));
                }
                continue;
            }
            open(front, Face::Front, None);
            for (hand, _) in Hand::BOTH.into_iter().zip(footing.shoulders).filter(|(_, shoulder)| !shoulder) {
                let place = enemy.lined_up_on(Face::flank(hand)).advanced(-0.5);
                if place.at.min(battle.ground().size.far_corner() - place.at).min_element() > 1.0 {
                    open(place, Face::flank(hand), None);
                }
            }
        }
        openings
    }

    fn goal(&self, element: &Element, openings: &[Opening]) -> Option<Goal> {
        let (battle, at, home) = (self.battle, element.pose.at, baseline(self.battle));
        let anywhere = || self.quarry(element, openings.iter()).map(|it| it.1);
        if let Some(task) = self.mission.task(element.id) {
            let goal = Goal::heading_for(task.place(battle, element), 0.0);
            return Some(Goal { urgency: self.weights.mission, ..goal });
        }
        match self.stance(element.id) {
            Stance::Attack | Stance::Banzai => anywhere(),
            Stance::Hold => {
                self.quarry(element, openings.iter().filter(|it| it.pressing)).filter(|it| it.0 < NEARBY).map(|it| it.1)
            }
            Stance::Flank(wing) => self.round_the_flank(element, wing).or_else(anywhere),
            Stance::Advance(to) => {
                let wing = battle.troops(element.side).filter(|it| self.stance(it.id) == Stance::Advance(to));
                // Each keeps its place in the wing, or they would all crowd onto one spot.
                let place = to + at - centre(wing.map(|it| it.pose.at));
                Some(Goal::heading_for(Pose::new(place, home.facing()), 0.1))
            }
            Stance::Screen => nearest_enemy(battle, at).map(|enemy| {
                let facing = home.shifted(enemy.pose.at - home.at);
                let range = battle.profile(element.id).range;
                let gap = if range > 0.0 { 0.95 * range } else { SCREEN };
                Goal::keeping_to(facing.advanced(-gap).slid(facing.local(at).x.clamp(-SCREEN, SCREEN)))
            }),
            Stance::Reserve => {
                let line = battle.troops(element.side).filter(|it| self.stance(it.id) != Stance::Reserve);
                line.clone().next()?;
                let post = home.shifted(centre(line.map(|it| it.pose.at)) - home.at).advanced(-RESERVE);
                Some(Goal::keeping_to(post.slid(post.local(at).x.clamp(-RESERVE, RESERVE))))
            }
            Stance::Withdraw | Stance::CallOff => {
                let shore = battle.ground().waterway(battle.army(element.side).edge).map_or(0.0, |it| it.depth);
                let place = home.slid(home.local(at).x).advanced(shore + element.depth);
                Some(Goal { slack: 0.0, urgency: 2.0, ..Goal::keeping_to(place) })
            }
        }
    }

    /// The best of these openings, with how far it is when a good match-up is allowed for.
    fn quarry<'o>(&self, element: &Element, openings: impl Iterator<Item = &'o Opening>) -> Option<(f64, Goal)> {
        let (profile, weights, alone) = (self.battle.profile(element.id), &self.weights, Footing::default());
        let mut best: Option<(f64, Goal, &Element)> = None;
        for opening in openings.filter(|it| it.taken_by.is_none_or(|id| id == element.id)) {
            let bonus = match opening.face {
                Face::Front => 0.0,
                _ if profile.mounted => weights.wide,
                _ => continue,
            } + if opening.menace { NEARBY / 2.0 } else { 0.0 };
            let least =
                (opening.place.at - element.pose.at).abs().max_element() - profile.range - weights.choosy - bonus;
            if best.is_some_and(|it| least > it.0) {
                continue;
            }
            let (enemy, footing) = (self.battle.element(opening.enemy), self.now.footing(opening.enemy));
            let gain = match footing.fighting {
                true => weights.flank,
                false => self.charge_gain(
                    (element, &alone),
                    (enemy, &Footing { shoulders: [false; 2], ..*footing }),
                    opening.face,
                ),
            };
            let goal = Goal::heading_for(opening.place, if gain < 0.0 { 0.9 * profile.range } else { 0.0 });
            let distance = match enemy.pose.local(element.pose.at).y < -0.01 {
                true => enemy.base().centre().distance(element.pose.at),
                false => goal.distance(&element.pose, weights),
            };
            let distance = distance - weights.choosy * gain - bonus;
            if best.is_none_or(|it| distance < it.0) {
                best = Some((distance, goal, enemy));
            }
        }
        let (distance, goal, enemy) = best?;
        let wades = !profile.mounted && self.now.footing(enemy.id).going == Going::Difficult;
        if enemy.pose.local(element.pose.at).y >= -0.01 {
            return Some((distance, Goal { wades, ..goal }));
        }
        // From behind his front, any edge will do.
        let heading = (enemy.base().centre() - element.pose.at).normalize_or_zero();
        Some((
            distance,
            Goal {
                wades,
                ..Goal::heading_for(Pose::new(enemy.base().centre() - heading * 0.6, bearing(heading)), 0.0)
            },
        ))
    }

    /// Horse cannot cross a palisade, so they make for the end of it that gives the shortest way.
    fn round_fences(&self, element: &Element, goal: Goal) -> Goal {
        let (battle, from, to) = (self.battle, element.pose.at, goal.place.at);
        let is_barred = |from: Point, to: Point| {
            from.distance(to) > 0.1 && battle.crosses_palisade(&Sweep::still(Footprint::line(from, to)))
        };
        if !battle.profile(element.id).mounted || !is_barred(from, to) {
            return goal;
        }
        let is_open = |at: &Point| {
            at.min(battle.ground().size.far_corner() - *at).min_element() > 0.5
                && battle.palisades().iter().all(|it| it.line().distance_to(*at) > 0.7)
        };
        let ends = battle.palisades().iter().flat_map(|it| [-1.3, 1.3].map(|aside| it.pose.slid(aside)));
        let gaps = ends.filter(|it| is_open(&it.at) && !is_barred(from, it.at));
        let detour = |it: &Pose| from.distance(it.at) + it.at.distance(to);
        let Some(gap) = gaps.min_by(|a, b| detour(a).total_cmp(&detour(b))) else { return goal };
        let through = if gap.local(to).y > 0.0 { gap } else { gap.turned(180.0) };
        let beyond = if from.distance(gap.at) < 1.0 { 1.2 } else { 0.0 };
        Goal { urgency: goal.urgency, ..Goal::heading_for(through.advanced(beyond), 0.0) }
    }

    /// None once it is round, and may turn in.
    fn round_the_flank(&self, element: &Element, wing: Wing) -> Option<Goal> {
        let (hand, home) = (if wing == Wing::Left { Hand::Left } else { Hand::Right }, baseline(self.battle));
        let out = |it: &Element| home.local(it.pose.at).x * hand.sign();
        let last = self.battle.troops(element.side.enemy()).max_by(|a, b| out(a).total_cmp(&out(b)))?;
        let beside = home.shifted(last.pose.at - home.at).slid(WIDE * hand.sign());
        let inside = beside.at.clamp(Point::ONE, (self.battle.ground().size.far_corner() - 1.0).max(Point::ONE));
        let is_round = element.pose.at.distance(inside) < TURN_IN || beside.local(element.pose.at).y > -1.0;
        (!is_round).then(|| Goal::heading_for(beside.shifted(inside - beside.at), 0.0))
    }
}
