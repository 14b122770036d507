//! The few things that are worth considering for a unit, and what each would be worth.

use gunbai_rules::messengers::{Action, Length, Unit};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Point, Pose, bearing};

use super::appraisal::{Errand, flanks};

/// A move must gain this much to be made.
const BOTHER: f64 = 0.004;
/// What a very bold daimyo thinks a duel with his rival is worth, beyond its odds.
const GLORY: f64 = 0.6;

/// With no action, the unit stands.
#[derive(Clone, Copy)]
pub(super) struct Idea {
    pub action: Option<Action>,
    pub value: f64,
    pub reason: &'static str,
}

impl Errand<'_> {
    /// The best first.
    pub fn ideas(&self, actions: u8) -> Vec<Idea> {
        let (battle, unit) = (self.appraiser.battle, self.unit);
        let standing = self.place(unit, None);
        let mut ideas = vec![Idea { action: None, value: standing + BOTHER, reason: "" }];
        self.strikes(unit, standing, actions, &mut |idea| ideas.push(idea));
        for (pose, reason) in self.moves() {
            let moved = unit.at(pose);
            let there = self.place(&moved, None);
            let (mut value, mut reason) = (there, reason);
            if actions > 1 {
                self.strikes(&moved, there, 1, &mut |next| {
                    if next.value > value {
                        (value, reason) =
                            (next.value, if next.reason == FLANK { "works round a flank" } else { "closes to strike" });
                    }
                });
            }
            ideas.push(Idea { action: Some(Action::Move(pose)), value, reason });
        }
        for &(foe, _) in self.foes.iter().filter(|it| actions > 1 && battle.judge_challenge(unit, it.0).is_ok()) {
            let [accepted, refused] = self.appraiser.duel([unit, foe]);
            let is_glorious = unit.daimyo && foe.daimyo && self.appraiser.plan.temper.boldness >= 0.85;
            let value = standing + accepted.min(refused) + if is_glorious { GLORY } else { 0.0 };
            ideas.push(Idea { action: Some(Action::Challenge(foe.id)), value, reason: "seeks a duel" });
        }
        ideas.sort_by(|a, b| b.value.total_cmp(&a.value));
        ideas
    }

    /// Each shot and charge from where the unit is supposed to be, made with all its actions.
    fn strikes(&self, unit: &Unit, standing: f64, actions: u8, offer: &mut dyn FnMut(Idea)) {
        let (appraiser, battle) = (self.appraiser, self.appraiser.battle);
        let (speed, range) =
            (battle.rules().row(unit.troop).speed + battle.rules().length(Length::Road), battle.range(unit));
        let is_ahead = |it: &&Unit| {
            let aim = unit.pose.local(it.centre());
            it.side != unit.side
                && aim.y + 1.6 >= aim.x.abs()
                && it.base().may_be_within(&unit.base(), speed.max(range))
        };
        for foe in battle.solids().filter(is_ahead) {
            let dies = |hits: [u8; 3]| {
                hits.iter().filter(|it| it.saturating_mul(actions) >= battle.endurance(foe)).count() as f64 / 3.0
            };
            if let Ok(shot) = battle.shot(unit, foe) {
                let (hits, dies) = (shot.hits(), dies(shot.hits()));
                let after = if dies > 0.0 { self.place(unit, Some((foe.id, dies))) } else { standing };
                let reason = if dies > 0.5 { FINISH } else { "shoots at the best target" };
                offer(Idea {
                    action: Some(Action::Shoot(foe.id)),
                    value: after + appraiser.harm(foe, hits, actions),
                    reason,
                });
            }
            let Ok(charge) = battle.charge(unit, foe) else { continue };
            let (hits, back) = (charge.blow.hits(), charge.path[2].advanced(-battle.rules().length(Length::FallBack)));
            let (harm, dies, reason) = match dies(hits) {
                _ if !foe.troop.is_unit() => (appraiser.worth(foe), 1.0, "rushes the tent"),
                dies if charge.blow.times > 1 => (appraiser.harm(foe, hits, actions), dies, FLANK),
                dies => (appraiser.harm(foe, hits, actions), dies, if dies > 0.5 { FINISH } else { "charges home" }),
            };
            let after = self.place(&unit.at(if dies > 0.5 { charge.path[2] } else { back }), Some((foe.id, dies)));
            offer(Idea { action: Some(Action::Charge(foe.id)), value: after + harm, reason });
        }
    }

    /// Legal moves: a fan of them round the way to its goal, and those that each near enemy suggests.
    fn moves(&self) -> Vec<(Pose, &'static str)> {
        let (battle, unit, plan) = (self.appraiser.battle, self.unit, self.appraiser.plan);
        let (here, speed) = (unit.centre(), battle.rules().row(unit.troop).speed);
        let nearest = |from: Point| {
            let centres = self.foes.iter().map(|it| it.0.centre());
            centres.min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
        };
        let (step, mut moves) = (if battle.palisades().is_empty() { 0.5 } else { 0.25 }, Vec::<(Pose, &str)>::new());
        let mut try_for = |to: Point, watch: Option<Point>, reason| {
            let facings = |from: Point| {
                let watch = watch.or(nearest(from)).map_or(unit.pose.facing(), |it| bearing(it - from).round());
                [watch, unit.pose.facing()]
            };
            let pose = match to == here {
                true => {
                    Some(unit.centred(here, facings(here)[0]).tidied()).filter(|&it| battle.march(unit, it).is_ok())
                }
                false => battle.furthest(unit, to, &facings, step),
            };
            moves.extend(pose.filter(|new| moves.iter().all(|it| !it.0.coincides(new))).map(|it| (it, reason)));
        };
        let onward = match plan.stance(unit) {
            Stance::Advance(_) => "marches to its appointed place",
            Stance::Flank(_) => "swings wide round the enemy",
            Stance::Withdraw | Stance::CallOff => "draws off",
            Stance::Hold | Stance::Reserve => "shifts its ground",
            _ if plan.prize.is_some() || !plan.marked.is_empty() => "makes for the objective",
            _ => "advances on the enemy",
        };
        let way = Pose::new(here, if self.goal == here { unit.pose.facing() } else { bearing(self.goal - here) });
        let far = speed + battle.rules().length(Length::Road);
        try_for(self.goal, None, onward);
        for (turn, distance) in
            [(0.0, speed / 2.0), (25.0, far), (50.0, speed), (50.0, speed / 2.0), (85.0, speed), (135.0, speed)]
        {
            for hand in [-1.0, 1.0].into_iter().take(if turn == 0.0 { 1 } else { 2 }) {
                let reason = if turn > 90.0 { AWAY } else { onward };
                try_for(way.turned(hand * turn).advanced(distance).at, None, reason);
            }
        }
        try_for(way.advanced(-speed).at, None, AWAY);
        let quarry = battle.tent(unit.side.enemy()).filter(|it| it.is_on_table());
        let reach = speed.max(battle.range(unit));
        for foe in self.foes.iter().map(|it| it.0).chain(quarry) {
            let (at, gap) = (foe.centre(), foe.base().distance(&unit.base()));
            if gap < reach {
                try_for(here, Some(at), "turns to face the enemy");
            } else if gap < reach + speed {
                try_for(here + (at - here).normalize_or_zero() * (gap - reach + 0.3), Some(at), "comes within reach");
            }
            if plan.weights.flank > 0.0 && foe.troop.is_unit() {
                let rear = foe.pose.advanced(-foe.depth - 0.6).at;
                let wide = [-1.0, 1.0].map(|hand| foe.pose.slid(hand * 1.9).advanced(-0.1).at);
                let spots = flanks(foe).into_iter().chain(wide).chain([rear]).filter(|it| it.distance(here) <= speed);
                spots.for_each(|it| try_for(it, Some(at), "works round a flank"));
            }
        }
        moves
    }
}

const FLANK: &str = "strikes an open flank";
const FINISH: &str = "means to finish a worn enemy";
const AWAY: &str = "draws back out of danger";
