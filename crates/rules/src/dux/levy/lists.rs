//! Reads `data/dux-lists.ron`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Allowance, Host, Levy, List, Offer, Ploy, Recommended};
use crate::dux::rulebook::USUAL;
use crate::dux::{Stratagem, Troop};
use crate::stored::Clan;
use crate::words::capital;

#[derive(Deserialize)]
struct Prices {
    points: u16,
    most_stratagems: usize,
    stratagems: BTreeMap<Stratagem, (u16, u16)>,
    lists: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    name: String,
    peoples: Vec<Clan>,
    allows: BTreeMap<Column, (u16, u16)>,
    bars: Vec<Troop>,
    ready: BTreeMap<Troop, u16>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
enum Column {
    Companions,
    NobleRiders,
    OrdinaryRiders,
    Cataphracts,
    NobleFoot,
    OrdinaryFoot,
    Bows,
    FootSkirmishers,
    MountedSkirmishers,
}

impl Column {
    fn troops(self) -> (&'static str, &'static [Troop]) {
        use Troop::*;
        match self {
            Column::Companions => ("Companions", &[ShieldwallCompanions, WarriorCompanions, MountedCompanions]),
            Column::NobleRiders => ("noble riders", &[NobleRiders]),
            Column::OrdinaryRiders => ("ordinary riders", &[Riders, Chariots]),
            Column::Cataphracts => ("cataphracts", &[Cataphracts]),
            Column::NobleFoot => ("noble foot", &[NobleShieldwall, NobleWarriors]),
            Column::OrdinaryFoot => ("ordinary foot", &[Shieldwall, Warriors]),
            Column::Bows => ("bows", &[Bows]),
            Column::FootSkirmishers => ("foot skirmishers", &[Skirmishers, SkirmishersWithBows]),
            Column::MountedSkirmishers => ("mounted skirmishers", &[MountedSkirmishers, MountedSkirmishersWithBows]),
        }
    }
}

pub(crate) static LEVY: LazyLock<Levy> = LazyLock::new(|| {
    let Prices { points, most_stratagems, stratagems, lists } =
        ron::from_str(include_str!("../../../data/dux-lists.ron")).expect("data/dux-lists.ron is well formed");
    let list = |(list, Listed { name, peoples, mut allows, bars, ready }): (usize, Listed)| {
        allows.insert(Column::Companions, (1, 1));
        let allowance = |(column, (least, most)): (Column, (u16, u16))| {
            let (name, troops) = column.troops();
            Allowance { name, least, most, troops: troops.iter().filter(|it| !bars.contains(it)).map(offer).collect() }
        };
        let troops = ready.into_iter().map(|(troop, count)| (troop.name(), count)).collect();
        let ready = Host { list, points, troops, stratagems: BTreeMap::new() };
        List { name, peoples, allowances: allows.into_iter().map(allowance).collect(), ready }
    };
    let ploy = |(it, (cost, most)): (Stratagem, (u16, u16))| Ploy {
        word: it.name(),
        label: capital(it.name()),
        cost,
        most,
        about: it.effect(&USUAL),
    };
    let (lists, stratagems) = (lists.into_iter().enumerate().map(list), stratagems.into_iter().map(ploy));
    Levy { points, most_stratagems, lists: lists.collect(), stratagems: stratagems.collect(), option: SAVE_DICE }
});

const SAVE_DICE: Recommended = Recommended {
    label: "Throw to cancel a hit",
    about: "Recommended. Otherwise a Leader Point always cancels one, and the battle drags.",
    house_rule: "(save_dice: true)",
};

fn offer(&troop: &Troop) -> Offer {
    let row = USUAL.row(troop);
    let missiles =
        if row.missiles > 0 { format!(", Missiles {} at {} BW", row.missiles, row.range) } else { String::new() };
    let stats = format!(
        "Move {}, Bravery {}, Aggression {}{missiles}, Protection {}, Cohesion {}",
        row.speed, row.bravery, row.aggression, row.protection, row.cohesion
    );
    Offer { word: troop.name(), label: capital(troop.name()), cost: row.points.into(), stats }
}
