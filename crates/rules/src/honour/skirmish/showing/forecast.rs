//! The odds of an attack, for views.

use super::words;
use crate::honour::skirmish::pools::count;
use crate::honour::skirmish::rulebook::USUAL;
use crate::honour::skirmish::{Attack, Battle, Odds, Task, Trial, troop};
use crate::inquiry::Question;
use crate::stored::{Cover, Rules, Scenario, Terrain};
use crate::table::{Going, Point, Pose, Size};
use crate::view::{Chances, Forecast, PieceId, Prospect, Test};
use crate::words::percent;
use crate::{Refusal, Side, edit};

/// So many dice have too many throws to count, so the chances are given in millionths.
const THROWS: u32 = 1_000_000;

/// One charge, or one shot at 6", between fresh warriors, as `gunbai odds` asks it.
pub fn answer(rules: Rules, question: &Question) -> Result<Forecast, Refusal> {
    let warrior =
        |nth: usize| troop::read(&question.troops[nth]).map_err(|(cause, cure)| Refusal(format!("{cause}; {cure}")));
    let warriors = [warrior(0)?, warrior(1)?];
    if question.overlaps != [0, 0] {
        return Err(Refusal("Test of Honour has no overlaps; leave --overlaps out".into()));
    } else if question.shooting && warriors[0].missile().is_none() {
        return Err(Refusal(format!("`{}` has no bow or musket; leave --shooting out", warriors[0].word())));
    }
    let mut scenario = Scenario { rules, table: Size { width: 18.0, depth: 18.0 }, ..edit::blank() };
    let fronts = [
        Pose::new(Point::new(9.0, if question.shooting { 6.0 } else { 9.0 }), 0.0),
        Pose::new(Point::splat(9.0), 180.0),
    ];
    for side in Side::BOTH {
        let recruit = edit::recruit(warriors[side as usize].word());
        edit::add(&mut scenario, side, crate::stored::Recruit { place: Some(fronts[side as usize]), ..recruit });
    }
    let course = vec![Point::new(8.0, 9.0), Point::new(10.0, 9.0)];
    let outline = [&course[..], &[Point::new(10.0, 11.0), Point::new(8.0, 11.0)]].concat();
    scenario.terrain.extend(question.palisade.then_some(Terrain::Barrier { course }));
    scenario
        .terrain
        .extend((question.going == Going::Difficult).then_some(Terrain::Area { cover: Cover::Wood, outline }));
    let battle = Battle::new(&scenario, &USUAL).map_err(|_| Refusal("these warriors cannot be set up".into()))?;
    let attack = Attack { shooting: question.shooting, ..Attack::charge(PieceId(0), PieceId(1)) };
    let mut forecast = battle.forecast(attack, &battle.odds_from(battle.unit(attack.element), attack, false));
    forecast.sides.iter_mut().zip(warriors).for_each(|(side, it)| side.name = it.word().into());
    Ok(forecast)
}

impl Battle {
    pub(super) fn forecast(&self, attack: Attack, odds: &Odds) -> Forecast {
        let share = |chance: f64| (chance * f64::from(THROWS)).round() as u32;
        let prospect = |piece, is_own: fn(&Trial) -> bool, cut_down, drop| Prospect {
            piece,
            name: self.name(piece),
            modifiers: odds.tests.iter().find(|it| is_own(&it.0)).map(|it| words::modifiers(&it.2)).unwrap_or_default(),
            grading: None,
            chances: Chances { destroyed: share(cut_down), ..Chances::default() },
            hits: Some((1, share(drop))).filter(|it| it.1 > 0).into_iter().collect(),
        };
        let tests = odds.tests.iter().map(|&(trial, piece, ref pool, passes)| Test {
            name: words::test(trial),
            piece,
            dice: count(pool),
            modifiers: words::modifiers(pool),
            passes,
        });
        Forecast {
            title: if attack.shooting { "Shooting" } else { "Melee" },
            shooting: attack.shooting,
            sides: [
                prospect(attack.element, |it| matches!(it, Trial::Strike(_)), 0.0, odds.backfires),
                prospect(attack.enemy, |it| matches!(it, Trial::Avoid(..)), odds.cut_down, odds.wounds),
            ],
            no_effect: THROWS.saturating_sub([odds.cut_down, odds.wounds, odds.backfires].map(share).iter().sum()),
            throws: THROWS,
            at: self.unit(attack.enemy).at,
            order: None,
            tests: tests.collect(),
        }
    }

    /// The attack whose first dice are awaited.
    pub(super) fn prospect(&self) -> Option<Forecast> {
        let Some(Task::Testing(test)) = self.task().filter(|_| self.outcome.is_none()) else { return None };
        let unit = self.unit(test.element);
        match test.trial {
            Trial::Target(attack) => self.odds(unit, attack).map(|it| self.forecast(attack, &it)),
            Trial::Strike(attack) => Some(self.forecast(attack, &self.odds_from(unit, attack, false))),
            _ => None,
        }
    }
}

/// "Cuts down 31%, draws blood 20%; takes a blood drop 9%".
pub(super) fn in_brief(odds: &Odds) -> String {
    let wits = odds.tests.iter().find(|it| matches!(it.0, Trial::Target(_)));
    let wits = wits.map(|it| format!(". Not the nearest: this counts a test of Wits, of {}", percent(it.3)));
    let [cut_down, wounds, backfires] = [odds.cut_down, odds.wounds, odds.backfires].map(percent);
    format!("Cuts down {cut_down}, draws blood {wounds}; takes a blood drop {backfires}{}", wits.unwrap_or_default())
}
