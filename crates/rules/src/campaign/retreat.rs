//! Where a beaten defender goes (7.4).

use super::umpire::{Ruling, Umpire};
use super::{Campaign, Clash, Event, Fate, Kind, Prompt, ProvinceId, Retreat, Troops, Unit};

/// A place to retreat to, and what going there would cost as things stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refuge {
    pub at: ProvinceId,
    /// The army must be dissolved to go there.
    pub dissolving: bool,
    /// Units for which there is no room.
    pub surplus: usize,
    /// A battle is pending there, and is fought first.
    pub threatened: bool,
}

impl Campaign {
    /// Of the force that is to retreat next.
    pub fn refuges(&self) -> Vec<Refuge> {
        let Some(retreat) = self.war.retreats.last() else { return Vec::new() };
        let neighbours = self.borders(retreat.from).iter().map(|it| it.to).filter(|&at| Some(at) != retreat.barred);
        neighbours.filter_map(|at| self.refuge(retreat.troops, at)).collect()
    }

    /// Whether the defender's clan holds a neighbour to retreat to.
    pub(super) fn has_a_way_out(&self, clash: &Clash) -> bool {
        self.borders(clash.attack.target).iter().any(|it| self[it.to].field_of(clash.clans.defender).is_some())
    }

    fn refuge(&self, troops: Troops, at: ProvinceId) -> Option<Refuge> {
        let hosts = self[at].field_of(troops.clan)?;
        let surplus = |comers: Troops| comers.joined(Some(hosts)).packed(self.tables()).surplus(self.tables());
        let dissolving = troops.banner.is_some() && (hosts.banner.is_some() || surplus(troops) > 0);
        let surplus = surplus(if dissolving { troops.dissolved() } else { troops });
        Some(Refuge { at, dissolving, surplus, threatened: self.war.attacks.iter().any(|it| it.target == at) })
    }
}

impl Umpire {
    /// Lifts a beaten defender's survivors off the map. Those of a clan that is about to fall stay, for its heir.
    pub(super) fn drive_out(&mut self, clash: &Clash) {
        let from = clash.attack.target;
        let both_stand = self.daimyo_left(clash.clans.attacker) > 0 && self.daimyo_left(clash.clans.defender) > 0;
        if let Some(troops) = self[from].field.take_if(|_| both_stand && clash.kind.is_in_the_open()) {
            let troops = if troops.banner.is_some() { troops } else { troops.dissolved() };
            let barred = (clash.kind == Kind::Landing).then_some(clash.attack.from);
            self.war.retreats.push(Retreat { troops, from, barred, refuge: None });
        }
    }

    pub(super) fn go_on_retreating(&mut self, retreat: Retreat) {
        match (retreat.refuge, &self.refuges()[..]) {
            (Some(at), _) | (None, &[Refuge { at, .. }]) => self.make_for(retreat, at),
            (None, []) => self.end_retreat(retreat, None),
            (None, _) => self.ask(retreat.troops.clan, Prompt::Retreat),
        }
    }

    pub(super) fn choose_refuge(&mut self, to: ProvinceId, dissolving: bool) -> Ruling {
        let (name, refuge) = (self.province_name(to), self.refuges().into_iter().find(|it| it.at == to));
        insist!(refuge.is_some(), "they cannot retreat to {name}; choose a neighbour that you hold");
        let must = refuge.is_some_and(|it| it.dissolving);
        insist!(dissolving || !must, "{name} cannot hold them as an army; `dissolve` it, at the cost of its daimyo");
        insist!(must || !dissolving, "{name} can take them as they are; `retreat` there");
        self.war.retreats.last_mut().into_iter().for_each(|it| it.refuge = Some(to));
        self.carry_on();
        Ok(())
    }

    fn make_for(&mut self, retreat: Retreat, at: ProvinceId) {
        let refuge = self.refuge(retreat.troops, at);
        // A sortie against a besieger who would take them in is a battle of the refuge's own too.
        match self.war.attacks.iter().copied().find(|it| it.target == at && refuge.is_some()) {
            Some(attack) => {
                self.war.retreats.last_mut().into_iter().for_each(|it| it.refuge = Some(at));
                self.begin_battle(attack);
            }
            None => self.end_retreat(retreat, refuge),
        }
    }

    fn end_retreat(&mut self, Retreat { mut troops, from, .. }: Retreat, refuge: Option<Refuge>) {
        self.war.retreats.pop();
        let clan = troops.clan;
        let Some(Refuge { at, dissolving, .. }) = refuge else {
            self.tell(Event::Lost { clan, at: from, units: troops.host.total(), fate: Fate::Trapped });
            self.strike_banner(clan, from, troops.banner, false);
            return self.carry_on();
        };
        if dissolving {
            let is_led = troops.host.army.has(Unit::Daimyo);
            if is_led {
                self.tell(Event::Lost { clan, at: from, units: Unit::Daimyo.into(), fate: Fate::Killed });
            }
            self.strike_banner(clan, from, troops.banner, is_led);
            troops = troops.dissolved();
        }
        if !troops.host.is_empty() {
            self.tell(Event::Retreated { clan, from, at, units: troops.host.total() });
        }
        self[at].field = Some(troops.joined(self[at].field));
        self.carry_on();
    }
}
