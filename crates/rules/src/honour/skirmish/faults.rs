//! What is against the rules in a scenario.

use super::battle::SPY;
use super::scenery::OBJECTIVES;
use super::{Battle, Unit};
use crate::honour::force::{Budget, POINTS};
use crate::stored::honour::{Mission, Warrior};
use crate::stored::{Recruit, same_name};
use crate::{Fault, Place, Side, foreign};

impl Battle {
    pub(super) fn opening_faults(&self) -> Vec<Fault> {
        let scenario = &self.setup.scenario;
        let mut faults = foreign::parts(scenario, true);
        let buildings = self.setup.scenery.houses.len();
        if self.mission() != Mission::Clash && buildings < OBJECTIVES && scenario.generate.is_none() {
            let cause = format!("“{}” needs three buildings, and the table has {buildings}", self.mission().name());
            faults.push(Fault::new(
                Place::Field("mission"),
                cause,
                "add a `Building` to `terrain`, or `generate` a village",
            ));
        }
        for side in Side::BOTH {
            let army = self.army(side);
            let force: Vec<Warrior> = self.force(side).map(|it| it.warrior).collect();
            let budget = Budget::new(army.points.unwrap_or(POINTS), &army.realm, &self.army(side.enemy()).realm);
            // The ronin is only offered (1.4): a force may pay for its sergeant, to count him among its commoners.
            let is_legal_unaided = Budget { free_sergeant: false, ..budget }.flaws(&force).is_empty();
            for flaw in budget.flaws(&force).into_iter().filter(|_| !is_legal_unaided) {
                faults.push(Fault::new(
                    Place::Army(side),
                    format!("the {side}'s force is not legal: {flaw}"),
                    flaw.cure(),
                ));
            }
            for (index, (unit, recruit)) in self.force(side).zip(&army.elements).enumerate() {
                let fault =
                    |(cause, cure)| Fault::new(Place::Element(side, index), format!("{} {cause}", recruit.id), cure);
                faults.extend(self.warriors_faults(unit, recruit).into_iter().map(fault));
            }
            if self.must_deploy(side) && self.deployment_near(side, &[]).is_none() {
                let cause = format!("the {side}'s warriors do not fit in its deployment area");
                faults.push(Fault::new(
                    Place::Army(side),
                    cause,
                    "make the table larger, or give them places with `at`",
                ));
            }
        }
        faults
    }

    fn warriors_faults(&self, unit: &Unit, recruit: &Recruit) -> Vec<(String, &'static str)> {
        let (prowess, is_samurai) = (&recruit.prowess, unit.warrior.is_samurai());
        let (cards, limit) = (unit.skills.iter().count(), unit.profile.actions);
        // Against earlier warriors only, so that an overlap is reported once.
        let obstacle = self.obstruction(unit, self.on_table().take_while(|it| it.id < unit.id), 0.0);
        let in_the_way = obstacle.filter(|_| unit.is_on_table()).map(|it| self.in_the_way(it));
        [
            (recruit.general && !unit.warrior.is_hero(), "cannot lead, as the hero does".into(), "leave `general` out"),
            (
                !is_samurai && *prowess != Default::default(),
                "is a commoner, and only samurai have skill cards or vary their abilities".into(),
                "leave `skills` and `varied` out",
            ),
            (is_samurai && cards < prowess.skills.len(), "holds the same skill card twice".into(), "name it once"),
            (
                is_samurai && cards > limit.into(),
                format!("holds {cards} skill cards, and may hold {limit}"),
                "leave one out; he holds as many as he has actions",
            ),
            (
                prowess.varied.is_some_and(|it| it.up == it.down),
                "raises and lowers the same ability".into(),
                "name two different ones",
            ),
            (self.spy().is_some() && same_name(&recruit.id, SPY), "is the spy's own id".into(), "choose another"),
            (
                in_the_way.is_some(),
                format!("cannot stand here: {}", in_the_way.unwrap_or_default()),
                "move him; `at` is the front of his base, which lies behind that",
            ),
        ]
        .into_iter()
        .filter_map(|(applies, cause, cure)| applies.then_some((cause, cure)))
        .collect()
    }
}
