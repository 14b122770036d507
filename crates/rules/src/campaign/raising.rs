//! Spending the koku: castles, levies, ronin and the ninja (3).

use super::umpire::{Ruling, Umpire};
use super::{Body, Campaign, ClanId, Event, Force, Fort, Prompt, ProvinceId, Unit};
use crate::Refusal;

impl Campaign {
    /// What building there would make.
    fn buildable(&self, clan: ClanId, at: ProvinceId) -> Option<Fort> {
        let next = match self[at].fort {
            None => Some(Fort::Castle),
            Some(Fort::Castle) => Some(Fort::Fortress),
            Some(Fort::Fortress) => None,
        };
        next.filter(|&fort| self[at].master() == Some(clan) && self.forts_left(fort) > 0)
    }

    /// By the clan now levying.
    pub fn levied(&self) -> Force {
        self.round.levied.iter().map(|&(_, unit)| unit).collect()
    }

    /// Those that it has paid for and could still place.
    pub fn ronin_to_place(&self, clan: ClanId) -> u8 {
        let paid = self.plan_of(clan).ronin.saturating_mul(self.tables().ronin_per_koku);
        paid.saturating_sub(self[clan].ronin).min(self.stock(clan)[Unit::Ronin])
    }

    /// The army or provincial force that new units would join.
    fn recruiter(&self, clan: ClanId, at: ProvinceId, body: Body) -> Result<Force, Refusal> {
        let name = self.province_name(at);
        let troops = self[at].field_of(clan).ok_or_else(|| match self[at].owner() == Some(clan) {
            true => Refusal(format!("{name} is besieged; choose another province")),
            false => Refusal(format!("{name} is not yours; choose one of your own provinces")),
        })?;
        let exists = body == Body::Provincial || body == Body::Army && troops.banner.is_some();
        insist!(exists, "{name} has no army; add them to its provincial force");
        Ok(troops.host[body])
    }

    pub(super) fn judge_size(&self, at: ProvinceId, body: Body, force: Force) -> Ruling {
        let (name, tables) = (self.province_name(at), self.tables());
        let (samurai, ashigaru, units) = (tables.army_samurai, tables.army_ashigaru, tables.provincial_units);
        match body {
            _ if tables.holds(body, force) => Ok(()),
            Body::Army => Err(Refusal(format!(
                "the army in {name} would be too large; it holds {samurai} samurai and {ashigaru} ashigaru at most"
            ))),
            _ => Err(Refusal(format!("the provincial force in {name} would be too large; it holds {units} at most"))),
        }
    }
}

impl Umpire {
    pub(super) fn next_building(&mut self, last: Option<ClanId>) {
        let builds =
            |clan| self.plan_of(clan).build > 0 && self.provinces().any(|at| self.buildable(clan, at).is_some());
        match self.next_clan(last, builds) {
            Some(clan) => self.ask(clan, Prompt::Build),
            None => self.next_levy(None),
        }
    }

    pub(super) fn build(&mut self, clan: ClanId, at: ProvinceId) -> Ruling {
        let cure = "choose an unbesieged province of yours with no fortress, for which a piece is left";
        let fort = self.buildable(clan, at);
        let fort =
            fort.ok_or_else(|| Refusal(format!("nothing can be built in {}; {cure}", self.province_name(at))))?;
        self[at].fort = Some(fort);
        self.tell(Event::Built { clan, at, fort });
        self.next_building(Some(clan));
        Ok(())
    }

    pub(super) fn next_levy(&mut self, last: Option<ClanId>) {
        self.round.levied.clear();
        match self.next_clan(last, |clan| self.plan_of(clan).levy > 0) {
            Some(clan) => self.ask(clan, Prompt::Levy),
            None => self.next_hiring(None),
        }
    }

    pub(super) fn levy(&mut self, clan: ClanId, at: ProvinceId, body: Body, unit: Unit) -> Ruling {
        let (force, name, koku) = (self.recruiter(clan, at, body)?, self.province_name(at), self.plan_of(clan).levy);
        insist!(Unit::TROOPS.contains(&unit), "{} are not levied; choose samurai or ashigaru", unit.plural());
        insist!(self[at].besieger().is_none(), "nobody can levy in {name} during its siege; choose another province");
        insist!(
            self.round.levied.iter().all(|it| it.0 != at),
            "{name} has had its one new unit; choose another province"
        );
        self.judge_size(at, body, force + unit.into())?;
        let cost = self.tables().levy_cost(self.levied() + unit.into());
        insist!(cost <= koku.into(), "your {koku} koku buy no more {}; levy something else, or end", unit.plural());
        insist!(self.stock(clan).has(unit), "all your {} are on the map; levy something else", unit.plural());
        self.round.levied.push((at, unit));
        self.raise(clan, at, body, unit.into());
        Ok(())
    }

    pub(super) fn next_hiring(&mut self, last: Option<ClanId>) {
        match self.next_clan(last, |clan| self.ronin_to_place(clan) > 0) {
            Some(clan) => self.ask(clan, Prompt::Ronin),
            None => self.hire_ninja(),
        }
    }

    pub(super) fn hire(&mut self, clan: ClanId, at: ProvinceId, body: Body, ronin: u8) -> Ruling {
        let (force, left) = (self.recruiter(clan, at, body)?, self.ronin_to_place(clan));
        insist!((1..=left).contains(&ronin), "you have {left} ronin to place; name from 1 to that many");
        let (hired, name) = (Force::of(ronin, Unit::Ronin), self.province_name(at));
        let (limit, cure) = (force.ronin_limit(), "they must be fewer than its other units");
        insist!((force + hired).excess_ronin() == 0, "that force in {name} can have {limit} ronin; {cure}");
        if let Some(troops) = &mut self[at].field {
            troops.host[body] += hired;
            troops.hidden[body] += hired;
        }
        self[clan].ronin += ronin;
        self.tell(Event::Hired { clan, at, ronin });
        Ok(())
    }

    fn hire_ninja(&mut self) {
        let bid = |clan| self.plan_of(clan).ninja;
        let highest = self.clans().find(|&clan| self.clans().all(|other| other == clan || bid(other) < bid(clan)));
        self.round.ninja = highest;
        highest.into_iter().for_each(|clan| self.tell(Event::NinjaHired { clan }));
        self.next_turn(None);
    }
}
