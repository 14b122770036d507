//! A scenario's house rules in words: wherever the tables in force differ from the usual ones.

use super::{Pupil, signed};
use crate::dbx::showing::words::share;
use crate::dbx::{Class, Distance, Rulebook, Surcharge, books};
use crate::words::capital;

impl Pupil<'_> {
    pub(super) fn house_rules(&self) -> Vec<String> {
        let rules = self.battle.rules();
        let Ok(usual) = Rulebook::new(rules.rules, &books::usual(rules.rules).tables, self.battle.setup.scenario.scale)
        else {
            return Vec::new();
        };
        let mut told = Vec::new();
        let mut compare = |what: &str, say: &dyn Fn(&Rulebook) -> String| {
            let (now, before) = (say(rules), say(&usual));
            told.extend((now != before).then(|| format!("{}: {now} (usually {before}).", capital(what))));
        };
        for class in self.classes() {
            let name = &rules.class(class).name;
            let paces = |paces: f64| self.length(paces / rules.paces_per_bw);
            let names = |classes: &[Class]| match classes {
                [] => "nobody".to_owned(),
                _ => self.class_names(classes.iter().copied(), "or"),
            };
            compare(&format!("{name} move"), &|it| it.class(class).speed.all().map(paces).join(" / "));
            compare(&format!("{name} against foot"), &|it| signed(it.class(class).v_foot));
            compare(&format!("{name} against mounted"), &|it| signed(it.class(class).v_mounted));
            compare(&format!("the range of {name}"), &|it| paces(it.class(class).range));
            compare(&format!("{name} pursue"), &|it| if it.class(class).pursues { "yes" } else { "no" }.into());
            compare(&format!("{name} pass through"), &|it| names(&it.class(class).passes));
            compare(&format!("{name} beaten"), &|it| self.fate_rows(&it.class(class).beaten));
            compare(&format!("{name} doubled"), &|it| self.fate_rows(&it.class(class).doubled));
        }
        for &cover in &self.covers {
            compare(cover.name(), &|it| it.going(cover).to_string());
        }
        for &distance in rules.tables.distances.keys() {
            compare(distance_name(distance), &|it| match it.tables.distances.contains_key(&distance) {
                true => self.length(it.distance(distance)),
                false => "there is no such rule".into(),
            });
        }
        for &surcharge in rules.tables.surcharges.keys() {
            compare(&format!("extra PIPs {}", surcharge_name(surcharge)), &|it| it.surcharge(surcharge).to_string());
        }
        for (modifier, words) in self.modifiers() {
            compare(&words, &|it| signed(it.modifier(modifier)));
        }
        compare("an army is beaten on losing", &|it| {
            it.tables.break_count.map_or(share(it.tables.break_point), |_| it.breaking())
        });
        compare("after Banzai, on losing", &|it| share(it.tables.banzai_break_point));
        told
    }
}

fn distance_name(distance: Distance) -> &'static str {
    match distance {
        Distance::FastBonus => "the extra move of grade (F)",
        Distance::River => "a move through a river",
        Distance::Verge => "how far from a road's line is on it",
        Distance::Fringe => "sight into a wood or village",
        Distance::MoveUp => "moving up to a palisade",
        Distance::FromCentre => "deployment from the centre line",
        Distance::FromSides => "deployment from the side edges",
        Distance::Mist => "sight in mist",
        Distance::Fog => "sight in fog",
        Distance::Command => "a general's command",
        Distance::CommandUnseen => "a general's command, out of sight",
        Distance::Slide => "a group's slide",
        Distance::SlideAhead => "how near the enemy a group may slide",
        Distance::March => "how near the enemy a march may come",
        Distance::Control => "the zone of control",
        Distance::LineUp => "lining up",
        Distance::Arc => "shooting to each side",
        Distance::Uphill => "how much further into a hill is uphill",
        Distance::Beachhead => "a landing's reach from the water",
    }
}

fn surcharge_name(surcharge: Surcharge) -> &'static str {
    match surcharge {
        Surcharge::GeneralEvacuated => "once the general has left",
        Surcharge::NoGeneral => "with no general",
        Surcharge::GeneralFighting => "while the general fights",
        Surcharge::OutOfCommand => "far from the general",
        Surcharge::Artillery => "for artillery",
    }
}
