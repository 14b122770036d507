//! The rules on one page, with the numbers in force.

use super::words;
use crate::edit;
use crate::honour::skirmish::rulebook::{USUAL, inches};
use crate::honour::skirmish::{Battle, Length};
use crate::stored::honour::{Ability, Warrior};
use crate::stored::{Cover, Rules, Scenario};
use crate::table::Going;
use crate::view::PieceId;
use crate::view::primer::{Chart, Deployment, Primer};
use crate::words::{capital, percent};

pub(in crate::honour::skirmish) fn reference() -> Primer {
    let Ok(battle) = Battle::new(&Scenario { rules: Rules::TestOfHonour, ..edit::blank() }, &USUAL) else {
        return Primer::default();
    };
    // A mount or a bow changes only a samurai's price, which the note gives.
    let plain = Warrior::WORDS
        .map(|it| it.1)
        .into_iter()
        .filter(|it| !it.is_samurai() || !it.is_mounted() && it.missile().is_none());
    let mut troops = battle.warrior_chart(plain);
    let price = |hero, mounted, bow| battle.rules().profile(Warrior::Samurai { hero, mounted, bow }).points;
    let bow = price(false, false, true) - price(false, false, false);
    troops.note += &format!(
        " Mounted, a hero costs {} and a samurai {}; a bow adds {bow}.",
        price(true, true, false),
        price(false, true, false)
    );
    Primer { troops, topics: battle.topics(true), ..Primer::default() }
}

impl Battle {
    pub(super) fn write_primer(&self, own: &[PieceId], enemy: &[PieceId]) -> Primer {
        let side = own.first().and_then(|id| self.units.get(id.index())).map(|it| it.side);
        let covers = self.ground().areas.iter().map(|it| it.cover).filter(|it| *it != Cover::Building);
        let mut going: Vec<(Cover, Going)> = covers.map(|it| (it, self.rules().going(it))).collect();
        going.sort();
        going.dedup();
        let mut warriors: Vec<Warrior> = Vec::new();
        for unit in own.iter().chain(enemy).filter_map(|id| self.units.get(id.index())).filter(|it| !it.is_spy()) {
            warriors.extend(Some(unit.warrior.whole()).filter(|it| !warriors.contains(it)));
        }
        Primer {
            troops: self.warrior_chart(warriors.into_iter()),
            odds: Chart::default(),
            topics: self.topics(false),
            house_rules: self.house_rules(),
            going,
            deployment: side.filter(|&it| self.must_deploy(it)).map(|side| Deployment {
                zone: self.deployment_zone(side),
                palisades: 0,
                first: side != self.setup.scenario.first,
            }),
        }
    }

    fn warrior_chart(&self, warriors: impl Iterator<Item = Warrior>) -> Chart {
        let row = |warrior: Warrior| {
            let (profile, speed) =
                (self.rules().profile(warrior), if warrior.is_mounted() { Length::Ride } else { Length::Move });
            let numbers =
                profile.abilities.into_iter().chain([profile.actions, profile.points]).map(|it| it.to_string());
            [capital(warrior.word()), self.length(speed)].into_iter().chain(numbers).collect()
        };
        let headings =
            ["Warrior", "Move"].into_iter().chain(Ability::ALL.map(Ability::name)).chain(["Actions", "Points"]);
        let odds: Vec<String> =
            (2..=7).map(|dice| format!("{dice}, {}", percent(self.rules().chance_to_pass(dice)))).collect();
        Chart {
            headings: headings.map(String::from).collect(),
            rows: warriors.map(row).collect(),
            note: format!("Dice, and the chance to pass: {}.", odds.join("; ")),
        }
    }

    fn house_rules(&self) -> Vec<String> {
        let (tables, usual) = (&self.rules().tables, &*USUAL);
        let [crosses, blanks, ones, twos, ..] = self.rules().die();
        let die = format!("The die's faces: {crosses} X, {blanks} blank, {ones} with one sword and {twos} with two.");
        let warriors = tables.warriors.iter().filter(|it| usual.warriors.get(it.0) != Some(it.1));
        let going = tables.going.iter().filter(|it| usual.going.get(it.0) != Some(it.1));
        let lengths = tables.lengths.iter().filter(|it| usual.lengths.get(it.0) != Some(it.1));
        let numbers = tables.numbers.iter().filter(|it| usual.numbers.get(it.0) != Some(it.1));
        let dice = tables.dice.iter().filter(|it| usual.dice.get(it.0) != Some(it.1));
        ((tables.die != usual.die).then_some(die).into_iter())
            .chain(warriors.map(|(word, _)| format!("“{}” has the numbers in the table.", capital(word))))
            .chain(going.map(|(cover, going)| format!("{} is {going}.", capital(cover.name()))))
            .chain(lengths.map(|(&what, _)| format!("The length “{what:?}” is {}.", inches(self.rules().length(what)))))
            .chain(numbers.map(|(what, number)| format!("The number “{what:?}” is {number}.")))
            .chain(dice.map(|(&what, dice)| format!("The dice for “{}” are {dice:+}.", words::factor(what))))
            .collect()
    }
}
