//! A quick guess at what a move would gain, made before the rules are asked. It only decides which get a proper look.

use gunbai_rules::dbx::{Element, Face};
use gunbai_rules::table::Pose;
use smallvec::SmallVec;

use super::Council;
use super::footing::Footing;
use super::threats::{HOPELESS, Placed, horizon, likelihood, open_faces};

/// One element that is free to move, with the enemies that could matter wherever it goes.
pub(super) struct Outlook<'a> {
    pub element: &'a Element,
    pub footing: &'a Footing,
    pub enemies: SmallVec<[Placed<'a>; 16]>,
    /// To the nearest enemy, front to front.
    pub gap: f64,
    /// What its present place is worth.
    here: f64,
}

impl<'a> Council<'a> {
    pub(super) fn outlook(&'a self, element: &'a Element) -> Outlook<'a> {
        let (battle, footing) = (self.battle, self.now.footing(element.id));
        let mut outlook = Outlook { element, footing, enemies: SmallVec::new(), gap: f64::INFINITY, here: 0.0 };
        let furthest = battle.profile(element.id).speed.good + horizon(battle, element).max(3.5);
        for enemy in battle.troops(element.side.enemy()) {
            let squared = enemy.pose.at.distance_squared(element.pose.at);
            outlook.gap = if squared < outlook.gap { squared } else { outlook.gap };
            if squared < furthest * furthest {
                outlook.enemies.push((enemy, self.now.footing(enemy.id)));
            }
        }
        outlook.gap = outlook.gap.sqrt();
        outlook.here = self.spot(&outlook, (element, footing)) + self.now.standings[element.id.index()].trap;
        outlook
    }

    /// For going to a place out of contact, where it would have friends at these shoulders.
    pub(super) fn hunch(&self, outlook: &Outlook, pose: Pose, shoulders: [bool; 2]) -> f64 {
        let mut there = *outlook.element;
        there.pose = pose;
        let Footing { escorts, helpers, .. } = *outlook.footing;
        let helpers = if shoulders == [false; 2] { helpers.saturating_sub(1) } else { helpers.max(1) };
        let footing = Footing {
            shoulders,
            escorts: [0, 1].map(|hand| shoulders[hand] && escorts[hand]),
            helpers,
            ..Footing::glimpsed(self.battle, &there)
        };
        self.spot(outlook, (&there, &footing)) - outlook.here - self.restlessness(outlook.element, pose)
    }

    /// For a charge, with friends coming along at these shoulders.
    pub(super) fn hunch_of_charge(&self, outlook: &Outlook, target: Placed, face: Face, shoulders: [bool; 2]) -> f64 {
        let (element, weights) = (outlook.element, &self.weights);
        let gain =
            self.charge_gain((element, &Footing { shoulders, escorts: shoulders, ..*outlook.footing }), target, face);
        let silenced = self.now.standings[target.0.id.index()].threat.map_or(0.0, |it| it.0);
        let kept = shoulders.iter().filter(|it| **it).count() as f64;
        gain + 0.5 * weights.threat * silenced + weights.shoulder * kept - outlook.here + self.zeal(element.id)
            - f64::from(self.battle.profile(element.id).general) * weights.general_busy
    }

    pub(super) fn restlessness(&self, element: &Element, to: Pose) -> f64 {
        if self.is_at_rest(element.id) { self.weights.restless * element.pose.at.distance(to.at) } else { 0.0 }
    }

    fn spot(&self, outlook: &Outlook, own @ (element, footing): Placed) -> f64 {
        let (battle, weights) = (self.battle, &self.weights);
        let (mut danger, mut promise, mut shots, mut nearest) = (0.0_f64, 0.0_f64, [0.0_f64; 2], f64::INFINITY);
        let best = |charger: Placed, target: Placed, squared: f64, so_far: f64| {
            let furthest = battle.profile(charger.0.id).speed.good + HOPELESS;
            if squared > furthest * furthest || !self.may_charge(charger) {
                return so_far;
            }
            open_faces(charger.0, target).into_iter().flatten().fold(so_far, |best, face| {
                let gain = self.charge_gain(charger, target, face);
                if gain > best { best.max(gain * likelihood(battle, charger, target, face)) } else { best }
            })
        };
        for &enemy in &outlook.enemies {
            let squared = enemy.0.pose.at.distance_squared(element.pose.at);
            nearest = if squared < nearest { squared } else { nearest };
            (danger, promise) = (best(enemy, own, squared, danger), best(own, enemy, squared, promise));
            for (shot, (shooter, target)) in shots.iter_mut().zip([(own, enemy), (enemy, own)]) {
                if self.in_arc(shooter, target).is_some() {
                    *shot = shot.max(self.matchups.shot(shooter.0.id, target.0.id, target.1.shelter()));
                }
            }
        }
        let shoulders = footing.shoulders.iter().filter(|it| **it).count() as f64;
        // Others may be charged or shot at in its place, so only some of the danger goes when it does.
        self.post(element, footing, nearest < 9.0) + weights.shoulder * shoulders - 0.6 * weights.threat * danger
            + (weights.promise + weights.mass) * promise
            + weights.shooting * shots[0]
            - 0.5 * weights.under_fire * shots[1]
    }
}
