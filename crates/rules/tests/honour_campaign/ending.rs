//! The end, and the winner (1.5).

use gunbai_rules::honour::campaign::{Date, Ending, Entry, Report, Term};

use crate::club::*;

const PAIR: Entry = Entry::Pair { players: gunbai_rules::BySide { attacker: BOB, defender: CHO }, mission: None };

#[test]
fn it_ends_when_the_players_agree_and_the_most_territories_wins() {
    let mut club = Club::of(&["castle, castle, mine", SWAMPS, SWAMPS]);
    club.beats(BOB, ANN, "XX");
    assert_eq!(club.books().standings(club.today).winners, []);
    club.begin(ANN, CHO);
    club.refuses(Entry::End, "Battle 2 (Ann against Cho) waits for its result");
    club.enter(Entry::Result { battle: 2, report: Report::default() });
    club.enter(Entry::End);
    let standings = club.books().standings(club.today);
    assert_eq!(standings.summary, "Bob wins, with 4 territories. The campaign ended by agreement.");
    let rows: Vec<_> = standings.rows.iter().map(|it| (it.place, it.player, it.won, it.drawn, it.lost)).collect();
    assert_eq!(rows, [(1, BOB, 1, 0, 0), (2, CHO, 0, 1, 0), (2, ANN, 0, 1, 1)]);
    club.refuses(PAIR, "the campaign ended by agreement");
    club.enter(Entry::Reopen);
    club.enter(PAIR);
}

#[test]
fn it_ends_after_its_last_day_but_a_battle_that_has_begun_is_finished() {
    let (mut club, until) = (Club::of(&[SWAMPS; 3]), "2027-01-08".parse().unwrap());
    club.enter(Entry::Agree(Term { until: Some(until), battles: None }));
    club.begin(ANN, BOB);
    club.today = "2027-01-09".parse().unwrap();
    assert_eq!(club.books().ending(club.today), Some(Ending::Date(until)));
    assert_eq!(club.books().standings(club.today).winners, []);
    club.beats(ANN, BOB, "XX");
    club.refuses(PAIR, "ended on 8 January 2027");
    assert_eq!(club.books().standings(club.today).winners, [ANN]);
    club.enter(Entry::Reopen);
    club.enter(PAIR);
}

#[test]
fn it_ends_after_its_number_of_battles_and_a_tie_is_shared() {
    let mut club = Club::of(&[SWAMPS; 4]);
    club.refuses(Entry::Agree(Term { until: None, battles: Some(0) }), "1 or more");
    club.enter(Entry::Agree(Term { until: None, battles: Some(2) }));
    club.beats(BOB, CHO, "XX");
    club.begin(ANN, DAI);
    club.refuses(PAIR, "last battle has already begun");
    club.beats(ANN, DAI, "XX");
    let standings = club.books().standings(club.today);
    assert_eq!((standings.ending, standings.winners), (Some(Ending::Battles(2)), vec![ANN, BOB]));
    assert!(standings.summary.starts_with("Ann and Bob share the victory, with 4 territories each."));
}

#[test]
fn the_calendar_has_its_leap_days() {
    let days = [0, 11_016, 19_782, 47_541].map(|it| Date::after_epoch(it).to_string());
    assert_eq!(days, ["1970-01-01", "2000-02-29", "2024-02-29", "2100-03-01"]);
    for wrong in ["2027-02-29", "2027-13-01", "31-03-2027", "2027-03", "soon"] {
        assert!(wrong.parse::<Date>().is_err(), "{wrong}");
    }
}
