//! The 18-point force (1.1, 2.1), and the free Sergeant (1.4).

use gunbai_rules::honour::campaign::{Charter, Correction, Entry, Ledger, Post, Term, counsel, typed};
use gunbai_rules::honour::force::{Budget, Flaw, profile};
use gunbai_rules::stored::Clan;
use gunbai_rules::stored::honour::{Realm, Territory, Warrior};
use proptest::prelude::*;

use crate::club::*;

fn warriors(words: &str) -> Vec<Warrior> {
    words.split(", ").map(|word| Warrior::WORDS.iter().find(|it| it.0 == word).unwrap().1).collect()
}

#[test]
fn warriors_cost_what_the_table_says() {
    let prices = [5, 7, 8, 10, 4, 6, 6, 8, 2, 2, 2, 1, 2, 2, 2, 3, 3, 2, 3];
    assert_eq!(Warrior::WORDS.map(|it| profile(it.1).points), prices);
}

#[test]
fn a_force_has_one_hero_two_samurai_at_most_and_a_third_in_commoners() {
    let flaws = |points, words| Budget { points, ..Budget::default() }.flaws(&warriors(words));
    assert_eq!(flaws(18, "mounted hero, samurai, bowmen, bowmen"), []);
    assert_eq!(flaws(18, "samurai, bowmen"), [Flaw::NoHero]);
    assert_eq!(flaws(18, "hero, hero, bowmen, bowmen"), [Flaw::Heroes(2)]);
    assert_eq!(flaws(30, "hero, samurai, samurai, samurai, bowmen, bowmen, bowmen"), [Flaw::Samurai(3)]);
    assert_eq!(flaws(18, "hero, samurai, samurai, bowmen, spearmen"), [Flaw::FewCommoners { commoners: 5, cost: 18 }]);
    assert_eq!(flaws(18, "mounted hero, samurai, bowmen, bowmen, spearman"), [Flaw::Dear { cost: 19, allowed: 18 }]);
}

#[test]
fn an_illegal_force_is_refused_with_every_reason() {
    let mut club = Club::of(&[SWAMPS]);
    club.refuses(club.recruit(ANN, "hero, 5 bowmen"), "it costs 20 points, and has 18");
    club.refuses(club.recruit(ANN, "2 spearmen"), "it has no hero");
    club.refuses(club.recruit(ANN, "hero, 2 samurai"), "at least a third");
    let why = typed::force("2 heroes, 3 samurai", &club.books()[ANN].force, club.books().budget(ANN)).unwrap_err().0;
    assert!(why.contains("2 heroes") && why.contains("3 samurai") && why.contains("22 points"), "{why}");
}

#[test]
fn samurai_carry_on_while_commoners_are_recruited_afresh() {
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    club.enter(club.recruit(ANN, "hero with a bow: Tomoe, samurai: Honda, 2x Spearmen, 1 bowmen"));
    club.beats(ANN, BOB, "XX");
    club.begin(ANN, BOB);
    club.enter(club.recruit(ANN, "hero with bow, samurai, 2 musketmen"));
    let labels: Vec<String> = club.brief().force.into_iter().map(|it| it.label).collect();
    assert_eq!(labels, ["Tomoe, hero with bow", "Honda, samurai", "2 groups of musketmen"]);
    club.enter(club.recruit(BOB, "hero, 3 bowmen"));
    assert_eq!(club.books().briefing(2).unwrap().bag(), "8 samurai tokens, 5 commoner tokens and 3 fate tokens.");
}

