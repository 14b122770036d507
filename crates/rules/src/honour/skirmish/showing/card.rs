//! All about one warrior, and about the ground under the pointer.

use super::words;
use crate::honour::skirmish::rulebook::inches;
use crate::honour::skirmish::scenery::distance;
use crate::honour::skirmish::{Battle, Factor, Length, Trial, Unit};
use crate::stored::Cover;
use crate::stored::honour::{Ability, Arms, Face, Warrior};
use crate::table::{Going, Point, within};
use crate::view::{Card, Status};
use crate::words::{capital, counted, dice, percent};

/// The pointer is on a barrier when it is this near.
const NEAR: f64 = 0.2;

impl Battle {
    pub(super) fn warriors_card(&self, unit: &Unit) -> Card {
        let title = self.title(unit.id);
        if unit.is_spy() {
            let note = match self.escort {
                Some(id) => format!("He goes with {}, who must reach his own edge.", self.name(id)),
                None if unit.is_on_table() => {
                    format!("He joins whoever ends a move within {}.", self.length(Length::Search))
                }
                None => "He is hiding. A test of Wits at one of the three buildings finds him.".into(),
            };
            return Card { title, subtitle: "He does not fight".into(), facts: Vec::new(), notes: vec![note] };
        }
        let ability = |it: Ability| {
            let tested = || crate::honour::skirmish::pools::count(&self.pool(unit, Trial::Shrine));
            let count = if it == Ability::Honour && unit.is_on_table() { tested() } else { unit.ability(it) };
            (it.name(), format!("{}, passing {}", dice(count), percent(self.rules().chance_to_pass(count))))
        };
        let mut facts = vec![
            ("Actions", format!("{} of {}", unit.actions, unit.profile.actions)),
            ("Move", inches(self.speed(unit))),
        ];
        facts.extend(Ability::ALL.map(ability));
        facts.extend(
            unit.warrior.missile().map(|it| (if it == Arms::Musket { "Musket" } else { "Bow" }, self.weapon(it))),
        );
        let men = if unit.warrior.is_group() { format!(", {} of 3 men", unit.men()) } else { String::new() };
        let subtitle = format!("{}{men} ({})", capital(unit.warrior.word()), self.key(unit.id));
        Card { title, subtitle, facts, notes: self.notes(unit) }
    }

    pub(super) fn weapon(&self, arms: Arms) -> String {
        let damage = |it| self.rules().dice(it);
        match arms {
            Arms::Musket => format!("{}; damage {}; must reload", self.length(Length::Musket), damage(Factor::Musket)),
            _ => {
                let (range, near) = (self.length(Length::Bow), self.length(Length::NearBow));
                format!("{range}; damage {}, or {} beyond {near}", damage(Factor::Bow), damage(Factor::FarBow))
            }
        }
    }

    fn notes(&self, unit: &Unit) -> Vec<String> {
        let gift = |length, factor, what| {
            format!("Commoners within {} have {:+} {what}.", self.length(length), self.rules().dice(factor))
        };
        let honour = percent(self.chance(unit, Trial::Shrine));
        let plight = [
            (unit.status == Status::InReserve, "In reserve, until an action brings him on.".into()),
            (
                unit.blood > 0,
                format!(
                    "{}: each adds to the damage against him, and takes from his Honour.",
                    capital(&counted(unit.blood, "blood drop"))
                ),
            ),
            (unit.fallen, "Fallen: easier to strike, and he must get up.".into()),
            (unit.unloaded, "Must reload before shooting.".into()),
            (unit.cautious, "Cautious: harder to shoot, until he next acts.".into()),
            (unit.is_on_table() && unit.actions == 0, "With no action left, he cannot avoid an attack.".into()),
            (unit.may_stay_up(), format!("If he is cut down, one Test of Honour may keep him up: {honour}.")),
            (self.escort == Some(unit.id), "He has the spy.".into()),
            (
                unit.warrior == Warrior::Sergeant,
                format!("After he moves, a commoner within {} may charge for free.", self.length(Length::Sergeant)),
            ),
            (unit.warrior == Warrior::BannerBearer, gift(Length::Banner, Factor::Banner, "to avoid")),
            (unit.warrior == Warrior::Musician, gift(Length::Musician, Factor::Musician, "Honour")),
        ];
        let trained = Face::ALL
            .into_iter()
            .flat_map(|it| vec![format!("Trained: {}.", words::training(it)); unit.trained[it as usize].into()]);
        let skills = unit
            .skills
            .iter()
            .map(|it| format!("{}{}: {}.", it.name(), if unit.played.has(it) { " (spent)" } else { "" }, it.effect()));
        plight.into_iter().filter_map(|(holds, note)| holds.then_some(note)).chain(trained).chain(skills).collect()
    }

    pub(super) fn ground_at(&self, at: Point) -> String {
        let (ground, slow) = (self.ground(), self.length(Length::Slow));
        let area = |cover: Cover| {
            let effects = [
                (cover == Cover::Building, "nobody enters it or sees through it".into()),
                (self.rules().going(cover) != Going::Good, format!("limits a move to {slow}")),
                (cover.hides() && cover != Cover::Building, "hinders shots and gives cover".into()),
                (cover.is_hill(), "higher ground helps a strike".into()),
            ];
            let effects: Vec<String> =
                effects.into_iter().filter_map(|(holds, words)| holds.then_some(words)).collect();
            format!(
                "{}: {}.",
                capital(cover.name()),
                if effects.is_empty() { "no effect".into() } else { effects.join("; ") }
            )
        };
        let legs = self.setup.scenery.barriers.iter().flat_map(|it| it.windows(2));
        let others = [
            (
                legs.into_iter().any(|it| distance(at, (it[0], it[1])) <= NEAR),
                format!(
                    "A low barrier: costs {} to cross, hinders a strike and gives cover.",
                    self.length(Length::Barrier)
                ),
            ),
            (
                ground.rivers.iter().any(|it| within(it.course.distance_to(at), it.width / 2.0)),
                format!("A stream: limits a move to {slow}."),
            ),
            (ground.waterways.iter().any(|it| it.1.distance_to(at) == 0.0), "Deep water: impassable.".into()),
        ];
        let areas = ground.areas.iter().filter(|it| it.outline.contains(at)).map(|it| area(it.cover));
        let all: Vec<String> =
            areas.chain(others.into_iter().filter_map(|(holds, words)| holds.then_some(words))).collect();
        if all.is_empty() { "Open ground.".into() } else { all.join(" ") }
    }
}
