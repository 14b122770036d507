//! What is carried from battle to battle (2.9).

use gunbai_rules::honour::campaign::Post::{Hero, Second, Third};
use gunbai_rules::honour::campaign::{Entry, Toll};
use gunbai_rules::stored::honour::Skill::*;

use crate::club::*;

fn played(toll: Toll) -> Entry {
    Entry::Played { players: pair(ANN, BOB), report: won(toll), rematch: true }
}

#[test]
fn each_samurai_keeps_one_new_card_up_to_his_actions() {
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    club.refuses(played(keeping(&[(Hero, Tough), (Hero, Nimble)])), "only one new card");
    club.refuses(played(keeping(&[(Third, Tough)])), "is not in the force");
    club.beats_with(ANN, BOB, "XX", keeping(&[(Hero, Tough), (Second, Nimble)]));
    club.refuses(played(keeping(&[(Hero, Tough)])), "already holds Tough");
    club.beats_with(ANN, BOB, "XX", keeping(&[(Hero, KeenEye), (Second, Resolute)]));
    club.refuses(played(keeping(&[(Second, Inspiring)])), "already holds 2 cards");
    club.beats_with(ANN, BOB, "XX", keeping(&[(Hero, BattleCry)]));
    club.refuses(played(keeping(&[(Hero, Inspiring)])), "already holds 3 cards");
    let force = club.brief().force;
    assert_eq!((&force[0].cards[..], &force[1].cards[..]), (&[Tough, KeenEye, BattleCry][..], &[Nimble, Resolute][..]));
}

#[test]
fn a_samurai_who_stays_at_home_keeps_his_cards() {
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    club.enter(club.recruit(ANN, "hero, samurai: Honda"));
    club.beats_with(ANN, BOB, "XX", keeping(&[(Second, Nimble)]));
    club.enter(club.recruit(ANN, "mounted hero"));
    club.beats(ANN, BOB, "XX");
    club.enter(club.recruit(ANN, "hero, mounted samurai: honda"));
    assert_eq!(club.brief().force[1].cards, [Nimble]);
}

#[test]
fn a_side_retains_one_dishonour_card_which_only_a_shrine_removes() {
    let (taken, cleansed) = (Toll { dishonoured: true, ..Toll::default() }, Toll { cleansed: true, ..Toll::default() });
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    (0..2).for_each(|_| club.beats_with(ANN, BOB, "XX", taken.clone()));
    club.refuses(played(cleansed.clone()), "had no Shrine");
    club.beats(ANN, BOB, "shrine");
    assert_eq!([club.dishonour(ANN), club.dishonour(BOB)], [1, 0]);
    club.beats_with(ANN, BOB, "XX", Toll { cleansed: true, ..taken });
    assert_eq!(club.dishonour(ANN), 1);
    club.beats_with(ANN, BOB, "XX", cleansed.clone());
    assert_eq!(club.dishonour(ANN), 0);
    club.refuses(played(cleansed), "had no Dishonour card");
}
