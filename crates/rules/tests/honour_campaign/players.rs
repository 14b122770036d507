//! Joining, names and results (1.1).

use gunbai_rules::honour::campaign::{Entry, PlayerId, Report, Toll};
use gunbai_rules::stored::{Clan, Seat};

use crate::club::*;

fn joining(name: &str) -> Entry {
    Entry::Join { name: name.into(), clan: None, seat: Seat::Person }
}

fn played(winner: PlayerId, loser: PlayerId) -> Entry {
    Entry::Played { players: pair(winner, loser), report: won(Toll::default()), rematch: false }
}

#[test]
fn any_number_join_at_any_time_each_with_18_points() {
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    club.beats(ANN, BOB, "XX");
    for nth in 0..30 {
        let late = club.join(&format!("Player {nth}"));
        let budget = club.books().budget(late);
        assert_eq!((budget.points, budget.cost(&club.books()[late].force.warriors())), (18, 18));
    }
    let clans: Vec<Clan> = club.books().players().take(14).map(|it| it.clan).collect();
    assert!(Clan::ALL.iter().all(|it| clans.contains(it)), "no clan is used twice while one is free");
}

#[test]
fn a_name_is_the_same_in_any_case_width_or_encoding() {
    let mut club = Club::seeded(1);
    for (name, again) in [
        ("Zoë", "ZOE\u{308}"),
        ("Straße", "STRASSE"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("タケダ", "ﾀｹﾀﾞ"),
        ("武田 信玄", "武田\u{3000}信玄"),
        ("O'Neil", " ｏ’neil\u{200b}"),
        ("İpek", "ipek"),
    ] {
        let player = club.join(name);
        assert_eq!(club.books().named(again), Ok(player));
        club.refuses(joining(again), "has already joined");
    }
    club.join("Zoe");
}

#[test]
fn a_name_that_cannot_be_shown_is_refused() {
    let mut club = Club::seeded(1);
    club.refuses(joining(" \u{200b} "), "is empty");
    club.refuses(joining("Ann\u{1b}[2J"), "control character");
    club.refuses(joining(&"A".repeat(61)), "longer than 60");
    club.refuses(
        Entry::Join { name: "Ann".into(), clan: Some(Clan::Picts), seat: Seat::Person },
        "not a clan of Japan",
    );
}

#[test]
fn an_unknown_player_gets_a_did_you_mean() {
    let club = Club::of(&[SWAMPS, SWAMPS]);
    assert_eq!(club.books().named("Anne").unwrap_err().0, "there is no player `Anne`; did you mean `Ann`?");
    assert!(club.books().named("Quentin").unwrap_err().0.ends_with("the players are Ann, Bob"));
}

#[test]
fn several_battles_are_pending_at_once_and_each_takes_one_result() {
    let mut club = Club::of(&[SWAMPS; 4]);
    assert_eq!([club.begin(ANN, BOB), club.begin(CHO, DAI)], [1, 2]);
    club.refuses(Entry::Pair { players: pair(ANN, CHO), mission: None }, "Battle 1 (Ann against Bob) waits");
    club.refuses(Entry::Pair { players: pair(ANN, ANN), mission: None }, "on both sides");
    club.enter(Entry::Result { battle: 2, report: Report::default() });
    club.refuses(Entry::Result { battle: 2, report: Report::default() }, "already has its result: Cho and Dai drew");
    club.refuses(Entry::Result { battle: 3, report: Report::default() }, "there is no battle 3");
    club.enter(played(BOB, ANN));
    assert_eq!((club.books().battles().len(), club.books().battle(1).unwrap().winner()), (2, Some(BOB)));
}

#[test]
fn the_same_result_again_is_refused_unless_it_is_a_rematch() {
    let mut club = Club::of(&[SWAMPS; 3]);
    club.beats(ANN, BOB, "XX");
    club.today = "2027-01-09".parse().unwrap();
    club.refuses(played(ANN, BOB), "already entered: Ann beat Bob in battle 1");
    club.beats(ANN, BOB, "XX");
    club.beats(CHO, BOB, "XX");
    club.refuses(played(ANN, BOB), "in battle 2");
    club.today = "2027-01-15".parse().unwrap();
    club.enter(played(ANN, BOB));
}
