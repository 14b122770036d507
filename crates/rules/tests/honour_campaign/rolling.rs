//! The first three territories (1.2), the victor's roll (1.3), and the table (1.6).

use gunbai_rules::honour::campaign::{Awaited, Entry, Grant, Report, Toll, typed};
use gunbai_rules::stored::Seat;
use gunbai_rules::stored::honour::Face;
use gunbai_rules::stored::honour::Territory::*;

use crate::club::*;

#[test]
fn two_territories_are_rolled_and_a_third_is_chosen_but_never_a_fort_or_castle() {
    let mut club = Club::of(&[SWAMPS]);
    let player = club.join("Bob");
    assert_eq!(club.books().awaited(), [Awaited::Roll { player, grant: Grant::First(player) }]);
    club.refuses(Entry::Choose { player, territory: Mine }, "roll them first");
    club.enter(Entry::Roll { player, dice: dice("2 1") });
    club.enter(Entry::Roll { player, dice: dice("2 2") });
    club.refuses(Entry::Roll { player, dice: None }, "no territory to roll");
    club.refuses(Entry::Pair { players: pair(ANN, BOB), mission: None }, "Bob has a third territory to choose");
    club.refuses(Entry::Choose { player, territory: Fort }, "a Fort can be rolled, but not chosen");
    club.refuses(Entry::Choose { player, territory: Castle }, "a Castle can be rolled, but not chosen");
    club.enter(Entry::Choose { player, territory: Mine });
    club.refuses(Entry::Choose { player, territory: Mine }, "already chosen");
    assert_eq!((club.held(BOB), club.books().awaited()), (vec![Fort, Castle, Mine], vec![]));
}

#[test]
fn the_two_dice_are_read_in_order() {
    let rolls = typed::rolls("XX X0 X1 X2 0X 00 01 02 1X 10 11 12 2X 20 21 22").unwrap();
    let names = "Swamp, Support of the Temple, Forest, Shrine, Training Ground, Magazine, Gambling House, Main Road, \
                 Experienced Scouts, Stables, Farming Village, Network of Spies, Mine, A Friend at Court, Fort, Castle";
    assert_eq!(rolls.iter().map(|it| it.name()).collect::<Vec<_>>().join(", "), names);
}

#[test]
fn dice_are_read_however_they_are_typed() {
    for typed in ["X1", "x, 1", "× １", "cross one", "X/1", "forest", "cross, one sword", "X and 1", "(X–1)", "Forest,"]
    {
        assert_eq!(typed::rolls(typed), Ok(vec![Forest]), "{typed}");
    }
    for typed in ["forest; mine", "forest and mine", "X1、 Mine", "forest，2X"] {
        assert_eq!(typed::rolls(typed), typed::rolls("X1 2X"), "{typed}");
    }
    assert!(typed::rolls("-1, -2").unwrap_err().0.contains("X, 0, 1 or 2"));
    assert_eq!(typed::varied("＋aim –wits").unwrap(), typed::varied("+aim-wits").unwrap());
    assert_eq!(typed::dice("o blank 2"), Ok(vec![Face::Blank, Face::Blank, Face::Two]));
    for (typed, why) in [("X3", "X, 0, 1 or 2"), ("X", "two dice"), ("", "not a roll"), ("forrest", "`Forest`?")] {
        assert!(typed::rolls(typed).unwrap_err().0.contains(why), "{typed}");
    }
}

#[test]
fn the_seed_throws_x_0_0_1_1_2() {
    let mut counts = [0; 4];
    for seed in 0..600 {
        let mut club = Club::seeded(seed);
        let player = club.join("Ann");
        (0..2).for_each(|_| club.enter(Entry::Roll { player, dice: None }));
        club.held(player).iter().flat_map(|it| it.dice()).for_each(|face| counts[face as usize] += 1);
    }
    assert!(counts.iter().zip([400, 800, 800, 400_i32]).all(|(seen, due)| due.abs_diff(*seen) < 70), "{counts:?}");
}

#[test]
fn the_winner_rolls_a_territory_and_after_a_draw_nobody_does() {
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    club.enter(Entry::Played { players: pair(ANN, BOB), report: Report::default(), rematch: false });
    assert_eq!(club.books().awaited(), []);
    club.enter(Entry::Played { players: pair(ANN, BOB), report: won(Toll::default()), rematch: false });
    club.refuses(Entry::Roll { player: BOB, dice: None }, "no territory to roll");
    club.enter(Entry::Roll { player: ANN, dice: dice("2X") });
    club.refuses(Entry::Reroll { player: ANN, dice: None }, "no re-roll");
    assert_eq!((club.held(ANN), club.held(BOB).len()), (vec![Swamp, Swamp, Swamp, Mine], 3));
}

#[test]
fn an_underdog_may_roll_again_and_must_take_the_second() {
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    club.beats(BOB, ANN, "XX");
    club.beats(ANN, BOB, "2X");
    club.enter(Entry::Reroll { player: ANN, dice: dice("X1") });
    club.refuses(Entry::Reroll { player: ANN, dice: None }, "no re-roll");
    club.refuses(Entry::Keep { player: ANN }, "the last roll stands");
    assert_eq!(club.held(ANN), [Swamp, Swamp, Swamp, Forest]);
}

#[test]
fn an_underdog_keeps_his_roll_by_saying_so_or_by_playing_on() {
    let mut club = Club::of(&[SWAMPS; 3]);
    club.beats(BOB, ANN, "XX");
    club.beats(ANN, BOB, "2X");
    club.beats(CHO, BOB, "X1");
    assert_eq!([club.rerolls(ANN), club.rerolls(CHO)], [1, 1]);
    club.enter(Entry::Keep { player: CHO });
    club.begin(ANN, BOB);
    assert_eq!([club.rerolls(ANN), club.rerolls(CHO)], [0, 0]);
    assert_eq!([club.held(ANN)[3], club.held(CHO)[3]], [Mine, Forest]);
}

#[test]
fn a_friend_at_court_rolled_first_helps_the_second_roll() {
    let mut club = Club::seeded(1);
    let player = club.join("Ann");
    club.enter(Entry::Roll { player, dice: dice("20") });
    assert_eq!(club.rerolls(player), 0);
    club.enter(Entry::Roll { player, dice: dice("XX") });
    club.enter(Entry::Reroll { player, dice: dice("22") });
    assert_eq!((club.held(player), club.rerolls(player)), (vec![FriendAtCourt, Castle], 0));
}

#[test]
fn a_bot_makes_its_own_choices_and_leaves_a_person_his() {
    let mut club = Club::of(&[SWAMPS, SWAMPS]);
    club.enter(Entry::Join { name: "Cho".into(), clan: None, seat: Seat::bot("samurai") });
    club.ledger.play_bots(club.today).unwrap();
    assert_eq!(club.held(CHO).len(), 3);
    club.beats(ANN, BOB, "XX");
    club.beats(CHO, ANN, "XX");
    club.beats(BOB, ANN, "XX");
    club.ledger.play_bots(club.today).unwrap();
    assert_eq!(club.books().battle(2).unwrap().prize.rolls.len(), 2, "it gives up a Swamp");
    assert_eq!([club.rerolls(CHO), club.rerolls(BOB)], [0, 1]);
}
