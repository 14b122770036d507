//! Putting an army that has been bought into a scenario, and reading one back.

use super::{Host, Levy};
use crate::dux::{Stratagem, Troop, troop};
use crate::stored::{Army, Clan, Recruit, Scenario, same_name};
use crate::{Side, edit};

/// No list allows nearly so many of one troop.
const MOST: u16 = 50;

impl Levy {
    /// Whatever is unknown is left out. A unit of monks or of veterans is its stratagem, listed or not.
    pub fn read(&self, army: &Army) -> Host {
        let named = army.list.as_ref().and_then(|typed| self.lists.iter().position(|it| same_name(&it.name, typed)));
        let list = named.or(self.list_of(army.clan)).unwrap_or(0);
        let mut host = Host { list, points: army.points.unwrap_or(self.points), ..Host::default() };
        let troops: Vec<(Troop, bool)> = army.elements.iter().filter_map(|it| troop::read(&it.troop).ok()).collect();
        for (troop, _) in troops.iter().filter(|it| it.0 != Troop::Monks) {
            *host.troops.entry(troop.name()).or_default() += 1;
        }
        for stratagem in Stratagem::ALL {
            let listed = army.stratagems.iter().filter(|it| Stratagem::read(it) == Ok(stratagem)).count();
            let is_for = |&&(troop, veteran): &&(Troop, bool)| match stratagem {
                Stratagem::Monks => troop == Troop::Monks,
                _ => veteran && stratagem == Stratagem::Veterans,
            };
            let count = listed.max(troops.iter().filter(is_for).count()) as u16;
            host.stratagems.extend((count > 0).then_some((stratagem.name(), count)));
        }
        host
    }

    /// The units that stay keep their ids, names and places. New ones have no place, and new Companions get a leader.
    pub fn write(&self, host: &Host, scenario: &mut Scenario, side: Side) {
        let bought = |it: Stratagem| host.stratagems.get(it.name()).map_or(0, |&it| it.min(MOST));
        let wanted = |troop: Troop| match troop {
            Troop::Monks => bought(Stratagem::Monks),
            _ => host.troops.get(troop.name()).map_or(0, |&it| it.min(MOST)),
        };
        let of = |it: &Recruit| troop::read(&it.troop).ok().map(|it| it.0);
        let count = |scenario: &Scenario, troop| {
            scenario.armies[side].elements.iter().filter(|it| of(it) == Some(troop)).count() as u16
        };
        for index in (0..scenario.armies[side].elements.len()).rev() {
            if of(&scenario.armies[side].elements[index]).is_none_or(|it| count(scenario, it) > wanted(it)) {
                edit::remove(scenario, side, index);
            }
        }
        let clan = scenario.armies[side].clan;
        for troop in Troop::all() {
            for _ in count(scenario, troop)..wanted(troop) {
                let name = troop.is_companions().then(|| clan.commanders()[0].to_owned());
                edit::add(scenario, side, Recruit { name, ..edit::recruit(troop.name()) });
            }
        }
        let army = &mut scenario.armies[side];
        for recruit in army.elements.iter_mut().filter(|_| bought(Stratagem::Veterans) == 0) {
            of(recruit).into_iter().for_each(|it| recruit.troop = it.name().into());
        }
        let list = self.lists.get(host.list).filter(|_| self.list_of(clan) != Some(host.list));
        (army.list, army.points) = (list.map(|it| it.name.clone()), Some(host.points).filter(|&it| it != self.points));
        let each = |it: Stratagem| vec![it.name().to_owned(); bought(it).into()];
        army.stratagems = Stratagem::ALL.into_iter().flat_map(each).collect();
    }

    fn list_of(&self, people: Clan) -> Option<usize> {
        self.lists.iter().position(|it| it.peoples.contains(&people))
    }
}
