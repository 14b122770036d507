//! A wrong entry is put right, and later ones stand.

use gunbai_rules::Side;
use gunbai_rules::honour::campaign::{Correction, Entry, PlayerId, Post, Report, Toll};
use gunbai_rules::stored::honour::Skill;
use gunbai_rules::stored::honour::Territory::{self, *};
use gunbai_rules::stored::{Clan, Seat};

use crate::club::*;

/// Of battle 1, which Ann began.
fn truly(enemy: PlayerId, winner: Option<Side>, territory: Option<Territory>) -> Entry {
    let report = Report { winner, ..Report::default() };
    Entry::Correct(Correction::Result { battle: 1, players: pair(ANN, enemy), report, territory })
}

fn two_battles() -> Club {
    let mut club = Club::of(&[SWAMPS; 3]);
    club.beats(ANN, BOB, "mine");
    club.beats_with(ANN, CHO, "forest", keeping(&[(Post::Hero, Skill::Tough)]));
    club
}

#[test]
fn an_old_result_changes_hands_and_the_history_shows_both() {
    let mut club = two_battles();
    let before = club.ledger.save();
    club.enter(truly(BOB, Some(Side::Defender), None));
    assert_eq!((&club.held(ANN)[3..], &club.held(BOB)[3..]), (&[Forest][..], &[Mine][..]));
    assert_eq!(club.books().estate(ANN).cards(Post::Hero), [Skill::Tough]);
    assert!(club.ledger.save().starts_with(&before), "nothing is lost");
    let told = club.ledger.history().into_iter().filter(|it| it.battle == Some(1));
    let told: Vec<_> = told.map(|it| (it.text, it.is_superseded, it.is_correction)).collect();
    let due = [
        ("Battle 1: Ann beat Bob.", true, false),
        ("Ann rolled 2 X: Mine.", true, false),
        ("Correction to battle 1: Bob beat Ann. Bob gained Mine.", false, true),
    ];
    assert_eq!(told, due.map(|(text, old, new)| (text.to_owned(), old, new)));
}

#[test]
fn the_dice_the_opponent_and_the_verdict_can_each_be_corrected() {
    let mut club = two_battles();
    club.refuses(truly(BOB, Some(Side::Attacker), Some(Mine)), "already says");
    club.enter(truly(CHO, Some(Side::Attacker), Some(Castle)));
    assert_eq!((club.held(ANN)[3], club.books().fought_by(BOB).count()), (Castle, 0));
    club.refuses(truly(BOB, None, Some(Mine)), "after a draw");
    club.enter(truly(BOB, None, None));
    assert_eq!(club.held(ANN)[3..], [Forest]);
    club.enter(truly(BOB, Some(Side::Defender), None));
    club.enter(Entry::Roll { player: BOB, dice: dice("shrine") });
    assert_eq!(club.held(BOB)[3..], [Shrine]);
}

#[test]
fn a_struck_battle_keeps_its_number_and_can_be_restored() {
    let mut club = two_battles();
    club.enter(Entry::Correct(Correction::StrikeBattle(1)));
    assert_eq!((club.held(ANN).len(), club.books().standings(club.today).battles), (4, 1));
    assert_eq!(club.begin(BOB, CHO), 3);
    club.enter(Entry::Correct(Correction::StrikeBattle(3)));
    club.refuses(Entry::Result { battle: 3, report: Report::default() }, "struck out");
    club.enter(truly(BOB, Some(Side::Attacker), None));
    assert_eq!(club.held(ANN)[3..], [Mine, Forest]);
}

#[test]
fn a_force_that_a_correction_leaves_too_dear_is_cut_down_and_the_player_is_told() {
    let mut club = two_battles();
    club.enter(club.recruit(ANN, "hero: Tomoe, 7 spearmen"));
    club.enter(Entry::Correct(Correction::StrikeBattle(1)));
    assert!(club.ledger.history().last().unwrap().text.starts_with("Ann no longer had the points"));
    let orders = club.brief();
    assert_eq!((orders.cost, orders.force[0].label.as_str()), (18, "Tomoe, hero"));
}

#[test]
fn a_spy_who_was_never_there_costs_no_other_territory() {
    let mut club = Club::of(&["spies, mine, swamp", SWAMPS]);
    club.beats_with(ANN, BOB, "forest", Toll { spies_caught: 1, ..Toll::default() });
    club.refuses(Entry::Correct(Correction::Start { player: ANN, territories: [Mine, Mine, Fort] }), "not chosen");
    club.enter(Entry::Correct(Correction::Start { player: ANN, territories: [Fort, Mine, Swamp] }));
    assert_eq!(club.held(ANN), [Fort, Mine, Swamp, Forest]);
}

#[test]
fn a_player_is_renamed_or_struck_out() {
    let mut club = two_battles();
    let called =
        |name: &str| Correction::Player { player: ANN, name: name.into(), clan: Clan::Mori, seat: Seat::Person };
    club.refuses(Entry::Correct(called("bob")), "Bob has already joined");
    club.enter(Entry::Correct(called("Anne")));
    assert_eq!((club.books().named("anne"), club.held(ANN).len()), (Ok(ANN), 5));
    club.refuses(Entry::Correct(Correction::StrikePlayer(BOB)), "Bob is in battle 1");
    let mistake = club.join("Dia");
    club.enter(Entry::Correct(Correction::StrikePlayer(mistake)));
    assert_eq!((club.books().players().count(), club.books().awaited()), (3, vec![]));
}
