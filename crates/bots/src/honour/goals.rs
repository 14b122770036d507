//! Where each warrior is sent, by his orders and by the mission.

use gunbai_rules::honour::skirmish::{Length, Trial, Unit};
use gunbai_rules::stored::honour::Mission;
use gunbai_rules::stored::{Stance, Wing};
use gunbai_rules::table::Point;

use super::appraisal::Appraiser;
use super::reach::{actions_left, moves, walk};
use super::village::middle;

#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub at: Point,
    /// Any nearer gains nothing.
    pub near: f64,
    /// For each move further off.
    pull: f64,
    pub reason: &'static str,
}

impl Appraiser<'_> {
    pub fn goal(&self, unit: &Unit) -> Goal {
        let (battle, weights) = (self.battle, &self.weights);
        let (hero, samurai, commoner) = weights.pull;
        let zeal = if unit.warrior.is_hero() {
            hero
        } else if unit.is_commoner() {
            commoner
        } else {
            samurai
        };
        let stride = f64::from(unit.profile.points) * battle.speed(unit) * (1.5 - self.plan.temper.patience);
        let pull = zeal * stride;
        let to = |at, near, reason| Goal { at, near, pull, reason };
        if battle.escort() == Some(unit.id) {
            return Goal { pull: 2.0 * weights.errand, ..to(battle.home(unit), 0.0, "walks the spy home") };
        }
        let (zone, quarry) = (battle.deployment_zone(unit.side), self.quarry(unit));
        let enemy = quarry.map_or(battle.ground().size.centre(), |it| it.at);
        let hero = battle.hero(unit.side).filter(|it| it.is_on_table() && it.id != unit.id);
        let post = |at, reason| Goal { pull: weights.post * stride, ..to(at, 0.0, reason) };
        match (self.plan.stance(unit), hero) {
            _ if !unit.is_on_table() => {}
            (Stance::Hold | Stance::Reserve, _) => return post(unit.at, "holds its ground"),
            (Stance::Advance(at), _) => return post(at, "advances as it was ordered"),
            (Stance::Withdraw | Stance::CallOff, _) => return post(battle.home(unit), "falls back"),
            (Stance::Screen, Some(hero)) => return post(hero.at.move_towards(enemy, 2.0), "screens its hero"),
            (Stance::Flank(wing), _) if (enemy - unit.at).dot(zone.ahead) > battle.speed(unit) => {
                let out = if wing == Wing::Left { -1.0 } else { 1.0 } * (2.0 + 4.0 * self.plan.temper.flanking);
                return to(enemy + zone.right() * out, 0.0, "works round the flank");
            }
            _ => {}
        }
        let aloof =
            unit.is_commoner() && unit.warrior.missile().is_some() && quarry.is_some_and(|it| battle.sees(unit, it));
        let errand = weights.errand * f64::from(unit.profile.actions) / 3.0;
        let reach = battle.rules().length(Length::Search) + unit.radius();
        match (battle.spy().filter(|_| battle.escort().is_none()), &self.village, self.plan.aims.prize) {
            (Some(spy), ..) if spy.is_on_table() => Goal { pull: errand, ..to(spy.at, reach, "runs for the spy") },
            (Some(_), ..) if let Some(door) = self.door(unit) => {
                Goal { pull: errand, ..to(door, 0.2, "goes to search a house") }
            }
            (_, Some(village), _) if let Some(post) = village.post(unit) => {
                to(post, 0.2, "goes where its men will count")
            }
            (.., Some(prize)) => to(prize, 1.0, "makes for the ground that it must take"),
            _ if battle.escort().is_some_and(|it| battle.unit(it).side != unit.side) => {
                Goal { pull: errand, ..to(enemy, 1.0, "goes after the spy") }
            }
            _ if aloof => to(enemy, weights.aloof, "looks for a shot"),
            _ => to(enemy, battle.speed(unit) / 2.0, "closes on the enemy"),
        }
    }

    /// The enemy who is most worth the walk. One who cannot avoid a blow is worth a step more.
    pub fn quarry(&self, unit: &Unit) -> Option<&Unit> {
        let merit = |it: &Unit| self.worth(it) / (4.0 + unit.at.distance(it.at) + f64::from(it.actions.min(1)));
        self.battle.troops(unit.side.enemy()).max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// The nearest place from which to search.
    fn door(&self, unit: &Unit) -> Option<Point> {
        let off = unit.radius() + self.battle.rules().length(Length::Search) / 2.0;
        let doors = self.battle.objectives().iter().flat_map(|house| {
            let sides = house.points().iter().zip(house.points().iter().cycle().skip(1));
            sides.map(move |(&a, &b)| {
                let along = ((unit.at - a).dot(b - a) / a.distance_squared(b).max(1e-9)).clamp(0.0, 1.0);
                let out = (b - a).perp().normalize_or_zero();
                a.lerp(b, along) + out * off * out.dot(a - middle(house)).signum()
            })
        });
        doors.min_by(|a, b| a.distance(unit.at).total_cmp(&b.distance(unit.at)))
    }

    /// What the mission and his goal make of where this copy of him stands.
    pub fn progress(&self, unit: &Unit, goal: Goal) -> f64 {
        let battle = self.battle;
        let away = (walk(battle, unit.at, goal.at, unit.radius()) - goal.near).max(0.0);
        let mission = match battle.mission() {
            Mission::HoldTheVillage => self.village.as_ref().map_or(0.0, |it| it.value_with(unit)),
            Mission::TheSpy if battle.escort() == Some(unit.id) && away < 0.01 => 10.0 * self.weights.escort,
            Mission::TheSpy if battle.escort().is_none() && away == 0.0 => battle
                .spy()
                .filter(|it| it.is_on_table())
                .map_or(self.weights.promise * self.search(unit), |_| self.find(unit)),
            _ => 0.0,
        };
        mission - goal.pull * away / battle.speed(unit).max(0.1)
    }

    pub fn search(&self, unit: &Unit) -> f64 {
        self.battle.chance(unit, Trial::Search) * self.find(unit)
    }

    /// Having the spy is worth most to one who can get him home soon.
    fn find(&self, unit: &Unit) -> f64 {
        let pace = self.battle.rules().length(Length::Move);
        let needed = moves(unit.at.distance(self.battle.home(unit)), pace);
        let is_in_time = needed <= actions_left(self.battle, unit);
        self.weights.find * if is_in_time { f64::from(unit.profile.actions) / 3.0 } else { 0.05 }
    }
}
