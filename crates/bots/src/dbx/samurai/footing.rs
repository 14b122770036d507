//! How one element stands: its ground, its neighbours, and whether it is fighting.

use gunbai_rules::dbx::{Battle, Element};
use gunbai_rules::table::{Going, Sweep};

use super::matchups::Setting;

/// Front to front.
pub(super) const AT_HAND: f64 = 2.1;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Footing {
    pub going: Going,
    pub in_river: bool,
    pub height: f64,
    /// Foot with a palisade along their front.
    pub fenced: bool,
    pub fighting: bool,
    /// Whether a friend stands at its left, and at its right.
    pub shoulders: [bool; 2],
    /// Whether each of those is as fast as it is, and so could come with it in a long charge.
    pub escorts: [bool; 2],
    /// How many friends near it are free to come to its help, up to three.
    pub helpers: u8,
    /// It is lined up behind a friend.
    pub in_file: bool,
}

impl Footing {
    pub fn of(battle: &Battle, element: &Element) -> Footing {
        let base = element.base();
        let ground = Footing {
            going: battle.going_under(base),
            in_river: battle.ground().in_river(&Sweep::still(base)),
            height: battle.ground().height(base.centre()),
            fenced: !battle.profile(element.id).mounted && battle.is_along_palisade(&element.pose),
            ..Footing::default()
        };
        ground.among_others(battle, element)
    }

    /// A rough idea of the ground at a place, by its middle alone.
    pub fn glimpsed(battle: &Battle, element: &Element) -> Footing {
        let centre = element.base().centre();
        let areas = battle.ground().areas.iter().filter(|it| it.outline.contains(centre));
        let (going, height) = areas.fold((Going::Good, 0.0), |(going, height), area| {
            (going.max(battle.rules().going(area.cover)), if area.cover.is_hill() { 0.6 } else { height })
        });
        let fenced = !battle.profile(element.id).mounted && battle.is_along_palisade(&element.pose);
        Footing { going, height, fenced, ..Footing::default() }
    }

    /// For [`super::Matchups::shot`].
    pub fn shelter(&self) -> usize {
        if self.going == Going::Difficult { 2 } else { usize::from(self.fenced) }
    }

    /// For an element that has stood still while others moved.
    pub fn among_others(self, battle: &Battle, element: &Element) -> Footing {
        let fighting = battle.in_close_combat(element.id);
        let mut footing =
            Footing { shoulders: [false; 2], escorts: [false; 2], helpers: 0, in_file: false, fighting, ..self };
        let speed = |it: &Element| battle.profile(it.id).speed.good;
        for friend in battle.troops(element.side) {
            let squared = friend.pose.at.distance_squared(element.pose.at);
            if squared > AT_HAND * AT_HAND || friend.id == element.id {
                continue;
            }
            footing.helpers += u8::from(footing.helpers < 3 && !battle.in_close_combat(friend.id));
            if squared < 1.3 && element.is_joined_to(friend) {
                let place = element.pose.local(friend.pose.at);
                let hand = usize::from(place.x > 0.0);
                if place.x.abs() > 0.5 {
                    (footing.shoulders[hand], footing.escorts[hand]) = (true, speed(friend) >= speed(element));
                } else {
                    footing.in_file |= place.y > 0.0;
                }
            }
        }
        footing
    }

    /// What a charge on this element's front would meet. The charger's neighbours are taken to come with it.
    #[inline]
    pub fn charged_by(&self, charger: &Footing) -> Setting {
        // Front to front, one's left is the other's right.
        let overlaps = |own: &Footing, foe: &Footing| {
            (0..2).filter(|&hand| foe.shoulders[1 - hand] && !own.shoulders[hand]).count() as u8
        };
        Setting {
            going: self.going,
            palisade: self.fenced,
            uphill: self.height > charger.height + 0.5,
            overlaps: [overlaps(charger, self), overlaps(self, charger)],
        }
    }
}
