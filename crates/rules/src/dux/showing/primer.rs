//! The rules on one page, with the numbers in force and lengths in the owner's units.

use super::words::needing;
use crate::condition;
use crate::dux::rulebook::USUAL;
use crate::dux::{Battle, Length, Number, Stratagem, Troop};
use crate::stored::{Cover, Rules, Scenario};
use crate::table::Going;
use crate::view::PieceId;
use crate::view::primer::{Chart, Deployment, Primer, Topic};
use crate::words::capital;
use crate::{Side, edit};

/// The primer of an army that has every troop, on bases of the usual size.
pub(in crate::dux) fn reference() -> Primer {
    let mut scenario = Scenario { rules: Rules::DuxBellorum, ..edit::blank() };
    Troop::all().for_each(|it| _ = edit::add(&mut scenario, Side::Attacker, edit::recruit(it.name())));
    let Ok(battle) = Battle::new(&scenario, &USUAL.tables) else { return Primer::default() };
    Primer { troops: battle.troop_chart(Troop::all()), topics: battle.topics(&Stratagem::ALL), ..Primer::default() }
}

impl Battle {
    pub(super) fn write_primer(&self, own: &[PieceId], enemy: &[PieceId]) -> Primer {
        let side = own.first().and_then(|id| self.units.get(id.index())).map(|it| it.side);
        let mut going: Vec<(Cover, Going)> =
            self.ground().areas.iter().map(|it| (it.cover, self.rules().going(it.cover))).collect();
        going.sort();
        going.dedup();
        let mut troops: Vec<Troop> = Vec::new();
        for unit in own.iter().chain(enemy).filter_map(|id| self.units.get(id.index())) {
            troops.extend(Some(unit.troop).filter(|it| !troops.contains(it)));
        }
        let is_used = |it: &Stratagem| Side::BOTH.into_iter().any(|side| self.bought(side, *it) > 0);
        Primer {
            troops: self.troop_chart(troops.into_iter()),
            odds: Chart::default(),
            topics: self.topics(&Stratagem::ALL.into_iter().filter(is_used).collect::<Vec<_>>()),
            house_rules: self.house_rules(),
            going,
            deployment: side.filter(|&it| self.must_deploy(it)).map(|side| Deployment {
                zone: self.deployment_zone(side),
                palisades: 0,
                first: side != self.aggressor(),
            }),
        }
    }

    fn real(&self, bw: f64) -> String {
        self.ruler().say(bw)
    }

    fn troop_chart(&self, troops: impl Iterator<Item = Troop>) -> Chart {
        let row = |troop: Troop| {
            let row = self.rules().row(troop);
            let missiles =
                if row.missiles > 0 { format!("{}, {}", row.missiles, self.real(row.range)) } else { "–".into() };
            let points = if row.points > 0 { row.points.to_string() } else { "–".into() };
            let [bravery, aggression, protection, cohesion] =
                [row.bravery, row.aggression, row.protection, row.cohesion].map(|it| it.to_string());
            vec![
                capital(troop.name()),
                troop.label().into(),
                self.real(row.speed),
                bravery,
                aggression,
                missiles,
                protection,
                cohesion,
                points,
            ]
        };
        Chart {
            headings: [
                "Unit",
                "Class",
                "Move",
                "Bravery",
                "Aggression",
                "Missiles",
                "Protection",
                "Cohesion",
                "Points",
            ]
            .map(String::from)
            .into(),
            rows: troops.map(row).collect(),
            note: format!(
                "A base width (BW) is {}. Each hit costs 1 Cohesion, and a unit fights at full strength until it has none.",
                self.real(1.0)
            ),
        }
    }

