//! A clan with no daimyo is out, and all that it has passes to whoever beat it (2.2).

use super::umpire::Umpire;
use super::{ClanId, Event, Fate, Troops};

impl Umpire {
    pub(super) fn bury_fallen_clans(&mut self) {
        for clan in self.clans() {
            if self[clan].out || self.daimyo_left(clan) > 0 {
                continue;
            }
            let heir = self[clan].beaten_by.filter(|&it| self.daimyo_left(it) > 0);
            (self[clan].out, self[clan].koku) = (true, 0);
            self.round.ninja.take_if(|hirer| *hirer == clan);
            self.tell(Event::Out { clan, heir });
            self.bequeath(clan, heir);
        }
    }

    fn bequeath(&mut self, clan: ClanId, heir: Option<ClanId>) {
        for post in self.posts() {
            let Some(troops) = self[post].filter(|it| it.clan == clan) else { continue };
            let at = post.province();
            // Allies cannot besiege each other, so troops that would make them do so go home.
            let is_ally = |heir: ClanId, it: Troops| it.clan != heir && self.are_friends(it.clan, heir);
            match heir.filter(|&heir| !self[at].troops().any(|it| is_ally(heir, it))) {
                Some(heir) => self[post] = Some(Troops { clan: heir, ..troops.dissolved() }),
                None => {
                    self.remove(post, troops.host, Fate::Disbanded);
                    self.lift_if_deserted(at);
                }
            }
        }
        let Some(heir) = heir else { return };
        self.war.retreats.iter_mut().filter(|it| it.troops.clan == clan).for_each(|it| it.troops.clan = heir);
        self[heir].inherited = self[heir].inherited.saturating_add(self[clan].inherited).saturating_add(1);
    }
}
