//! Taking units off the map, and putting right what that leaves (1.2, 7.6).

use std::ops::{Index, IndexMut};

use super::umpire::{Ruling, Umpire};
use super::{Body, Campaign, ClanId, Clash, Event, Fate, Force, Host, Life, ProvinceId, Troops, Unit};
use crate::Side;

/// A place where troops may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Post {
    Field(ProvinceId),
    Keep(ProvinceId),
}

impl Post {
    pub fn both(at: ProvinceId) -> [Post; 2] {
        [Post::Field(at), Post::Keep(at)]
    }

    pub fn province(self) -> ProvinceId {
        let (Post::Field(at) | Post::Keep(at)) = self;
        at
    }
}

impl Index<Post> for Campaign {
    type Output = Option<Troops>;

    fn index(&self, post: Post) -> &Option<Troops> {
        match post {
            Post::Field(at) => &self[at].field,
            Post::Keep(at) => &self[at].keep,
        }
    }
}

impl IndexMut<Post> for Campaign {
    fn index_mut(&mut self, post: Post) -> &mut Option<Troops> {
        match post {
            Post::Field(at) => &mut self[at].field,
            Post::Keep(at) => &mut self[at].keep,
        }
    }
}

impl Campaign {
    pub(super) fn posts(&self) -> impl Iterator<Item = Post> + use<> {
        self.provinces().flat_map(Post::both)
    }

    pub(super) fn post_of(&self, clan: ClanId, at: ProvinceId) -> Post {
        if self[at].field_of(clan).is_some() { Post::Field(at) } else { Post::Keep(at) }
    }
}

impl Umpire {
    pub(super) fn suffer(&mut self, clash: &mut Clash, side: Side, losses: Host) {
        (clash.hits[side], clash.bonus) = (0, clash.bonus - losses.bonus);
        clash.lost[side] += losses.total();
        let (clan, left) = (clash.clans[side], self.daimyo_left(clash.clans[side]));
        self.remove(clash.post(side), losses.without_bonus(), Fate::Killed);
        if self.daimyo_left(clan) < left {
            self[clan].beaten_by = Some(clash.clans[side.enemy()]);
        }
    }

    /// An army ends with its daimyo or, if it is leaderless, with its last unit.
    pub(super) fn remove(&mut self, post: Post, units: Host, fate: Fate) {
        let Some(before) = self[post].filter(|_| !units.is_empty()) else { return };
        let (clan, at, mut left) = (before.clan, post.province(), before.with(before.host - units));
        self.tell(Event::Lost { clan, at, units: units.total(), fate });
        if units.army.has(Unit::Daimyo) || left.host.army.is_empty() {
            // An attacker fights from his own province, but falls in the battle's.
            self.strike_banner(clan, self.clash.map_or(at, |it| it.attack.target), left.banner.take(), false);
        }
        self[post] = Some(left).filter(|it| !it.host.is_empty());
    }

    pub(super) fn strike_banner(&mut self, clan: ClanId, at: ProvinceId, banner: Option<u8>, seppuku: bool) {
        if let Some(banner) = banner {
            self[clan].daimyo.get_mut(usize::from(banner)).into_iter().for_each(|it| it.life = Life::Dead);
            self.tell(Event::Fell { clan, at, banner, seppuku });
        }
    }

    /// Ronin beyond their limit leave.
    pub(super) fn pay_off_excess(&mut self, at: ProvinceId) {
        for (post, body) in Post::both(at).into_iter().flat_map(|post| Body::OWN.map(|body| (post, body))) {
            let excess = self[post].map_or(0, |it| it.host[body].excess_ronin());
            self.remove(post, Host::of(body, Force::of(excess, Unit::Ronin)), Fate::PaidOff);
        }
        self[at].field.take_if(|it| it.host.is_empty());
    }

    /// Dissolves armies that have lost their daimyo. Says who must then disband units, and where.
    pub(super) fn shake_down(&mut self) -> Option<(ClanId, ProvinceId)> {
        for at in self.provinces() {
            if self[at].field.is_some() && self[at].besieger().is_none() {
                self.come_out(at);
            }
            for post in Post::both(at) {
                let Some(troops) = self[post] else { continue };
                let troops = if troops.banner.is_some() { troops.packed(self.tables()) } else { troops.dissolved() };
                self[post] = Some(troops);
                let (surplus, regulars) = (troops.surplus(self.tables()), troops.host.provincial.without(Unit::Ronin));
                if surplus > 0 && regulars.counts().count() > 1 {
                    return Some((troops.clan, at));
                }
                self.remove(
                    post,
                    Host::of(Body::Provincial, regulars.cheapest(surplus, self.tables())),
                    Fate::Disbanded,
                );
            }
            self.pay_off_excess(at);
        }
        None
    }

    pub(super) fn disband(&mut self, clan: ClanId, at: ProvinceId, units: Force) -> Ruling {
        let post = self.post_of(clan, at);
        let troops = self[post].unwrap_or(Troops::new(clan, Host::NONE));
        let (due, regulars) = (troops.surplus(self.tables()), troops.host.provincial.without(Unit::Ronin));
        insist!(
            units.len() == due && regulars.contains(units),
            "those will not do; disband exactly {due}, from {}",
            regulars.in_words()
        );
        self.remove(post, Host::of(Body::Provincial, units), Fate::Disbanded);
        self.carry_on();
        Ok(())
    }
}
