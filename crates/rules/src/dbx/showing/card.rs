//! What a player is told of an element or a patch of ground, so that he need never look a rule up.

use super::{narration, words};
use crate::dbx::{Battle, Class, Distance, Fate, Modifier, Phase, Surcharge, When};
use crate::table::{Footprint, Going, Point, Sweep};
use crate::view::{Card, PieceId};
use crate::words::capital;

impl Battle {
    pub(super) fn element_card(&self, id: PieceId) -> Card {
        let (profile, rules) = (self.profile(id), self.rules());
        let row = rules.class(profile.troop.class);
        let [good, rough, difficult, _] = profile.speed.all().map(|it| rules.paces(it));
        let slowed = match rules.has_bad_going() && rough == difficult {
            true => format!("bad going {rough}"),
            false => format!("rough {rough}, difficult {difficult}"),
        };
        let mut facts = vec![
            ("Move", format!("{good}; {slowed}")),
            ("Fights", format!("{:+} against foot, {:+} against mounted", row.v_foot, row.v_mounted)),
        ];
        facts.extend(
            (profile.range > 0.0)
                .then(|| ("Shoots", format!("{} ahead, with no order needed", rules.paces(profile.range)))),
        );

        let mut notes = self.plight(id);
        if profile.general {
            let near = rules.paces(rules.distance(Distance::Command));
            let busy = if rules.surcharge(Surcharge::GeneralFighting) > 0 { ", or if he fights" } else { "" };
            notes.push(format!(
                "The general: {:+} in combat. Moves cost more beyond {near} of him{busy}.",
                rules.modifier(Modifier::General)
            ));
        }
        notes.extend(
            self.is_vital(id).then(|| "If he falls, his army is beaten once it has lost more than the enemy.".into()),
        );
        let dangers: Vec<String> =
            row.beaten.iter().filter(|(_, fate)| *fate == Fate::Destroyed).map(|(when, _)| self.danger(when)).collect();
        notes.extend((!dangers.is_empty()).then(|| format!("Destroyed if merely beaten {}.", dangers.join("; or "))));
        notes.extend(row.pursues.then(|| "Pursues when it wins.".to_owned()));
        let subtitle =
            format!("{} · {} · {}", self.key(id), rules.long_label(profile.troop), rules.label(profile.troop));
        Card { title: self.title(id), subtitle, facts, notes }
    }

    fn danger(&self, conditions: &[When]) -> String {
        let class = |class: &Class| self.rules().class(*class).name.as_str();
        let any = |classes: &[Class]| classes.iter().map(class).collect::<Vec<_>>().join(" or ");
        let phrase = |when: &When| match when {
            When::Close => "in close combat".to_owned(),
            When::Shooting => "when shooting".into(),
            When::ShotAt => "by shooting".into(),
            When::Open => "in the open".into(),
            When::In(going) => format!("in {going}"),
            When::Charged => "as it charges,".into(),
            When::By(classes) => format!("by {}", any(classes)),
            When::NotBy(classes) => format!("by any but {}", any(classes)),
            When::InBadGoing => "in bad going".into(),
            When::ByMounted => "by mounted".into(),
            When::ByFoot => "by foot".into(),
        };
        conditions.iter().map(phrase).collect::<Vec<_>>().join(" ")
    }

    fn plight(&self, id: PieceId) -> Vec<String> {
        let element = self.element(id);
        let command = self.command(element.command).map(|it| {
            let (idle, shaken) = (self.is_idle(element.command), self.is_shaken(element.command));
            let idle = if idle { " It is idle: it takes no orders, and only shoots back." } else { "" };
            let shaken = shaken.then(|| {
                format!(
                    " It is shaken: {:+} in combat, and no nearer the enemy.",
                    self.rules().modifier(Modifier::Shaken)
                )
            });
            format!("In the command of {}.{idle}{}", it.name, shaken.unwrap_or_default())
        });
        if !element.is_on_table() {
            return command
                .into_iter()
                .chain(self.reserve_of(id).map(|it| format!("In reserve with {}.", it.name)))
                .collect();
        }
        let going = self.going_under(element.base());
        let ordering = self.phase == Phase::Moves && self.acting_command() == element.command;
        let cost = ordering.then(|| self.cost(&[id])).filter(|it| it.pips > 1);
        let doom = self.recoil_doom(id).filter(|_| self.phase != Phase::Deployment);
        [
            command,
            (ordering && element.this_bound.came_near).then(|| "Has moved in this bound.".to_owned()),
            cost.map(|cost| format!("A move costs {}.", words::cost(cost))),
            (going > Going::Good).then(|| format!("In {going}.")),
            (!self.profile(id).mounted && self.is_along_palisade(&element.pose))
                .then(|| "Manning a palisade.".to_owned()),
            doom.map(|doom| format!("If beaten it would be destroyed, {}.", narration::cause(doom))),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(super) fn ground_at(&self, at: Point) -> String {
        let (ground, rules) = (self.ground(), self.rules());
        let spot = Sweep::still(Footprint::between(at - 0.02, at + 0.02));
        let mut told = Vec::new();
        if ground.in_waterway(&spot) {
            told.push("Waterway: impassable".to_owned());
        }
        for cover in ground.covers(&spot) {
            let effect = match cover {
                _ if cover.hides() => "; blocks sight and shelters from shooting",
                _ if cover.is_hill() => "; the higher side has the advantage in close combat",
                _ => "",
            };
            told.push(format!("{}: {}{effect}", capital(cover.name()), rules.going(cover)));
        }
        if ground.in_river(&spot) {
            told.push(format!(
                "River: a move through it is at most {}; its bank can be held",
                rules.paces(rules.distance(Distance::River))
            ));
        }
        if ground.roads.iter().any(|road| road.distance_to(at) <= rules.distance(Distance::Verge)) {
            told.push("Road: an element or column on it ignores the going".to_owned());
        }
        if self.palisades().iter().any(|it| it.fence.is_some() && it.line().distance_to(at) <= 0.2) {
            told.push("Fence: foot defend it and cross it slowly; mounted cannot cross".to_owned());
        }
        told.extend(self.areas().iter().filter(|(_, it)| it.contains(at)).map(|(name, _)| format!("In “{name}”")));
        told.join(". ")
    }
}
