//! Random campaigns, with mistakes and corrections.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::honour::campaign::{
    Battle, Correction, Entry, Keepsake, Ledger, PlayerId, Post, Report, Standing, Toll, Trial, counsel,
};
use gunbai_rules::stored::Seat;
use gunbai_rules::stored::honour::{Skill, Territory, Warrior};
use gunbai_rules::{BySide, Side, registry};

use crate::club::*;

/// Often one that must be refused.
fn whim(club: &Club, random: &mut Random) -> Entry {
    let books = club.books();
    let [player, other] = [(); 2].map(|()| PlayerId(random.below(books.players().count() + 1)));
    let (players, battle) = (pair(player, other), random.below(books.battles().len() + 2) as u32);
    let territories = [(); 3].map(|()| Territory::ALL[random.below(16)]);
    let winner = [None, Some(Side::Attacker), Some(Side::Defender)][random.below(3)];
    let toll = |_| {
        let card = Keepsake { post: Post::ALL[random.below(2)], skill: Skill::ALL[random.below(10)] };
        let [caught, cleansed, dishonoured, keeps] = [0.1, 0.05, 0.2, 0.4].map(|it| random.chance(it));
        Toll { spies_caught: caught.into(), cleansed, dishonoured, cards: Vec::from_iter(keeps.then_some(card)) }
    };
    let report = Report { winner, sides: BySide::new(toll) };
    let pending = books.pending().next().map_or(battle, |it| it.number);
    if let Some(entry) =
        books.awaited().first().and_then(|it| counsel::answer(books, it)).filter(|_| random.chance(0.6))
    {
        return entry;
    }
    match random.below(20) {
        0 => Entry::Join { name: format!("武{}", random.below(7)), clan: None, seat: Seat::Person },
        1 => Entry::Reroll { player, dice: None },
        2 | 3 => Entry::Pair { players, mission: None },
        4..=6 => Entry::Result { battle: pending, report },
        7 => Entry::Try { battle: pending, side: Side::Attacker, trial: Trial::ALL[random.below(3)], dice: None },
        8 => Entry::Correct(Correction::StrikeBattle(battle)),
        9 => Entry::Correct(Correction::StrikePlayer(player)),
        10 => Entry::Correct(Correction::Start { player, territories }),
        11 | 12 => Entry::Correct(Correction::Result { battle, players, report, territory: None }),
        13 => {
            if random.chance(0.1) {
                Entry::End
            } else {
                Entry::Reopen
            }
        }
        14 if books.player(player).is_ok() => {
            let mut force = counsel::recruit(&books[player].force, &books.estate(player).realm);
            force.commoners[0] = Warrior::WORDS[random.below(19)].1;
            (force.delegated, force[Post::Second].serves) = (false, random.chance(0.7));
            Entry::Recruit { player, force }
        }
        _ => Entry::Played { players, report, rematch: random.chance(0.8) },
    }
}

pub fn campaign(seed: u64, entries: usize, mut watch: impl FnMut(&Club)) -> Club {
    let (mut club, mut random) = (Club::seeded(seed), Random::new(seed, Stream::Batch, 0));
    ["Ann", "Bob", "Cho"].into_iter().for_each(|name| _ = club.join(name));
    for _ in 0..entries {
        let (entry, before) = (whim(&club, &mut random), club.ledger.clone());
        match club.ledger.enter(entry, club.today) {
            Ok(()) => assert_eq!(club.ledger.lines()[..club.ledger.lines().len() - 1], *before.lines()),
            Err(why) => assert!(club.ledger == before && why.0.contains("; "), "{why}"),
        }
        watch(&club);
    }
    club
}

fn is_sound(club: &Club) {
    let (books, standings) = (club.books(), club.books().standings(club.today));
    let total = |of: fn(&Standing) -> usize| standings.rows.iter().map(of).sum::<usize>();
    assert_eq!(total(|it| it.won), total(|it| it.lost));
    assert_eq!(total(|it| it.won + it.drawn + it.lost), 2 * standings.battles);
    for row in &standings.rows {
        let (player, estate) = (row.player, books.estate(row.player));
        assert!(row.territories <= 3 + row.won && estate.realm.dishonour <= 1);
        assert!(Post::ALL.into_iter().zip([3, 2, 2]).all(|(post, limit)| estate.cards(post).len() <= limit));
        assert_eq!(books.budget(player).flaws(&books[player].force.warriors()), []);
        assert!(books.pending().filter(|it| it.side_of(player).is_some()).count() <= 1);
        let caught = |it: &Battle| it.result().unwrap().sides[it.side_of(player).unwrap()].spies_caught;
        let lost: usize = books.fought_by(player).map(|it| usize::from(caught(it))).sum();
        assert!(!books.awaited_of(player).is_empty() || row.territories + lost >= 3 + row.won);
    }
}

#[test]
fn random_campaigns_stay_sound_and_reopen_the_same() {
    let (mut battles, mut corrections) = (0, 0);
    for seed in 0..20 {
        let mut club = campaign(seed, 250, is_sound);
        assert_eq!(Ledger::open(&club.ledger.save()).unwrap().ledger, club.ledger, "seed {seed}");
        battles += club.books().standings(club.today).battles;
        corrections += club.ledger.history().iter().filter(|it| it.is_correction).count();
        for battle in club.books().pending().filter(|it| it.omens.is_empty()) {
            assert_eq!(registry::check(&club.ledger.handoff(battle.number).unwrap().scenario), [], "seed {seed}");
        }
        while let Some(entry) = club.books().awaited().iter().find_map(|it| counsel::answer(club.books(), it)) {
            club.enter(entry);
        }
    }
    assert!(battles > 150 && corrections > 150, "{battles} battles, {corrections} corrections");
}
