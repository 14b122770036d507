//! What warriors and blows are worth, in points, by the rules' own odds.

use gunbai_rules::honour::skirmish::{Attack, Battle, Grade, Length, Odds, Trial, Unit};
use gunbai_rules::stored::honour::{Mission, Skill, Warrior};
use gunbai_rules::table::{Point, within};
use gunbai_rules::view::PieceId;

use super::Plan;
use super::plan::Weights;
use super::reach::{approach, blows, turns_left};
use super::threats::Menace;
use super::village::Village;

pub(super) struct Appraiser<'a> {
    pub battle: &'a Battle,
    pub plan: &'a Plan,
    pub weights: Weights,
    pub village: Option<Village<'a>>,
    /// Of one man of each warrior.
    worths: Vec<f64>,
    /// For each attacker and target: what a charge gains if the target cannot avoid it, and if he can.
    charges: Vec<[f64; 2]>,
    pub menaces: Vec<Menace>,
}

impl<'a> Appraiser<'a> {
    pub fn new(battle: &'a Battle, plan: &'a Plan) -> Appraiser<'a> {
        let mut appraiser = Appraiser::of_worths(battle, plan);
        let count = battle.units().len();
        appraiser.worths = battle.units().iter().map(|it| appraiser.worth(it) + appraiser.dismay(it)).collect();
        appraiser.charges = vec![[0.0; 2]; count * count];
        for enemy in battle.on_table() {
            let cases = [0, 1].map(|actions| battle.supposing(&Unit { actions, ..*enemy }));
            for unit in battle.troops(enemy.side.enemy()) {
                let from = (unit.at - enemy.at).normalize_or(Point::Y) * (unit.radius() + enemy.radius());
                let (striker, attack) = (unit.placed(enemy.at + from), Attack::charge(unit.id, enemy.id));
                let gains =
                    cases.each_ref().map(|it| appraiser.harm(unit, enemy, &it.odds_of_striking(&striker, attack)));
                appraiser.charges[unit.id.index() * count + enemy.id.index()] = gains;
            }
        }
        appraiser.menaces = appraiser.find_menaces();
        appraiser
    }

    /// One that knows only what each warrior is worth.
    pub fn of_worths(battle: &'a Battle, plan: &'a Plan) -> Appraiser<'a> {
        let weights = plan.weights;
        let village = (battle.mission() == Mission::HoldTheVillage).then(|| Village::new(battle, weights));
        // What he could still do is worth less as the end comes nearer.
        let use_left = ((turns_left(battle) + 1.0) / 3.0).min(1.0);
        let worth = |unit: &Unit| {
            let (hero, man) = if unit.side == plan.side {
                (weights.own_hero, weights.own_man)
            } else {
                (weights.hero, weights.enemy_man)
            };
            let extras = [
                (battle.mission() == Mission::Clash && unit.warrior.is_hero(), hero),
                (battle.escort() == Some(unit.id), weights.escort),
                (plan.aims.marked.contains(&unit.id), weights.marked),
            ];
            let own = f64::from(unit.profile.points) / if unit.warrior.is_group() { 2.5 } else { 1.0 };
            own * use_left * man
                + extras.iter().filter(|it| it.0).map(|it| it.1).sum::<f64>()
                + village.as_ref().map_or(0.0, |it| it.man(unit))
        };
        let worths = battle.units().iter().map(worth).collect();
        Appraiser { battle, plan, weights, village, worths, charges: Vec::new(), menaces: Vec::new() }
    }

    pub fn worth(&self, unit: &Unit) -> f64 {
        self.worths[unit.id.index()]
    }

    /// What his death would cost in friends who flee at the sight.
    fn dismay(&self, unit: &Unit) -> f64 {
        let (battle, rules) = (self.battle, self.battle.rules());
        let sees = |it: &&Unit| it.id != unit.id && within(it.gap(unit), rules.length(Length::Witness));
        let witnesses = battle.troops(unit.side).filter(sees).filter(|it| it.is_commoner() || !unit.is_commoner());
        let fumbles = |it: &Unit| rules.chances(battle.dice(it, Trial::Shrine))[Grade::Fumble as usize];
        witnesses.map(|it| fumbles(it) * self.worth(it) * f64::from(it.men())).sum()
    }

    /// If the target cannot avoid it, and if he can.
    pub fn charge(&self, unit: &Unit, enemy: &Unit) -> [f64; 2] {
        self.charges[unit.id.index() * self.worths.len() + enemy.id.index()]
    }

    /// What an attack does to its target, less what it may do to the attacker.
    pub fn harm(&self, unit: &Unit, enemy: &Unit, odds: &Odds) -> f64 {
        let weights = &self.weights;
        let stays_up = odds.tests.iter().find(|it| matches!(it.0, Trial::LastStand(_))).map_or(0.0, |it| it.3);
        let stands = odds.cut_down * stays_up / (1.0 - stays_up).max(0.01);
        let share = odds.cut_down + weights.blood * odds.wounds + weights.stand * stands + weights.fall * odds.fells;
        share * self.worth(enemy) + weights.action * odds.forces_avoid * f64::from(enemy.profile.points)
            - weights.blood * odds.backfires * self.worth(unit)
    }

    /// As `harm`, with the opening that it leaves for friends and the price of any dishonour.
    pub fn gain(&self, unit: &Unit, attack: Attack, odds: &Odds) -> f64 {
        let (battle, enemy) = (self.battle, self.battle.unit(attack.enemy));
        let after = |it: &Unit| if it.id == unit.id { *unit } else { *it };
        let friends = battle.troops(unit.side).map(after).filter(|_| odds.forces_avoid > 0.0);
        let to_follow: f64 = friends.map(|it| blows(battle, &it, approach(battle, &it, enemy))[0]).sum();
        let opening = odds.forces_avoid * (to_follow / f64::from(enemy.actions.max(1))).min(1.0) * self.worth(enemy);
        self.harm(unit, enemy, odds) + self.weights.opening * opening
            - if attack.dishonourable { self.disgrace() } else { 0.0 }
    }

    fn disgrace(&self) -> f64 {
        let (battle, rules) = (self.battle, self.battle.rules());
        let loss = |unit: &Unit| {
            let dice = battle.dice(unit, Trial::Shrine);
            let at_stake = if unit.stood { f64::from(unit.profile.points) } else { self.worth(unit) };
            // Even where no test could be passed, a campaign remembers the card.
            (rules.chance_to_pass(dice) - rules.chance_to_pass(dice.max(2) - 1)).max(0.02) * at_stake
        };
        self.weights.dishonour * self.caution() * battle.troops(self.plan.side).map(loss).sum::<f64>()
    }

    /// What he could do next by charging, from where this copy of him stands. A charge at `closely` has its exact odds.
    pub fn promise(&self, unit: &Unit, closely: Option<PieceId>) -> f64 {
        let battle = self.battle;
        let enemies = battle.troops(unit.side.enemy());
        let nearest = enemies.clone().map(|it| unit.gap(it)).fold(f64::INFINITY, f64::min);
        let wits = battle.chance(unit, Trial::Search);
        let promise = |enemy: &Unit| {
            let (mut first, gains) = (approach(battle, unit, enemy), self.charge(unit, enemy));
            // With a move to make first, he may yet find a place from which this enemy is the nearest.
            let passing = |first: f64| if first > 0.0 { wits.sqrt() } else { wits };
            let mut share = None;
            if closely == Some(enemy.id) && unit.gap(enemy) <= battle.speed(unit) {
                let odds = battle.odds(&Unit { fallen: false, ..*unit }, Attack::charge(unit.id, enemy.id));
                let guess = gains[usize::from(enemy.actions > 0)].max(0.01);
                share = odds.map(|it| (self.harm(unit, enemy, &it) / guess).clamp(0.0, 2.0));
                first = if share.is_some() { 0.0 } else { first.max(0.7) };
            }
            let ([now, later], unguarded) = (blows(battle, unit, first), self.weights.unguarded);
            let gain = |open: f64| gains[1] + open * (gains[0] - gains[1]);
            let open = if enemy.actions == 0 { 1.0 } else { unguarded / f64::from(enemy.actions).sqrt() };
            let share = share.unwrap_or(if unit.gap(enemy) > nearest { passing(first) } else { 1.0 });
            share * (now * gain(open) + self.weights.later * later * gain(unguarded))
        };
        self.weights.promise * enemies.map(promise).fold(0.0, f64::max)
    }

    /// For being near those who lead him, or whom he leads.
    pub fn company(&self, unit: &Unit) -> f64 {
        let leads = |leader: &Unit, led: &Unit| {
            let length = match leader.warrior {
                Warrior::Sergeant => Length::Sergeant,
                Warrior::BannerBearer => Length::Banner,
                Warrior::Musician => Length::Musician,
                _ if leader.skills.has(Skill::Drillmaster) || leader.can_play(Skill::BattleCry) => Length::Card,
                _ => return false,
            };
            led.is_commoner() && within(leader.gap(led), self.battle.rules().length(length))
        };
        let friends = self.battle.troops(unit.side).filter(|it| it.id != unit.id);
        self.weights.company * friends.filter(|it| leads(it, unit) || leads(unit, it)).count() as f64
    }
}
