//! Each of the sixteen territories in the briefing (1.6), and the spy's die (1.7).

use gunbai_rules::honour::campaign::{Entry, Orders, Report, Toll, Trial};
use gunbai_rules::stored::honour::Territory::{self, *};

use crate::club::*;

/// Ann holds it once or twice, with Swamps for the rest.
fn holding(territory: Territory, count: usize) -> Club {
    let second = if count == 2 { territory } else { Swamp };
    Club::of(&[&format!("{}, {}, swamp", territory.name(), second.name()), SWAMPS])
}

#[track_caller]
fn assert_says(territory: Territory, once: &str, twice: &str) -> [Orders; 2] {
    [(1, once), (2, twice)].map(|(count, phrase)| {
        let mut club = holding(territory, count);
        let (orders, enemy) = (club.brief(), club.books().briefing(1).unwrap().sides.defender);
        let effect = &orders.effects.iter().find(|it| it.territory == Some(territory)).unwrap().text;
        assert!(effect.contains(phrase), "no `{phrase}` in: {effect}");
        assert_eq!((enemy.effects.len(), enemy.points.len(), enemy.allowed), (1, 1, 18), "it is Ann's alone");
        orders
    })
}

/// Two forces of 19 points.
#[track_caller]
fn assert_buys(territory: Territory, legal: &str, illegal: &str) {
    let mut club = holding(territory, 1);
    club.refuses(club.recruit(ANN, illegal), "it costs 19 points, and has 18");
    club.enter(club.recruit(ANN, legal));
    assert_eq!(club.brief().cost, 19);
}

#[test]
fn a_swamp_does_nothing_but_counts() {
    let [orders, _] = assert_says(Swamp, "Nothing", "counts as a territory");
    assert_eq!((orders.realm.territories.len(), orders.allowed, orders.rolls.len()), (3, 18, 0));
}

#[test]
fn the_temple_retakes_the_first_failed_test_of_honour() {
    assert_says(Temple, "first Test of Honour to fail may be retaken", "first 2 Tests of Honour");
}

#[test]
fn a_forest_lets_its_men_move_5_inches_in_trees() {
    assert_says(Forest, "limit a move to 5\", not 3\"", "limit a move to 7\"");
}

#[test]
fn a_shrine_may_be_rid_of_a_retained_dishonour_card() {
    let [orders, _] = assert_says(Shrine, "Test of Honour", "2 Tests of Honour");
    assert_eq!(orders.rolls, [], "there is no card to be rid of");
    let mut club = holding(Shrine, 2);
    club.beats_with(ANN, BOB, "XX", Toll { dishonoured: true, ..Toll::default() });
    let roll = club.brief().rolls.remove(0);
    assert_eq!((roll.trial, roll.dice, roll.left), (Trial::Shrine, 4, 2), "Honour 5, less the card");
    club.refuses(club.trial(Trial::Shrine, "222"), "rolls 4 dice");
    club.enter(club.trial(Trial::Shrine, "1100"));
    assert!(club.brief().effects.iter().any(|it| it.source == "Dishonour"));
    club.enter(club.trial(Trial::Shrine, "21X0"));
    assert!(club.brief().effects.iter().all(|it| it.source != "Dishonour"));
    club.enter(Entry::Result { battle: 2, report: Report::default() });
    assert_eq!(club.dishonour(ANN), 0);
}

#[test]
fn a_training_ground_rolls_for_a_group_of_commoners() {
    let [once, twice] = assert_says(TrainingGround, "group of commoners", "2 rolls");
    assert_eq!((once.rolls[0].trial, once.rolls[0].left, twice.rolls[0].left), (Trial::Training, 1, 2));
    for (die, gain) in [("2", "+1 Strength"), ("1", "+1 to avoid"), ("0", "+1 to melee strikes"), ("X", "nothing")] {
        let mut club = holding(TrainingGround, 1);
        club.brief();
        club.enter(club.trial(Trial::Training, die));
        assert!(club.brief().rolls[0].made[0].in_words().ends_with(gain));
        club.refuses(club.trial(Trial::Training, die), "no roll to make");
    }
}

#[test]
fn a_magazine_spares_the_first_muskets_a_reload() {
    assert_says(Magazine, "first muskets to shoot need not reload", "first 2 times");
}

#[test]
fn a_gambling_house_pays_for_commoners_without_missiles() {
    let [_, twice] = assert_says(GamblingHouse, "+1 point", "+2 points");
    assert_eq!(twice.points, ["18 points for any warriors", "+2 only for commoners without missile weapons"]);
    assert_buys(GamblingHouse, "hero, 4 bowmen, spearmen", "hero, 4 bowmen, bowman");
}

#[test]
fn a_main_road_deploys_3_inches_further() {
    assert_says(MainRoad, "3\" outside the deployment area", "6\" outside");
}

#[test]
fn scouts_retake_the_first_failed_reserve_roll() {
    assert_says(Scouts, "first reserve roll to fail is retaken", "first 2 reserve rolls");
}

