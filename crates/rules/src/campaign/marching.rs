//! Moving armies and provincial units (4 A, C and D).

use super::umpire::{Ruling, Umpire};
use super::{Army, Body, Campaign, Event, Force, Host, Phase, ProvinceId, Troops, Unit};
use crate::Refusal;

impl Campaign {
    /// The fewest steps through friendly provinces for the clan whose turn it is, if they are no more than `most`.
    pub fn steps_between(&self, from: ProvinceId, to: ProvinceId, most: u8) -> Option<u8> {
        let mut reached = vec![from];
        let mut passed = 0;
        for steps in 1..=most {
            for index in std::mem::replace(&mut passed, reached.len())..passed {
                for next in self.borders(reached[index]).iter().map(|it| it.to) {
                    if next == to {
                        return Some(steps);
                    }
                    let is_friendly = self[next].field.is_some_and(|it| self.are_friends(it.clan, self.war.clan));
                    reached.extend((is_friendly && !reached.contains(&next)).then_some(next));
                }
            }
        }
        None
    }

    /// The whole army, less its cheapest unit if nobody else would hold the province.
    pub fn usual_marchers(&self, from: ProvinceId) -> Force {
        let host = self[from].field.map_or(Host::NONE, |it| it.host);
        host.army - host.army.cheapest(usize::from(host.provincial.is_empty()), self.tables())
    }

    /// The provincial units there that have not had their step.
    pub fn unmoved(&self, at: ProvinceId) -> Force {
        let present = self[at].field_of(self.war.clan).map_or(Force::NONE, |it| it.host.provincial);
        self.war.arrivals.iter().filter(|it| it.0 == at).fold(present, |left, it| left - it.1)
    }

    fn free_army(&self, at: ProvinceId) -> Result<Army, Refusal> {
        let name = self.province_name(at);
        let army = self
            .army(self.war.clan, at)
            .ok_or_else(|| Refusal(format!("you have no army in {name}; name a province where one stands")))?;
        insist!(!army.besieged, "the army in {name} is besieged; it can only sortie");
        insist!(army.is_led(), "the army in {name} has no daimyo; it cannot move until next round");
        insist!(self.war.arrivals.is_empty(), "armies move before provincial units; undo those moves first");
        Ok(army)
    }

    fn judge_entry(&self, from: ProvinceId, to: ProvinceId) -> Ruling {
        let name = self.province_name(to);
        insist!(from != to, "they are in {name} already; name another province");
        match self[to].field {
            Some(it) => insist!(it.clan == self.war.clan, "{} holds {name}; move elsewhere", self.clan_name(it.clan)),
            None => insist!(self.war.phase != Phase::March, "{name} is empty; it can be entered in the final movement"),
        }
        Ok(())
    }
}

impl Umpire {
    pub(super) fn regroup(&mut self, at: ProvinceId, army: Force) -> Ruling {
        self.free_army(at)?;
        self.reform(at, army)?;
        self.pay_off_excess(at);
        Ok(())
    }

    fn reform(&mut self, at: ProvinceId, army: Force) -> Ruling {
        let Some(troops) = self[at].field else { return Ok(()) };
        let (present, name) = (troops.host.total(), self.province_name(at));
        insist!(present.contains(army), "{name} has only {}; make the army from those", present.in_words());
        insist!(army.has(Unit::Daimyo), "an army needs its daimyo; put `daimyo` among its units");
        let host = Host { army, provincial: present - army, ..Host::NONE };
        Body::OWN.into_iter().try_for_each(|body| self.judge_size(at, body, host[body]))?;
        self[at].field = Some(troops.regrouped(host));
        Ok(())
    }

    pub(super) fn march(&mut self, from: ProvinceId, to: ProvinceId, with: Option<Force>) -> Ruling {
        let army = self.free_army(from)?;
        let (done, name) = (self.exertion(army.banner), self.province_name(to));
        self.judge_entry(from, to)?;
        insist!(self[to].field.is_none_or(|it| it.banner.is_none()), "{name} has an army already; stop elsewhere");
        if self.war.phase == Phase::Fight {
            let is_open = done.cleared == Some(to) && self[to].keep.is_none();
            insist!(
                is_open,
                "it may step in now only where it has just won and nobody shelters; move in the final movement"
            );
            insist!(done.battles < army.level, "this army has had its last battle; move in the final movement");
            self.exert(from, |it| (it.cleared, it.pressing) = (None, true));
        } else {
            let left = army.level.saturating_sub(done.steps);
            let too_far =
                || Refusal(format!("{name} is too far; steps left to this army, by friendly provinces: {left}"));
            let steps = self.steps_between(from, to, left).ok_or_else(too_far)?;
            self.exert(from, |it| it.steps += steps);
        }
        let units = with.unwrap_or_else(|| self.usual_marchers(from));
        self.reform(from, units)?;
        self.go(from, to, Host::of(Body::Army, units), Some(army.banner))
    }

    pub(super) fn move_units(&mut self, from: ProvinceId, to: ProvinceId, units: Force) -> Ruling {
        let (free, home) = (self.unmoved(from), self.province_name(from));
        insist!(free.contains(units), "of the provincial force in {home}, {} can move; send no more", free.in_words());
        insist!(units.regulars() > 0, "ronin do not move alone; send samurai or ashigaru");
        insist!(
            self.border(from, to).is_some(),
            "{} is not next to {home}; they move one step",
            self.province_name(to)
        );
        self.judge_entry(from, to)?;
        self.judge_size(to, Body::Provincial, self[to].field.map_or(units, |it| it.host.provincial + units))?;
        self.war.arrivals.push((to, units));
        self.go(from, to, Host::of(Body::Provincial, units), None)
    }

    fn go(&mut self, from: ProvinceId, at: ProvinceId, movers: Host, banner: Option<u8>) -> Ruling {
        let clan = self.war.clan;
        let left = self[from].field.map(|it| Troops { banner: it.banner.xor(banner), ..it.with(it.host - movers) });
        let is_held = left.is_some_and(|it| it.host.total().regulars() > 0) || self[from].keep.is_some();
        insist!(is_held, "that would leave {} empty; leave a unit behind", self.province_name(from));
        self[from].field = left;
        self.tell(Event::Marched { clan, from, at, units: movers.total() });
        match (self[at].field, self[at].keep) {
            (None, None) => self.tell(Event::Took { clan, at }),
            (None, Some(keep)) => self.tell(Event::Besieged { clan, victim: keep.clan, at }),
            (Some(_), _) => {}
        }
        self[at].field = Some(Troops { banner, ..Troops::new(clan, movers) }.joined(self[at].field));
        [from, at].into_iter().for_each(|at| self.pay_off_excess(at));
        self.lift_if_deserted(from);
        self.drop_void_attacks();
        Ok(())
    }
}
