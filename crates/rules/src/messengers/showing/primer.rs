//! The rules on one page, with the numbers in force and lengths in the owner's units.

use super::words::dice;
use crate::condition;
use crate::messengers::rulebook::{INCHES, USUAL};
use crate::messengers::troop::WORDS;
use crate::messengers::{Battle, Face, Length, Number, Troop, Unit};
use crate::stored::{Bases, Cover, Rules, Scenario};
use crate::table::ruler::INCH;
use crate::table::{Going, Units};
use crate::view::PieceId;
use crate::view::primer::{Chart, Deployment, Primer, Topic};
use crate::words::{capital, counted};
use crate::{Side, edit};

/// The primer of two armies that have every troop, on bases of the rules' own size.
pub(in crate::messengers) fn reference() -> Primer {
    let base = Bases::wide(INCHES * INCH);
    let mut scenario = Scenario { rules: Rules::Messengers, base, units: Units::Inches, ..edit::blank() };
    for (word, ..) in WORDS {
        edit::add(&mut scenario, Side::Attacker, edit::recruit(word));
    }
    let Ok(battle) = Battle::new(&scenario, &USUAL) else { return Primer::default() };
    let all: Vec<PieceId> = battle.pieces.iter().map(|it| it.id).collect();
    Primer { deployment: None, ..battle.write_primer(&all, &all) }
}

impl Battle {
    pub(super) fn write_primer(&self, own: &[PieceId], enemy: &[PieceId]) -> Primer {
        let side = own.first().and_then(|id| self.pieces.get(id.index())).map(|it| it.side);
        let mut going: Vec<(Cover, Going)> =
            self.ground().areas.iter().map(|it| (it.cover, self.rules().going(it.cover))).collect();
        going.sort();
        going.dedup();
        Primer {
            troops: self.troop_chart(&[own, enemy].concat()),
            odds: self.hit_chart(&self.kinds(own), &self.kinds(enemy)),
            topics: self.topics(),
            house_rules: self.house_rules(),
            going,
            deployment: side.filter(|&it| self.must_deploy(it)).map(|side| Deployment {
                zone: self.deployment_zone(side),
                palisades: 0,
                first: side == Side::Defender,
            }),
        }
    }

    fn real(&self, bw: f64) -> String {
        self.ruler().say(bw)
    }

    /// One unit of each kind.
    fn kinds(&self, ids: &[PieceId]) -> Vec<&Unit> {
        let mut kinds: Vec<&Unit> = Vec::new();
        for unit in ids.iter().filter_map(|id| self.pieces.get(id.index())).filter(|it| it.troop.is_unit()) {
            kinds.extend(
                Some(unit).filter(|_| kinds.iter().all(|it| (it.troop, it.daimyo) != (unit.troop, unit.daimyo))),
            );
        }
        kinds
    }

    fn troop_chart(&self, ids: &[PieceId]) -> Chart {
        let rules = self.rules();
        let row = |unit: &&Unit| {
            let row = rules.row(unit.troop);
            let shoots = if row.range > 0.0 {
                format!("{}, {}", self.real(self.range(unit)), dice(row.shoots))
            } else {
                "–".into()
            };
            let charges = row.charges + if unit.daimyo { rules.number(Number::DaimyoCharge) } else { 0 };
            vec![kind(unit), unit.troop.label().into(), self.real(row.speed), shoots, dice(charges)]
        };
        Chart {
            headings: ["Unit", "Class", "Move", "Shoots", "Charges"].map(String::from).into(),
            rows: self.kinds(ids).iter().map(row).collect(),
            note: format!(
                "A D3 is a D6, halved and rounded up. A unit is eliminated at {} hits.",
                rules.count(Number::Hits)
            ),
        }
    }

    fn hit_chart(&self, own: &[&Unit], enemy: &[&Unit]) -> Chart {
        let cell = |unit: &Unit, enemy: &Unit| {
            let range = |face| {
                let [least, _, most] = self.rules().charge(unit, enemy, face, false, false).hits();
                format!("{least}–{most}")
            };
            format!("{} / {}", range(Face::Front), range(Face::Flank))
        };
        let row = |unit: &&Unit| {
            [kind(unit), unit.troop.label().into()].into_iter().chain(enemy.iter().map(|it| cell(unit, it))).collect()
        };
        Chart {
            headings: ["Your charge", "Class"]
                .map(String::from)
                .into_iter()
                .chain(enemy.iter().map(|it| kind(it)))
                .collect(),
            rows: own.iter().filter(|_| !enemy.is_empty()).map(row).collect(),
            note: "The hits of a charge in the open: in front / in flank or rear.".into(),
        }
    }

