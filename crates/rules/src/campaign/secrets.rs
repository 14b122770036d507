//! What each clan may know.

use super::{Campaign, ClanId, Event, Fate, Host};

impl Campaign {
    /// Without other players' plans and hidden ronin. With no clan, it is what an onlooker sees.
    pub fn seen_by(&self, viewer: Option<ClanId>) -> Campaign {
        let is_own = |clan| viewer.is_some_and(|viewer| self.are_friends(viewer, clan));
        let mut seen = self.clone();
        let troops = seen.provinces.iter_mut().flat_map(|it| [&mut it.field, &mut it.keep]).flatten();
        for troops in troops.filter(|it| !is_own(it.clan)) {
            (troops.host, troops.hidden) = (troops.host - troops.hidden, Host::NONE);
        }
        for clan in self.clans().filter(|&clan| !self.round.planned && !is_own(clan)) {
            if self.round.spying.is_none_or(|(spy, rival)| !is_own(spy) || rival != clan) {
                seen[clan].plan = None;
            }
        }
        seen
    }

    pub fn may_see(&self, viewer: Option<ClanId>, event: &Event) -> bool {
        match *event {
            Event::Hired { clan, .. } | Event::Lost { clan, fate: Fate::PaidOff, .. } => {
                viewer.is_some_and(|viewer| self.are_friends(viewer, clan))
            }
            _ => true,
        }
    }
}
