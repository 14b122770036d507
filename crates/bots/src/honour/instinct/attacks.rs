//! The signs of what a force could do next: its hunt for the enemy hero, its brawls with the rest, and that hero's peril.

use gunbai_rules::honour::skirmish::Length;
use gunbai_rules::stored::honour::{Ability, Arms, Skill, Warrior};

use super::signs::{add, flag};
use super::sketch::{MOST, Sketch, Slot};

/// For each rank: the hero, other samurai, and commoners.
const OF_HUNT: usize = 14;
const OF_BRAWL: usize = 7;
const OF_PERIL: usize = 9;
pub(super) const OF_ATTACKS: usize = 3 * (OF_HUNT + OF_BRAWL) + OF_PERIL;

/// What one warrior could do to one enemy.
struct Prospect {
    /// What a blow is worth.
    power: f32,
    /// The actions that he must spend before he can charge.
    steps: f32,
    /// How far off the enemy is, in moves, with one more if he must first get up.
    exact: f32,
}

impl Sketch<'_> {
    /// The chance that a token is drawn before the turn ends.
    fn lasts(&self) -> f32 {
        1.0 - 1.0 / (f32::from(self.fates_left) + 1.0)
    }

    fn prospect(&self, slot @ (force, nth): Slot, enemy: usize, aim: i32) -> Prospect {
        let (own, other, way) = (&self.forces[force][nth], &self.forces[1 - force][enemy], self.way(slot, enemy));
        let (unit, walled) = (&own.unit, way.between.walled);
        let guess = way.walk(unit) / self.battle.speed(unit) as f32;
        let moves = way.can_charge[force].map_or(guess, |can| if can { guess.min(1.0) } else { guess.max(1.1) });
        let exact = moves + flag(unit.fallen);
        let is_close = exact <= 1.0;
        let strike = aim + i32::from(other.unit.fallen) + i32::from(is_close && own.height > other.height + 0.2)
            - i32::from(is_close && walled);
        let damage = Self::dice(unit, Ability::Strength) + i32::from(unit.skills.has(Skill::MightyCharge));
        let power = self.passes(strike) * (0.4 + self.passes(damage + i32::from(other.unit.blood)));
        // A cast is much quicker than `ceil`.
        Prospect { power, steps: f32::from((exact - 1e-4) as u8), exact }
    }

    /// What a shot is worth from where he stands.
    fn shot(&self, slot: Slot, enemy: usize, aim: i32) -> f32 {
        let (unit, other, way) = (self.unit(slot), self.unit((1 - slot.0, enemy)), self.way(slot, enemy));
        let Some(range) = self.battle.range(unit).filter(|_| !way.between.hidden) else { return 0.0 };
        let hindrances = [way.between.walled, way.between.screened, other.cautious].map(i32::from);
        let strike = aim + i32::from(unit.skills.has(Skill::KeenEye)) + i32::from(other.men() > 1);
        let is_near = f64::from(way.gap) <= self.battle.rules().length(Length::NearBow);
        let damage = if unit.warrior.missile() == Some(Arms::Musket) { 4 } else { 2 + i32::from(is_near) };
        let power =
            self.passes(strike - hindrances.iter().sum::<i32>()) * (0.4 + self.passes(damage + i32::from(other.blood)));
        power * flag(f64::from(way.gap) <= range)
    }

    pub fn of_attacks(&self, force: usize) -> ([[f32; OF_HUNT]; 3], [[f32; OF_BRAWL]; 3], [f32; OF_PERIL]) {
        let (mut hunts, mut brawls) = ([[0.0; OF_HUNT]; 3], [[0.0; OF_BRAWL]; 3]);
        let mut charges = [0.0; MOST];
        let drillmaster = self.troops(force).find(|it| it.1.skills.has(Skill::Drillmaster));
        for (nth, unit) in self.troops(force) {
            let (slot, rank) = ((force, nth), if unit.is_commoner() { 2 } else { nth.min(1) });
            let is_drilled = rank == 2 && drillmaster.is_some_and(|it| self.is_near(unit, it.1, Length::Card));
            let aim = Self::dice(unit, Ability::Aim) + i32::from(unit.men() > 1) + i32::from(is_drilled);
            let (now, most) = (f32::from(unit.actions), f32::from(unit.profile.actions));
            let ready = flag(unit.actions > 0 && !unit.unloaded);
            let walk = |enemy: usize| self.way(slot, enemy).walk(unit);
            let other = self.troops(1 - force).skip(1).min_by(|a, b| walk(a.0).total_cmp(&walk(b.0)));
            let is_nearer = other.is_some_and(|it| self.way(slot, it.0).gap < self.way(slot, 0).gap);
            let wits = if is_nearer { self.passes(Self::dice(unit, Ability::Wits)) } else { 1.0 };

            let (Prospect { power, steps, exact }, shot) =
                (self.prospect(slot, 0, aim), self.shot(slot, 0, aim) * wits);
            // With a move to make first, he may yet find a place from which the hero is the nearest.
            let (charge, sure) =
                (flag(steps == 0.0) * power * wits, if steps == 0.0 { wits } else { 0.5 + wits / 2.0 });
            charges[nth] = charge * flag(rank == 2);
            // Charges from here; blows in this turn and the next; nearness; shots; and blows before the game ends.
            let hunt = [
                charge * flag(unit.actions > 0),
                charge,
                flag(steps == 0.0 && is_nearer) * power,
                (now - steps).max(0.0) * power * sure / 2.0,
                (most - steps).max(0.0) * power * sure / 2.0,
                (most - (steps - now).max(0.0)).max(0.0) * power / 2.0,
                2.0 * power / (1.0 + exact),
                flag(steps <= 1.0) * power * (2.0 - exact.max(0.0)),
                exact.min(6.0) / if rank == 2 { 12.0 } else { 4.0 },
                2.0 * shot * ready * now,
                2.0 * shot,
                flag(steps <= 1.0) * power,
                flag(steps <= 2.0) * power * (3.0 - exact.max(0.0)) / 2.0,
                (now * self.lasts() + 0.7 * most * f32::from(self.turns_left.min(4)) + 1.0 - exact).max(0.0) * power
                    / 4.0,
            ];
            add(&mut hunts[rank], hunt);

            let Some((enemy, other)) = other else { continue };
            let Prospect { power, steps, .. } = self.prospect(slot, enemy, aim);
            let [soon, later] = [now, most].map(|it| (it - steps).max(0.0) * power / 2.0);
            let (of_rank, shot) = (flag(!other.is_commoner()), self.shot(slot, enemy, aim));
            let [of_rank, common] = [of_rank, 1.0 - of_rank];
            let open = soon * flag(other.actions == 0);
            let brawl = [
                soon * of_rank,
                later * of_rank,
                soon * common,
                later * common,
                open,
                flag(steps == 0.0) / 2.0,
                shot * (1.0 + ready),
            ];
            add(&mut brawls[rank], brawl);
        }
        (hunts, brawls, self.of_peril(force, &hunts, &charges))
    }

    fn of_peril(&self, force: usize, hunts: &[[f32; OF_HUNT]; 3], charges: &[f32; MOST]) -> [f32; OF_PERIL] {
        let hero = self.unit((1 - force, 0));
        // The blows of this turn, of the next, and of all that are left.
        let [now, next, in_all] = [3, 4, 13].map(|sign| hunts.iter().map(|it| it[sign]).sum::<f32>());
        let (frail, lasts) = (1.0 - self.stays_up(1 - force), self.lasts());
        let unmet = (2.0 * now * lasts - 0.4 * f32::from(hero.actions)).max(0.0) / 2.0;
        let sergeants = self.troops(force).filter(|it| it.1.warrior == Warrior::Sergeant);
        let (mut urged, mut urged_now) = (0.0_f32, 0.0_f32);
        for (_, sergeant) in sergeants {
            let reach = self.battle.rules().length(Length::Sergeant) + self.battle.speed(sergeant);
            let led = self
                .troops(force)
                .filter(|it| charges[it.0] > 0.0 && it.1.id != sergeant.id && it.1.gap(sergeant) < reach);
            let best = led.map(|it| charges[it.0]).fold(0.0, f32::max);
            (urged, urged_now) = (urged.max(best), urged_now.max(best * flag(sergeant.actions > 0)));
        }
        let next = next * flag(self.turns_left > 0);
        [
            now * lasts * frail,
            unmet,
            unmet * frail,
            next,
            next * frail,
            2.0 * urged,
            2.0 * urged_now,
            in_all.sqrt(),
            in_all.sqrt() * frail,
        ]
    }
}
