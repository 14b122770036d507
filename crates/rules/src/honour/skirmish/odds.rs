//! The exact chances of a test, and of a whole attack.

use arrayvec::ArrayVec;

use super::pools::count;
use super::{Attack, Battle, Pool, Rulebook, Trial, Unit};
use crate::stored::honour::Skill;
use crate::view::PieceId;

/// No test throws more.
pub(super) const MOST_DICE: u8 = 20;

/// With every card and territory that acts by itself. A Castle's re-roll is a choice, and is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    /// The target, or one man of a group, after any test to stay up.
    pub cut_down: f64,
    /// The target takes a blood drop, or else the attacker does. No two of these three come together.
    pub wounds: f64,
    pub backfires: f64,
    /// The target must spend an action to avoid it.
    pub forces_avoid: f64,
    /// The target falls, whatever the damage then does.
    pub fells: f64,
    /// Each test that may be thrown, with who throws it and the chance that it passes if it is.
    pub tests: ArrayVec<(Trial, PieceId, Pool, f64), 5>,
}

/// The chance of each grade, by the number of dice.
pub(super) fn grade_chances(rules: &Rulebook) -> Vec<[f64; 4]> {
    const MOST: usize = MOST_DICE as usize;
    let faces = f64::from(rules.die().iter().sum::<u16>());
    let [cross, blank, one, two, ..] = rules.die().map(|it| f64::from(it) / faces);
    // By swords, and then by crosses.
    let mut spread = [[0.0; MOST + 2]; 2 * MOST + 3];
    spread[0][0] = 1.0;
    let mut add_die = |dice: usize| {
        let (before, mut grades) = (std::mem::replace(&mut spread, [[0.0; MOST + 2]; 2 * MOST + 3]), [0.0; 4]);
        for (swords, crosses) in (0..=2 * dice).flat_map(|swords| (0..=dice).map(move |crosses| (swords, crosses))) {
            let chance = before[swords][crosses];
            grades[rules.grade(swords, crosses) as usize] += chance;
            spread[swords][crosses + 1] += chance * cross;
            spread[swords][crosses] += chance * blank;
            spread[swords + 1][crosses] += chance * one;
            spread[swords + 2][crosses] += chance * two;
        }
        grades
    };
    (0..=MOST).map(&mut add_die).collect()
}

impl Battle {
    /// Of an attack from where this copy of him stands, whoever's turn it is. None if he cannot make it.
    pub fn odds(&self, unit: &Unit, attack: Attack) -> Option<Odds> {
        let route = self.judge_attack(unit, attack).ok()?;
        let striker = route.map_or(*unit, |it| unit.placed(it.end()));
        Some(self.odds_from(&striker, attack, self.passes_over_the_nearest(unit, attack)))
    }

    /// From where he will strike.
    pub(super) fn odds_from(&self, unit: &Unit, attack: Attack, needs_wits: bool) -> Odds {
        let (enemy, mut odds) = (self.unit(attack.enemy), Odds::default());
        let mut throw = |who: &Unit, trial: Trial, pool: Pool| {
            let grades = self.grades(who, trial, &pool);
            odds.tests.push((trial, who.id, pool, grades[2] + grades[3]));
            grades
        };
        let passes = |grades: [f64; 4]| grades[2] + grades[3];
        let (wits, stand) = (Trial::Target(attack), Trial::LastStand(attack));
        let begins = if needs_wits { passes(throw(unit, wits, self.pool(unit, wits))) } else { 1.0 };
        let [slips, _, plain, fine] =
            throw(unit, Trial::Strike(attack), self.strike_pool(unit, attack)).map(|it| it * begins);
        let [trips, fails, _, ripostes] = match enemy.actions {
            0 => [0.0, 1.0, 0.0, 0.0],
            _ => throw(enemy, Trial::Avoid(attack, false), self.avoid_pool(unit, attack)),
        };
        let usual = throw(unit, Trial::Damage(attack, false), self.damage_pool(unit, attack, false));
        let stays_up = if enemy.may_stay_up() { passes(throw(enemy, stand, self.pool(enemy, stand))) } else { 0.0 };

        let (strikes, harder) = (plain + fine, self.rules().chances(count(&self.damage_pool(unit, attack, true))));
        let damage = [0, 1, 2, 3].map(|grade| plain * usual[grade] + fine * harder[grade]);
        for test in odds.tests.iter_mut().filter(|it| matches!(it.0, Trial::Damage(..)) && strikes > 0.0) {
            test.3 = passes(damage) / strikes;
        }
        let damage = damage.map(|it| it * (trips + fails));
        let bleeds = |it: &Unit| if it.can_play(Skill::Tough) { 0.0 } else { 1.0 };
        Odds {
            cut_down: passes(damage) * (1.0 - stays_up),
            wounds: (damage[1] + passes(damage) * stays_up) * bleeds(enemy),
            backfires: (slips + if attack.shooting { 0.0 } else { strikes * ripostes }) * bleeds(unit),
            forces_avoid: if enemy.actions > 0 { strikes } else { 0.0 },
            fells: if enemy.fallen { 0.0 } else { strikes * trips },
            tests: odds.tests,
        }
    }

    /// The chance that he would pass a test now.
    pub fn chance(&self, unit: &Unit, trial: Trial) -> f64 {
        self.grades(unit, trial, &self.pool(unit, trial))[2..].iter().sum()
    }

    /// After any re-rolls that cost no choice.
    fn grades(&self, unit: &Unit, trial: Trial, pool: &Pool) -> [f64; 4] {
        let once = self.rules().chances(count(pool));
        let can_pass = once[2] + once[3] > 0.0;
        self.free_retakes(unit, trial).fold(once, |[fumble, fail, pass, bonus], _| {
            let (again, kept) = if can_pass { (fumble + fail, 0.0) } else { (fumble, fail) };
            [again * once[0], kept + again * once[1], pass + again * once[2], bonus + again * once[3]]
        })
    }
}
