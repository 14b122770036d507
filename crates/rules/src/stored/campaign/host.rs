//! All that one side has in one place.

use std::ops::{Add, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use super::{Force, Unit, is_default};

/// The parts of a [`Host`]. An army and a provincial force each have their own limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Body {
    Army,
    Provincial,
    /// What a castle adds to the defence, where castles have garrisons.
    Bonus,
}

impl Body {
    pub const ALL: [Body; 3] = [Body::Army, Body::Provincial, Body::Bonus];

    /// Those that a clan keeps on the map.
    pub const OWN: [Body; 2] = [Body::Army, Body::Provincial];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Host {
    #[serde(skip_serializing_if = "is_default")]
    pub army: Force,
    #[serde(skip_serializing_if = "is_default")]
    pub provincial: Force,
    #[serde(skip_serializing_if = "is_default")]
    pub bonus: Force,
}

impl Host {
    pub const NONE: Host = Host { army: Force::NONE, provincial: Force::NONE, bonus: Force::NONE };

    pub fn of(body: Body, force: Force) -> Host {
        let mut host = Host::NONE;
        host[body] = force;
        host
    }

    pub fn total(self) -> Force {
        self.army + self.provincial + self.bonus
    }

    pub fn len(self) -> usize {
        Body::ALL.into_iter().map(|body| self[body].len()).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Host::NONE
    }

    pub fn contains(self, part: Host) -> bool {
        (part - self).is_empty()
    }

    /// Each figure with its part of the host, in the order of a scenario's elements.
    pub fn units(self) -> impl Iterator<Item = (Body, Unit)> + Clone {
        Body::ALL.into_iter().flat_map(move |body| self[body].units().map(move |unit| (body, unit)))
    }

    /// These units of it, taken from its parts in this order. None if it has too few.
    pub fn pick(self, mut wanted: Force, order: [Body; 3]) -> Option<Host> {
        let mut picked = Host::NONE;
        for body in order {
            picked[body] = wanted - (wanted - self[body]);
            wanted -= picked[body];
        }
        wanted.is_empty().then_some(picked)
    }

    pub fn without_bonus(self) -> Host {
        Host { bonus: Force::NONE, ..self }
    }
}

impl Index<Body> for Host {
    type Output = Force;

    fn index(&self, body: Body) -> &Force {
        match body {
            Body::Army => &self.army,
            Body::Provincial => &self.provincial,
            Body::Bonus => &self.bonus,
        }
    }
}

impl IndexMut<Body> for Host {
    fn index_mut(&mut self, body: Body) -> &mut Force {
        match body {
            Body::Army => &mut self.army,
            Body::Provincial => &mut self.provincial,
            Body::Bonus => &mut self.bonus,
        }
    }
}

impl Add for Host {
    type Output = Host;

    fn add(self, it: Host) -> Host {
        Host { army: self.army + it.army, provincial: self.provincial + it.provincial, bonus: self.bonus + it.bonus }
    }
}

impl Sub for Host {
    type Output = Host;

    fn sub(self, it: Host) -> Host {
        Host { army: self.army - it.army, provincial: self.provincial - it.provincial, bonus: self.bonus - it.bonus }
    }
}