#[test]
fn a_samurai_varies_one_ability_for_another_until_he_has_fought() {
    let varied = |club: &Club, change| {
        let mut force = club.books()[ANN].force.clone();
        force[Post::Hero].varied = typed::varied(change).unwrap();
        force
    };
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    club.refuses(Entry::Recruit { player: ANN, force: varied(&club, "+aim-aim") }, "the same ability");
    club.enter(Entry::Recruit { player: ANN, force: varied(&club, "-1 Wits, +1 Aim") });
    assert_eq!(club.brief().force[0].profile.abilities, [6, 5, 5, 4, 5]);
    club.beats(ANN, BOB, "XX");
    club.refuses(Entry::Recruit { player: ANN, force: varied(&club, "none") }, "his abilities are settled");
    club.enter(Entry::Correct(Correction::Force { player: ANN, force: varied(&club, "none") }));

    club.ledger = Ledger::new(Charter { title: "Plain".into(), varied: false, term: Term::default() }, 1).unwrap();
    club.join("Ann");
    club.refuses(Entry::Recruit { player: ANN, force: varied(&club, "+aim-wits") }, "does not vary");
}

#[test]
fn three_territories_behind_brings_a_free_sergeant_for_that_battle() {
    let mut club = Club::of(&[SWAMPS; 3]);
    club.beats(BOB, CHO, "XX");
    club.beats(BOB, CHO, "XX");
    assert!(!club.brief().budget.free_sergeant, "two behind is not enough");
    club.beats(BOB, ANN, "XX");
    let orders = club.brief();
    let ronin = orders.force.last().unwrap();
    assert_eq!((ronin.warrior, ronin.profile.points, orders.cost), (Warrior::Sergeant, 0, 18));
    assert!(!club.books().briefing(4).unwrap().sides.defender.budget.free_sergeant);
    club.beats(ANN, BOB, "XX");
    assert_eq!(club.brief().force.len(), orders.force.len() - 1);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    /// Against trying each way to hand every restricted point to a warrior who may have it.
    #[test]
    fn restricted_points_go_as_far_as_they_can(
        picks in prop::collection::vec(0..19_usize, 0..4),
        extra in [0..3_u16, 0..3, 0..3],
    ) {
        fn most(points: &[usize], owed: &mut [(Warrior, u8)]) -> u16 {
            let Some((kind, rest)) = points.split_first() else { return 0 };
            let mut best = most(rest, owed);
            for nth in 0..owed.len() {
                let (it, left) = owed[nth];
                let shoots = it.missile().is_some();
                if left > 0 && [!it.is_samurai() && !shoots, it.is_mounted(), !it.is_samurai() && shoots][*kind] {
                    owed[nth].1 -= 1;
                    best = best.max(1 + most(rest, owed));
                    owed[nth].1 += 1;
                }
            }
            best
        }
        let force: Vec<Warrior> = picks.iter().map(|it| Warrior::WORDS[*it].1).collect();
        let points: Vec<usize> = (0..3).flat_map(|kind| vec![kind; extra[kind].into()]).collect();
        let budget = Budget { points: 18, melee: extra[0], mounted: extra[1], missile: extra[2], free_sergeant: false };
        let mut owed: Vec<_> = force.iter().map(|it| (*it, profile(*it).points)).collect();
        prop_assert_eq!(budget.allowed(&force), 18 + most(&points, &mut owed));
    }

    #[test]
    fn the_ledger_recruits_a_legal_force_that_spends_every_point(
        held in prop::collection::vec(0..16_usize, 0..30),
        arms: [[bool; 3]; 3],
    ) {
        let realm = Realm { territories: held.iter().map(|it| Territory::ALL[*it]).collect(), dishonour: 0 };
        let (mut force, budget) = (counsel::first_force(Clan::Oda), Budget::new(18, &realm, &realm));
        let plain = counsel::recruit(&force, &realm).warriors();
        prop_assert_eq!(budget.cost(&plain), budget.points + budget.melee + budget.mounted + budget.missile);
        force.samurai.iter_mut().zip(arms).for_each(|(it, arms)| [it.serves, it.mounted, it.bow] = arms);
        prop_assert_eq!(budget.flaws(&counsel::recruit(&force, &realm).warriors()), []);
    }
}