    fn topics(&self) -> Vec<Topic> {
        let rules = self.rules();
        let (length, number) = (|it| self.real(rules.length(it)), |it| format!("{:+}", rules.number(it)));
        let hits = |it| counted(rules.count(it), "hit");
        let ground = |going| {
            let covers = rules.tables.going.iter().filter(|it| *it.1 == going).map(|it| it.0.name());
            Some(covers.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty()).unwrap_or("none".into())
        };
        let topic = |title, rules: &[(&str, &str)]| Topic {
            title,
            rules: rules.iter().map(|&(lead, words)| (lead.to_owned(), words.to_owned())).collect(),
        };
        let turn = [
            ("Messengers first.", "Each may ride from the tent to a unit, or from a unit to the tent. One to a unit."),
            (
                "Then activate",
                "each unit once, and finish with it. D6, +1 with a messenger: 1, nothing; 2 to 4, one action; 5 or more, two.",
            ),
            ("An action", "is a move, a charge or a shot. Two may be any two. A challenge takes both."),
            (
                "The tent",
                "is lost, with those in it, when an enemy unit touches it. The rest then stay with their units. A messenger is lost with his unit.",
            ),
        ];
        let going = format!(
            "Half speed for foot and closed to riders: {}. Half speed for all: rivers, {}.",
            ground(Going::Difficult),
            ground(Going::Rough)
        );
        let road = format!("along it all the way adds {}, and ignores the ground.", length(Length::Road));
        let palisade =
            format!("is crossed by foot in a move of at most {}, and never by riders.", length(Length::Palisade));
        let moving = [
            ("A move", "is straight, with a free pivot on the centre before and after. It passes through no unit."),
            ("Ground", &format!("is that under the centre. {going}")),
            ("A road:", &format!("a move {road}")),
            ("A palisade", &palisade),
        ];
        let charge = format!(
            "pivots up to 45°, then goes straight into contact. If the target survives, fall back {}.",
            length(Length::FallBack)
        );
        let modifiers = format!(
            "{} if the target is in a wood or village, or within {} behind a palisade. {} for a charge uphill or out of a river. {} for riders on an ashigaru front.",
            number(Number::Cover),
            length(Length::Palisade),
            number(Number::Uphill),
            number(Number::Spears),
        );
        let flank = format!(
            "If the charger's centre starts behind the target's front line, multiply the hits by {}.",
            rules.count(Number::Flank)
        );
        let fighting = [
            ("A shot", "is at a unit in sight, within 45° of ahead. Bases, woods, villages and crests block sight."),
            ("A charge", &charge),
            ("Hits:", &modifiers),
            ("Flank or rear.", &flank),
        ];
        let duel = format!(
            "each throws a D6, {} with the daimyo. The loser takes {} hits and the winner recovers {}. A tie costs each {}. A daimyo who loses by {} or more dies.",
            number(Number::DaimyoDuel),
            dice(rules.number(Number::Wound)),
            rules.count(Number::Recovery),
            hits(Number::Tie),
            rules.count(Number::Death),
        );
        let challenge = format!(
            "may challenge enemy samurai within {}. To refuse costs {}.",
            length(Length::Challenge),
            hits(Number::Refusal)
        );
        let deploy = format!("within {} of your edge, the defender first.", length(Length::Deployment));
        let end = match condition::early_end(self, self.bound_limit()) {
            Some(end) => end + " Each turn is a bound.",
            None => format!("Night falls after {} turns each.", self.bound_limit().div_ceil(2)),
        };
        let loses = format!("at once with its daimyo, or with more than half its units. {end}");
        vec![
            topic("A turn", &turn),
            topic("Moving", &moving),
            topic("Fighting", &fighting),
            topic("Challenges", &[("Samurai", &challenge), ("In a duel", &duel)]),
            topic("The game", &[("Deploy", &deploy), ("A side loses", &loses)]),
        ]
    }

    fn house_rules(&self) -> Vec<String> {
        let tables = &self.rules().tables;
        let changed = Troop::UNITS.into_iter().filter(|it| tables.troops.get(it) != USUAL.troops.get(it));
        let troops = changed.map(|it| format!("{} have the numbers in the table.", capital(it.name())));
        let going = tables.going.iter().filter(|it| USUAL.going.get(it.0) != Some(it.1));
        let lengths = tables.lengths.iter().filter(|it| USUAL.lengths.get(it.0) != Some(it.1));
        let numbers = tables.numbers.iter().filter(|it| USUAL.numbers.get(it.0) != Some(it.1));
        troops
            .chain(going.map(|(cover, going)| format!("{} is {going}.", capital(cover.name()))))
            .chain(lengths.map(|(what, inches)| format!("The length “{what:?}” is {}.", self.real(inches / INCHES))))
            .chain(numbers.map(|(what, number)| format!("The number “{what:?}” is {number}.")))
            .collect()
    }
}

fn kind(unit: &Unit) -> String {
    if unit.daimyo { "Daimyo".into() } else { capital(unit.troop.name()) }
}
