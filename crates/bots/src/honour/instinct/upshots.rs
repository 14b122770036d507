//! What an attack may come to, by the rules' own odds, and what each upshot would be worth.

use gunbai_rules::honour::skirmish::{Attack, Length, Trial, Unit};
use gunbai_rules::stored::honour::{Arms, Skill, Territory, Warrior};
use gunbai_rules::table::Point;
use gunbai_rules::view::Status;

use super::net::{Net, Scores};
use super::sketch::Sketch;

/// An upshot that is less likely is not worth a look.
const SLIGHT: f64 = 0.002;

#[derive(Clone, Copy, Debug)]
pub(super) enum Upshot {
    /// The target spends an action.
    Avoided,
    CutDown,
    Stood,
    Wounded,
    Felled,
    Backfired,
}

pub(super) struct Stakes {
    /// If it is made, and misses.
    pub missed: Scores,
    /// That he passes any test of Wits to make it.
    pub begins: f64,
    /// Each with its chance, and what it adds.
    pub upshots: [(Upshot, f64, Scores); 6],
}

impl Upshot {
    /// Whether it came about, from the attacker and the target before and after.
    pub fn is_seen(self, [unit, enemy]: [&Unit; 2], [unit_after, after]: [&Unit; 2]) -> bool {
        let is_cut_down = !after.is_on_table() || after.men() < enemy.men();
        match self {
            Upshot::Avoided => after.actions < enemy.actions,
            Upshot::CutDown => is_cut_down,
            Upshot::Stood => !is_cut_down && after.stood && !enemy.stood,
            Upshot::Wounded => !is_cut_down && after.stood == enemy.stood && after.blood > enemy.blood,
            Upshot::Felled => after.fallen && !enemy.fallen,
            Upshot::Backfired => unit_after.blood > unit.blood,
        }
    }
}

impl Sketch<'_> {
    pub fn scores(&self, net: &Net) -> Scores {
        match [0, 1].map(|force| self.unit((force, 0)).is_on_table()) {
            [true, true] => net.think(&self.signs()).scores,
            [is_alive, _] => Scores::default().map(|_| f32::from(u8::from(is_alive))),
        }
    }

    /// Of an attack from where he is sketched. Those who flee at the sight, and any free move, are left out.
    pub fn stakes(&self, attack: Attack, net: &Net) -> Option<Stakes> {
        let (own, other) = (self.slot(attack.element)?, self.slot(attack.enemy)?);
        let (unit, enemy) = (self.unit(own), self.unit(other));
        let odds = self.battle.odds(unit, attack)?;
        let passes = |is_it: fn(&Trial) -> bool| odds.tests.iter().find(|it| is_it(&it.0)).map(|it| it.3);
        let stays_up = passes(|it| matches!(it, Trial::LastStand(_))).unwrap_or(0.0);
        let stands = odds.cut_down * stays_up / (1.0 - stays_up).max(1e-6);

        let mut missed = self.clone();
        missed.dishonour[own.0] = self.dishonour[own.0].saturating_add(attack.dishonourable.into());
        if attack.shooting {
            let is_spared = self.battle.uses_left(unit.side, Territory::Magazine) > 0;
            missed.unit_mut(own).unloaded = unit.warrior.missile() == Some(Arms::Musket) && !is_spared;
        } else {
            let apart = unit.radius() + enemy.radius() + self.battle.rules().length(Length::Apart);
            missed.place(own, enemy.at + (unit.at - enemy.at).normalize_or(Point::Y) * apart);
        }
        let mut struck = missed.clone();
        struck.unit_mut(other).actions = enemy.actions.saturating_sub(1);
        let after_miss = missed.scores(net);
        let after_strike = if enemy.actions > 0 { struck.scores(net) } else { after_miss };

        let chances = [
            (Upshot::Avoided, odds.forces_avoid),
            (Upshot::CutDown, odds.cut_down),
            (Upshot::Stood, stands),
            (Upshot::Wounded, (odds.wounds - stands).max(0.0)),
            (Upshot::Felled, odds.fells),
            (Upshot::Backfired, odds.backfires),
        ];
        let adds = |upshot| {
            let mut then = if matches!(upshot, Upshot::Backfired) { missed.clone() } else { struck.clone() };
            let hurt = then.unit_mut(if matches!(upshot, Upshot::Backfired) { own } else { other });
            match (upshot, hurt.warrior) {
                (Upshot::Avoided, _) => return less(after_strike, after_miss),
                (Upshot::CutDown, Warrior::Group(arms, men @ 2..)) => {
                    (hurt.warrior, hurt.blood) = (Warrior::Group(arms, men - 1), 0)
                }
                (Upshot::CutDown, _) => hurt.status = Status::Destroyed,
                (Upshot::Stood, _) if hurt.can_play(Skill::Tough) => {
                    (hurt.stood, hurt.played) = (true, hurt.played.iter().chain([Skill::Tough]).collect())
                }
                (Upshot::Stood, _) => (hurt.stood, hurt.blood) = (true, hurt.blood.saturating_add(1)),
                (Upshot::Wounded | Upshot::Backfired, _) => hurt.blood = hurt.blood.saturating_add(1),
                (Upshot::Felled, _) => hurt.fallen = true,
            }
            less(then.scores(net), if matches!(upshot, Upshot::Backfired) { after_miss } else { after_strike })
        };
        let upshots =
            chances.map(|(it, chance)| (it, chance, if chance > SLIGHT { adds(it) } else { Scores::default() }));
        Some(Stakes { missed: after_miss, begins: passes(|it| matches!(it, Trial::Target(_))).unwrap_or(1.0), upshots })
    }
}

fn less(scores: Scores, others: Scores) -> Scores {
    std::array::from_fn(|nth| scores[nth] - others[nth])
}
