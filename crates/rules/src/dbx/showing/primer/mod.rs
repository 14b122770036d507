//! The rules that one player needs: those that his troops, the enemy's and this table can bring into play.

mod charts;
mod house;
mod outcomes;
mod reference;
mod topics;

use crate::Side;
use crate::dbx::{Battle, Class, Distance, Profile};
use crate::stored::{Cover, Terrain};
use crate::view::PieceId;
use crate::view::primer::{Deployment, Primer};
use crate::words::capital;

pub(in crate::dbx) use reference::reference;

/// A player, and what he has to reckon with.
struct Pupil<'a> {
    battle: &'a Battle,
    side: Side,
    /// One of each class and grade, with no general's bonus.
    own: Vec<Kind>,
    enemy: Vec<Kind>,
    covers: Vec<Cover>,
    /// He has no scenario yet, and may meet anything.
    any_battle: bool,
}

struct Kind {
    profile: Profile,
    /// "Gunners".
    name: String,
    /// ", daimyo": other figures of the same class and grade.
    others: String,
}

impl Battle {
    pub(super) fn write_primer(&self, own: &[PieceId], enemy: &[PieceId]) -> Primer {
        let Some(side) = own.first().map(|&id| self.element(id).side) else { return Primer::default() };
        let mut covers: Vec<Cover> = self.ground().areas.iter().map(|it| it.cover).collect();
        covers.sort();
        covers.dedup();
        let pupil =
            Pupil { battle: self, side, own: self.kinds(own), enemy: self.kinds(enemy), covers, any_battle: false };
        Primer {
            troops: pupil.troops(),
            odds: pupil.odds(),
            topics: pupil.topics(),
            house_rules: pupil.house_rules(),
            going: pupil.covers.iter().map(|&cover| (cover, self.rules().going(cover))).collect(),
            deployment: self.must_deploy(side).then(|| Deployment {
                zone: self.deployment_zone(side),
                palisades: self.palisades_left(side),
                first: self.army(Side::Attacker).landing == (side == Side::Attacker),
            }),
        }
    }

    fn kinds(&self, pieces: &[PieceId]) -> Vec<Kind> {
        let mut profiles: Vec<&Profile> = pieces.iter().map(|&id| self.profile(id)).collect();
        // A kind is named for its rank and file, if it has any.
        profiles.sort_by_key(|it| {
            (it.troop.class, it.troop.grade as u8, it.figure.troops() == "daimyo", it.figure.troops())
        });
        profiles.dedup_by_key(|it| (it.troop, it.figure.troops()));
        let kind = |alike: &[&Profile]| Kind {
            profile: Profile { general: false, ..*alike[0] },
            name: capital(alike[0].figure.troops()),
            others: alike[1..].iter().map(|it| format!(", {}", it.figure.troops())).collect(),
        };
        profiles.chunk_by(|a, b| a.troop == b.troop).map(kind).collect()
    }
}

impl Pupil<'_> {
    fn all(&self) -> impl Iterator<Item = &Profile> {
        self.own.iter().chain(&self.enemy).map(|it| &it.profile)
    }

    fn meets(&self, class: Class) -> bool {
        self.all().any(|it| it.troop.class == class)
    }

    fn classes(&self) -> impl Iterator<Item = Class> {
        Class::ALL.into_iter().filter(|&it| self.meets(it))
    }

    fn class_names(&self, classes: impl IntoIterator<Item = Class>, last: &str) -> String {
        let names: Vec<&str> = classes.into_iter().map(|it| self.battle.rules().class(it).name.as_str()).collect();
        match &names[..] {
            [most @ .., final_one] if !most.is_empty() => format!("{} {last} {final_one}", most.join(", ")),
            _ => names.concat(),
        }
    }

    fn has_terrain(&self, is_it: impl Fn(&Terrain) -> bool) -> bool {
        self.any_battle || self.battle.setup.scenario.terrain.iter().any(is_it)
    }

    /// Whether a side has a palisade or a fence, or may put one up.
    /// A camp's fence at the very back is seldom fought over, and its odds would crowd the page.
    fn is_fortified(&self, side: Side) -> bool {
        let battle = self.battle;
        let baseline = battle.ground().size.baseline(battle.army(side).edge);
        battle.palisades().iter().any(|it| it.side == side && baseline.local(it.pose.at).y > 2.0)
            || battle.must_deploy(side) && battle.palisades_left(side) > 0
    }

    fn has_palisades(&self) -> bool {
        self.any_battle
            || !self.battle.palisades().is_empty()
            || Side::BOTH.into_iter().any(|side| self.is_fortified(side))
    }

    /// As it is found on the owner's tape, and never broken over two lines. With no table, in paces.
    fn length(&self, bw: f64) -> String {
        if self.any_battle {
            return self.battle.rules().paces(bw);
        }
        self.battle.ruler().say(bw).replace(' ', "\u{a0}")
    }

    fn distance(&self, distance: Distance) -> String {
        self.length(self.battle.rules().distance(distance))
    }
}

/// With a true minus sign.
fn signed(value: i8) -> String {
    format!("{value:+}").replace('-', "−")
}