    fn topics(&self, stratagems: &[Stratagem]) -> Vec<Topic> {
        let rules = self.rules();
        let (length, count, number) =
            (|it| self.real(rules.length(it)), |it| rules.count(it), |it| format!("{:+}", rules.number(it)));
        let ground = |going| {
            let covers = rules.tables.going.iter().filter(|it| *it.1 == going).map(|it| it.0.name());
            Some(covers.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty()).unwrap_or("none".into())
        };
        let topic = |title, rules: &[(&str, &str)]| Topic {
            title,
            rules: rules.iter().map(|&(lead, words)| (lead.into(), words.into())).collect(),
        };
        let points = format!(
            "{}, less 1 for each unit lost. Give them out in turn, the repeller first, at most {} to a unit or group.",
            count(Number::LeaderPoints),
            count(Number::Cap)
        );
        let cancel = if rules.tables.save_dice {
            "throws a die, to cancel a hit on the unit's Protection or more"
        } else {
            "cancels a hit"
        };
        let uses =
            format!("interrupts an enemy move; changes a Bravery throw by 1; adds a die in close combat; or {cancel}.");
        let shooting = format!(
            "a die for each point of Missiles, at the nearest enemy in sight and not in close combat. It hits on {}. Cover is {} die. Bows shoot within 45° of ahead, and skirmishers all round. Foot with bows shoot or move.",
            needing(count(Number::Shot)),
            number(Number::Cover)
        );
        let turn = [
            ("Leader Points:", points.as_str()),
            ("One point", &uses),
            ("Shoot", &shooting),
            ("Then move, fight, and test morale.", ""),
        ];
        let zone = format!("{} of an enemy's front, move only towards him or straight back.", length(Length::Zone));
        let going = format!(
            "halves a move, except for foot skirmishers, and bars groups: rivers, banks, {}; and the difficult: {}. Horses cross no bank.",
            ground(Going::Rough),
            ground(Going::Difficult)
        );
        let moving = [
            (
                "Skirmishers, riders, foot,",
                "the aggressor's first each time. Each unit or group must throw its Bravery or less on 2D6.",
            ),
            (
                "A unit",
                "goes any way, measured by the front corner that goes further. Only skirmishers pass friends, or are passed.",
            ),
            ("A group", "is one type in one rank. It uses its best Bravery, and only advances and wheels."),
            ("Warriors", "in reach of an enemy test singly: they charge the nearest if they pass, and else stand."),
            ("Within", &zone),
            ("Bad ground", &going),
        ];
        let dice = format!(
            "{} charging; {} each supporter; {} on a flank, {} on the rear; {} struck there; {} if the enemy is uphill, or {} behind a bank; {} for shieldwall and riders in difficult ground.",
            number(Number::Charge),
            number(Number::Support),
            number(Number::Flank),
            number(Number::Rear),
            number(Number::Outflanked),
            number(Number::Uphill),
            number(Number::Bank),
            number(Number::Ground)
        );
        let retreat = format!(
            "dealt fewer hits retreats {}, or with no room loses {} more Cohesion.",
            length(Length::Retreat),
            count(Number::Trapped)
        );
        let fighting = [
            ("At any angle,", "both throw their Aggression in dice, and hit on the enemy's Protection or more."),
            ("Dice, at least 1:", &dice),
            ("Whoever", &retreat),
        ];
        let last = self.bound_limit();
        let end = condition::early_end(self, last)
            .map(|it| it + " A turn is one bound.")
            .unwrap_or_else(|| format!("Turn {last} is the last."));
        let deploy = format!("within {} of your edge, the repeller first. {end}", length(Length::Deployment));
        let morale = format!(
            "With {}% of its units lost, or its Companions, each unit of an army throws its Bravery or less at every turn's end, or is lost. At {}% it routs. Skirmishers are not counted.",
            count(Number::Shaken),
            count(Number::Routed)
        );
        let ploys = Topic {
            title: "Stratagems",
            rules: stratagems.iter().map(|it| (capital(it.name()) + ".", it.effect(rules))).collect(),
        };
        let game = topic("The game", &[("Deploy", &deploy), ("Morale.", &morale)]);
        let topics = [topic("A turn", &turn), topic("Moving", &moving), topic("Close combat", &fighting), game, ploys];
        topics.into_iter().filter(|it| !it.rules.is_empty()).collect()
    }

    fn house_rules(&self) -> Vec<String> {
        let (tables, usual) = (&self.rules().tables, &USUAL.tables);
        let troops = Troop::all().filter(|it| tables.troops.get(it) != usual.troops.get(it));
        let going = tables.going.iter().filter(|it| usual.going.get(it.0) != Some(it.1));
        let lengths = tables.lengths.iter().filter(|it| usual.lengths.get(it.0) != Some(it.1));
        let numbers = tables.numbers.iter().filter(|it| usual.numbers.get(it.0) != Some(it.1));
        (tables.save_dice.then(|| "A Leader Point must throw to cancel a hit.".to_owned()).into_iter())
            .chain(tables.fearless.iter().map(|&side| format!("{} never test morale.", self.army(side).name)))
            .chain(troops.map(|it| format!("{} have the numbers in the table.", capital(it.name()))))
            .chain(going.map(|(cover, going)| format!("{} is {going}.", capital(cover.name()))))
            .chain(lengths.map(|(what, &bw)| format!("The length “{what:?}” is {}.", self.real(bw))))
            .chain(numbers.map(|(what, number)| format!("The number “{what:?}” is {number}.")))
            .collect()
    }
}
