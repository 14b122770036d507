//! What is added to the die, and what becomes of the loser (7.1, 7.3, 7.4).

use super::{Pupil, signed};
use crate::dbx::{Class, Fate, FateRow, Grade, Modifier, Support, When};
use crate::stored::{Terrain, Weather, WeatherPlan};
use crate::table::Going;

impl Pupil<'_> {
    /// Those that can come into play here, each with when it applies.
    pub(super) fn modifiers(&self) -> Vec<(Modifier, String)> {
        let (rules, scenario) = (self.battle.rules(), &self.battle.setup.scenario);
        let going = |going| self.covers.iter().any(|&it| rules.going(it) == going);
        let (rough, difficult) = (going(Going::Rough), going(Going::Difficult));
        let (horse, shot) = (self.all().any(|it| it.mounted), self.all().any(|it| it.range > 0.0));
        let graded = |grade| self.any_battle || self.all().any(|it| it.troop.grade == grade);
        let blades = |fast| {
            self.any_battle || self.all().any(|it| it.troop.class == Class::Bd && (it.troop.grade == Grade::F) == fast)
        };
        let wet = matches!(scenario.weather, WeatherPlan::Rolled | WeatherPlan::Fixed(Weather::Rain | Weather::Snow));
        let river = self.has_terrain(|it| matches!(it, Terrain::River { .. }));
        let hampered = self.class_names(self.classes().filter(|&it| rules.class(it).hampered), "and");
        let bad_going = format!("{hampered} fighting in bad going");
        let (supported, supports) = self.supports();
        let all = [
            (Modifier::General, true, "a general, in close combat or shot at"),
            (Modifier::Uphill, self.covers.iter().any(|it| it.is_hill()), "uphill, in close combat"),
            (Modifier::RiverBank, river, "holding a river bank, if not uphill"),
            (Modifier::Palisade, self.has_palisades(), "foot defending a palisade, in close combat or shot at"),
            (Modifier::Cover, shot && self.covers.iter().any(|it| it.hides()), "shot at in a wood or village"),
            (Modifier::RearSupport, supported, &supports),
            (Modifier::Flank, true, "each flank overlapped or contacted"),
            (Modifier::Rear, true, "the rear contacted"),
            (Modifier::ExtraShooter, shot, "for a second enemy shooting at it, and for a third"),
            (Modifier::AgainstPalisade, horse && self.has_palisades(), "mounted attacking a defended palisade"),
            (Modifier::MountedInRough, horse && rough, "mounted fighting in or into rough going"),
            (Modifier::MountedInDifficult, horse && difficult, "mounted fighting in or into difficult going"),
            (Modifier::BadGoing, !hampered.is_empty() && (rough || difficult), &bad_going),
            (Modifier::PikesInBadGoing, self.meets(Class::Pk) && (rough || difficult), "Pikes fighting in bad going"),
            (Modifier::BladesInDifficult, blades(false) && difficult, "Blades fighting in difficult going"),
            (Modifier::FastBladesInDifficult, blades(true) && difficult, "Bd(F) fighting in difficult going, instead"),
            (Modifier::Weather, shot && wet, "shooting in rain or snow"),
            (Modifier::Shaken, scenario.commands().next().is_some(), "of a shaken command"),
            (Modifier::Superior, graded(Grade::S), "grade (S), if it then scored less, or more when shooting"),
            (Modifier::Inferior, graded(Grade::I), "grade (I), if it then scored the same or less"),
            (
                Modifier::Fast,
                graded(Grade::F),
                "grade (F), if it then scored less, shot at or fighting in the enemy's bound",
            ),
        ];
        all.into_iter()
            .filter(|it| it.1 && rules.tables.modifiers.contains_key(&it.0))
            .map(|(modifier, _, words)| (modifier, words.to_owned()))
            .collect()
    }

    /// Whether any of these troops can have rear support, and who has it from whom.
    fn supports(&self) -> (bool, String) {
        let rules = self.battle.rules();
        let told = |names: String, support: &Support| {
            let ranks = (support.ranks > 1).then(|| format!(", for each of {} ranks", support.ranks));
            let worth =
                support.times.map(|it| format!(" ({})", signed(rules.modifier(Modifier::RearSupport) * it as i8)));
            let when = self.circumstances(&support.when).replace("by ", "against ");
            format!("{names}{} {when}{}", worth.unwrap_or_default(), ranks.unwrap_or_default())
        };
        let own = self.classes().map(|it| rules.class(it));
        let own: Vec<String> = own.filter_map(|row| Some(told(row.name.clone(), row.support.as_ref()?))).collect();
        let mut parts = Vec::new();
        parts.extend(
            (!own.is_empty()).then(|| format!("their own class lined up behind, in good going: {}", own.join("; "))),
        );
        for backer in self.classes() {
            let backed: Vec<_> =
                self.classes().filter_map(|it| Some((it, rules.class(it).backed_by.get(&backer)?))).collect();
            let alike = |run: &[(Class, &Support)]| told(self.class_names(run.iter().map(|it| it.0), "or"), run[0].1);
            let backed: Vec<String> = backed.chunk_by(|a, b| a.1 == b.1).map(alike).collect();
            let backer = &rules.class(backer).name;
            parts.extend(
                (!backed.is_empty()).then(|| format!("{backer} lined up behind, in good going: {}", backed.join("; "))),
            );
        }
        (!parts.is_empty(), parts.join(". Or "))
    }

    pub(super) fn sums(&self) -> Vec<(String, String)> {
        let rules = self.battle.rules();
        let factor = |class| {
            let row = rules.class(class);
            Some((signed(row.close_combat?), format!("is the factor of {} in close combat", row.name)))
        };
        let mut modifiers = self.modifiers();
        modifiers.retain(|(it, _)| rules.modifier(*it) != 0);
        if let Some(rough) = modifiers.iter().position(|it| it.0 == Modifier::MountedInRough)
            && rules.has_bad_going()
            && rules.modifier(Modifier::MountedInRough) == rules.modifier(Modifier::MountedInDifficult)
        {
            modifiers[rough].1 = "mounted fighting in or into bad going".into();
            modifiers.retain(|it| it.0 != Modifier::MountedInDifficult);
        }
        let modifiers = modifiers.into_iter().map(|(it, words)| (signed(rules.modifier(it)), words));
        modifiers.chain(self.classes().filter_map(factor)).collect()
    }

    /// His own troops' fates are told in full, as he may not know all that he will meet.
    pub(super) fn fates(&self, class: Class) -> (String, String) {
        let row = self.battle.rules().class(class);
        let is_own = |class: &Class| self.own.iter().any(|it| it.profile.troop.class == *class);
        let can_be = |when: &When| match when {
            When::By(classes) => is_own(&class) || classes.iter().any(is_own),
            _ => true,
        };
        let told = |rows: &[FateRow]| {
            let rows: Vec<FateRow> = rows.iter().filter(|(when, _)| when.iter().all(can_be)).cloned().collect();
            self.fate_rows(&rows)
        };
        let pursuit = if row.pursues { " They pursue by their own depth." } else { "" };
        (format!("{}.", row.name), format!("Beaten: {}. Doubled: {}.{pursuit}", told(&row.beaten), told(&row.doubled)))
    }

    pub(super) fn fate_rows(&self, rows: &[FateRow]) -> String {
        let alike = |rows: &[FateRow]| {
            let fate = match rows[0].1 {
                Fate::Stands => "stand",
                Fate::Recoils => "recoil",
                Fate::Flees => "flee",
                Fate::Destroyed => "destroyed",
            };
            if rows.iter().any(|(when, _)| when.is_empty()) {
                return fate.to_owned();
            }
            let cases: Vec<String> = rows.iter().map(|(when, _)| self.circumstances(when)).collect();
            let cases = cases.join(", or ");
            // "Destroyed by Pikes" needs no more, but the others do.
            let link = if rows[0].1 != Fate::Destroyed && cases.starts_with("by ") { " if beaten" } else { "" };
            format!("{fate}{link} {cases}")
        };
        let fates: Vec<String> = rows.chunk_by(|a, b| a.1 == b.1).map(alike).collect();
        if fates.is_empty() { "stand".into() } else { fates.join("; else ") }
    }

    fn circumstances(&self, conditions: &[When]) -> String {
        let phrase = |when: &When| match when {
            When::Close => "in close combat".to_owned(),
            When::Shooting => "when shooting".into(),
            When::ShotAt => "when shot at".into(),
            When::Open => "in the open".into(),
            When::In(going) => format!("in {going}"),
            When::Charged => "as they charge".into(),
            When::By(classes) => format!("by {}", self.class_names(classes.iter().copied(), "or")),
            When::NotBy(classes) => format!("by any but {}", self.class_names(classes.iter().copied(), "or")),
            When::InBadGoing => "in bad going".into(),
            When::ByMounted => "by mounted".into(),
            When::ByFoot => "by foot".into(),
        };
        let (foes, rest): (Vec<_>, Vec<_>) = conditions
            .iter()
            .partition(|it| matches!(it, When::By(_) | When::NotBy(_) | When::ByMounted | When::ByFoot));
        foes.into_iter().chain(rest).map(phrase).collect::<Vec<_>>().join(" ")
    }
}
