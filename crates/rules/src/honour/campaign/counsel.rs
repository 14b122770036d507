//! What a bot decides between battles. A person who does not care can have the same.

use super::{Awaited, Books, Entry, Force, Keepsake, Post, Samurai};
use crate::honour::force::{Budget, POINTS};
use crate::stored::Clan;
use crate::stored::honour::{Arms, Realm, Skill, Territory, Warrior};

/// None for a battle's result, which has to be fought for.
pub fn answer(books: &Books, awaited: &Awaited) -> Option<Entry> {
    let player = awaited.player()?;
    Some(match awaited {
        Awaited::Roll { .. } => Entry::Roll { player, dice: None },
        Awaited::KeepOrReroll { territory, .. } if keeps(*territory) => Entry::Keep { player },
        Awaited::KeepOrReroll { .. } => Entry::Reroll { player, dice: None },
        Awaited::Choice { .. } => Entry::Choose { player, territory: territory(&books.estate(player).realm) },
        Awaited::Card { post, cards, .. } => Entry::KeepCard {
            player,
            card: Keepsake { post: *post, skill: card(cards, books[player].force[*post].bow)? },
        },
        Awaited::Result { .. } => return None,
    })
}

/// A judgement, in tenths of a recruitment point.
fn worth(territory: Territory) -> u8 {
    use Territory::*;
    match territory {
        Swamp => 0,
        Scouts | Shrine | Forest => 3,
        Magazine | FriendAtCourt | Spies => 4,
        MainRoad | Temple => 5,
        TrainingGround | Stables => 7,
        GamblingHouse | FarmingVillage => 9,
        Mine => 10,
        Fort => 12,
        Castle => 16,
    }
}

/// The best that it may choose and does not hold.
pub fn territory(realm: &Realm) -> Territory {
    let open = Territory::ALL.into_iter().filter(|it| it.choosable() && realm.holds(*it) == 0);
    open.max_by_key(|it| worth(*it)).unwrap_or(Territory::Mine)
}

/// Whether it is about as good as a fresh roll, which is worth 6.
pub fn keeps(territory: Territory) -> bool {
    worth(territory) >= 6
}

pub fn card(cards: &[Skill], has_bow: bool) -> Option<Skill> {
    use Skill::*;
    let best = [SwordMaster, Tough, MightyCharge, Nimble, Drillmaster, BattleCry, Resolute, Inspiring, SureFooted];
    has_bow.then_some(KeenEye).into_iter().chain(best).chain([KeenEye]).find(|it| cards.contains(it))
}

/// A hero and a samurai on foot, named for the clan's commanders, with 9 points of commoners.
pub fn first_force(clan: Clan) -> Force {
    let samurai = |name: &str| Samurai { name: name.into(), serves: true, mounted: false, bow: false, varied: None };
    let mut force = Force { samurai: clan.commanders().map(samurai), commoners: Vec::new(), delegated: true };
    force[Post::Third].serves = false;
    recruit(&force, &Realm::default())
}

/// A legal force with the same samurai, unless they leave too little for commoners: then the last stays at home.
pub fn recruit(force: &Force, realm: &Realm) -> Force {
    let (mut force, budget) = (force.clone(), Budget::new(POINTS, realm, realm));
    force[Post::Hero].serves = true;
    force.commoners = commoners(&force, realm);
    for post in [Post::Third, Post::Second] {
        if !budget.flaws(&force.warriors()).is_empty() {
            force[post].serves = false;
            force.commoners = commoners(&force, realm);
        }
    }
    force
}

/// A mixed band for the points that the samurai leave, the restricted ones included.
pub fn commoners(force: &Force, realm: &Realm) -> Vec<Warrior> {
    let budget = Budget::new(POINTS, realm, realm);
    let [spears, bows, muskets] = [Arms::Spear, Arms::Bow, Arms::Musket].map(|arms| Warrior::Group(arms, 3));
    let [shot, other_shot] = if realm.holds(Territory::Magazine) > 0 { [muskets, bows] } else { [bows, muskets] };
    let mut warriors: Vec<Warrior> = force.serving().map(|post| force.warrior(post)).collect();
    let samurai = warriors.len();
    let mut hire = |warrior: Warrior| {
        warriors.push(warrior);
        let fits = budget.cost(&warriors) <= budget.allowed(&warriors);
        warriors.truncate(warriors.len() - usize::from(!fits));
        fits
    };
    // Restricted points first, as they are lost unless someone can use them.
    let earmarked =
        [(budget.mounted, 2, Warrior::MountedRetainer), (budget.missile, 3, shot), (budget.melee, 2, spears)];
    for (points, price, warrior) in earmarked {
        (0..points.div_ceil(price)).for_each(|_| _ = hire(warrior));
    }
    for warrior in [spears, shot, spears, Warrior::Sergeant, other_shot, spears, Warrior::BannerBearer] {
        hire(warrior);
    }
    while [shot, spears].map(&mut hire).contains(&true) {}
    hire(Warrior::Man(Arms::Spear));
    let mut commoners = warriors.split_off(samurai);
    commoners.sort();
    commoners
}
