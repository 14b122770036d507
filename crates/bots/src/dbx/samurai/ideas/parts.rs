//! The sensible parts of a group. Elements are named by their places in the list of those free to move.

use gunbai_rules::dbx::Element;
use gunbai_rules::table::{Footprint, Going, Sweep};
use gunbai_rules::view::PieceId;
use smallvec::SmallVec;

use super::{CLOSE, Ideas};
use crate::dbx::samurai::footing::Footing;
use crate::dbx::samurai::hunch::Outlook;
use crate::dbx::samurai::matchups::Setting;

pub(super) type Part = SmallVec<[usize; 12]>;

/// Who is joined to whom.
pub(super) struct Links(Vec<SmallVec<[usize; 4]>>);

impl Links {
    pub fn among(free: &[Outlook]) -> Links {
        let mut links = vec![SmallVec::new(); free.len()];
        for (one, Outlook { element, .. }) in free.iter().enumerate() {
            for (other, it) in free[..one].iter().enumerate() {
                if it.element.pose.at.distance_squared(element.pose.at) < 1.3 && element.is_joined_to(it.element) {
                    links[one].push(other);
                    links[other].push(one);
                }
            }
        }
        Links(links)
    }

    /// The groups that these form if only those alike stay joined. Each member is joined to one listed before it.
    pub fn runs(&self, among: impl Iterator<Item = usize> + Clone, alike: impl Fn(usize, usize) -> bool) -> Vec<Part> {
        let mut waiting = SmallVec::<[bool; 64]>::from_elem(false, self.0.len());
        among.clone().for_each(|it| waiting[it] = true);
        let mut runs = Vec::new();
        for first in among {
            if !std::mem::take(&mut waiting[first]) {
                continue;
            }
            let (mut run, mut next) = (Part::from_slice(&[first]), 0);
            while let Some(&member) = run.get(next) {
                run.extend(
                    self.0[member].iter().copied().filter(|&it| alike(member, it) && std::mem::take(&mut waiting[it])),
                );
                next += 1;
            }
            runs.push(run);
        }
        runs
    }
}

impl Ideas<'_> {
    /// The whole group; each wing, arm and class in it; those with a clear way ahead; and those with a fair fight there.
    /// Each comes with whether all of it has a clear way.
    pub(super) fn parts(&self, free: &[Outlook], links: &Links, group: &Part) -> Vec<(bool, Part)> {
        let (battle, council) = (self.battle, self.council);
        let mut found: Vec<Part> = Vec::new();
        if group.len() < 2 {
            return Vec::new();
        }
        let hindered: SmallVec<[PieceId; 12]> =
            group.iter().map(|&it| &free[it]).filter(|it| !self.is_unhindered(it)).map(|it| it.element.id).collect();
        let is_clear = |it: &Outlook| !hindered.contains(&it.element.id);
        let mut split = |keep: &dyn Fn(&Outlook) -> bool, alike: &dyn Fn(&Outlook, &Outlook) -> bool| {
            let kept: Part = group.iter().copied().filter(|&it| keep(&free[it])).collect();
            for part in links.runs(kept.iter().copied(), |a, b| alike(&free[a], &free[b])) {
                let is_known = |it: &Part| {
                    it.len() == part.len()
                        && it.iter().sum::<usize>() == part.iter().sum::<usize>()
                        && it.contains(&part[0])
                };
                if part.len() > 1 && !found.iter().any(is_known) {
                    found.push(part);
                }
            }
        };
        let profile = |it: &Outlook| battle.profile(it.element.id);
        let wing = |a: &Outlook, b: &Outlook| {
            let orders = |it: &Outlook| (council.stance(it.element.id), council.mission.task(it.element.id).is_some());
            orders(a) == orders(b)
        };
        split(&|_| true, &|_, _| true);
        split(&|_| true, &|a, b| wing(a, b) && profile(a).mounted == profile(b).mounted);
        split(&is_clear, &wing);
        if group.iter().any(|&it| free[it].gap < CLOSE) {
            split(&|_| true, &|a, b| wing(a, b) && profile(a).troop.class == profile(b).troop.class);
            split(&|it| self.has_a_fair_fight(it), &wing);
        }
        found.into_iter().map(|part| (part.iter().all(|&it| is_clear(&free[it])), part)).collect()
    }

    /// Whether it is not held up by friends of other groups, or by ground that only a column may cross.
    fn is_unhindered(&self, outlook: &Outlook) -> bool {
        let (battle, element) = (self.battle, outlook.element);
        let way = element.base().strip_ahead(battle.profile(element.id).speed.good.min(1.5));
        let sweep = Sweep::still(Footprint { depth: way.depth + element.depth, ..way });
        let in_the_way = |it: &Element| it.pose.at.distance_squared(element.pose.at) < 7.0 && way.overlaps(&it.base());
        battle.going_over(&sweep) < Going::Difficult
            && !battle.ground().in_river(&sweep)
            && !battle.crosses_palisade(&sweep)
            && (outlook.footing.in_file || !battle.troops(element.side).any(in_the_way))
    }

    fn has_a_fair_fight(&self, outlook: &Outlook) -> bool {
        super::together::ahead_of(outlook, outlook.element.pose).is_none_or(|(_, (enemy, footing))| {
            let setting = Setting { overlaps: [0; 2], ..footing.charged_by(&Footing::default()) };
            self.council.matchups.charge(outlook.element.id, enemy.id, setting).gain() > -0.05
        })
    }
}
