//! How one element stands: its ground, its neighbours, and whether it is fighting.

use gunbai_rules::dbx::{Battle, Element};
use gunbai_rules::table::{Going, Sweep};

use super::matchups::Setting;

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

    /// For an element that has stood still while others moved.
    pub fn among_others(self, battle: &Battle, element: &Element) -> Footing {
        let (mut shoulders, mut in_file) = ([false; 2], false);
        let near = battle.troops(element.side).filter(|it| it.pose.at.distance_squared(element.pose.at) < 1.3);
        for friend in near.filter(|it| element.is_joined_to(it)) {
            match element.pose.local(friend.pose.at) {
                place if place.x.abs() > 0.5 => shoulders[usize::from(place.x > 0.0)] = true,
                place => in_file |= place.y > 0.0,
            }
        }
        Footing { shoulders, in_file, fighting: battle.in_close_combat(element.id), ..self }
    }

    /// What a charge on this element's front would meet. The charger's neighbours are taken to come with it.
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