#[test]
fn stables_pay_for_mounted_warriors() {
    let [_, twice] = assert_says(Stables, "+1 point", "+2 points");
    assert_eq!(twice.points, ["18 points for any warriors", "+2 only for mounted warriors"]);
    assert_buys(Stables, "mounted hero, 3 bowmen, spearmen", "hero, 4 bowmen, spearmen");
}

#[test]
fn a_farming_village_pays_for_commoners_with_missiles() {
    let [_, twice] = assert_says(FarmingVillage, "+1 point", "+2 points");
    assert_eq!(twice.points, ["18 points for any warriors", "+2 only for commoners with missile weapons"]);
    assert_buys(FarmingVillage, "hero, 6 spearmen, musketman", "hero with bow, 6 spearmen");
}

#[test]
fn a_network_of_spies_rolls_before_each_battle() {
    let [once, twice] = assert_says(Spies, "spy's die", "2 times");
    assert_eq!((once.rolls[0].trial, once.rolls[0].left, twice.rolls[0].left), (Trial::Spy, 1, 2));
}

#[test]
fn a_mine_pays_for_anyone() {
    let [once, twice] = assert_says(Mine, "+1 point", "+2 points");
    assert_eq!((once.points, twice.cost), (vec!["19 points for any warriors".to_owned()], 20));
}

#[test]
fn a_friend_at_court_re_rolls_even_a_re_roll() {
    assert_says(FriendAtCourt, "even a re-roll", "2 times");
    let mut club = holding(FriendAtCourt, 1);
    club.beats(ANN, BOB, "XX");
    assert_eq!(club.rerolls(ANN), 1);
    (0..2).for_each(|_| club.beats(BOB, ANN, "XX"));
    club.beats(ANN, BOB, "XX");
    ["X1", "22"].into_iter().for_each(|roll| club.enter(Entry::Reroll { player: ANN, dice: dice(roll) }));
    assert_eq!((club.held(ANN)[4], club.rerolls(ANN)), (Castle, 0));
}

#[test]
fn a_fort_lends_the_hero_a_commander_card() {
    assert_says(Fort, "a Commander card of his choice", "both Commander cards");
}

#[test]
fn a_castle_gives_a_point_and_a_re_roll() {
    let [once, twice] = assert_says(Castle, "one re-roll of any dice roll", "2 re-rolls");
    assert_eq!([once.budget.points, twice.budget.points], [19, 20]);
}

#[test]
fn the_spys_die_harms_the_enemy_unless_he_is_caught() {
    for (die, befalls, spies, dishonour) in [
        ("X", "the territory is lost, and his side starts with an extra Dishonour card", 1, 1),
        ("0", "an enemy samurai other than the hero loses an action in the first turn", 2, 0),
        ("1", "the enemy hero loses an action in the first turn", 2, 0),
        ("2", "an enemy samurai other than the hero starts with a blood drop", 2, 0),
    ] {
        let mut club = holding(Spies, 2);
        club.brief();
        club.enter(club.trial(Trial::Spy, die));
        assert!(club.brief().rolls[0].made[0].in_words().ends_with(befalls), "{die}");
        club.enter(Entry::Result { battle: 1, report: Report::default() });
        assert_eq!((club.books().estate(ANN).realm.holds(Spies), club.dishonour(ANN)), (spies, dishonour));
    }
}

#[test]
fn only_a_spy_who_was_there_can_be_caught() {
    let caught = |spies_caught| Toll { spies_caught, ..Toll::default() };
    let mut club = holding(Spies, 1);
    club.refuses(Entry::Played { players: pair(BOB, ANN), report: won(caught(1)), rematch: false }, "no Network");
    club.refuses(Entry::Played { players: pair(ANN, BOB), report: won(caught(2)), rematch: false }, "cannot lose 2");
    club.beats_with(ANN, BOB, "2X", caught(1));
    assert_eq!((club.held(ANN), club.rerolls(ANN)), (vec![Swamp, Swamp, Mine], 0), "she began on equal terms");
}

#[test]
fn a_castle_saves_a_spy_once_a_battle() {
    let retry = |face| Entry::Retry { battle: 1, side: gunbai_rules::Side::Attacker, dice: Some(vec![face]) };
    let (cross, one) = (gunbai_rules::stored::honour::Face::Cross, gunbai_rules::stored::honour::Face::One);
    let mut club = Club::of(&["Network of Spies, castle, swamp", SWAMPS]);
    club.brief();
    club.refuses(retry(one), "nothing to re-roll");
    club.enter(club.trial(Trial::Spy, "X"));
    club.enter(retry(one));
    club.refuses(retry(cross), "nothing to re-roll");
    club.enter(Entry::Result { battle: 1, report: Report::default() });
    assert_eq!((club.books().estate(ANN).realm.holds(Spies), club.dishonour(ANN)), (1, 0));
}
