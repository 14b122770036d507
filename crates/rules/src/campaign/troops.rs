//! Who is in a province, and how troops fit together there (1.2, 1.3).

use super::{Body, ClanId, Force, Holding, Host, Tables, Troops, Unit};

impl Holding {
    /// Under siege, the clan inside.
    pub fn owner(&self) -> Option<ClanId> {
        self.keep.or(self.field).map(|it| it.clan)
    }

    pub fn besieger(&self) -> Option<ClanId> {
        self.field.zip(self.keep).filter(|(field, keep)| field.clan != keep.clan).map(|(field, _)| field.clan)
    }

    /// Whoever it pays koku to, and counts towards the victory of (9.3).
    pub fn master(&self) -> Option<ClanId> {
        self.owner().filter(|_| self.besieger().is_none())
    }

    pub fn troops(&self) -> impl Iterator<Item = Troops> + use<> {
        self.field.into_iter().chain(self.keep)
    }

    pub fn troops_of(&self, clan: ClanId) -> Option<Troops> {
        self.troops().find(|it| it.clan == clan)
    }

    /// A clan's troops in the open country, which it can reach and leave.
    pub fn field_of(&self, clan: ClanId) -> Option<Troops> {
        self.field.filter(|it| it.clan == clan)
    }
}

impl Troops {
    pub fn new(clan: ClanId, host: Host) -> Troops {
        Troops { clan, banner: None, host, hidden: Host::NONE }
    }

    /// Those who have gone are taken first from the ronin that rivals have seen.
    pub(super) fn with(self, host: Host) -> Troops {
        Troops { host, hidden: self.hidden - (self.hidden - host), ..self }
    }

    /// The same units divided afresh. Hidden ronin who change forces stay hidden.
    pub(super) fn regrouped(self, host: Host) -> Troops {
        let stayed = self.with(host).hidden;
        let crossed = (host - stayed).pick(self.hidden.total() - stayed.total(), Body::ALL).unwrap_or_default();
        Troops { host, hidden: stayed + crossed, ..self }
    }

    pub(super) fn joined(self, others: Option<Troops>) -> Troops {
        others.map_or(self, |it| Troops {
            banner: self.banner.or(it.banner),
            host: self.host + it.host,
            hidden: self.hidden + it.hidden,
            ..self
        })
    }

    /// With the army's units become provincial ones.
    pub(super) fn dissolved(self) -> Troops {
        let loose = |host: Host| Host::of(Body::Provincial, host.total().without(Unit::Daimyo));
        Troops { banner: None, host: loose(self.host), hidden: loose(self.hidden), ..self }
    }

    /// Just as many provincial units as their limit requires join the army, the best first (7.4).
    pub(super) fn packed(self, tables: &Tables) -> Troops {
        let mut host = self.host;
        for unit in tables.losses.into_iter().rev().filter(|&unit| unit != Unit::Ronin && self.banner.is_some()) {
            while host.provincial.has(unit)
                && !tables.holds(Body::Provincial, host.provincial)
                && tables.holds(Body::Army, host.army + unit.into())
            {
                (host.army, host.provincial) = (host.army + unit.into(), host.provincial - unit.into());
            }
        }
        self.with(host)
    }

    /// How many provincial units are too many.
    pub fn surplus(&self, tables: &Tables) -> usize {
        self.host.provincial.regulars().saturating_sub(tables.provincial_units.into())
    }
}

impl Force {
    /// So many of its least valuable units, with no ronin or daimyo among them.
    pub fn cheapest(self, count: usize, tables: &Tables) -> Force {
        let troops = tables.losses.into_iter().filter(|unit| Unit::TROOPS.contains(unit));
        troops.flat_map(|unit| std::iter::repeat_n(unit, self[unit].into())).take(count).collect()
    }
}
